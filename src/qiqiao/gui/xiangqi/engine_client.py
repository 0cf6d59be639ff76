"""Runs a UCI or UCCI engine beside the window without ever waiting for it."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QCoreApplication, QObject

from qiqiao.gui.jobs.compiler import compiler
from qiqiao.gui.jobs.pool import IDLE_MS, is_in_view
from qiqiao.gui.jobs.relay import waker
from qiqiao.gui.widgets.timers import one_shot
from qiqiao.xiangqi import warm_up
from qiqiao.xiangqi.client.messages import BUILT_IN, Line, Search
from qiqiao.xiangqi.client.runner import GRACE_SECONDS, EngineRunner, State

_REPORT_MS = 80  # Early depths come by the hundred a second, too fast to read or to paint.
_HEARTBEAT_SHARE = 0.4  # Of the grace time.


class EngineClient(QObject, EngineRunner):
    """It also gives `on_lines` the lines of a search as they change, best first."""

    def __init__(self, parent: QObject | None = None, grace_seconds: float = GRACE_SECONDS) -> None:
        QObject.__init__(self, parent)
        EngineRunner.__init__(self, grace_seconds)
        self.on_lines: Callable[[Sequence[Line]], object] = lambda lines: None
        self._retried: Search | None = None
        self._watchdog = one_shot(self, self._fail_overdue)
        self._silence = one_shot(self, self._fail_overdue)
        self._heartbeat = one_shot(self, self._ask_if_alive)
        self._reporter = one_shot(self, self._report_lines)
        self._idle = one_shot(self, self._leave_if_unwanted)
        # Qt would not call a method of the object that is being destroyed.
        self.destroyed.connect(lambda _: self._end_process())
        if application := QCoreApplication.instance():
            application.aboutToQuit.connect(self.close)

    @property
    def compiling(self) -> bool:
        """True on the very first start of our own engine, which takes a while: say so."""
        return self.state is State.LAUNCHING

    @property
    def _is_ours(self) -> bool:
        return self.spec.command == BUILT_IN.command

    def _fail(self, why: str) -> None:
        """Our own engine gets a second try at each search, before the player hears of it."""
        search = self._running if self.state is State.SEARCHING else self._waiting
        if self._is_ours and search and search is not self._retried:
            self.close()
            self._retried = search
            self.think(search)
        else:
            super()._fail(why)

    def _become_idle(self) -> None:
        self._idle.start(IDLE_MS)
        super()._become_idle()

    def _leave_if_unwanted(self) -> None:
        if self.state is State.IDLE and is_in_view(self):
            self._idle.start(IDLE_MS)
        elif self.state is State.IDLE:
            self.close()

    def _launch(self) -> None:
        stages = [warm_up.engine] if self._is_ours else []
        compiler().when_ready(stages, self, self._start_process)

    def _start_process(self) -> None:
        if self.state is State.LAUNCHING:
            self._start(waker(self, self._read))

    def _read(self) -> None:
        if self.process and (output := self.process.poll()) is not None:
            self._hear(output)

    def _expect_within(self, seconds: float | None) -> None:
        self._heartbeat.stop()
        self._silence.stop()
        self._watchdog.stop()
        if seconds is not None:
            self._watchdog.start(min(round(seconds * 1000), 2**31 - 1))

    def _note_alive(self) -> None:
        if not self._reporter.isActive():
            self._reporter.start(_REPORT_MS)
        # A search may be silent for long, so the engine is asked now and then. Ours is also asked
        # under a deadline, which may be the whole of its clock.
        self._silence.stop()
        if self._open_ended or self._is_ours:
            self._heartbeat.start(round(self._grace * _HEARTBEAT_SHARE * 1000))

    def _ask_if_alive(self) -> None:
        self._send(["isready"])
        self._silence.start(round(self._grace * 1000))

    def _report_lines(self) -> None:
        if self.state is State.SEARCHING:
            self.on_lines(self.dialect.lines())
