"""The wall clock and the screen's frames."""

import time

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QWidget


def clock() -> int:
    """Milliseconds from an arbitrary start."""
    return time.perf_counter_ns() // 1_000_000


def frame_timer(widget: QWidget) -> QTimer:
    timer = QTimer(widget)
    timer.setTimerType(Qt.TimerType.PreciseTimer)
    return timer


def frame_time(widget: QWidget) -> int:
    """Milliseconds between the frames of the screen that `widget` is on."""
    return max(1, int(1000 / max(widget.screen().refreshRate(), 30)))
