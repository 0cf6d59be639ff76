"""The mate solver against Fairy-Stockfish on two classic collections, at one second a problem.

This takes five minutes, and needs an idle core.
"""

import os
import shutil
import time
from collections.abc import Iterator
from typing import NamedTuple

import psutil

from benchmarks.measure import SHARED, Result, skipped
from qiqiao.xiangqi import warm_up
from qiqiao.xiangqi.client.messages import EngineSpec, Search
from qiqiao.xiangqi.client.process import EngineProcess
from qiqiao.xiangqi.rules.board import Board

COLLECTIONS = ("shiqingyaqu_360.eglib", "mengrushenji.eglib")
PEER = shutil.which("fairy-stockfish", path=f"{os.environ['PATH']}{os.pathsep}/usr/games")


class Answer(NamedTuple):
    mate_in: int | None
    cpu_seconds: float


def problems() -> list[str]:
    texts = [(SHARED / "xiangqi/records/fen" / name).read_text("utf-8") for name in COLLECTIONS]
    lines = [line for text in texts for line in text.splitlines() if "|" in line]
    return [Board(line.split("|")[1]).fen() for line in lines]


def peer_answers(fens: list[str]) -> dict[str, Answer]:
    assert PEER
    with EngineProcess(EngineSpec("Fairy-Stockfish", (PEER,), options={"Hash": 64})) as engine:

        def cpu_seconds() -> float:
            times = psutil.Process(engine.pid).cpu_times()
            return times.user + times.system

        def solve(fen: str) -> Answer:
            engine.new_game()
            start = cpu_seconds()
            score = engine.search(Search(fen, milliseconds=1000, mate=120)).score
            mate = score.mate if score and score.mate and score.mate > 0 else None
            return Answer(mate, cpu_seconds() - start)

        return {fen: solve(fen) for fen in fens}


def own_answer(fen: str) -> Answer:
    """A mate counts if its line is ready within the second. The line must replay to mate."""
    from qiqiao.xiangqi.coach.mate.solver import MateSolver

    board, start, deadline = Board(fen), time.process_time(), time.monotonic() + 1
    mate = next(MateSolver(board).improving(seconds=1), None)
    spent = time.process_time() - start
    if not mate or time.monotonic() > deadline:
        return Answer(None, spent)
    attacker = board.turn
    for move in mate.line:
        assert board.outcome() is None
        board.push(move)
    assert not board.legal_moves() and board.turn != attacker
    return Answer(mate.moves, spent)


def unsolved(who: str, fens: list[str], answers: dict[str, Answer], note: str = "") -> Result:
    spent = [answers[fen].cpu_seconds for fen in fens if not answers[fen].mate_in]
    had = f"{sum(spent) / len(spent):.2f} CPU s on each"
    return Result(f"Problems that {who} leaves unsolved", len(spent), f"of {len(fens)}", had + note)


def run() -> Iterator[Result]:
    if not SHARED.is_dir() or not PEER:
        yield skipped("Classic problems", "needs the reference data and fairy-stockfish")
        return
    warm_up.mate_solver()
    fens = problems()
    distinct = sorted(set(fens))
    ours, theirs = {fen: own_answer(fen) for fen in distinct}, peer_answers(distinct)
    yield (peer := unsolved("Fairy-Stockfish", fens, theirs))
    yield unsolved("Qiqiao", fens, ours, f"; target {peer.value // 2:.0f} or fewer")
    for who, one, other in (("Fairy-Stockfish", theirs, ours), ("Qiqiao", ours, theirs)):
        alone = sum(1 for fen in fens if one[fen].mate_in and not other[fen].mate_in)
        yield Result(f"Solved by {who} alone", alone, "problems")
