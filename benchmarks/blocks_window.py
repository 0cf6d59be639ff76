"""Blocks in the real window at 1280x800: a frame, and the way from a real key to its frame."""

import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterator

from PySide6.QtCore import QCoreApplication, QEvent, QEventLoop, QObject
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from benchmarks.measure import Result, open_screen, percentile, seconds_each, skipped, window
from qiqiao.blocks import Game, Key, Setup, load_rules, parse_field, parse_queue
from qiqiao.core.child_process import ChildProcess
from qiqiao.gui.blocks.screens.play import PlayScreen
from qiqiao.gui.jobs.relay import waker
from qiqiao.gui.widgets.timers import now_ms

ROUND = ["Left", "Up", "Right", "Right", "z", "Left", "space"]
# It pauses, so that the first key does not wait for the typist's own start to be dealt with.
_TYPIST = ["xdotool", "sleep", "0.1", "key", "--delay", "30", *ROUND * 5]


QUAD = [Key.CLOCKWISE, Key.FAR_RIGHT, Key.HARD_DROP]
SPIN = [Key.CLOCKWISE, Key.SINK, Key.CLOCKWISE, Key.HARD_DROP]
# For each deed: the field from the top, the piece, its keys, and the lines cleared before.
DEEDS = {
    "a hard drop": ("LLZZSSJOO_/" * 15, "O", [Key.HARD_DROP], 0),
    "a quad": ("LLZZSSJOO_/" * 15, "I", QUAD, 0),
    "a T-spin double": ("LLJJ______/LSS___ZZOO/LSSI_IIIOO/" + "X_XXXXXXXX/" * 10, "T", SPIN, 0),
    "a perfect clear with a new level": ("LLZZSSJOO_/" * 4, "I", QUAD, 8),
}


def _play(screen: PlayScreen, setup: Setup) -> None:
    screen.session.start(Game(setup), "modern")
    screen.resume()


def _frames(screen: PlayScreen, count: int) -> list[float]:
    """The CPU milliseconds of each frame, from the game's step to the flush, at 60 a second."""
    spent = []
    for _ in range(count):
        start = time.thread_time()
        screen.session.advance(now_ms())
        screen.loop.refresh()
        QCoreApplication.sendPostedEvents()
        spent.append(1000 * (time.thread_time() - start))
        time.sleep(0.015)
    return spent


def _effect_results(screen: PlayScreen) -> Iterator[Result]:
    rules = load_rules()
    for deed, (field, piece, keys, lines) in DEEDS.items():
        spent, locking = [], []
        for _ in range(5):
            _play(screen, Setup(field=parse_field(rules, field), queue=parse_queue(rules, piece)))
            _frames(screen, 5)
            screen.view.prepare_landscape()  # as its timer does early in each level
            game = screen.session.seats[0].game
            game.stats.lines = lines
            game.play(keys)
            frames = _frames(screen, 18 if game.stats.lines == 0 else 40)
            spent += frames
            locking.append(frames[0])
        first = percentile(locking, 50)
        yield Result(f"First frame of {deed}, CPU, median", first, "ms", "target: under 2")
        for name, percent in (("median", 50), ("95th percentile", 95)):
            yield Result(
                f"Frame after {deed}, CPU, {name}",
                percentile(spent, percent),
                "ms",
                "target: under 2",
            )


class Stopwatch(QObject):
    """Times each key from the X server's stamp until the window has painted and flushed."""

    def __init__(self, board: QWidget, begin_game: Callable[[], object]) -> None:
        super().__init__()
        self._begin_game = begin_game
        self._stamps: list[int] = []
        self._lag = float("inf")
        self._painted: list[float] = []
        board.installEventFilter(self)
        board.window().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            self._stamps.append(event.timestamp())
            self._lag = min(self._lag, 1000 * time.perf_counter() - event.timestamp())
        elif event.type() == QEvent.Type.UpdateRequest and isinstance(watched, QWidget):
            watched.event(event)
            self._painted += [1000 * time.perf_counter() - stamp for stamp in self._stamps]
            self._stamps.clear()
            return True
        return False

    def time_keys(self, games: int = 12) -> list[float]:
        self._painted.clear()
        for _ in range(games):
            self._begin_game()
            loop = QEventLoop()
            # It writes nothing, so all that arrives is its end.
            ChildProcess(_TYPIST, on_arrival=waker(loop, loop.quit))
            loop.exec()
        return [painted - self._lag for painted in self._painted]


def run() -> Iterator[Result]:
    with window() as shown:
        screen = open_screen(shown, "blocks")
        assert isinstance(screen, PlayScreen)
        for name in ("modern", "ultris"):
            _play(screen, Setup(load_rules(name), filled_rows=15))
            frame = percentile(seconds_each(screen.view.repaint, 300), 50)
            yield Result(
                f"Frame of a nearly full {name} well", 1000 * frame, "ms", "target: under 2"
            )
        yield from _effect_results(screen)
        if not shutil.which("xdotool"):
            yield skipped("Key to frame", "needs Xvfb and xdotool")
            return
        stopwatch = Stopwatch(screen.view, lambda: _play(screen, Setup(filled_rows=6)))
        yield from key_results("", stopwatch.time_keys())
        thinking = ["blocks", "bot", "--pieces", "100000", "--think-ms", "50"]
        with subprocess.Popen([sys.executable, "-m", "qiqiao", *thinking]) as bot:
            try:
                yield from key_results(", bot thinking", stopwatch.time_keys())
            finally:
                bot.kill()


def key_results(when: str, times: list[float]) -> Iterator[Result]:
    for name, percent, target in (("median", 50, 4), ("99th percentile", 99, 8)):
        note = f"target: under {target}; {len(times)} keys"
        yield Result(f"Key to painted frame{when}, {name}", percentile(times, percent), "ms", note)
