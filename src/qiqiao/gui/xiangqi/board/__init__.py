"""The board and the move list that every xiangqi screen is built from."""

from qiqiao.gui.xiangqi.board.move_list import MoveList
from qiqiao.gui.xiangqi.board.view import BoardView

__all__ = ["BoardView", "MoveList"]
