"""How hard a figure is, measured by how much trying it takes."""

import math

from qiqiao.tangram.figure import Figure
from qiqiao.tangram.solver.search import Attempt, Search, borders_of

# A player judges by eye, and so also tries the pieces that miss by a little. Round numbers
# would equal lengths in real figures, and rounding would then decide.
BY_EYE = Attempt(tolerance=0.193, max_waste=0.97)
MEDIUM_EFFORT = 40
HARD_EFFORT = 130


def effort(figure: Figure) -> float:
    """The pieces put down in trying every way, less for a figure that has many solutions."""
    search = Search(borders_of(figure.outline, roughness=0.02), BY_EYE, {})
    found = sum(1 for _ in search)
    return search.tries / math.sqrt(max(found, 1))


def measure_difficulty(figure: Figure) -> int:
    """1 (easy), 2 (medium) or 3 (hard)."""
    measured = effort(figure)
    return 1 + (measured >= MEDIUM_EFFORT) + (measured >= HARD_EFFORT)
