"""The mate solver's work, as a Worker runs it. Only that process imports this."""

from collections.abc import Iterator

from qiqiao.gui.child import report
from qiqiao.xiangqi.board import Board
from qiqiao.xiangqi.mate.answers import Mate
from qiqiao.xiangqi.mate.solver import MateSolver


def find_mates(board: Board, seconds: float) -> Iterator[Mate]:
    """Updates without a mate come between turns, so that the job can be cancelled."""
    yield from MateSolver(board, on_turn=report).improving(seconds)
