"""A program that is spoken to through pipes: an engine, a bot, or one of the window's workers."""

import subprocess
import sys
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from queue import Empty, Queue, SimpleQueue
from typing import IO

NO_CONSOLE = getattr(subprocess, "CREATE_NO_WINDOW", 0)  # Windows would open one for each child.
_LONGEST_LINE = 65_536
_MOST_UNREAD = 100  # messages. A program that writes more must wait.
_GRACE = 0.5  # seconds in which a program may leave by itself

Read = Callable[[IO[bytes]], bytes]  # Gives the next message, or an empty one at the end.


def read_line(pipe: IO[bytes]) -> bytes:
    return pipe.readline(_LONGEST_LINE)


class ChildProcess:
    """Each pipe has a thread, so a program that does not read, or floods, holds up nobody."""

    def __init__(
        self,
        words: Sequence[str],
        read: Read = read_line,
        on_arrival: Callable[[], object] = lambda: None,
        shows_errors: bool = False,
    ) -> None:
        """Raises OSError if it cannot start. A thread calls `on_arrival` for each message."""
        self._process = _start(words)
        self.pid = self._process.pid
        self.last_error = b""  # That line often tells what went wrong.
        self._on_arrival, self._is_ending = on_arrival, False
        self._outgoing: SimpleQueue[bytes] = SimpleQueue()
        self._incoming: Queue[bytes] = Queue(_MOST_UNREAD)
        self._error_reader = _in_thread(self._read_errors, self._process.stderr, shows_errors)
        _in_thread(self._write, self._process.stdin)
        _in_thread(self._read, self._process.stdout, read)

    def send(self, message: bytes) -> None:
        if message:
            self._outgoing.put(message)

    def receive(self, deadline: float | None = None) -> bytes | None:
        """An empty message says that it has gone. None once `time.monotonic` is past `deadline`,
        even if the program chatters on."""
        left = None if deadline is None else deadline - time.monotonic()
        with suppress(Empty):
            if left is None or left > 0:
                return self._incoming.get(timeout=left)
        return None

    def poll(self) -> bytes | None:
        """A message that has arrived, if there is one."""
        with suppress(Empty):
            return self._incoming.get_nowait()
        return None

    def end(self) -> None:
        """Close its input, and kill it if it stays. This returns at once; Python's exit waits."""
        self._stop_listening()
        threading.Thread(target=self._reap, daemon=False).start()

    def kill(self) -> None:
        self._stop_listening()
        self._process.kill()
        self._reap()

    def wait(self) -> int:
        """Gives its exit code."""
        return self._process.wait()

    def _stop_listening(self) -> None:
        self._is_ending = True
        while self.poll() is not None:
            pass
        self._incoming.put(b"")  # Now, since its own children may keep the pipe open.

    def _reap(self) -> None:
        self._outgoing.put(b"")
        try:
            self._process.wait(_GRACE)
        except subprocess.TimeoutExpired:
            _kill_with_its_children(self.pid)
            self._process.wait()

    def _write(self, pipe: IO[bytes]) -> None:
        with suppress(OSError), pipe:  # A dead program is noticed where its output ends.
            for message in iter(self._outgoing.get, b""):
                pipe.write(message)
                pipe.flush()

    def _read(self, pipe: IO[bytes], read: Read) -> None:
        with pipe:
            while (message := read(pipe)) and not self._is_ending:
                self._deliver(message)
        if not self._is_ending:
            self._reap()
            self._error_reader.join(_GRACE)
            self._deliver(b"")

    def _deliver(self, message: bytes) -> None:
        self._incoming.put(message)
        self._on_arrival()

    def _read_errors(self, pipe: IO[bytes], shows_errors: bool) -> None:
        with pipe:
            while line := read_line(pipe):
                self.last_error = line.strip() or self.last_error
                if shows_errors:
                    print(line.decode(errors="replace").rstrip(), file=sys.stderr)


def _start(words: Sequence[str]) -> subprocess.Popen[bytes]:
    try:
        return subprocess.Popen(
            words,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            cwd=_folder_of(words),
            creationflags=NO_CONSOLE,
        )
    except OSError as error:  # Windows leaves a blank for the name in some of its messages.
        error.strerror = str(error.strerror).replace("%1", Path(words[0]).name)
        raise


def _kill_with_its_children(pid: int) -> None:
    """The program may be a script, which has started the real one."""
    import psutil  # Few programs stay, so no start should pay for this.

    with suppress(psutil.Error):
        program = psutil.Process(pid)
        for each in [program, *program.children(recursive=True)]:
            with suppress(psutil.Error):
                each.kill()


def _folder_of(words: Sequence[str]) -> Path | None:
    """A program that is named alone runs in its own folder, where it may keep its data."""
    program = Path(words[0])
    return program.parent if program.is_absolute() and len(words) == 1 else None


def _in_thread(work: Callable[..., object], *arguments: object) -> threading.Thread:
    thread = threading.Thread(target=work, args=arguments, daemon=True)
    thread.start()
    return thread
