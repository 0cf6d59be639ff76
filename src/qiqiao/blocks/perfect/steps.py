"""What the perfect-clear solver answers. Reading an answer needs no kernel."""

from typing import NamedTuple

from qiqiao.blocks.rules import Piece

USUAL_LINES = 4  # for an empty field


class Step(NamedTuple):
    piece: Piece  # where it rests in the field as it is by then
    hold: bool  # whether hold is pressed first


class Odds(NamedTuple):
    solved: int
    total: int
