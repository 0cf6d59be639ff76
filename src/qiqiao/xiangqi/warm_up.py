"""Compiles what the first board needs."""

from qiqiao.xiangqi.board import Board


def warm_up() -> None:
    board = Board()
    board.push_line(["b0c2", "b9c7", "c2b0"])
    board.push_text("c7b9")
    board.repetition_warning()
    board.pop()
