"""Starts the window, and turns any failure in it into a notice."""

import signal
import sys
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from qiqiao import store
from qiqiao.gui.child import describe
from qiqiao.gui.compiler import compiler
from qiqiao.gui.games import all_warm_ups
from qiqiao.gui.window import Window


def run(game: str | None = None, file: Path | None = None) -> None:
    application = QApplication(["qiqiao", "-style", "fusion"])
    application.setApplicationName("Qiqiao")
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Python would not see Ctrl+C in Qt's loop.
    window = open_window()
    sys.excepthook = lambda kind, error, trace: window.toast.say(describe(error))
    window.game_opened.connect(lambda opened: compiler().compile_next(opened.warm_ups))
    if game:
        window.open_game(game)
    if file:
        QTimer.singleShot(0, lambda: window.open_file(file))
    QTimer.singleShot(100, lambda: compiler().compile_later(all_warm_ups()))
    application.exec()
    store.close()


def open_window() -> Window:
    troubles: list[str] = []  # The store is opened before there is a window to tell of them.
    store.carry_on_after_trouble(troubles.append)
    window = Window()
    window.show()
    window.activateWindow()  # Where no window manager does it, keys would wait for a click.
    store.carry_on_after_trouble(window.toast.say)
    if troubles:
        window.toast.say(troubles[0])
    return window
