"""Tangram: the pieces, the table, a solver and figure files."""

from typing import TYPE_CHECKING

from qiqiao.lazy import exports

if TYPE_CHECKING:
    from qiqiao.tangram.catalogue import builtin_figures
    from qiqiao.tangram.difficulty import measure_difficulty
    from qiqiao.tangram.figure import Figure
    from qiqiao.tangram.formats import read_figures, write_figures
    from qiqiao.tangram.generator import figure_of_the_day, generate
    from qiqiao.tangram.hints import hint
    from qiqiao.tangram.pieces import Pose
    from qiqiao.tangram.solver import Solution, solutions, solve

__all__ = [
    "Figure",
    "Pose",
    "Solution",
    "builtin_figures",
    "figure_of_the_day",
    "generate",
    "hint",
    "measure_difficulty",
    "read_figures",
    "solutions",
    "solve",
    "write_figures",
]

__getattr__ = exports(
    __name__,
    {
        "Figure": "figure",
        "Pose": "pieces",
        "Solution": "solver",
        "builtin_figures": "catalogue",
        "figure_of_the_day": "generator",
        "generate": "generator",
        "hint": "hints",
        "measure_difficulty": "difficulty",
        "read_figures": "formats",
        "solutions": "solver",
        "solve": "solver",
        "write_figures": "formats",
    },
)
