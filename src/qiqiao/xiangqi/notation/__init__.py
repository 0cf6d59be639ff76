"""Reading and writing moves: Chinese, WXF, ICCS and SAN."""

from qiqiao.xiangqi.notation.reading import looks_like_move
from qiqiao.xiangqi.notation.writing import Notation, notate, notate_line

__all__ = ["Notation", "looks_like_move", "notate", "notate_line"]
