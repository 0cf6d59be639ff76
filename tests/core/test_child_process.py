import subprocess
import sys
import threading
import time

import pytest

from qiqiao.core.child_process import ChildProcess

FLOOD = "while True: print('chatter', flush=True)"
DEAF = "import time; print('here', flush=True); time.sleep(600)"


def python(code, **options):
    return ChildProcess([sys.executable, "-S", "-c", code], **options)


def assert_new_threads_end(before):
    for thread in set(threading.enumerate()) - before:
        thread.join(30)
        assert not thread.is_alive()


def test_all_that_was_written_arrives_before_the_end_and_each_arrival_is_told():
    arrivals = threading.Semaphore(0)
    code = "import sys; print(*range(int(input())), sep='\\n'); sys.exit('first\\nlast\\n')"
    child = python(code, on_arrival=arrivals.release)
    child.send(b"1000\n")
    assert [int(line) for line in iter(child.receive, b"")] == list(range(1000))
    assert (child.wait(), child.last_error) == (1, b"last")
    assert all(arrivals.acquire(timeout=30) for _ in range(1001))


def test_errors_are_shown_only_if_asked(capsys):
    for word, shown in ("hidden", False), ("shown", True):
        assert python(f"raise SystemExit('{word}')", shows_errors=shown).receive() == b""
    assert capsys.readouterr().err == "shown\n"


def test_chatter_does_not_put_a_deadline_off():
    child = python(FLOOD)
    assert child.receive().strip() == b"chatter"
    assert child.receive(time.monotonic()) is None
    child.kill()


def test_a_program_that_is_ended_reads_what_it_was_sent_and_leaves_by_itself():
    child = python("import sys; print('here', flush=True); sys.exit(len(sys.stdin.read()))")
    child.receive()
    child.send(b"quit")
    child.end()
    assert child.wait() == len(b"quit")


@pytest.mark.parametrize("code", [FLOOD, DEAF], ids=["floods", "deaf"])
@pytest.mark.parametrize("stop", [ChildProcess.end, ChildProcess.kill])
def test_a_stubborn_program_holds_nobody_up_and_leaves_no_thread(code, stop):
    before = set(threading.enumerate())
    child = python(code)
    child.send(bytes(5_000_000))
    assert child.receive()
    stop(child)
    assert b"" in (child.receive(), child.poll())
    assert child.wait() != 0
    assert_new_threads_end(before)


def test_what_a_script_has_started_is_ended_with_it():
    before = set(threading.enumerate())
    child = python(f"import subprocess, sys; subprocess.run([sys.executable, '-c', {DEAF!r}])")
    assert child.receive()
    child.end()
    assert_new_threads_end(before)  # They end when nobody holds the pipes.


def test_windows_messages_get_the_name_of_the_program(monkeypatch):
    def refuse(*_, **__):
        raise OSError(8, "%1 is not a valid Win32 application")

    monkeypatch.setattr(subprocess, "Popen", refuse)
    with pytest.raises(OSError, match=r"notes\.txt is not a valid"):
        ChildProcess(["folder/notes.txt"])
