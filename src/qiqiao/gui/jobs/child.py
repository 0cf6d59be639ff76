"""What runs in the window's child processes. Each ends as soon as the window's pipe closes."""

import os
import pickle
import queue
import sys
import threading
from functools import partial
from pathlib import Path
from typing import IO, BinaryIO

from qiqiao.compile.cache import Stage, mark_compiled
from qiqiao.core.files import take_standard_input
from qiqiao.core.jobs import Answer, Cancelled, execute
from qiqiao.gui.startup import load_qt

_HEADER_BYTES = 8
CANCEL = bytes(_HEADER_BYTES)  # An empty order cancels the job in hand.

_cancelled = threading.Event()


def frame(message: object) -> bytes:
    data = pickle.dumps(message)
    return len(data).to_bytes(_HEADER_BYTES) + data


def read_frame(pipe: IO[bytes]) -> bytes:
    """Empty at the end of the pipe, even if that cuts a message short."""
    size = int.from_bytes(pipe.read(_HEADER_BYTES))
    data = pipe.read(size)
    return data if len(data) == size else b""


def compile_stage(stage: Stage) -> None:
    stage()
    mark_compiled(stage)


def serve(language: str) -> None:
    """Run the jobs that arrive on standard input, one after the other."""
    _lower_priority()
    answers = os.fdopen(os.dup(1), "wb")
    with Path(os.devnull).open("wb") as nothing:
        os.dup2(nothing.fileno(), 1)  # A stray print must not land among the answers.
    orders: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=[take_standard_input(), orders], daemon=True).start()
    if language != "en":
        load_qt()
        from qiqiao.gui.translation import install_catalogue

        install_catalogue(language)
    while True:
        execute(partial(_obey, orders.get()), partial(_answer, answers))


def _obey(order: bytes) -> object:
    return pickle.loads(order)()


def _answer(answers: BinaryIO, answer: Answer, value: object) -> None:
    if answer in (Answer.UPDATE, Answer.PROGRESS) and _cancelled.is_set():
        raise Cancelled
    answers.write(frame((answer, value)))
    answers.flush()


def _listen(pipe: BinaryIO, orders: "queue.SimpleQueue[bytes]") -> None:
    while header := pipe.read(_HEADER_BYTES):
        if header == CANCEL:
            _cancelled.set()
        else:
            _cancelled.clear()
            orders.put(pipe.read(int.from_bytes(header)))
    os._exit(0)


def _lower_priority() -> None:
    """On a busy machine, the window's keys and frames come first."""
    if sys.platform == "win32":
        import ctypes

        this_process, below_normal = ctypes.c_void_p(-1), 0x4000
        ctypes.windll.kernel32.SetPriorityClass(this_process, below_normal)
    else:
        os.nice(5)
