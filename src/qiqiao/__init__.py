"""Blocks, Tangram and Xiangqi: their rules and solvers, a window and a command line."""

__version__ = "0.1.0"
