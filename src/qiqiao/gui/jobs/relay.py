"""Lets another thread wake an object of the window's, which may be deleted meanwhile."""

from collections.abc import Callable
from functools import cache, partial

from PySide6.QtCore import QObject, Qt, Signal
from shiboken6 import isValid


def waker(owner: QObject, call: Callable[[], object]) -> Callable[[], object]:
    """A function for any thread. It has the window's thread run `call`, if `owner` still lives."""
    return partial(_relay().woke.emit, lambda: isValid(owner) and call())


class _Relay(QObject):
    """It is never deleted, unlike an owner, so its signal is always safe to emit."""

    woke = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.woke.connect(self._run, Qt.ConnectionType.QueuedConnection)

    def _run(self, call: Callable[[], object]) -> None:
        call()


@cache
def _relay() -> _Relay:
    return _Relay()
