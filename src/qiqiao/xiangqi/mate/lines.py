"""Reads the main line of a proved mate out of the solver's table."""

from qiqiao.xiangqi.board import Board
from qiqiao.xiangqi.kernels.position import Holder
from qiqiao.xiangqi.mate.entry import known_plies, note_plies
from qiqiao.xiangqi.mate.state import MISSING
from qiqiao.xiangqi.moves import Move


def mating_line(board: Board, solver: Holder, attacking: bool) -> list[Move] | None:
    """The quickest known attack against the longest defence, if that ends in mate.

    Every move of it is played on the board, whose referee has the last word.
    """
    if board.outcome():
        return None if attacking or board.legal_moves() else []
    lengths = _known_lengths(board, solver)
    if not attacking and len(lengths) < len(board.legal_moves()):
        return None  # Part of the proof has been pushed out of the table.
    lines: dict[Move, list[Move]] = {}
    # A length in the table is only a bound. When a defence turns out shorter, another may be best.
    while lengths:
        move = (min if attacking else max)(lengths, key=lengths.__getitem__)
        if move in lines:
            note_plies(board.holder, solver, lengths[move] + 1)
            return [move, *lines[move]]
        board.push(move)
        rest = mating_line(board, solver, not attacking)
        board.pop()
        if rest is not None:
            lines[move], lengths[move] = rest, len(rest)
        elif attacking:
            return None
        else:
            del lengths[move]  # It loses by perpetual check, which is no line to show.
    return None


def _known_lengths(board: Board, solver: Holder) -> dict[Move, int]:
    lengths = {}
    for move in board.legal_moves():
        board.push(move)
        if (plies := known_plies(board.holder, solver)) != MISSING:
            lengths[move] = plies
        board.pop()
    return lengths
