"""Thinking happens in another process: a busy thread would make the window stutter."""

import pickle
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QObject, QProcess, QTimer

from qiqiao.errors import QiqiaoError
from qiqiao.gui import processes
from qiqiao.gui.child import FAILURE, HEADER_BYTES, UPDATE, frame
from qiqiao.gui.compiler import compiler
from qiqiao.gui.translation import current_language
from qiqiao.language import tr

PATIENCE_MS = 3000  # A cancelled job that has not stopped by then is killed with its process.
_CHILD = "from qiqiao.gui.child import serve; serve()"


@dataclass
class _Job:
    order: bytes
    on_result: Callable[[Any], object] | None
    on_update: Callable[..., object] | None
    on_error: Callable[[str], object] | None


class Worker(QObject):
    """One process, started at first use and kept warm, that runs one job at a time."""

    def __init__(self, parent: QObject, needs: Sequence[str] = ()) -> None:
        """Jobs wait until the warm-up modules in `needs` are compiled."""
        super().__init__(parent)
        self._needs = needs
        self._process: QProcess | None = None
        self._received = bytearray()
        self._wanted: _Job | None = None
        self._running: _Job | None = None
        self._patience = QTimer(self)
        self._patience.setSingleShot(True)
        self._patience.timeout.connect(self._give_up)

    @property
    def busy(self) -> bool:
        return self._wanted is not None

    @property
    def compiled(self) -> bool:
        """False on the first start, when a job may wait a while: tell the player so."""
        return all(map(compiler().is_ready, self._needs))

    def run(
        self,
        function: str | Callable[..., object],
        *arguments: object,
        on_result: Callable[[Any], object] | None = None,
        on_update: Callable[..., object] | None = None,
        on_error: Callable[[str], object] | None = None,
    ) -> None:
        """Cancel any earlier job, and call a module's function, or "module:function", over there.

        What a generator yields goes to `on_update`, as do the arguments of `child.report`; a
        cancelled job stops at those points. Without `on_error`, a failure is shown as a toast.
        """
        self.cancel()
        self._wanted = _Job(frame((function, arguments)), on_result, on_update, on_error)
        compiler().when_ready(self._needs, self, self._send)

    def prepare(self, function: str) -> None:
        """Start the process ahead of its first job, and let it load what `function` loads."""

        def begin() -> None:
            if not self._process and not self._wanted:
                self._start(_Job(frame((function, ())), None, None, None))

        compiler().when_ready(self._needs, self, begin)

    def finish(self) -> None:
        """Wait for the job in hand: for a file that is being written as the window closes."""
        while self.busy and self._process and self._process.waitForReadyRead():
            pass

    def cancel(self) -> None:
        """None of the job's callbacks is called after this."""
        if self._process and self._running and self._running is self._wanted:
            self._process.write(bytes(HEADER_BYTES))
            self._patience.start(PATIENCE_MS)
        self._wanted = None

    def stop(self) -> None:
        """End the process. A later job starts a new one."""
        self._wanted = None
        self._drop_process()

    def _send(self) -> None:
        if self._wanted and not self._running:
            self._start(self._wanted)

    def _start(self, job: _Job) -> None:
        if not self._process:
            self._process = processes.start_python(self, _CHILD, current_language())
            self._process.readyReadStandardOutput.connect(self._read)
            self._process.finished.connect(self._died)
        self._running = job
        self._process.write(job.order)

    def _read(self) -> None:
        if self._process:
            self._received += self._process.readAllStandardOutput().data()
        while len(self._received) >= (
            end := HEADER_BYTES + int.from_bytes(self._received[:HEADER_BYTES])
        ):
            message = self._received[HEADER_BYTES:end]
            del self._received[:end]
            self._deliver(*pickle.loads(message))

    def _deliver(self, kind: int, value: Any) -> None:
        job = self._running if self._running is self._wanted else None
        if kind == UPDATE:
            if job and job.on_update:
                job.on_update(*value)
            return
        self._running = None
        self._patience.stop()
        if not job:
            self._send()
            return
        self._wanted = None
        if kind != FAILURE:
            if job.on_result:
                job.on_result(value)
        elif job.on_error:
            job.on_error(value)
        else:
            raise QiqiaoError(value)

    def _died(self) -> None:
        running = self._running
        self._drop_process()
        self._running = running
        self._deliver(FAILURE, tr("The background work stopped unexpectedly. Please try again."))

    def _give_up(self) -> None:
        self._drop_process()
        self._send()

    def _drop_process(self) -> None:
        if self._process:
            processes.end(self._process)
        self._process = self._running = None
        self._received.clear()
        self._patience.stop()
