"""Takes an engine from its start through its searches. A subclass waits and keeps the time."""

from collections.abc import Callable, Iterable
from enum import Enum, auto

from qiqiao.core.child_process import ChildProcess
from qiqiao.core.language import tr, translatable
from qiqiao.core.other_programs import one_line
from qiqiao.xiangqi.client.dialect import Dialect, Reply
from qiqiao.xiangqi.client.messages import BUILT_IN, Answer, EngineError, EngineSpec, Line, Search

GRACE_SECONDS = 10.0  # How late an answer may be before the engine counts as hung.
_SET_UP_SECONDS = 60  # It has shown that it is an engine, and may now load a large network.


class State(Enum):
    OFF = auto()
    LAUNCHING = auto()
    GREETING = auto()
    SETTING_UP = auto()
    IDLE = auto()
    SEARCHING = auto()
    DISCARDING = auto()  # Told to stop; the answer that is still to come is not wanted.


class EngineRunner:
    """`think` leads to `on_answer` or `on_failure`, unless a later call supersedes it."""

    def __init__(self, grace_seconds: float = GRACE_SECONDS) -> None:
        self.spec, self.state = BUILT_IN, State.OFF
        self.dialect = Dialect(self.spec.protocol)
        self.process: ChildProcess | None = None
        self.on_start: Callable[[], object] = lambda: None
        self.on_answer: Callable[[Answer], object] = lambda answer: None
        self.on_failure: Callable[[str], object] = _raise
        self._grace = grace_seconds
        self._waiting: Search | None = None
        self._running: Search | None = None
        self._new_game = self._open_ended = False

    @property
    def ready(self) -> bool:
        return self.state in (State.IDLE, State.SEARCHING, State.DISCARDING)

    @property
    def thinking(self) -> bool:
        return self.state is State.SEARCHING or self._waiting is not None

    def use(self, spec: EngineSpec) -> None:
        """Start this engine, unless it is running."""
        if spec != self.spec:
            self.close()
            self.spec = spec
        if self.state is State.OFF:
            self.state = State.LAUNCHING
            self._launch()

    def new_game(self) -> None:
        self.cancel()
        self._new_game = True

    def think(self, search: Search) -> None:
        self.cancel()
        self._waiting = search
        self.use(self.spec)
        self._search_if_idle()

    def move_now(self) -> None:
        """End the search early, and keep its answer."""
        if self.state is State.SEARCHING:
            self._open_ended = False
            self._expect_within(self._grace)
            self._send(["stop"])

    def cancel(self) -> None:
        self._waiting = None
        if self.state is State.SEARCHING:
            self.move_now()
            self.state = State.DISCARDING

    def close(self) -> None:
        """End the process. The next `think` starts another."""
        self.state, self._waiting = State.OFF, None
        self._expect_within(None)
        self._end_process()

    def _launch(self) -> None:
        """Call `_start`, and from then on give the process's output to `_hear`."""
        raise NotImplementedError

    def _expect_within(self, seconds: float | None) -> None:
        """Call `_fail_overdue` after so long, unless this is called again. None is never."""
        raise NotImplementedError

    def _note_alive(self) -> None:
        """A search has begun, or the engine has spoken during one."""

    def _start(self, on_arrival: Callable[[], object] = lambda: None) -> None:
        try:
            self.process = ChildProcess(self.spec.command, on_arrival=on_arrival)
        except OSError as error:
            name, cause = self.spec.name, error.strerror
            self._fail(tr("{engine} did not start: {cause}.", engine=name, cause=cause))
        else:
            self._greet()

    def _greet(self) -> None:
        self.dialect, self.state = Dialect(self.spec.protocol), State.GREETING
        self._expect_within(self.spec.start_seconds)
        self._send([self.spec.protocol.value])

    def _end_process(self) -> None:
        self._send(["stop", "quit"])
        process, self.process = self.process, None
        if process:
            process.end()

    def _send(self, commands: Iterable[str]) -> None:
        if self.process:
            self.process.send("".join(f"{command}\n" for command in commands).encode())

    def _hear(self, output: bytes) -> None:
        if self.process and not output:
            self._fail_on_exit(self.process.wait(), self.process.last_error)
            return
        match self.state, self.dialect.read(output.decode(errors="replace")):
            case State.GREETING, Reply.GREETED:
                self.state = State.SETTING_UP
                self._expect_within(max(self.spec.start_seconds, _SET_UP_SECONDS))
                self._send(self.dialect.set_up(self.spec.options))
            case State.SETTING_UP, Reply.READY:
                self._become_idle()
                self.on_start()
            case State.SEARCHING, Line() | Reply.READY:
                self._note_alive()
            case State.SEARCHING, Answer() as answer:
                self._become_idle()
                self.on_answer(answer)
            case State.DISCARDING, Answer():
                self._become_idle()

    def _become_idle(self) -> None:
        self.state = State.IDLE
        self._expect_within(None)
        self._search_if_idle()

    def _search_if_idle(self) -> None:
        if self.state is not State.IDLE or not (search := self._waiting):
            return
        self.state, self._running, self._waiting = State.SEARCHING, search, None
        if self._new_game:
            self._new_game = False
            self._send(self.dialect.new_game())
        self._send(self.dialect.search(search))
        self._open_ended = search.most_ms is None
        self._expect_within(None if search.most_ms is None else search.most_ms / 1000 + self._grace)
        self._note_alive()

    def _fail_overdue(self) -> None:
        name = self.spec.name
        if self.state is State.GREETING:
            why = translatable("{engine} does not answer as a {protocol} engine.")
            self._fail(tr(why, engine=name, protocol=self.spec.protocol.name))
        else:
            self._fail(tr("{engine} stopped answering and was closed.", engine=name))

    def _fail_on_exit(self, code: int, last_error: bytes) -> None:
        if last_error and not self.dialect.errors:
            self.dialect.errors = [one_line(last_error.decode(errors="replace"))]
        if self.state is State.GREETING and code == 0:
            self._fail_overdue()
        else:
            name = self.spec.name
            self._fail(tr("{engine} stopped running (exit code {code}).", engine=name, code=code))

    def _fail(self, why: str) -> None:
        errors, self.dialect.errors = " ".join(self.dialect.errors), []
        self.close()
        self.on_failure(
            tr("{failure} It said: {cause}", failure=why, cause=errors) if errors else why
        )


def _raise(why: str) -> None:
    raise EngineError(why)
