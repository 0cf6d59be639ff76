"""The wall clock and the screen's frames."""

import time
from collections.abc import Callable

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtWidgets import QWidget


def clock() -> int:
    """Milliseconds from an arbitrary start."""
    return time.perf_counter_ns() // 1_000_000


def one_shot(parent: QObject, then: Callable[[], object]) -> QTimer:
    timer = QTimer(parent)
    timer.setSingleShot(True)
    timer.setTimerType(Qt.TimerType.PreciseTimer)
    timer.timeout.connect(then)
    return timer


def frame_timer(widget: QWidget) -> QTimer:
    timer = QTimer(widget)
    timer.setTimerType(Qt.TimerType.PreciseTimer)
    return timer


def frame_time(widget: QWidget) -> int:
    """Milliseconds between the frames of the screen that `widget` is on."""
    return max(1, int(1000 / max(widget.screen().refreshRate(), 30)))
