import os
import shutil
import signal
import sys
from dataclasses import replace
from pathlib import Path

import psutil
import pytest
from PySide6.QtWidgets import QWidget
from shiboken6 import delete

from qiqiao.gui.xiangqi.engine_client import EngineClient
from qiqiao.gui.xiangqi.settings import engines as choices
from qiqiao.gui.xiangqi.settings.engines import EnginePage
from qiqiao.gui.xiangqi.views.analysis import AnalysisPanel
from qiqiao.xiangqi import START_FEN, Board
from qiqiao.xiangqi.client.dialect import Dialect
from qiqiao.xiangqi.client.messages import (
    Answer,
    Clocks,
    EngineError,
    EngineSpec,
    Line,
    Protocol,
    Score,
    Search,
)
from qiqiao.xiangqi.client.process import EngineProcess
from qiqiao.xiangqi.client.runner import State

FAIRY = shutil.which("fairy-stockfish", path=f"{os.environ['PATH']}{os.pathsep}/usr/games")
needs_fairy = pytest.mark.skipif(not FAIRY, reason="Fairy-Stockfish is not installed")
QUICK = Search(START_FEN, milliseconds=1)
# After these moves the only mate is on the last rank, which has two digits when counted from 1.
MATE = Search("4k4/9/9/9/9/9/9/R8/1R7/3K5 w - - 0 1", ("a2a8", "e9f9"), depth=4)


def scripted(fault="none", **changes):
    script = str(Path(__file__).with_name("scripted_engine.py"))
    return EngineSpec("Scripted", (sys.executable, "-S", script, fault), Protocol.UCCI, **changes)


def greeted(protocol, *options):
    dialect = Dialect(protocol)
    for option in options:
        dialect.read(f"option {option} type spin")
    return dialect


def is_gone(pid):
    return not psutil.pid_exists(pid)


@pytest.fixture
def client(qtbot):
    client = EngineClient()
    yield client
    client.close()


def test_an_idle_engine_leaves_once_its_screen_is_out_of_view(qtbot, monkeypatch):
    monkeypatch.setattr("qiqiao.gui.xiangqi.engine_client.IDLE_MS", 5)
    screen = QWidget()
    qtbot.addWidget(screen)
    screen.show()
    client, answers = EngineClient(screen), []
    client.on_answer = answers.append
    client.use(scripted())
    qtbot.waitUntil(lambda: client.ready, timeout=30_000)
    qtbot.wait(50)
    assert client.process
    screen.hide()
    qtbot.waitUntil(lambda: client.process is None)
    client.think(QUICK)
    qtbot.waitUntil(lambda: len(answers) == 1, timeout=30_000)
    client.close()


def test_ranks_count_from_one_only_for_a_variant_engine_in_uci():
    search = Search(START_FEN, ("h2e2", "h9g7"), depth=1)
    fairy = greeted(Protocol.UCI, "name UCI_Variant")
    assert fairy.search(search)[0].endswith("moves h3e3 h10g8")
    assert fairy.read("bestmove b10c8 ponder a1a2").move == "b9c7"
    for other in (greeted(Protocol.UCI), greeted(Protocol.UCCI, "UCI_Variant")):
        assert other.search(search)[0].endswith("moves h2e2 h9g7")


def test_options_are_sent_once_and_only_if_listed():
    options = {"Hash": 64, "Skill Level": "3\nquit", "Level": 2}
    uci = greeted(Protocol.UCI, "name Hash", "name Skill Level")
    assert uci.set_up(options) == [
        "setoption name Hash value 64",
        "setoption name Skill Level value 3 quit",
        "isready",
    ]
    assert uci.set_up(options) == ["isready"]
    assert greeted(Protocol.UCCI, "hashsize").set_up(options)[0] == "setoption hashsize 64"


@pytest.mark.parametrize(
    ("dialect", "go"),
    [
        (greeted(Protocol.UCI), "go wtime 60000 btime 30000 winc 2000 binc 2000"),
        (greeted(Protocol.UCCI), "go time 30 increment 2 opptime 60 oppincrement 2"),
        (
            greeted(Protocol.UCCI, "usemillisec"),
            "go time 30000 increment 2000 opptime 60000 oppincrement 2000",
        ),
    ],
)
def test_clocks(dialect, go):
    assert dialect.search(Search(START_FEN, ("h2e2",), clocks=Clocks(60000, 30000, 2000)))[-1] == go


def test_an_engine_that_can_give_its_odds_is_asked_for_them():
    dialect = greeted(Protocol.UCI, "name UCI_ShowWDL")
    assert "setoption name UCI_ShowWDL value true" in dialect.set_up({})
    line = dialect.read("info depth 9 score cp 200 wdl 985 15 0 nodes 7 pv h2e2")
    assert line.score == Score(200, wdl=(985, 15, 0))
    assert dialect.read("info depth 9 score cp 1 wdl 0 0 0 pv h2e2").score == Score(1)


@pytest.mark.parametrize(
    ("text", "score"),
    [
        ("9999", Score(mate=1)),
        ("9995", Score(mate=3)),
        ("-9996", Score(mate=-2)),
        ("9890", Score(9890)),
        ("cp 9999", Score(9999)),
    ],
)
def test_mates_in_ucci(text, score):
    assert Dialect(Protocol.UCCI).read(f"info depth 5 score {text} pv h2e2").score == score


def test_a_ucci_engine_leaves_its_book_and_plays_on_past_its_own_move_limit():
    dialect = greeted(Protocol.UCCI, "usebook")
    moves = ("b0c2", "b9c7", "c2b0", "c7b9") * 26 + ("h2e2",)
    option, position, _ = dialect.search(Search(START_FEN, moves, options={"OwnBook": False}))
    assert option == "setoption usebook false"
    board = Board(position.removeprefix("position fen "))
    assert board.fen() == Board(f"{START_FEN} moves {' '.join(moves)}").fen() and board.ply == 40


def test_reading():
    read = Dialect(Protocol.UCCI).read
    assert read("nobestmove") == read("bestmove (none)") == Answer(None)
    assert read("bestmove h2e2 draw").offers_draw and read("bestmove h2e2 resign").resigns
    assert read("info depth 3 score -4 pv h2e2\r\n") == Line(("h2e2",), Score(-4), 3)
    assert read("info multipv 2 score mate -3 pv a0a1 junk") == Line(("a0a1",), Score(0, -3), 0, 2)
    for noise in (
        "",
        "info",
        "info score cp x",
        "info score cp 9 lowerbound",
        "info string score 1",
    ):
        assert read(noise) is None


@needs_fairy
@pytest.mark.parametrize("protocol", Protocol)
def test_fairy_stockfish(protocol, client, qtbot):
    spec = EngineSpec("Fairy", (FAIRY,), protocol)
    search = replace(MATE, options={"MultiPV": 2})
    with EngineProcess(spec) as process:
        answer = process.search(search)
    assert (answer.score.mate, len(answer.lines)) == (1, 2)
    assert answer.move in ("b1b9", "b1f1", "b1e1")
    client.use(spec)
    with qtbot.waitCallback(timeout=60_000) as answered:
        client.on_answer = answered
        client.think(search)
    assert answered.args[0].move == answer.move


@pytest.mark.parametrize(
    ("fault", "words"),
    [("die", "exit code 3"), ("hang", "stopped answering"), ("explain", "network file was not")],
)
def test_a_failing_process(fault, words):
    grace = 0.05 if fault == "hang" else 60
    with pytest.raises(EngineError, match=words), EngineProcess(scripted(fault), grace) as process:
        process.search(QUICK)
    assert is_gone(process.pid)


def test_an_engine_that_cannot_load_has_its_last_error_quoted():
    with pytest.raises(EngineError, match=r"code 1\)\. It said: libatomic.so.1: no such file$"):
        EngineProcess(scripted("broken"))


@pytest.mark.parametrize(
    ("spec", "search", "words"),
    [
        (scripted("die"), QUICK, "exit code 3"),
        (scripted("broken"), QUICK, "It said: libatomic.so.1: no such file"),
        (scripted("explain"), QUICK, "It said: The network file was not loaded."),
        (scripted("hang"), QUICK, "stopped answering"),
        (scripted("hang"), Search(START_FEN), "stopped answering"),
        (scripted("mute", start_seconds=0.1), QUICK, "does not answer as a UCCI engine"),
        (EngineSpec("Gone", (str(Path(__file__).with_name("gone")),)), QUICK, "did not start"),
    ],
)
def test_the_window_is_told_of_a_failure(qtbot, spec, search, words):
    client = EngineClient(grace_seconds=0.05 if "hang" in spec.command else 60)
    client.spec = spec
    with qtbot.waitCallback(timeout=60_000) as failed:
        client.on_failure = failed
        client.think(search)
        process = client.process
    assert words in failed.args[0] and not client.thinking
    qtbot.waitUntil(lambda: not process or is_gone(process.pid))


def test_an_engine_that_has_greeted_may_take_its_time_to_load():
    with EngineProcess(scripted("slow", start_seconds=1)) as engine:
        assert engine.search(QUICK).move == "h2e2"


def test_our_engine_is_restarted_once_for_each_search(client, qtbot):
    failures = []
    client.on_failure = failures.append
    client.think(Search(START_FEN))
    for _ in range(2):
        qtbot.waitUntil(lambda: client.state is State.SEARCHING, timeout=300_000)
        assert not failures
        process = client.process
        os.kill(process.pid, signal.SIGTERM)
        qtbot.waitUntil(lambda process=process: client.process is not process, timeout=60_000)
    assert "stopped running" in failures[0] and not client.thinking


def test_an_engine_ends_with_the_widget_that_owns_it(qtbot):
    page = QWidget()
    client = EngineClient(page)
    client.use(scripted("mute"))
    pid = client.process.pid
    delete(page)
    qtbot.waitUntil(lambda: is_gone(pid))


def test_a_superseded_search_gives_no_answer_and_closing_ends_the_process(client, qtbot):
    answers = []
    client.on_answer = answers.append
    with qtbot.waitCallback(timeout=60_000) as client.on_start:
        client.use(scripted())
    client.think(Search(START_FEN))
    client.think(QUICK)
    qtbot.waitUntil(lambda: not client.thinking, timeout=60_000)
    assert [answer.score for answer in answers] == [Score(15)]
    pid = client.process.pid
    client.close()
    qtbot.waitUntil(lambda: is_gone(pid))


@needs_fairy
def test_adding_an_engine(qtbot, tmp_path):
    page = EnginePage()
    qtbot.addWidget(page)
    page.try_program(Path(FAIRY))
    qtbot.waitUntil(lambda: not page.client.thinking, timeout=60_000)
    (name,) = choices.user_engines()
    assert name.startswith("Fairy-Stockfish")

    qtbot.keyClicks(page.options, "Skill Level = 5")
    choices.ANALYSIS_ENGINE.set(name)
    assert choices.analysis_engine().options["Skill Level"] == "5"
    page.remove.click()
    assert choices.analysis_engine().name == "Qiqiao"

    (tmp_path / "notes.txt").write_text("not a program", "utf-8")
    page.try_program(tmp_path / "notes.txt")
    qtbot.waitUntil(lambda: "did not start" in page.status.text(), timeout=60_000)
    assert not choices.user_engines()


def test_the_analysis_panel_shows_lines_while_it_thinks_and_finds_a_mate(open_screen, qtbot):
    screen = open_screen("xiangqi", "study")
    panel = screen.findChild(AnalysisPanel)
    panel.analyse.trigger()
    qtbot.waitUntil(lambda: len(panel.arrows) == 3, timeout=300_000)
    assert panel.client.thinking
    panel.show_board(Board("4k4/9/9/9/8p/9/9/R8/1R7/3K5 w"))
    panel.find_mate.trigger()
    qtbot.waitUntil(lambda: "Click the line" in panel.status.text(), timeout=300_000)
    assert panel.session.mate.moves == 2


def test_the_analysis_panel_looks_an_ending_up(open_screen, qtbot):
    panel = open_screen("xiangqi", "study").findChild(AnalysisPanel)
    panel.show_board(Board("2bak4/4a4/4b4/9/9/9/9/9/9/R2K5 w"))
    panel.analyse.trigger()
    qtbot.waitUntil(lambda: "A draw with best play" in panel.status.text(), timeout=300_000)
    assert panel.bar.chances == (0, 1, 0) and not panel.client.thinking
    panel.show_board(Board(MATE.fen))
    qtbot.waitUntil(lambda: "Red mates in 2" in panel.status.text(), timeout=300_000)
    assert panel.lines.item(0).text().startswith("+#2") and panel.bar.chances.red == 1
