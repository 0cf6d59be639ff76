"""The page that shows while a screen's code is compiled and loaded, a little at a time."""

import gc
import sys
import threading
from collections.abc import Callable, Sequence
from importlib import import_module

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QProgressBar, QWidget
from shiboken6 import isValid

from qiqiao.gui.child import describe
from qiqiao.gui.compiler import compiler
from qiqiao.gui.widgets import STRETCH, column, label, row
from qiqiao.language import tr
from qiqiao.sources import with_its_imports

_MAIN_THREAD_ONLY = ("qiqiao.gui", "qiqiao.paint")  # PySide sets up its classes as they are used.
_warm: set[str] = set()


class Loading(QWidget):
    _finished = Signal(str)  # From the loading thread: a failure, or nothing.

    def __init__(self) -> None:
        super().__init__()
        self._stages: Sequence[str] = ()
        self._modules: list[str] = []
        self._then: Callable[[], object] | None = None
        self._thread: threading.Thread | None = None
        self.text = label(tone="muted")
        self.text.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.bar = QProgressBar()
        self.bar.setRange(0, 0)
        self.bar.setFixedWidth(240)
        bar_row = row(STRETCH, self.bar, STRETCH)
        self.setLayout(column(STRETCH, self.text, bar_row, STRETCH, spacing=16, margin=64))
        self._finished.connect(self._finish, Qt.ConnectionType.QueuedConnection)

    @property
    def busy(self) -> bool:
        return self._then is not None

    def load(self, stages: Sequence[str], module: str, then: Callable[[], object]) -> None:
        """Call `then` once the stages' kernels and `module` are loaded, at once if they are."""
        self._stages, self._then = stages, then
        self._modules = with_its_imports(module)
        first_time = not all(map(compiler().is_ready, stages))
        self.text.setText(
            tr("Getting this game ready. This takes a few seconds, and only the first time.")
            if first_time
            else tr("Setting out the pieces…")
        )
        self.bar.show()
        compiler().when_ready(stages, self, self._advance)

    def cancel(self) -> None:
        self._then = None

    def _advance(self) -> None:
        cold = [stage for stage in self._stages if stage not in _warm]
        if not self._then or not all(map(compiler().is_ready, cold)):
            return
        missing = [name for name in self._modules if name not in sys.modules]
        rules = [name for name in missing if not name.startswith(_MAIN_THREAD_ONLY)]
        if not cold and not missing:
            then, self._then = self._then, None
            then()
        elif self._thread:
            return
        elif cold or rules:
            # Importing Numba takes half a second, which would freeze the main thread.
            self._thread = threading.Thread(target=self._warm_up, args=[cold, rules], daemon=True)
            self._thread.start()
        else:
            import_module(missing[0])
            # Not 0: PySide 6.8 then leaves a screen's exception pending, and crashes in painting.
            QTimer.singleShot(1, self, self._advance)

    def _warm_up(self, stages: list[str], modules: list[str]) -> None:
        failure = ""
        try:
            for stage in stages:
                import_module(stage).warm_up()
                _warm.add(stage)
            for name in modules:
                import_module(name)
        except Exception as error:
            failure = describe(error)
        if isValid(self):
            self._finished.emit(failure)

    def _finish(self, failure: str) -> None:
        self._thread = None
        gc.freeze()  # Looking through Numba's objects again and again would stall the window.
        if failure:
            self.text.setText(failure)
            self.bar.hide()
        else:
            self._advance()
