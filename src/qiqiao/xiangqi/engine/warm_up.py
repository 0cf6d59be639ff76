"""Compiles the search."""

from qiqiao.xiangqi.board import Board
from qiqiao.xiangqi.engine.limits import Limits
from qiqiao.xiangqi.engine.thinking import Engine
from qiqiao.xiangqi.moves import Move


def warm_up() -> None:
    board = Board()
    board.push(Move.from_iccs("h2e2"))
    Engine(hash_mb=1).search(board, Limits(depth=1))
