"""Finds how the seven pieces fill a silhouette, from its outline alone."""

from qiqiao.tangram.solver.solving import Solution, complete, solutions, solve

__all__ = ["Solution", "complete", "solutions", "solve"]
