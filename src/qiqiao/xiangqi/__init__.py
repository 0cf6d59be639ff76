"""Xiangqi: the rules, notations, records, an engine and a coach."""

from typing import TYPE_CHECKING

from qiqiao.lazy import exports

if TYPE_CHECKING:
    from qiqiao.xiangqi.board import Board as Board
    from qiqiao.xiangqi.errors import AmbiguousMove as AmbiguousMove
    from qiqiao.xiangqi.errors import IllegalMove as IllegalMove
    from qiqiao.xiangqi.errors import InvalidPosition as InvalidPosition
    from qiqiao.xiangqi.errors import MoveError as MoveError
    from qiqiao.xiangqi.errors import Refusal as Refusal
    from qiqiao.xiangqi.errors import UnreadableMove as UnreadableMove
    from qiqiao.xiangqi.mate.solver import find_mate as find_mate
    from qiqiao.xiangqi.moves import Move as Move
    from qiqiao.xiangqi.notation import Notation as Notation
    from qiqiao.xiangqi.outcome import Outcome as Outcome
    from qiqiao.xiangqi.outcome import Reason as Reason
    from qiqiao.xiangqi.pieces import Side as Side
    from qiqiao.xiangqi.position import START_FEN as START_FEN
    from qiqiao.xiangqi.position import Position as Position
    from qiqiao.xiangqi.records.game import Game as Game
    from qiqiao.xiangqi.records.reading import parse_games as parse_games
    from qiqiao.xiangqi.records.reading import read_games as read_games
    from qiqiao.xiangqi.records.writing import write_games as write_games
    from qiqiao.xiangqi.review import review_game as review_game

_HOMES = {
    "AmbiguousMove": "errors",
    "Board": "board",
    "Game": "records.game",
    "IllegalMove": "errors",
    "InvalidPosition": "errors",
    "Move": "moves",
    "MoveError": "errors",
    "Notation": "notation",
    "Outcome": "outcome",
    "Position": "position",
    "Reason": "outcome",
    "Refusal": "errors",
    "START_FEN": "position",
    "Side": "pieces",
    "UnreadableMove": "errors",
    "find_mate": "mate.solver",
    "review_game": "review",
    "parse_games": "records.reading",
    "read_games": "records.reading",
    "write_games": "records.writing",
}
__getattr__ = exports(__name__, _HOMES)
