"""Compiles the mate solver."""

from qiqiao.xiangqi.board import Board
from qiqiao.xiangqi.mate.solver import MateSolver, find_mate
from qiqiao.xiangqi.pieces import Side


def warm_up() -> None:
    find_mate("3k5/9/9/9/9/9/9/9/R8/4K4 w", seconds=60)
    MateSolver(Board(), Side.BLACK).within(0)
