"""Set-ups to practise perfect clears on. Each is the end of a solved four-line clear."""

from collections.abc import Sequence

from qiqiao.blocks.chance import Dealer
from qiqiao.blocks.field import field_rows
from qiqiao.blocks.perfect.solver import solve
from qiqiao.blocks.perfect.steps import USUAL_LINES, Step, without_half_turns
from qiqiao.blocks.rule_file import load_rules
from qiqiao.blocks.rules import Piece
from qiqiao.blocks.search.routes import covered_cells
from qiqiao.blocks.setup import PRACTICE, Setup
from qiqiao.blocks.well import Well

PIECES = 10  # in a whole clear


def deal(seed: int, pieces: int) -> Setup:
    """A Modern field that `pieces` more pieces can clear, with no half turn and one to spare."""
    rules = load_rules()
    while True:
        seed += 1
        dealer = Dealer(rules, seed)
        queue = [dealer.deal() for _ in range(PIECES + 1)]
        steps = solve(b"", queue, lines=USUAL_LINES, rules=without_half_turns(rules))
        if not steps:
            continue
        well = Well(rules)
        cleared = any(well.lock(step.piece).rows for step in steps[:-pieces])
        # Players build four whole lines, and leave no gap under a roof.
        if not cleared and not covered_cells(well):
            return Setup(
                rules,
                PRACTICE,
                seed,
                field=well.cells.rstrip(b"\0"),
                queue=_unplaced(queue, steps[:-pieces]),
                dealt=dealer.dealt,
                gravity=False,
                assisted=True,
            )


def way_on(
    field: bytes, queue: Sequence[Piece], hold: Piece | None, can_hold: bool, lines: int
) -> list[Step] | None:
    """How to go on with `lines` left to clear; None if the clear is lost."""
    if lines < max(1, len(field_rows(load_rules(), field))):
        return None
    return solve(field, queue, hold=hold, can_hold=can_hold, lines=lines)


def _unplaced(queue: list[Piece], steps: list[Step]) -> tuple[Piece, ...]:
    """A held piece goes back to the front of the queue, which leaves the same choices."""
    left = queue.copy()
    for step in steps:
        left.pop(left[0].shape != step.piece.shape)
    return tuple(left)
