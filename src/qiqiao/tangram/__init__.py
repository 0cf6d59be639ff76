"""Tangram: the pieces, the table, a solver and figure files."""

from typing import TYPE_CHECKING

from qiqiao.lazy import exports

if TYPE_CHECKING:
    from qiqiao.tangram.catalogue import builtin_figures as builtin_figures
    from qiqiao.tangram.difficulty import measure_difficulty as measure_difficulty
    from qiqiao.tangram.figure import Figure as Figure
    from qiqiao.tangram.formats import read_figures as read_figures
    from qiqiao.tangram.formats import write_figures as write_figures
    from qiqiao.tangram.generator import figure_of_the_day as figure_of_the_day
    from qiqiao.tangram.generator import generate as generate
    from qiqiao.tangram.hints import hint as hint
    from qiqiao.tangram.pieces import Pose as Pose
    from qiqiao.tangram.solver import Solution as Solution
    from qiqiao.tangram.solver import solutions as solutions
    from qiqiao.tangram.solver import solve as solve
    from qiqiao.tangram.tracing import trace as trace

_HOMES = {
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
    "trace": "tracing",
    "write_figures": "formats",
}
__getattr__ = exports(__name__, _HOMES)
