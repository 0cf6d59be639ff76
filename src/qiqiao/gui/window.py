"""The one window: it shows the home screen or a section of a game, and moves between them."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QByteArray, QEvent, QMimeData, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QStackedWidget, QWidget

from qiqiao.files import read_start
from qiqiao.gui import dialogs, settings
from qiqiao.gui.compiler import compiler
from qiqiao.gui.games import GameEntry, Section, games
from qiqiao.gui.home import Home
from qiqiao.gui.loading import Loading
from qiqiao.gui.look import apply_theme
from qiqiao.gui.overlay import Sheet, Toast
from qiqiao.gui.screen import Screen, add_action
from qiqiao.gui.sheets import GENERAL, open_help, open_settings
from qiqiao.gui.top_bar import TopBar
from qiqiao.gui.translation import use_language
from qiqiao.gui.widgets import column, descendants, keys_of
from qiqiao.gui.worker import Worker
from qiqiao.language import tr
from qiqiao.lazy import resolve
from qiqiao.paint.icons import program_icon

GEOMETRY = settings.Setting("window", "")


class Window(QWidget):
    game_opened = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        use_language(settings.LANGUAGE.value)
        apply_theme()
        self.setWindowTitle("Qiqiao")
        self.setWindowIcon(program_icon())
        self.setMinimumSize(900, 600)
        self.setAcceptDrops(True)
        if not self.restoreGeometry(QByteArray.fromBase64(GEOMETRY.value.encode())):
            self.resize(self.screen().availableSize().boundedTo(QSize(1280, 800)))
        self.game: GameEntry | None = None
        self.section = ""
        self.screens: dict[tuple[str, str], Screen] = {}
        self.toast = Toast(self)
        self._layout = column()
        self.setLayout(self._layout)
        self._build()
        for setting in (settings.THEME, settings.COLOUR_BLIND):
            setting.watch(self, self._change_theme)
        QApplication.styleHints().colorSchemeChanged.connect(self._change_theme)
        # Not at once: the list that the choice is made in must first finish with its signal.
        settings.LANGUAGE.watch(self, lambda: QTimer.singleShot(1, self, self._change_language))

    @property
    def current(self) -> Screen | None:
        """The game screen in view; none at home or while one is loading."""
        widget = self._stack.currentWidget()
        return widget if isinstance(widget, Screen) else None

    def go_home(self) -> None:
        self._go(None, "")
        self._show(self.home)

    def open_game(self, name: str, section: str | None = None, parcel: object = None) -> None:
        game = games()[name]
        wanted = game.section(section)
        self._go(game, wanted.name)
        stages, module = [game.warm_ups[0], *wanted.needs], wanted.screen.partition(":")[0]
        self._loading.load(stages, module, partial(self._enter, game, wanted, parcel))
        self.game_opened.emit(game)
        if self._loading.busy:
            self._show(self._loading)

    def open_file(self, path: Path) -> None:
        start = b"" if path.is_dir() else read_start(path)
        for game in games().values():
            if section := game.claim(path, start):
                self.open_game(game.name, section, path)
                return
        self.toast.say(tr("{name} is not a kind of file that Qiqiao reads.", name=path.name))

    def open_settings(self, page: str = "") -> None:
        open_settings(self, self.game, page)

    def open_help(self) -> None:
        own = (self.current or self.home).key_help()
        shared = [(keys_of(each), each.text()) for each in self._content.actions() if each.text()]
        open_help(self, self.game, [*own, ("Ctrl+1…9", tr("Choose a tab")), *shared])

    def changeEvent(self, event: QEvent) -> None:
        if (
            event.type() == QEvent.Type.ActivationChange
            and not self.isActiveWindow()
            and self.current
        ):
            self.current.suspend()
        super().changeEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(bool(files_in(event.mimeData())))

    def dropEvent(self, event: QDropEvent) -> None:
        self.open_file(files_in(event.mimeData())[0])

    def closeEvent(self, event: QCloseEvent) -> None:
        GEOMETRY.set(bytes(self.saveGeometry().toBase64().data()).decode())
        try:
            self._drop_screens()
        finally:
            compiler().stop()
            event.accept()

    def _build(self) -> None:
        self.home = Home()
        self.home.chosen.connect(lambda name: self.open_game(name, games()[name].section_in_play()))
        self._loading = Loading()
        self._stack = QStackedWidget()
        self._stack.addWidget(self.home)
        self._stack.addWidget(self._loading)
        # The keys belong to the content, so that they rest while a sheet covers it.
        self._content = QWidget()
        action = partial(add_action, self._content)
        self.top_bar = TopBar(
            action(tr("Home"), self.go_home, "Alt+Home", icon="home"),
            [
                action(tr("Open a file"), self._ask_for_file, "Ctrl+O", icon="open"),
                action(tr("Settings"), self.open_settings, "Ctrl+,", icon="settings"),
                action(tr("Help"), self.open_help, "F1", icon="help"),
            ],
        )
        action(tr("Full screen"), self._toggle_full_screen, "F11")
        action(tr("Quit"), self.close, "Ctrl+Q")
        for number in range(9):
            action("", partial(self._choose_tab, number), f"Ctrl+{number + 1}")
        self.top_bar.chosen.connect(self._open_section)
        self._content.setLayout(column(self.top_bar, self._stack, spacing=0))
        self._layout.addWidget(self._content)
        self._show(self.home)

    def _go(self, game: GameEntry | None, section: str) -> None:
        for sheet in reversed(descendants(self, Sheet)):
            sheet.dismiss()
        self._loading.cancel()
        if self.current:
            self.current.suspend()
            self.current.leave()
        self.game, self.section = game, section
        self.top_bar.show_place(game, section)

    def _enter(self, game: GameEntry, section: Section, parcel: object) -> None:
        key = game.name, section.name
        if key not in self.screens:
            self._show(self._loading)  # Should the screen fail, the one that was left stays left.
            screen = self.screens[key] = resolve(section.screen)()
            screen.navigated.connect(self._open_section)
            screen.told.connect(self.toast.say)
            screen.settings_wanted.connect(self.open_settings)
            screen.file_wanted.connect(self._ask_for_file)
            self._stack.addWidget(screen)
        self._show(self.screens[key])
        self.screens[key].enter()
        if parcel is not None:
            self.screens[key].receive(parcel)

    def _show(self, page: QWidget) -> None:
        self._stack.setCurrentWidget(page)
        if self._content.isEnabled():
            page.setFocus()

    def _open_section(self, section: str, parcel: object = None) -> None:
        if self.game and (section != self.section or parcel is not None):
            self.open_game(self.game.name, section, parcel)

    def _choose_tab(self, number: int) -> None:
        tabs = [each.name for each in self.game.sections if each.tab] if self.game else []
        if number < len(tabs):
            self._open_section(tabs[number])

    def _ask_for_file(self) -> None:
        wanted = [self.game] if self.game else list(games().values())
        patterns = " ".join(pattern for game in wanted for pattern in game.file_patterns)
        for path in dialogs.ask_to_open(self, {tr("Files that Qiqiao reads"): patterns}):
            self.open_file(path)

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def _change_theme(self) -> None:
        apply_theme()
        self.update()

    def _change_language(self) -> None:
        """Screens save when they are left, so building them anew loses nothing."""
        game, section = self.game, self.section
        self._drop_screens()
        self._layout.removeWidget(self._content)
        self._content.hide()
        self._content.deleteLater()
        use_language(settings.LANGUAGE.value)
        self._build()
        self._content.show()
        if game:
            self.open_game(game.name, section)
        self.open_settings(GENERAL)

    def _drop_screens(self) -> None:
        try:
            self.go_home()
        finally:
            while self.screens:
                self.screens.popitem()[1].shut_down()
            for worker in descendants(self, Worker):
                worker.stop()


def files_in(data: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]
