"""Nudges a rough arrangement until the edges that nearly touch lie on each other."""

import math
from collections.abc import Collection, Sequence
from typing import Any

import numpy as np

from qiqiao.tangram.pieces import SHAPES, TANS, Pose, all_corners
from qiqiao.tangram.solver.search import Borders

OUTLINE = len(TANS)  # The owner of the borders: an eighth body, which never moves.
OWNERS = np.repeat(range(len(TANS)), [len(SHAPES[kind]) for kind in TANS])
OPPOSED = -math.cos(math.radians(10))
SHORTEST_CONTACT = 0.05
ROUNDS = 6
SMALL_GAP = 0.002
DAMPING = 1e-3


def settled(
    poses: Sequence[Pose], borders: Borders, reach: float, fixed: Collection[int] = ()
) -> tuple[Pose, ...]:
    """The poses that leave the least area between edges that are now within `reach`.

    Each piece may shift and turn a little, which is linear. Weighting each gap by its inverse, over
    a few rounds, makes least squares minimise the gaps themselves, as the error measure does.
    """
    middles = np.array([complex(pose.x, pose.y) for pose in poses] + [0])
    owners, points, normals, gaps, lengths = _contacts(poses, borders, reach)
    effects = np.zeros((len(gaps), OUTLINE + 1, 3))
    for sign, owner in zip((1, -1), owners, strict=True):
        leverage = (normals * (points - middles[owner]).conj()).imag
        pushes = np.column_stack([normals.real, normals.imag, leverage])
        effects[np.arange(len(gaps)), owner] = sign * pushes
    effects[:, [*fixed, OUTLINE]] = 0
    matrix = effects.reshape(len(gaps), 3 * (OUTLINE + 1))
    weights, damping = lengths, DAMPING * np.eye(matrix.shape[1])
    for _ in range(ROUNDS):
        weighted = matrix.T * weights
        moves = np.linalg.solve(weighted @ matrix + damping, -weighted @ gaps)
        weights = lengths / np.maximum(abs(gaps + matrix @ moves), SMALL_GAP)
    return tuple(
        Pose(pose.x + dx, pose.y + dy, (pose.angle + math.degrees(turn)) % 360, pose.flipped)
        for pose, (dx, dy, turn) in zip(poses, moves.reshape(-1, 3).tolist(), strict=False)
    )


def _contacts(poses: Sequence[Pose], borders: Borders, reach: float) -> tuple[Any, ...]:
    """Two samples along each stretch where an edge of a piece faces a border or another's edge."""
    rings = [[complex(*point) for point in piece] for piece in all_corners(poses)]
    own = [(ring[index - 1], point) for ring in rings for index, point in enumerate(ring)]
    starts, ends = np.vstack([own, borders[:, ::-1]]).T
    owners = np.concatenate([OWNERS, np.full(len(borders), OUTLINE)])
    lengths = abs(ends - starts)
    headings = (ends - starts) / lengths
    facing = (headings[: len(own), None].conj() * headings).real < OPPOSED
    edge, other = np.nonzero(facing & (OWNERS[:, None] < owners))

    # The other edge in the frame of the piece's: it runs backwards, from `far` to `near`.
    far = (starts[other] - starts[edge]) / headings[edge]
    near = (ends[other] - starts[edge]) / headings[edge]
    first, last = np.maximum(near.real, 0), np.minimum(far.real, lengths[edge])
    along = first + np.array([[0.2], [0.8]]) * (last - first)
    across = near.imag + (along - near.real) * (far - near).imag / (far - near).real
    touching = (last - first > SHORTEST_CONTACT) & (abs(across).max(axis=0) < reach)

    def samples(values: Any) -> Any:
        return np.broadcast_to(values, along.shape)[:, touching].ravel()

    return (
        (samples(owners[edge]), samples(owners[other])),
        samples(starts[edge] + along * headings[edge]),
        samples(1j * headings[edge]),
        samples(-across),
        samples(last - first),
    )
