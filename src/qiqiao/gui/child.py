"""What runs in the window's child processes. Each ends as soon as the window's pipe closes."""

import os
import pickle
import queue
import sys
import threading
import traceback
from collections.abc import Generator
from contextlib import closing, suppress
from typing import Any

from qiqiao import store
from qiqiao.errors import QiqiaoError
from qiqiao.kernel_cache import kernel_folder
from qiqiao.language import tr
from qiqiao.lazy import resolve

HEADER_BYTES = 8
UPDATE, RESULT, FAILURE = range(3)

_cancelled = threading.Event()
_answers: Any = None


class Cancelled(BaseException):
    """Unwinds a job through its `finally` blocks and past any `except Exception`."""


def frame(message: object) -> bytes:
    data = pickle.dumps(message)
    return len(data).to_bytes(HEADER_BYTES) + data


def report(*update: object) -> None:
    """Send a job's progress to `on_update`. Pass it as the argument that wants a callback."""
    if _cancelled.is_set():
        raise Cancelled
    _answer(UPDATE, update)


def compile_stage() -> None:
    stage = sys.argv[1]
    _give_way()
    _listen(queue.SimpleQueue())
    resolve(f"{stage}:warm_up")()
    with suppress(OSError):
        (kernel_folder(stage) / "ready").touch()
    os._exit(0)  # Taking Numba down in good order would only keep the player waiting.


def serve() -> None:
    """Run the jobs of one Worker, one after the other."""
    global _answers
    _give_way()
    _answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # A stray print must not land among the answers.
    if (language := sys.argv[1]) != "en":
        resolve("qiqiao.gui.translation:install_catalogue")(language)
    jobs: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    _listen(jobs)
    while True:
        try:
            _answer(RESULT, _run(*pickle.loads(jobs.get())))
        except Cancelled:
            _answer(RESULT, None)
        except Exception as error:
            _answer(FAILURE, describe(error))


def describe(error: BaseException) -> str:
    """A sentence for the user about any failure. Only a fault of ours also prints its trace."""
    if isinstance(error, QiqiaoError):
        return str(error)
    if isinstance(error, store.Failure):
        return store.explain(error)
    traceback.print_exception(error)
    return tr("Something went wrong: {cause}", cause=repr(error))


def _give_way() -> None:
    """On a busy machine, the window's keys and frames come first."""
    if sys.platform != "win32":
        os.nice(5)


def _run(function: Any, arguments: tuple[object, ...]) -> object:
    result = (resolve(function) if isinstance(function, str) else function)(*arguments)
    if not isinstance(result, Generator):
        return result
    with closing(result):
        try:
            while True:
                report(next(result))
        except StopIteration as end:
            return end.value


def _answer(kind: int, value: object) -> None:
    _answers.write(frame((kind, value)))
    _answers.flush()


def _listen(jobs: "queue.SimpleQueue[bytes]") -> None:
    def read() -> None:
        orders = os.fdopen(os.dup(0), "rb")
        while header := orders.read(HEADER_BYTES):
            if size := int.from_bytes(header):
                _cancelled.clear()
                jobs.put(orders.read(size))
            else:  # An empty order cancels the job in hand.
                _cancelled.set()
        os._exit(0)

    threading.Thread(target=read, daemon=True).start()
