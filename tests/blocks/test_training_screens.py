import os
import signal

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from qiqiao.blocks import Game, Key, Match, Replay, Setup, load_rules, parse_field, parse_queue
from qiqiao.blocks.fumen.codec import Page, read_fumen, write_fumen
from qiqiao.blocks.game.match import Score
from qiqiao.blocks.perfect.questions import Listed
from qiqiao.blocks.replay import history, rounds
from qiqiao.blocks.sessions.versus import VersusSession
from qiqiao.gui.blocks.screens import versus
from qiqiao.gui.blocks.screens.practice import PracticeScreen

"""Versus, Review and the training screens, driven through the real window."""


MODERN = load_rules()


@pytest.fixture
def no_countdown(monkeypatch):
    monkeypatch.setattr(versus, "COUNTDOWN", 0)


def test_the_bot_plays_and_the_round_ends_in_a_review(open_screen, window, wait, no_countdown):
    versus.LEVEL.set(8)
    screen = open_screen("blocks", "versus")
    screen.overlay.buttons[0].click()
    mine, its = screen.session.match.games
    wait(lambda: its.stats.pieces >= 2)
    while not mine.ending:
        mine.play([Key.HARD_DROP], mine.time + 1)
    wait(lambda: screen.overlay.title.text() == "Bot: Full strength wins the round")
    assert screen.panel.wins.text() == "0 : 1"
    assert VersusSession.slot.load().is_between_rounds
    assert [played.pieces for played in history.recent(5)] == [mine.stats.pieces]

    screen.overlay.buttons[1].click()
    wait(lambda: window.current)
    review = window.current
    wait(lambda: review.moments.count())
    assert len(review.session.verdicts) == mine.stats.pieces
    assert review.session.current.cost == max(verdict.cost for verdict in review.session.verdicts)
    assert review.comparison.better.view.scene().piece == review.session.current.better.piece
    assert review.comparison.opponent.title.text() == "Bot: Full strength"
    shown = review.comparison.opponent.view.game
    assert shown.time == min(review.session.current.time, its.time)
    review.retry_button.click()
    wait(lambda: window.current)
    assert isinstance(window.current, PracticeScreen)
    assert window.current.session.game.well.cells == review.session.current.step.field

    open_screen("blocks", "review", lambda screen: screen.review(Replay.of(Game())))
    wait(lambda: not review.worker.busy)
    assert review.summary.text() == "There is no placed piece to review."
    assert not review.retry_button.isEnabled()


def test_a_round_is_watched_and_reviewed_from_either_side(open_screen, wait):
    match = Match(Game(), Game())
    match.games[1].play([Key.HARD_DROP] * 2)
    match.forfeit(0, "gone")
    replay = rounds.replay_of(match, ("Ann", "Bo"), match.winner, Score(1, (0, 1)), side=1)
    player = open_screen("blocks", "replays", lambda screen: screen.watch(replay)).player
    assert (player.own.title.text(), player.opponent.title.text()) == ("Bo (won)", "Ann")
    wait(lambda: player.opponent.x() < player.own.x())
    player.load(Replay.of(Game()))
    assert not player.opponent.isVisible()

    review = open_screen("blocks", "review", lambda screen: screen.review(replay.sides[0]))
    review.other_side.click()
    wait(lambda: review.session.current)
    assert len(review.session.verdicts) == 2
    assert review.comparison.played.title.text().startswith("Bo: move")


def test_a_bot_that_dies_leaves_the_round_paused(open_screen, window, wait):
    screen = open_screen("blocks", "versus")
    screen.restart()
    wait(lambda: screen.bots[1]._process)
    os.kill(screen.bots[1]._process.child.pid, signal.SIGTERM)
    wait(lambda: "stopped unexpectedly" in window.toast.text())
    assert (screen.overlay.title.text(), screen.session.in_play) == ("Paused", True)


def test_friends_share_the_keyboard_and_their_round_comes_back(
    open_screen, window, desk, wait, no_countdown
):
    versus.PAIRING.set("friend")
    screen = open_screen("blocks", "versus")
    desk.key("Return")
    wait(lambda: screen.session.running)
    desk.key("a", "space", "space", "Right", "Return")
    left, right = screen.session.match.games
    wait(lambda: (left.stats.pieces, right.stats.pieces) == (2, 1))
    right.receive(3)
    window.go_home()
    window.screens.clear()

    window.home.chosen.emit("blocks")  # Continue
    wait(lambda: window.current)
    again = window.current
    wait(lambda: again.session.match)
    assert again is not screen and not again.session.running
    assert [g.fingerprint() for g in again.session.match.games] == [
        left.fingerprint(),
        right.fingerprint(),
    ]


def test_the_drill_gives_the_piece_back_and_shows_the_keys(open_screen, desk, wait):
    screen = open_screen("blocks", "finesse")
    piece, target, keys = (
        screen.session.game.piece,
        screen.session.target,
        screen.session.shortest(),
    )
    desk.key("Left", "Right", "Left", "Right", "Left", "Right", "space")
    wait(lambda: screen.session.attempts)
    assert (screen.view.game.piece, screen.view.hint) == (piece, target)
    assert sum(step.isVisible() for step in screen.steps) == len(keys) + 1
    screen.session.game.play([*keys, Key.HARD_DROP])
    assert screen.figures.values["right"].text() == "1 / 2"
    assert not any(screen.view.game.well.cells)


def test_the_solver_shows_steps_odds_and_causes(open_screen, wait):
    box = parse_field(MODERN, "/".join(["XXXXXX____"] * 4))
    setup = Setup(field=box, queue=parse_queue(MODERN, "SOOOO"))
    screen = open_screen("blocks", "solver", lambda solver: solver.solve(setup))
    wait(lambda: screen.session.frames)
    assert [frame.holds for frame in screen.session.frames] == [False, True, False, False, False]
    screen.findChild(QAction, "copy").trigger()
    *_, last = read_fumen(QApplication.clipboard().text())
    assert last.following().rows == ()
    screen.queue.setText("T,*p4")
    wait(lambda: screen.answers.detail.text() == "744 of 840 queues can clear it.")
    wait(lambda: screen.answers.list.count())
    screen.answers.tabs.buttons[Listed.FAILING].click()
    wait(lambda: screen.answers.list.count() == 96)
    screen.queue.setText("SZSZ")
    wait(lambda: screen.answers.answer.text() == "No perfect clear")
    screen.queue.setText("Q")
    wait(lambda: screen.answers.detail.text() == "There is no piece called Q.")


def test_the_solver_turns_the_pages_of_a_fumen(open_screen, qtbot):
    screen = open_screen("blocks", "solver")
    pages = [Page(("XX________",), comment="One"), Page(("XXXX______",), comment="Two")]
    QApplication.clipboard().setText(write_fumen(pages))
    screen.findChild(QAction, "paste").trigger()
    for key, comment in (("PageDown", "Two"), ("PageDown", "Two"), ("PageUp", "One")):
        qtbot.keyClick(screen.view, getattr(Qt.Key, f"Key_{key}"))
        assert screen.comment.toPlainText() == comment


def test_a_click_on_a_replays_slider_jumps_there(open_screen):
    game = Game()
    game.play([Key.HARD_DROP], 10_000)
    player = open_screen("blocks", "replays", lambda screen: screen.watch(Replay.of(game))).player
    player.stop()
    spot = QPoint(player.slider.width() * 3 // 4, player.slider.height() // 2)
    QTest.mouseClick(player.slider, Qt.MouseButton.LeftButton, pos=spot)
    assert player.session.time == pytest.approx(7500, abs=300)
