"""Depth-first proof-number search: finds a mate of any length by following the narrowest lines.

A node's proof number estimates how many positions must still be won to mate from it, and its
disproof number how many must be refuted. A proved node has the numbers (0, SETTLED + plies).
"""

import numba

from qiqiao.jit import kernel
from qiqiao.xiangqi.kernels.moves import legal_moves
from qiqiao.xiangqi.kernels.options import inlined, lean, wide
from qiqiao.xiangqi.kernels.position import (
    Position,
    in_check,
    make_move,
    make_pass,
    unmake_move,
    unmake_pass,
)
from qiqiao.xiangqi.mate.estimate import estimate
from qiqiao.xiangqi.mate.rules import (
    OPEN,
    WON,
    allowed_moves,
    first_slot,
    known_win,
    note_win,
    quiet_moves_left,
    ruling,
)
from qiqiao.xiangqi.mate.state import (
    DISPROOF,
    MISSING,
    PROOF,
    RECORDS,
    State,
    look_up,
    store,
)

SETTLED = 1 << 27
_QUIET_MOVE_COST = 8  # Added to a proof number until the move is known to threaten mate.
_LABELS_PER_ROUND = 256


@inlined
def _label(state: State, quiet_moves: int) -> int:
    return int(state.round * _LABELS_PER_ROUND + quiet_moves)


@lean
def _known_numbers(pos: Position, state: State, quiet_moves: int) -> tuple[int, int]:
    """A node's numbers from the rules or the table, or else a first estimate."""
    verdict = ruling(pos, state)
    if verdict != OPEN:
        return (0, SETTLED) if verdict == WON else (SETTLED, 0)
    plies = known_win(pos, state)
    if plies != MISSING:
        return 0, SETTLED + plies
    proof, disproof = look_up(state, pos.keys[pos.ply], _label(state, quiet_moves))
    if proof != MISSING:
        return proof, disproof
    replies = 1
    if pos.side != state.attacker:
        if state.threats_only and not in_check(pos):
            return _QUIET_MOVE_COST, 1
        replies = legal_moves(pos, first_slot(pos, state)) - first_slot(pos, state)
        if replies == 0:
            return 0, SETTLED
    return (replies, 1) if state.threats_only else estimate(pos, state.attacker, replies)


@lean
def _expand(pos: Position, state: State, quiet_moves: int) -> int:
    end = allowed_moves(pos, state, quiet_moves)
    for slot in range(first_slot(pos, state), end):
        make_move(pos, wide(pos.moves[slot]))
        proof, disproof = _known_numbers(pos, state, quiet_moves_left(pos, state, quiet_moves))
        unmake_move(pos)
        state.numbers[slot, PROOF], state.numbers[slot, DISPROOF] = proof, disproof
    return end


@lean
def _survey(state: State, start: int, end: int, own: int) -> tuple[int, int, int, int]:
    """The mover's best slot, the least and next least of its `own` numbers, and the others' sum."""
    best, least, runner_up, total = start, SETTLED, SETTLED, 0
    for slot in range(start, end):
        number = state.numbers[slot, own]
        total += state.numbers[slot, own ^ 1]
        if number < least:
            best, least, runner_up = slot, number, least
        elif number < runner_up:
            runner_up = number
    return best, least, runner_up, min(total, SETTLED - 1) if least else SETTLED


@lean
def _mate_plies(state: State, start: int, end: int, attacking: bool) -> int:
    """Of a proved node: the attacker picks its shortest mate, the defender the longest."""
    plies = SETTLED if attacking else 0
    for slot in range(start, end):
        if state.numbers[slot, PROOF] == 0:
            through = state.numbers[slot, DISPROOF] - SETTLED + 1
            plies = min(plies, through) if attacking else max(plies, through)
    return plies


@lean
def _remember(
    pos: Position, state: State, quiet_moves: int, proof: int, disproof: int, nodes: int
) -> None:
    worth = min(1 + nodes // 4, 100)
    store(state, pos.keys[pos.ply], _label(state, quiet_moves), proof, disproof, worth)


@kernel(
    signature=numba.types.UniTuple(numba.int64, 2)(*RECORDS, *[numba.int64] * 3),
    _nrt=False,
    nogil=True,
)
def prove(
    pos: Position, state: State, quiet_moves: int, proof_limit: int, disproof_limit: int
) -> tuple[int, int]:
    """Search until a number reaches its limit or the nodes run out. Returns the node's numbers."""
    nodes_before, forfeits_before = state.nodes_left, state.forfeits
    state.nodes_left -= 1
    attacking, start = pos.side == state.attacker, first_slot(pos, state)
    if state.threats_only and not attacking and not in_check(pos):
        # A quiet move is worth answering in every way only if it threatens mate.
        make_pass(pos)
        proof, disproof = _known_numbers(pos, state, wide(0))
        if proof and disproof:
            limit = max(proof_limit - _QUIET_MOVE_COST, 1)
            proof, disproof = prove(pos, state, wide(0), limit, disproof_limit)
        unmake_pass(pos)
        if proof and legal_moves(pos, start) > start:
            proof = min(proof + _QUIET_MOVE_COST, SETTLED - 1) if disproof else SETTLED
            _remember(pos, state, quiet_moves, proof, disproof, nodes_before - state.nodes_left)
            return proof, disproof

    end = _expand(pos, state, quiet_moves)
    own = PROOF if attacking else DISPROOF
    own_limit = proof_limit if attacking else disproof_limit
    other_limit = disproof_limit if attacking else proof_limit
    while True:
        best, least, runner_up, total = _survey(state, start, end, own)
        if least == 0 or least >= own_limit or total >= other_limit or state.nodes_left <= 0:
            break
        # Staying a little past the runner-up saves switching to and fro between the two.
        stay = min(own_limit, runner_up + runner_up // 2 + 1)
        spend = other_limit - total + state.numbers[best, own ^ 1]
        make_move(pos, wide(pos.moves[best]))
        left = quiet_moves_left(pos, state, quiet_moves)
        proof, disproof = prove(
            pos, state, left, stay if attacking else spend, spend if attacking else stay
        )
        unmake_move(pos)
        state.numbers[best, PROOF], state.numbers[best, DISPROOF] = proof, disproof

    proof, disproof = (least, total) if attacking else (total, least)
    if proof == 0:
        plies = _mate_plies(state, start, end, attacking)
        note_win(pos, state, plies, forfeits_before)
        return 0, SETTLED + plies
    _remember(pos, state, quiet_moves, proof, disproof, nodes_before - state.nodes_left)
    return proof, disproof
