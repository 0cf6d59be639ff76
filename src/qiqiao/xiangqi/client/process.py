"""An engine in a child process, for callers that can wait. The window has its own, which cannot."""

import subprocess
import threading
import time
from collections.abc import Iterable
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import IO, Self, TypeVar

from qiqiao.xiangqi.client import faults
from qiqiao.xiangqi.client.dialect import Dialect
from qiqiao.xiangqi.client.messages import Answer, EngineSpec, Greeted, Ready, Search

M = TypeVar("M")


class EngineProcess:
    """Use it in a `with` block. Raises `EngineError` when the engine dies or hangs."""

    def __init__(self, spec: EngineSpec, grace_seconds: float = faults.GRACE_SECONDS) -> None:
        self.spec = spec
        self.dialect = Dialect(spec.protocol)
        self._grace = grace_seconds
        self._output: SimpleQueue[str | None] = SimpleQueue()
        try:
            self._process = subprocess.Popen(
                spec.command,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                cwd=spec.folder,
                encoding="utf-8",
                errors="replace",
            )
        except OSError as error:
            raise faults.not_started(spec, error.strerror or "") from error
        threading.Thread(target=self._listen, args=[self._process.stdout], daemon=True).start()
        try:
            self._shake_hands()
        except BaseException:
            self.close()
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def pid(self) -> int:
        return self._process.pid

    def new_game(self) -> None:
        self._send([*self.dialect.new_game(), "isready"])
        if not self._await(Ready, self._grace):
            raise faults.hung(self.spec)

    def search(self, search: Search) -> Answer:
        """Wait for the answer to a search, which must have a limit."""
        self._send(self.dialect.search(search))
        seconds = None if search.most_ms is None else search.most_ms / 1000 + self._grace
        if answer := self._await(Answer, seconds):
            return answer
        raise faults.hung(self.spec)

    def close(self) -> None:
        self._send(["quit"])
        if self._process.stdin:
            with suppress(OSError):
                self._process.stdin.close()
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(0.5)
        self._process.kill()
        self._process.wait()

    def _shake_hands(self) -> None:
        self._send(self.dialect.greeting())
        if not self._await(Greeted, self.spec.start_seconds):
            raise faults.not_an_engine(self.spec)
        self._send(self.dialect.set_up(self.spec.options))
        if not self._await(Ready, self.spec.start_seconds):
            raise faults.hung(self.spec)

    def _send(self, commands: Iterable[str]) -> None:
        # A dead engine is noticed where its output ends.
        if self._process.stdin and not self._process.stdin.closed:
            with suppress(OSError):
                self._process.stdin.writelines(f"{command}\n" for command in commands)
                self._process.stdin.flush()

    def _listen(self, pipe: IO[str]) -> None:
        with pipe:
            while line := pipe.readline(faults.LONGEST_OUTPUT_LINE):
                self._output.put(line)
        self._output.put(None)

    def _await(self, kind: type[M], seconds: float | None) -> M | None:
        deadline = None if seconds is None else time.monotonic() + seconds
        with suppress(Empty):
            while (left := deadline and deadline - time.monotonic()) is None or left > 0:
                if (line := self._output.get(timeout=left)) is None:
                    self._output.put(None)
                    self.close()
                    raise faults.died(self.spec, self._process.returncode)
                if isinstance(message := self.dialect.read(line), kind):
                    return message
        return None
