"""An engine in a child process, for callers that can wait. The window has its own, which cannot."""

import time
from typing import Protocol, Self

from qiqiao.xiangqi.client.messages import Answer, EngineSpec, Search
from qiqiao.xiangqi.client.runner import GRACE_SECONDS, EngineRunner, State


class BlockingEngine(Protocol):
    def new_game(self) -> None: ...
    def search(self, search: Search) -> Answer: ...


class EngineProcess(EngineRunner):
    """Use it in a `with` block. Raises `EngineError` when the engine dies or hangs.

    Either call `search`, or give it to a session and call `finish` for that to get its answers.
    """

    def __init__(self, spec: EngineSpec, grace_seconds: float = GRACE_SECONDS) -> None:
        super().__init__(grace_seconds)
        self._deadline: float | None = None
        try:
            self.use(spec)
            self.finish()
        except BaseException:
            self.close()
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def new_game(self) -> None:
        """It waits for the engine to clear its tables, so that no clock is charged for that."""
        if self.state is not State.IDLE:
            super().new_game()
            return
        self.state = State.SETTING_UP
        self._expect_within(self._grace)
        self._send([*self.dialect.new_game(), "isready"])
        self.finish()

    def search(self, search: Search) -> Answer:
        """Wait for the answer to a search, which must have a limit."""
        answers: list[Answer] = []
        self.on_answer = answers.append
        self.think(search)
        self.finish()
        return answers[0]

    def finish(self) -> None:
        """Wait until the engine has nothing left to do."""
        while self.process and self.state is not State.IDLE:
            output = self.process.receive(self._deadline)
            if output is None:
                self._fail_overdue()
            else:
                self._hear(output)

    def close(self) -> None:
        """It waits until the process has gone."""
        process = self.process
        super().close()
        if process:
            process.wait()

    def _launch(self) -> None:
        self._start()
        if self.process:
            self.pid = self.process.pid

    def _expect_within(self, seconds: float | None) -> None:
        self._deadline = None if seconds is None else time.monotonic() + seconds
