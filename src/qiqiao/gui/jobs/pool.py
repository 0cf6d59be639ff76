"""The processes that run jobs. They are started when wanted, shared, and leave when idle."""

import pickle
import time
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

from PySide6.QtCore import QObject
from shiboken6 import isValid

from qiqiao.compile.cache import Stage
from qiqiao.core.child_process import ChildProcess
from qiqiao.core.jobs import Answer, Send
from qiqiao.core.language import tr
from qiqiao.core.program import SERVE_JOBS, own_command
from qiqiao.gui.jobs.child import CANCEL, frame, read_frame
from qiqiao.gui.jobs.relay import waker
from qiqiao.gui.translation import current_language
from qiqiao.gui.widgets.timers import one_shot, soon

PATIENCE_MS = 3000  # A cancelled job that has not stopped by then is killed with its process.
IDLE_MS = 30_000
MOST_IDLE = 3
_LONGEST_WAIT = 30  # seconds for which the window may be held up by one answer


def is_in_view(thing: QObject) -> bool:
    """Whether the widget that owns it is shown."""
    owner: QObject | None = thing if isValid(thing) else None
    while owner and not owner.isWidgetType():
        owner = owner.parent()
    return bool(owner and owner.property("visible"))


class Process(QObject):
    """A child process that runs one call at a time. Its last answer is a result or a failure."""

    def __init__(self, pool: "Pool") -> None:
        super().__init__(pool)
        self.loaded: set[Stage] = set()  # The kernels that its jobs have needed.
        self.is_wanted: Callable[[], bool] = lambda: False  # Keeps it although it is idle.
        self.alive = True
        self._pool = pool
        self._send: Send | None = None
        self._patience = one_shot(self, self._fail)
        self._idle = one_shot(self, self._leave_if_unwanted)
        self.child: ChildProcess | None = None
        try:
            words = own_command(SERVE_JOBS, current_language())
            self.child = ChildProcess(words, read_frame, waker(self, self._read), shows_errors=True)
        except OSError:
            soon(self, self._fail)

    @property
    def busy(self) -> bool:
        return self._send is not None

    def start(self, call: Callable[[], object], send: Send) -> None:
        if self.child:
            self.child.send(frame(call))
        self._send = send
        self._idle.stop()

    def cancel(self) -> None:
        if self.child and self.busy and not self._patience.isActive():
            self.child.send(CANCEL)
            self._patience.start(PATIENCE_MS)

    def wait(self) -> bool:
        """Block until it answers. False if it does not."""
        deadline = time.monotonic() + _LONGEST_WAIT
        return self._hear(self.child.receive(deadline)) if self.child and self.alive else False

    def stop(self) -> None:
        """Nothing more is heard from it."""
        if self.alive:
            self.alive, self._send = False, None
            self._patience.stop()
            self._idle.stop()
            if self.child:
                self.child.kill()
            self._pool.processes.remove(self)
            self.deleteLater()

    def _read(self) -> None:
        if self.child and self.alive:
            self._hear(self.child.poll())

    def _hear(self, message: bytes | None) -> bool:
        if message:
            self._pass_on(*pickle.loads(message))
        elif message is not None:
            self._fail()
        return bool(message)

    def _pass_on(self, answer: Answer, value: Any) -> None:
        send = self._send
        if answer in (Answer.RESULT, Answer.FAILURE):
            self._send = None
            self._patience.stop()
            crowded = sum(not each.busy for each in self._pool.processes) > MOST_IDLE
            self._idle.start(1 if crowded and not self.is_wanted() else IDLE_MS)
        if send:
            send(answer, value)

    def _fail(self) -> None:
        send = self._send
        self.stop()
        if send:
            send(Answer.FAILURE, tr("The background work stopped unexpectedly. Please try again."))

    def _leave_if_unwanted(self) -> None:
        if self.is_wanted():
            self._idle.start(IDLE_MS)
        else:
            self.stop()


class Pool(QObject):
    def __init__(self) -> None:
        super().__init__()
        self.processes: list[Process] = []

    def take(self, needs: Sequence[Stage]) -> Process:
        """An idle process that nobody keeps, at best with these kernels loaded, or a new one."""
        free = [each for each in self.processes if not each.busy and not each.is_wanted()]
        if free:
            process = max(free, key=lambda each: len(each.loaded.intersection(needs)))
        else:
            process = Process(self)
            self.processes.append(process)
        process.loaded.update(needs)
        return process

    def stop_idle(self) -> None:
        for process in [each for each in self.processes if not each.busy]:
            process.stop()

    def stop(self) -> None:
        for process in list(self.processes):
            process.stop()


@cache
def pool() -> Pool:
    return Pool()
