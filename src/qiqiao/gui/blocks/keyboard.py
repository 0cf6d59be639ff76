"""Presses and releases as the fingers made them: by position, with their own times, no repeats."""

import sys
from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from qiqiao.gui.blocks.key_names import key_name, learn_label
from qiqiao.gui.blocks.timing import clock, one_shot

TWIN_WAIT = 3  # milliseconds
_LONGEST_LAG = 5000  # A stamp older than this means that the system's counter has jumped.
_CHORDS = {
    "Ctrl": Qt.KeyboardModifier.ControlModifier,
    "Alt": Qt.KeyboardModifier.AltModifier,
    "Meta": Qt.KeyboardModifier.MetaModifier,
}


class Stroke(NamedTuple):
    name: str
    down: bool
    time: int  # on `clock`
    repeat: bool = False  # The system pressed it again, after its release had been passed on.


class Keyboard(QObject):
    """Takes the keys that `wanted` names away from the widget and from the window's shortcuts."""

    focus_lost = Signal()

    def __init__(
        self, widget: QWidget, wanted: Callable[[str], bool], deliver: Callable[[Stroke], None]
    ) -> None:
        super().__init__(widget)
        self._wanted, self._deliver = wanted, deliver
        self._down: set[str] = set()
        self._lag: int | None = None
        self._last_release = ("", 0)
        self.waiting: Stroke | None = None  # a release that may be half of a repeat
        self._timer = one_shot(self, self._pass_on_release)
        widget.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        widget.setAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled, False)
        widget.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusOut:
            self._pass_on_release()
            self._down.clear()
            self.focus_lost.emit()
        if not isinstance(event, QKeyEvent):
            return False
        name = key_name(event)
        if event.type() == QEvent.Type.KeyRelease:
            return self._release(name, event)
        if not self._wanted(name) or self._is_shortcut(event):
            return False
        event.accept()
        if event.type() == QEvent.Type.KeyPress:
            self._press(name, event)
        return True

    def _is_shortcut(self, event: QKeyEvent) -> bool:
        return any(
            event.modifiers() & held and not self._wanted(key) for key, held in _CHORDS.items()
        )

    def _press(self, name: str, event: QKeyEvent) -> None:
        # X11 repeats a held key as a release and a press with one stamp, and seldom flags them.
        twin = bool(event.timestamp()) and self._last_release == (name, event.timestamp())
        if twin and self.waiting:
            self.waiting = None
            return
        self._pass_on_release()
        if name not in self._down:
            self._down.add(name)
            self._deliver(Stroke(name, True, self._time_of(event), twin or event.isAutoRepeat()))
            learn_label(name, event)

    def _release(self, name: str, event: QKeyEvent) -> bool:
        if name not in self._down:
            return False
        if not event.isAutoRepeat():
            self._pass_on_release()
            self.waiting = Stroke(name, False, self._time_of(event))
            self._last_release = (name, event.timestamp())
            self._timer.start(TWIN_WAIT)
        return True

    def _pass_on_release(self) -> None:
        release, self.waiting = self.waiting, None
        if release:
            self._down.discard(release.name)
            self._deliver(release)

    def _time_of(self, event: QKeyEvent) -> int:
        """The stamp on our clock, going by the quickest delivery seen so far."""
        now, stamp = clock(), event.timestamp()
        if not stamp or sys.platform == "win32":  # There the stamps are too coarse.
            return now
        if self._lag is None or not 0 <= now - stamp - self._lag < _LONGEST_LAG:
            self._lag = now - stamp
        return stamp + self._lag
