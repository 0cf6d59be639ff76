"""The learned evaluation of a stack under Modern's rules: a small network, made by `training`.

Its inputs are counts and patterns of the well. Each picks one row of the first layer, and the rows
are summed. Its outputs are the attack that is to come, in lines, and the risk of topping out.
"""

import math
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from qiqiao.blocks.bot.evaluation import FLOOR, column_height, t_slot_row, under_top
from qiqiao.blocks.placement import kernels
from qiqiao.blocks.placement.kernels import BOTTOM, Record, Records
from qiqiao.blocks.placement.reach import count_bits
from qiqiao.blocks.placement.well import Well
from qiqiao.blocks.rules.rule_file import load_rules
from qiqiao.blocks.rules.rule_set import EMPTY, RuleSet
from qiqiao.compile.jit import inlined, kernel, lean, wide

NETWORK_FILE = Path(__file__).with_name("network.npy")
WIDTH, ROWS = 10, 20
T, EAST, SOUTH, WEST = 2, 1, 2, 3  # Modern's T, and its states
NO_T = 5  # as the wait for a T: none is in sight
DISCOUNT = 0.96  # A line of attack counts this much for each piece that it lies ahead.
LOSS = 15.0  # what topping out costs, in lines of attack
HIDDEN = 32
_MOST_COVERED = 5  # empty cells under filled ones. Fewer costs attack; more leaves towers standing.
_STEP = 4  # Higher steps between two columns look the same.
_STEPS = 2 * _STEP + 1
_SLOTS = 8  # none; a slot for a double that clears 0 to 2 lines; for a triple that clears 0 to 3
_HELD_KINDS = np.array([0, 1, 2, 3, 3, 4, 4, 5])  # Mirror images are alike. The last is no piece.

# The inputs in the order of `write_inputs`, and how many values each has. Larger ones are cut off.
COUNTS = {
    "top": 27,
    "middle top": 22,
    "bottom": 18,
    "bulk": 42,
    "steps": 26,
    "row edges": 32,
    "shaft depth": 10,
    "holes": 18,
    "rows with holes": 18,
    "roofs": 12,
    "tucks": 5,
    "overhangs": 7,
    "burial": 36,
    "rows over the first hole": 10,
    "gaps in those rows": 24,
    "depth of the first hole": 8,
    "rows over the second hole": 10,
    "waiting garbage": 14,
    "risen garbage": 14,
}
PATTERNS = {
    "shaft": 5 * 5,
    "chains": 2 * 6,
    "pieces": 6 * (NO_T + 1),
    "slot": _SLOTS * (NO_T + 1),
    "second slot": _SLOTS,
}
_SIZES = np.array([*COUNTS.values(), *PATTERNS.values()])
FIRST_ROWS = np.cumsum(_SIZES) - _SIZES
_NAMED, _SURFACE = len(_SIZES), int(_SIZES.sum())
INPUTS = _NAMED + WIDTH - 2  # Then comes the shape of each three columns side by side.
INPUT_ROWS = _SURFACE + (WIDTH - 2) // 2 * _STEPS**2

NETWORK = np.dtype(
    [
        ("rows", "f4", (INPUT_ROWS, HIDDEN)),
        ("outputs", "f4", (2, HIDDEN)),  # for the attack, and for the log-odds of the risk
        ("biases", "f4", 2),
    ]
)


@cache
def shipped() -> Records:
    network: Records = np.load(NETWORK_FILE)
    return network


def suits(rules: RuleSet) -> bool:
    """Whether these rules are like those that the network has learned, in all that it knows."""

    def essence(rules: RuleSet) -> object:
        shapes = [(shape.states, shape.on, shape.spins) for shape in rules.shapes]
        return rules.width, rules.visible, rules.hold, rules.bag, rules.attack, shapes

    return essence(rules) == essence(load_rules("modern"))


def knows(well: Well) -> bool:
    """False for a stack that is far messier than its own games made, as a beginner's often is.

    There it would pile pieces on the mess. Rows with one gap do not count, since garbage has those.
    """
    filled = np.frombuffer(well.cells, np.uint8).reshape(-1, WIDTH)[::-1] != EMPTY
    covered = np.logical_or.accumulate(filled) & ~filled
    return int(covered[filled.sum(axis=1) < WIDTH - 1].sum()) <= _MOST_COVERED


@inlined
def _triple_slot_row(well: Record, x: int, side: int) -> int:
    """The row of a T that is kicked down into column `x`, pointing to `side`; 0 if none is."""
    y = column_height(well.columns[x + side]) - 2
    if y < 1 or not 0 <= x + 2 * side < WIDTH:
        return 0
    shift = BOTTOM - y - 3  # The five bits are the rows from y + 3 down to y - 1.
    back = well.columns[x - side] >> shift if 0 <= x - side < WIDTH else -1
    is_slot = well.columns[x] >> shift & 0b11111 == 0b00001 and back & 0b10110 == 0b10110
    is_slot &= well.columns[x + side] >> shift & 0b11000 == 0b10000
    return y if is_slot and column_height(well.columns[x + 2 * side]) <= y + 2 else 0


@lean
def _play_slot(tables: Record, wells: Records) -> int:
    """The kind of T-slot in `wells[0]`. One that clears two lines is played, as it is no flaw."""
    well, trial = wells[0], wells[1]
    for roof in range(WIDTH):
        if under_top(well.columns[roof]) == well.columns[roof]:
            continue
        for side in (-1, 1):
            x, state, kind = roof + side, SOUTH, 1
            if not 0 < x < WIDTH - 1:
                continue
            y = t_slot_row(well, x, roof)
            if not y:
                x, state, kind = roof, EAST if side > 0 else WEST, 4
                y = _triple_slot_row(well, roof, side)
            if y:
                wells[1] = wells[0]
                kernels.write(tables, trial, wide(T), wide(state), x, y)
                lines = kernels.clear(tables, trial)
                if lines >= 2:
                    wells[0] = wells[1]
                return kind + min(lines, 2 if kind == 1 else 3)
    return 0


@inlined
def _holes(well: Record) -> Any:
    """The counts from "holes" to "rows over the second hole"."""
    columns = well.columns
    holes = rows = roofs = roof_rows = tucks = overhangs = burial = 0
    for x in range(WIDTH):
        column = columns[x]
        gaps = under_top(column) ^ column
        if gaps:
            left = under_top(columns[x - 1]) if x else -1
            right = under_top(columns[x + 1]) if x < WIDTH - 1 else -1
            far_left = left | under_top(columns[x - 2]) if x > 1 else -1
            far_right = right | under_top(columns[x + 2]) if x < WIDTH - 2 else -1
            closed = gaps & left & right
            holes += count_bits(closed)
            tucks += count_bits(gaps & ~(far_left & far_right))
            overhangs += count_bits(gaps & far_left & far_right & ~closed)
            roofs += count_bits(closed & column << 1)
            roof_rows |= closed & ~(closed << 1)
            burial += min(count_bits(column & (gaps - 1)), 6)
            rows |= gaps
    over_first = over_second = missing = depth = 0
    if roof_rows:
        first = roof_rows & -roof_rows
        second = (roof_rows ^ first) & -(roof_rows ^ first)
        for x in range(WIDTH):
            column = columns[x]
            over_first |= 0 if column & first else column & (first - 1)
            over_second |= 0 if column & second or not second else column & (second - 1)
            gaps = under_top(column) ^ column
            depth = max(depth, count_bits(gaps & ~(gaps + (gaps & first))))
        for x in range(WIDTH):
            missing += count_bits(over_first & ~columns[x])
        over_second &= first - 1 & ~over_first
    digging = count_bits(over_first), missing, depth, count_bits(over_second)
    return (holes, count_bits(rows), roofs, tucks, overhangs, burial) + digging  # noqa: RUF005


@lean
def write_inputs(
    inputs: Any, tables: Record, wells: Records, held: int, t_wait: int, garbage: int, risen: int
) -> None:
    """The rows that the well in `wells[0]` picks. This changes it, and `wells[1]` is scratch.

    `risen` lines lie under the well, with holes that are not known yet.
    """
    well, columns = wells[0], wells[0].columns
    top = column_height(kernels.occupied_rows(tables, well)) + risen + garbage
    middle = middle_height(well) + risen
    slot = _play_slot(tables, wells)
    second_slot = _play_slot(tables, wells) if slot == 3 or slot >= 6 else 0

    shaft, bottom, bulk, edges, before = 0, BOTTOM, 0, 0, FLOOR - 1
    last = step = 0
    for x in range(WIDTH):
        height = column_height(columns[x])
        shaft, bottom = (x, height) if height <= bottom else (shaft, bottom)
        bulk += height
        edges += count_bits(before ^ columns[x])
        earlier, step = step, min(max(height - last, -_STEP), _STEP)
        before, last = columns[x], height
        if x >= 2:  # The right half is seen in a mirror.
            place, one, two = (x - 2, earlier, step) if x <= 5 else (9 - x, -step, -earlier)
            pattern = (place * _STEPS + one + _STEP) * _STEPS + two + _STEP
            inputs[_NAMED + x - 2] = _SURFACE + pattern
    edges += count_bits(before ^ (FLOOR - 1)) - 2 * (BOTTOM + 1)
    steps, ready, last = 0, -1, column_height(columns[wide(shaft == 0)])
    for x in range(WIDTH):
        if x != shaft:
            height = column_height(columns[x])
            steps += abs(height - last)
            ready, last = ready & columns[x], height
    depth = count_bits(ready & ((FLOOR >> bottom) - 1))

    values = (top, middle, bottom + risen, bulk // 5 + 2 * risen, steps, edges // 2, depth)
    more = (
        garbage,
        risen,
        min(shaft, WIDTH - 1 - shaft) * 5 + min(depth, 4),
        well.difficult * 6 + min(well.streak, 5),
        _HELD_KINDS[held] * (NO_T + 1) + t_wait,
        slot * (NO_T + 1) + (0 if held == T else t_wait),
        second_slot,
    )
    for index, value in enumerate(values + _holes(well) + more):
        inputs[index] = FIRST_ROWS[index] + min(value, _SIZES[index] - 1)


@inlined
def middle_height(well: Record) -> int:
    """Of the four columns in which pieces enter."""
    columns = well.columns
    return column_height(columns[3] | columns[4] | columns[5] | columns[6])


@kernel(allocates=False, fastmath=True)
def evaluate(network: Record, inputs: Any) -> tuple[float, float]:
    """The attack to come, above the usual, and the risk of topping out soon."""
    attack, odds = network.biases[0], network.biases[1]
    for unit in range(HIDDEN):
        total = np.float32(0)
        for index in range(INPUTS):
            total += network.rows[inputs[index], unit]
        total = max(total, np.float32(0))
        attack += total * network.outputs[0, unit]
        odds += total * network.outputs[1, unit]
    return float(attack), 1 / (1 + math.exp(-odds))
