import os
import pickle
import signal
import sys
from functools import partial
from importlib import import_module
from io import BytesIO

import pytest
from PySide6.QtWidgets import QWidget

from qiqiao.core.files import read_bytes
from qiqiao.gui.jobs import pool as pool_module
from qiqiao.gui.jobs.child import frame, read_frame
from qiqiao.gui.jobs.pool import pool
from qiqiao.gui.jobs.worker import Worker
from qiqiao.gui.jobs.writer import write_file

JOBS = """
import os, time

def count(limit):
    print("a stray line", flush=True)
    yield from range(limit)
    return "done"

def endless():
    while True:
        yield os.getpid()
        time.sleep(0.01)

def stuck():
    yield os.getpid()
    time.sleep(600)
"""


@pytest.fixture
def jobs(tmp_path, monkeypatch):
    (tmp_path / "jobs.py").write_text(JOBS, "utf-8")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    monkeypatch.syspath_prepend(tmp_path)
    yield import_module("jobs")
    del sys.modules["jobs"]


@pytest.fixture
def screen(qapp, jobs):
    yield QWidget()
    pool().stop()


@pytest.fixture
def worker(screen):
    return Worker(screen)


@pytest.fixture
def first(qtbot):
    """The first thing that the named callback of a job hears."""

    def hear(job, callback="on_result"):
        heard = []
        job.then(**{callback: heard.append})
        qtbot.waitUntil(lambda: bool(heard), timeout=30_000)
        return heard[0]

    return hear


def test_updates_come_in_order_before_the_result(worker, jobs):
    heard = []
    worker.stream(jobs.count, 3).then(heard.append, on_update=heard.append)
    worker.finish()
    assert heard == [0, 1, 2, "done"]


def test_a_new_job_replaces_the_old_in_the_same_process(first, worker, jobs):
    process = first(worker.stream(jobs.endless), "on_update")
    assert first(worker.run(os.getpid)) == process != os.getpid()


def test_a_job_that_will_not_stop_is_killed(first, worker, jobs, monkeypatch):
    monkeypatch.setattr(pool_module, "PATIENCE_MS", 10)
    process = first(worker.stream(jobs.stuck), "on_update")
    assert first(worker.run(os.getpid)) != process


def test_an_error_arrives_as_its_sentence(first, worker):
    assert first(worker.run(read_bytes, "missing", 1), "on_error").startswith("Cannot read")


def test_a_dead_process_is_told_and_replaced(first, worker):
    process = first(worker.run(os.getpid))
    assert "stopped" in first(worker.run(os.kill, process, signal.SIGTERM), "on_error")
    assert first(worker.run(abs, -2)) == 2


def test_a_process_that_cannot_start_is_told(first, worker, monkeypatch, tmp_path):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "executable", str(tmp_path / "gone"))
        assert "stopped" in first(worker.run(abs, -2), "on_error")
    assert first(worker.run(abs, -2)) == 2


def test_a_message_that_is_cut_short_counts_as_the_end():
    whole = frame("answer")
    assert pickle.loads(read_frame(BytesIO(whole))) == "answer"
    assert {read_frame(BytesIO(whole[:size])) for size in range(len(whole))} == {b""}


def test_a_job_finds_standard_input_empty(first, worker):
    """On Windows, importing NumPy would hang on the pipe that brings the orders."""
    assert first(worker.run(os.read, 0, 1)) == b""


def test_workers_share_idle_processes_but_never_wait_for_each_other(first, worker, screen, jobs):
    process = first(worker.run(os.getpid))
    assert first(Worker(screen).stream(jobs.endless), "on_update") == process
    assert first(worker.run(os.getpid)) != process


def test_an_idle_process_leaves_with_its_screen(first, worker, screen, qtbot, monkeypatch):
    monkeypatch.setattr(pool_module, "IDLE_MS", 5)
    screen.show()
    process = first(worker.run(os.getpid))
    qtbot.wait(50)
    assert first(worker.run(os.getpid)) == process
    screen.hide()
    qtbot.waitUntil(lambda: pool().processes == [])
    assert first(worker.run(abs, -2)) == 2


def test_files_being_written_are_finished_before_the_window_closes(window, qtbot, tmp_path):
    window.open_game("tangram")
    qtbot.waitUntil(lambda: window.current is not None, timeout=60_000)
    paths = [tmp_path / "first.txt", tmp_path / "second.txt"]
    for path in paths:
        write_file(window.current, path, partial(path.write_text, path.stem))
    window.close()
    assert [path.read_text() for path in paths] == ["first", "second"]
