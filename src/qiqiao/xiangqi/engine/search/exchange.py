"""Static exchange evaluation: what a move wins once both sides have captured on its target."""

import numpy as np

from qiqiao.xiangqi.codes import KIND_MASK, KING, ORIGIN_SHIFT, TARGET_MASK
from qiqiao.xiangqi.engine.network import MATERIAL
from qiqiao.xiangqi.kernels.options import inlined, lean, wide
from qiqiao.xiangqi.kernels.position import (
    CANNON_SLOT,
    KING_SLOT,
    ROOK_SLOT,
    SIDE_SLOTS,
    SLOT_KIND,
    Position,
    pieces_between,
)
from qiqiao.xiangqi.kernels.tables import BLOCK, FILE_OF, FIRST_FILE_LINE, RANK_OF

_NOBODY = -1
_WORTH = np.where(np.arange(8) == KING, 10000, MATERIAL)


@inlined
def _cheapest_attacker(pos: Position, side: int, target: int, spent: int) -> int:
    """Slots run from cheap to dear. `spent` has a bit for each that has already captured."""
    for index in range(SIDE_SLOTS):
        slot = side * SIDE_SLOTS + index
        origin = pos.square_of[slot]
        if CANNON_SLOT <= index < KING_SLOT:
            hits = pieces_between(pos, target, origin) == (index < ROOK_SLOT)
        else:
            hits = pos.board[BLOCK[side * 8 + SLOT_KIND[index], target, origin]] == 0
        if hits and not spent >> slot & 1:
            return slot
    return _NOBODY


@inlined
def _lift(pos: Position, square: int, target: int) -> None:
    """Open the target's line through a point, so that rooks and cannons behind it join in."""
    if RANK_OF[square] == RANK_OF[target]:
        pos.lines[RANK_OF[square]] ^= 1 << FILE_OF[square]
    elif FILE_OF[square] == FILE_OF[target]:
        pos.lines[FIRST_FILE_LINE + FILE_OF[square]] ^= 1 << RANK_OF[square]


@lean
def wins_at_least(pos: Position, move: int, threshold: int) -> bool:
    """Pins are ignored, as are horses and elephants that the exchange itself unblocks."""
    origin, target = move >> ORIGIN_SHIFT & TARGET_MASK, move & TARGET_MASK
    # `balance` is what the side that moved last has in hand, should it now lose that piece.
    balance = _WORTH[pos.board[target] & KIND_MASK] - threshold
    if balance < 0:
        return False
    if pos.board[origin] & KIND_MASK == KING:
        return True
    balance -= _WORTH[pos.board[origin] & KIND_MASK]
    if balance >= 0:
        return True
    rank, file = RANK_OF[target], FIRST_FILE_LINE + FILE_OF[target]
    rank_bits, file_bits = pos.lines[rank], pos.lines[file]
    side, slot, spent = pos.side, wide(pos.slot_at[origin]), 0
    while balance < 0:
        spent |= 1 << slot
        _lift(pos, pos.square_of[slot], target)
        slot = _cheapest_attacker(pos, side ^ 1, target, spent)
        if slot == _NOBODY:
            break
        side ^= 1
        balance = -balance - 1 - _WORTH[SLOT_KIND[slot % SIDE_SLOTS]]
    pos.lines[rank], pos.lines[file] = rank_bits, file_bits
    return bool(side == pos.side)
