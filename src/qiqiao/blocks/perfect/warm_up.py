"""Compiles the perfect-clear solver."""

from qiqiao.blocks.perfect.solver import solve


def warm_up() -> None:
    solve("XXXXXX____", "I")
