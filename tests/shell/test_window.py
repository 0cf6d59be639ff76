from dataclasses import replace

import psutil
import pytest
from PySide6.QtCore import QLocale, Qt, QTimer
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QLabel, QListWidget, QMenu

from qiqiao.core import store
from qiqiao.core.saving import SaveSlot
from qiqiao.errors import QiqiaoError
from qiqiao.gui import settings
from qiqiao.gui.jobs.pool import pool
from qiqiao.gui.look import theme
from qiqiao.gui.shell import save_guard
from qiqiao.gui.shell.entry import Section
from qiqiao.gui.shell.games import GAMES
from qiqiao.gui.shell.sheets import Pages
from qiqiao.gui.translation import language_for, use_language
from qiqiao.gui.widgets.controls import ActionButton
from qiqiao.gui.widgets.overlay import Sheet
from qiqiao.gui.widgets.screen import Screen, add_action
from qiqiao.gui.xiangqi.engine_client import EngineClient
from qiqiao.learning import players


def sheets(window):
    return [sheet for sheet in window.findChildren(Sheet) if sheet.isVisible()]


def test_the_keyboard_alone_reaches_a_game_its_tabs_the_help_and_home(window, desk, qtbot):
    window.home.setFocus()
    desk.key("Right", "Return")
    qtbot.waitUntil(lambda: window.current is not None, timeout=240_000)
    assert (window.game.name, window.section.name) == ("tangram", "play")
    desk.key("F1")
    assert len(sheets(window)) == 1
    desk.key("ctrl+2")
    assert window.section.name == "play"  # The window waits behind the sheet.
    desk.key("Escape", "ctrl+2")
    assert (sheets(window), window.section.name) == ([], "learn")
    desk.key("alt+Home")
    assert window.home.isVisible()


def test_a_game_in_play_makes_its_card_say_continue(window, open_screen):
    assert {card.text() for card in window.home.cards.values()} == {"Play"}
    open_screen("xiangqi")
    SaveSlot("blocks", dict, dict).save({})
    window.go_home()
    assert window.home.cards["blocks"].text() == "Continue"


def test_the_theme_changes_at_once_and_is_remembered(window):
    settings.THEME.set("dark")
    assert window.grab().toImage().pixelColor(2, 2).name().upper() == theme().paper == "#15171C"
    settings.stored_settings.cache_clear()
    assert settings.THEME.value == "dark"


def test_lists_keep_our_font_where_the_system_has_one_for_them(window, qapp, monkeypatch):
    set_sheet = qapp.setStyleSheet

    def as_on_windows(sheet):
        set_sheet(sheet)
        qapp.setFont(QFont("Tahoma", 8), "QAbstractItemView")
        set_sheet(sheet)  # The same sheet again only dresses the widgets anew.

    monkeypatch.setattr(qapp, "setStyleSheet", as_on_windows)
    earlier = QListWidget(window)
    earlier.show()
    settings.THEME.set("dark")
    for each in earlier, QListWidget(window):
        each.ensurePolished()
        assert (each.font().family(), each.font().pixelSize()) == ("Qiqiao Sans", 14)


def test_a_new_language_keeps_the_place(window, open_screen, qtbot):
    open_screen("xiangqi", "learn")
    settings.LANGUAGE.set("de")
    qtbot.waitUntil(lambda: bool(sheets(window)))
    assert sheets(window)[0].accessibleName() == "Einstellungen"
    assert (window.game.name, window.section.name) == ("xiangqi", "learn")
    use_language("en")


@pytest.mark.parametrize(
    ("system", "ours"),
    [("de_AT", "de"), ("zh_SG", "zh_CN"), ("zh_HK", "zh_TW"), ("zh_TW", "zh_TW"), ("fr_FR", "en")],
)
def test_the_language_follows_the_system(system, ours):
    assert language_for(QLocale(system)) == ours


@pytest.mark.parametrize("game", GAMES)
def test_closing_leaves_no_process_behind(window, open_screen, qtbot, game):
    for section in GAMES[game].sections:
        for action in open_screen(game, section.name).actions():
            if action.objectName() == "hint" and action.isEnabled():
                action.trigger()

    children = [each.process for each in window.findChildren(EngineClient) if each.process]
    children += [each.child for each in pool().processes]
    assert children
    window.close()
    qtbot.waitUntil(lambda: not any(psutil.pid_exists(each.pid) for each in children))


def has_complained(window):
    """A picture's trouble is told on the sheet that would have shown it."""
    told = [label.text() for sheet in sheets(window) for label in sheet.findChildren(QLabel)]
    return window.toast.isVisible() or any("is damaged" in text for text in told)


@pytest.mark.parametrize("name", ["bad.qblocks", "bad.toml", "bad.json", "bad.png", "bad.xqf"])
def test_a_bad_file_gets_a_notice_and_the_window_lives_on(window, qtbot, tmp_path, name):
    path = tmp_path / name
    path.write_bytes(bytes(range(256)))
    with qtbot.captureExceptions() as raised:
        QTimer.singleShot(1, lambda: window.open_file(path))
        qtbot.waitUntil(lambda: bool(raised) or has_complained(window), timeout=60_000)
        window.repaint()
    assert all(isinstance(error, QiqiaoError) for _, error, _ in raised)
    assert window.current


@pytest.mark.parametrize(
    ("name", "content", "kind"),
    [("lesson.doc", b"{\\rtf1", "an office document"), ("notes", b"milk, eggs", "a text file")],
)
def test_a_file_of_no_game_is_named_and_the_screen_stays(
    window, open_screen, tmp_path, name, content, kind
):
    screen = open_screen("tangram")
    (tmp_path / name).write_bytes(content)
    window.open_file(tmp_path / name)
    assert window.current is screen
    assert window.toast.text().startswith(f"{name} is {kind}")


@pytest.mark.parametrize("failing", ["import", "constructor"])
def test_a_screen_that_fails_to_load_says_so_and_can_be_tried_again(
    window, qtbot, monkeypatch, failing
):
    failures = [failing]

    def fail_once(step):
        if step in failures:
            raise QiqiaoError(f"The {failures.pop()} failed.")

    class Fragile(Screen):
        def __init__(self):
            fail_once("constructor")
            super().__init__()

    section = Section("fragile", "", lambda: fail_once("import") or Fragile)
    monkeypatch.setitem(GAMES, "tangram", replace(GAMES["tangram"], sections=[section]))
    window.open_section(section)
    qtbot.waitUntil(window.loading.try_again.isVisible, timeout=240_000)
    assert f"The {failing} failed." in window.loading.text.text()
    assert not window.loading.bar.isVisible()
    window.loading.try_again.click()
    qtbot.waitUntil(lambda: isinstance(window.current, Fragile))


def test_unsaved_work_holds_up_quitting_and_is_stored_once_it_can_be(
    window, qtbot, monkeypatch, full_disk
):
    monkeypatch.setattr(save_guard, "RETRY_MS", 10)
    slot = SaveSlot("long", dict, dict)
    with full_disk():
        slot.save({"moves": [0] * 50_000})
        assert not window.close()
        assert sheets(window)[0].accessibleName() == "Not saved yet"
    qtbot.waitUntil(lambda: window.toast.text() == "Everything is saved now.")
    store.close()
    assert len(slot.load()["moves"]) == 50_000
    assert window.close()


def test_the_player_may_quit_without_saving(window, full_disk):
    with full_disk():
        SaveSlot("long", dict, dict).save({"moves": [0] * 50_000})
        window.close()
        sheets(window)[0].buttons[1].click()
        assert not window.isVisible()


@pytest.mark.parametrize("middle", ["C:" + "\\Hausaufgaben" * 30, "棋" * 5000, "word " * 5000])
def test_a_long_notice_fits_the_smallest_window_with_its_end(window, middle):
    window.resize(900, 600)
    window.toast.say(f"Cannot read {middle}: it is gone.")
    assert window.toast.text().endswith(": it is gone.")
    assert window.rect().contains(window.toast.geometry())
    assert window.toast.document.idealWidth() < window.toast.width()


def test_backspace_does_what_del_does(window, desk):
    deleted = []
    add_action(window.home, "Delete", lambda: deleted.append(1), "Del")
    desk.key("Delete", "BackSpace")
    assert deleted == [1, 1]


def test_the_settings_are_as_high_as_their_page_and_their_tabs_stay_put(window):
    for name in "ABCDEFGH":
        players.add(name)
    window.open_settings()
    (sheet,) = sheets(window)
    short = sheet.card.geometry()
    sheet.findChild(Pages).turn_to("Players")
    assert short.height() < 420 < sheet.card.height() and short.top() == sheet.card.y()


def test_a_button_is_not_left_lit_by_its_menu(window, desk):
    action, menu = add_action(window.home, "More", print), QMenu(window)
    action.setMenu(menu)
    button = ActionButton(action)
    window.top_bar.layout().addWidget(button)
    button.setAttribute(Qt.WidgetAttribute.WA_UnderMouse)
    desk.move(window.home)
    menu.aboutToHide.emit()
    assert not button.underMouse()
