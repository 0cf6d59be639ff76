"""What each rook, cannon and horse can see: its freedom, its threats, and the pins along its lines.

A sum of single pieces cannot tell these, so the network's linear term is given them ready made.
They are the same in a mirrored position, and are named from the view of the side to move.
"""

from typing import Any

from qiqiao.xiangqi.codes import EMPTY, FILES, HORSE, PIECE_CODES, RANKS, SIDE_SHIFT
from qiqiao.xiangqi.engine.network import RAY_SIGHTS, RAYS
from qiqiao.xiangqi.kernels.options import inlined, wide
from qiqiao.xiangqi.kernels.position import (
    CANNON_SLOT,
    HORSE_SLOT,
    KING_SLOT,
    ROOK_SLOT,
    SIDE_SLOTS,
    Position,
)
from qiqiao.xiangqi.kernels.tables import (
    FILE_OF,
    FIRST_FILE_LINE,
    NEAREST,
    OFF_BOARD,
    RANK_OF,
    STEP_COUNT,
    STEPS,
)

_SIDEWAYS = 2  # A ray's heading: 0 is forwards and 1 backwards.


@inlined
def _seen(pos: Position, owner: int, square: int) -> int:
    """The piece there, in colours that make `owner` Red. An empty point may be 0 or 8."""
    return int(pos.board[square & 127] ^ owner << SIDE_SHIFT)


@inlined
def _add_rays(pos: Position, sights: Any, count: int, owner: int, origin: int, role: int) -> int:
    rank, file = wide(RANK_OF[origin]), wide(FILE_OF[origin])
    for direction in range(4):
        downwards, sign = direction & 1, 1 - 2 * (direction & 1)
        if direction < 2:
            line, index, last, stride, heading = pos.lines[rank], file, FILES - 1, sign, _SIDEWAYS
        else:
            line, index, last = pos.lines[FIRST_FILE_LINE + file], rank, RANKS - 1
            stride, heading = sign * FILES, downwards ^ owner
        near = wide(NEAREST[line, index, downwards])
        far = wide(NEAREST[line, index + sign * near & 15, downwards])
        first = _seen(pos, owner, origin + near * stride) if near else EMPTY
        second = _seen(pos, owner, origin + (near + far) * stride) if far else EMPTY
        free = near - 1 if near else index if downwards else last - index
        start = (role * 3 + heading) * RAY_SIGHTS + first
        sights[count & 127] = start + second * PIECE_CODES
        sights[count + 1 & 127] = start + (PIECE_CODES + free) * PIECE_CODES
        count += 2
    return count


@inlined
def _add_leaps(pos: Position, sights: Any, count: int, owner: int, origin: int) -> int:
    start = RAYS * RAY_SIGHTS + (owner ^ pos.side) * 2 * PIECE_CODES
    for step in range(STEP_COUNT[HORSE, origin]):
        target, leg = STEPS[HORSE, origin, step, 0], STEPS[HORSE, origin, step, 1]
        blocked = pos.board[leg] != EMPTY
        seen = _seen(pos, owner, wide(target)) if pos.board[target] else EMPTY
        sights[count & 127] = start + blocked * PIECE_CODES + seen
        count += 1
    return count


@inlined
def list_sights(pos: Position, sights: Any) -> int:
    """Fill `sights` with numbers below SIGHTS, and return how many."""
    count = wide(0)  # Here and above, masking an index spares Numba's test for a negative one.
    for owner in range(2):
        for index in range(HORSE_SLOT, KING_SLOT):
            origin = pos.square_of[owner * SIDE_SLOTS + index]
            if origin == OFF_BOARD:
                continue
            if index < CANNON_SLOT:
                count = _add_leaps(pos, sights, count, owner, origin)
            else:
                role = (owner ^ pos.side) * 2 + (index >= ROOK_SLOT)
                count = _add_rays(pos, sights, count, owner, origin, role)
    return count
