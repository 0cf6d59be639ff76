"""The window as a whole: how soon it is there, what it costs at rest, and its longest stalls."""

import compileall
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

from benchmarks import measure
from benchmarks.measure import Result
from qiqiao.compile.cache import PACKAGE

GAMES = ("blocks", "tangram", "xiangqi")
# Starts the program as its command does, and ends when the wanted screen has been painted.
_UNTIL_PAINTED = """
import os, sys
from qiqiao.gui import startup
startup.begin_loading()
startup.load_qt()
from PySide6.QtCore import QEvent, QObject, QTimer
from qiqiao.cli.main import main
from qiqiao.gui.shell import app

def done():
    print(flush=True)
    window.close()

class Watcher(QObject):
    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint and (window.current or len(sys.argv) == 1):
            QTimer.singleShot(0, done)
        return False

def open_watched(open_window=app.open_window, watcher=Watcher()):
    global window
    window = open_window()
    window.installEventFilter(watcher)
    return window

app.open_window = open_watched
main()
"""


def seconds_to_paint(*arguments: str, **environment: str) -> float:
    words = [sys.executable, "-c", _UNTIL_PAINTED, *arguments]
    start = time.perf_counter()
    with subprocess.Popen(words, stdout=subprocess.PIPE, env=os.environ | environment) as process:
        assert process.stdout and process.stdout.readline()
        return time.perf_counter() - start


def starts() -> Iterator[Result]:
    compileall.compile_dir(PACKAGE, quiet=1)  # As installing does; a checkout's may be stale.
    yield Result("start to home screen", _median_start(), "s", "target 0.5")
    for game in GAMES:
        yield Result(f"start to {game}", _median_start(game), "s", "target 1.5")
    for game in GAMES:
        with tempfile.TemporaryDirectory() as empty:
            first = seconds_to_paint(game, QIQIAO_CACHE=empty)
        yield Result(f"very first start to {game}", first, "s", "target 10")
    yield Result("qiqiao --help", measure.seconds(lambda: measure.command("--help")), "s")


def _median_start(*arguments: str) -> float:
    return statistics.median(seconds_to_paint(*arguments) for _ in range(5))


def cpu_at_rest() -> float:
    """Per cent of a core that the window uses over two seconds, once it has settled."""
    from PySide6.QtCore import QEventLoop, QTimer

    for milliseconds in (1000, 2000):
        loop = QEventLoop()
        QTimer.singleShot(milliseconds, loop.quit)
        before = time.process_time()
        loop.exec()
    return (time.process_time() - before) / 2 * 100


def screens() -> Iterator[Result]:
    from qiqiao.gui.shell import games

    with measure.window() as window:
        yield Result("home: CPU at rest", cpu_at_rest(), "%")
        for game in games.GAMES.values():
            for section in game.sections:
                (call,) = measure.seconds_each(partial(window.open_game, game.name, section.name))
                stall = max(call, measure.wait_until(lambda: window.current), _wait(0.3))
                window.current.suspend()
                note = f"target 50; CPU at rest {cpu_at_rest():.1f}%"
                yield Result(
                    f"{game.name} {section.name}: longest stall on opening", stall * 1e3, "ms", note
                )
        window.go_home()
        _wait(60)
        for name, megabytes in _memory(window).items():
            yield Result(f"a minute later, all processes: {name}", megabytes, "MB", "target 450")


def _memory(window: Any) -> dict[str, float]:
    """Resident counts a library once for each process that has it; proportional, once in all."""
    from qiqiao.gui.jobs.pool import pool
    from qiqiao.gui.xiangqi.engine_client import EngineClient

    children = [each.child for each in pool().processes]
    children += [each.process for each in window.findChildren(EngineClient)]
    pids = ["self", *(each.pid for each in children if each)]
    ours = [Path(f"/proc/{pid}/smaps_rollup").read_text("ascii") for pid in pids]
    return {
        name: sum(int(re.findall(rf"\n{key}: *(\d+)", each)[0]) for each in ours) / 1024
        for name, key in (("resident", "Rss"), ("proportional", "Pss"))
    }


def _wait(seconds: float) -> float:
    end = time.perf_counter() + seconds
    return measure.wait_until(lambda: time.perf_counter() > end)


def run() -> Iterator[Result]:
    yield from starts()
    yield from screens()
