"""Fumen v115, the text in which players exchange fields and sequences of placements."""

from qiqiao.blocks.fumen.codec import Page, PagePiece, is_fumen, read_fumen, write_fumen
from qiqiao.blocks.fumen.digits import FumenError
from qiqiao.blocks.fumen.positions import Position, page_of, position_of, read_position

__all__ = [
    "FumenError",
    "Page",
    "PagePiece",
    "Position",
    "is_fumen",
    "page_of",
    "position_of",
    "read_fumen",
    "read_position",
    "write_fumen",
]
