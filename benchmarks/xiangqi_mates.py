"""The mate solver against Fairy-Stockfish on two classic collections, at one second a problem.

This takes minutes, so each answer is kept in the cache folder and a broken run resumes. The
solver's answers are kept under a hash of its sources; delete the files to measure again.
"""

import json
import os
import shutil
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from benchmarks.measure import SHARED, Result, skipped
from qiqiao.folders import cache_folder
from qiqiao.kernel_cache import kernel_folder
from qiqiao.xiangqi.board import Board
from qiqiao.xiangqi.client.messages import EngineSpec, Search
from qiqiao.xiangqi.client.process import EngineProcess

COLLECTIONS = ("shiqingyaqu_360.eglib", "mengrushenji.eglib")
PEER = shutil.which("fairy-stockfish", path=f"{os.environ['PATH']}{os.pathsep}/usr/games")

Answers = dict[str, tuple[int | None, float]]  # By FEN: mate in how many moves, and CPU seconds.


def problems() -> list[str]:
    texts = [(SHARED / "xiangqi/records/fen" / name).read_text("utf-8") for name in COLLECTIONS]
    lines = [line for text in texts for line in text.splitlines() if "|" in line]
    return [Board(line.split("|")[1]).fen() for line in lines]


def resume(name: str, fens: list[str], solve: Callable[[str], tuple[int | None, float]]) -> Answers:
    path = cache_folder() / "benchmarks" / f"{name}.json"
    path.parent.mkdir(parents=True, exist_ok=True)
    answers: Answers = json.loads(path.read_text("utf-8")) if path.exists() else {}
    for fen in fens:
        if fen not in answers:
            answers[fen] = solve(fen)
            path.write_text(json.dumps(answers), "utf-8")
    return answers


def peer_answers(fens: list[str]) -> Answers:
    assert PEER
    with EngineProcess(EngineSpec("Fairy-Stockfish", (PEER,), options={"Hash": 64})) as engine:

        def cpu_seconds() -> float:
            fields = Path(f"/proc/{engine.pid}/stat").read_text("ascii").rpartition(")")[2].split()
            return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

        def solve(fen: str) -> tuple[int | None, float]:
            engine.new_game()
            start = cpu_seconds()
            score = engine.search(Search(fen, milliseconds=1000, mate=120)).score
            mate = score.mate if score and score.mate and score.mate > 0 else None
            return mate, cpu_seconds() - start

        return resume("fairy-stockfish-mates", fens, solve)


def own_answer(fen: str) -> tuple[int | None, float]:
    from qiqiao.xiangqi.mate.solver import MateSolver

    board, start = Board(fen), time.process_time()
    mate = next(MateSolver(board).improving(seconds=1), None)
    spent = time.process_time() - start
    if mate:
        attacker = board.turn
        for move in mate.line:
            assert board.outcome() is None
            board.push(move)
        assert not board.legal_moves() and board.turn != attacker
    return mate.moves if mate else None, spent


def unsolved(who: str, fens: list[str], answers: Answers, note: str = "") -> Result:
    spent = [answers[fen][1] for fen in fens if answers[fen][0] is None]
    had = f"{sum(spent) / len(spent):.2f} CPU s on each"
    return Result(f"Problems that {who} leaves unsolved", len(spent), f"of {len(fens)}", had + note)


def run() -> Iterator[Result]:
    if not SHARED.is_dir() or not PEER:
        yield skipped("Classic problems", "needs the reference data and fairy-stockfish")
        return
    from qiqiao.xiangqi.mate.warm_up import warm_up

    warm_up()
    fens = problems()
    theirs = peer_answers(fens)
    ours = resume(kernel_folder("qiqiao.xiangqi.mate.solver").name, fens, own_answer)
    yield (peer := unsolved("Fairy-Stockfish", fens, theirs))
    yield unsolved("Qiqiao", fens, ours, f"; target {peer.value // 2:.0f} or fewer")
    missed = sum(1 for fen in fens if theirs[fen][0] and not ours[fen][0])
    yield Result("Solved by Fairy-Stockfish alone", missed, "problems")
