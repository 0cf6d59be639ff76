"""What to do next, from the pieces as they lie."""

from collections.abc import Sequence
from itertools import permutations
from typing import NamedTuple

import shapely

from qiqiao.tangram.figure import Figure
from qiqiao.tangram.outline import GRID, MAX_ERROR, error
from qiqiao.tangram.pieces import TANS, Kind, Pose, all_corners, distance
from qiqiao.tangram.solver.solving import AS_GOOD, complete, solutions

PLACED = 0.25  # The share of a piece that must lie on the silhouette for it to count as placed.
NEAR = 0.15  # A piece farther than this from its place in a solution is not in it.

Poses = tuple[Pose, ...]


class Hint(NamedTuple):
    """Pieces are numbered as in `TANS`.

    `lift` is empty if all that is placed can still lead to a solution; else it names the fewest
    pieces to take off. After that, `piece` goes to `pose`; both are None if nothing is left to do.
    `solution` has all seven poses, with every piece that may stay where it lies.
    """

    lift: tuple[int, ...]
    piece: int | None
    pose: Pose | None
    solution: Poses


def hint(figure: Figure, poses: Sequence[Pose]) -> Hint:
    """`poses` are the seven pieces on the table, in the figure's coordinates."""
    placed = _placed(figure, poses)
    staying, solution = _most_that_can_stay(figure, poses, placed)
    lift = tuple(piece for piece in placed if piece not in staying)
    # TANS begins with the large triangles, which tell the player most.
    piece = next((piece for piece in range(len(TANS)) if piece not in staying), None)
    return Hint(lift, piece, None if piece is None else solution[piece], solution)


def _placed(figure: Figure, poses: Sequence[Pose]) -> list[int]:
    pieces = [shapely.Polygon(piece) for piece in all_corners(poses)]
    covered = shapely.area(shapely.intersection(pieces, figure.outline, grid_size=GRID))
    return [index for index, piece in enumerate(pieces) if covered[index] > PLACED * piece.area]


def _most_that_can_stay(
    figure: Figure, poses: Sequence[Pose], placed: list[int]
) -> tuple[list[int], Poses]:
    # An arrangement that only scrapes under the error limit is a miss that the player can see,
    # unless the figure itself was laid that roughly.
    allowed = min(2 * error(figure.outline, figure.pieces) + AS_GOOD, MAX_ERROR)

    def completed(staying: list[int]) -> Poses | None:
        return complete(figure.outline, {piece: poses[piece] for piece in staying}, allowed)

    if not placed:
        return [], figure.poses
    if solution := completed(placed):
        return placed, solution
    staying, nearest = _nearest_solution(figure, poses, placed)
    while staying:
        # Where a figure's own pieces overlap, the solver finds no room around them.
        kept = tuple(poses[each] if each in staying else pose for each, pose in enumerate(nearest))
        if solution := completed(staying):
            return staying, solution
        if error(figure.outline, all_corners(kept)) < allowed:
            return staying, kept
        staying.pop()
    return [], nearest


def _nearest_solution(
    figure: Figure, poses: Sequence[Pose], placed: list[int]
) -> tuple[list[int], Poses]:
    """The solution that has most of the placed pieces in it, and those pieces, the truest first."""
    lying = all_corners(poses)

    def matched(solution: Poses) -> list[int]:
        places = all_corners(solution)
        misses = sorted((distance(lying[piece], places[piece]), piece) for piece in placed)
        return [piece for miss, piece in misses if miss < NEAR]

    left, top, _, _ = figure.outline.bounds
    found = [
        tuple(pose.moved(left, top) for pose in solution.poses)
        for solution in solutions(figure.outline)
    ]
    options = [swapped for each in (figure.poses, *found) for swapped in _with_twins_swapped(each)]
    best = max(options, key=lambda solution: len(matched(solution)))
    return matched(best), best


def _with_twins_swapped(poses: Poses) -> list[Poses]:
    large, small = TANS.index(Kind.LARGE), TANS.index(Kind.SMALL)
    return [
        (*larges, *poses[large + 2 : small], *smalls, *poses[small + 2 :])
        for larges in permutations(poses[large : large + 2])
        for smalls in permutations(poses[small : small + 2])
    ]
