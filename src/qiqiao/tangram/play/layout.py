"""How large the table is, and where the pieces wait beside the silhouette."""

from typing import NamedTuple

from qiqiao.tangram.pieces import ROOT2, TANS, Box, Corners, Pose, all_corners, bounds, pose_of

USUAL_ASPECT = 1.3
GAP = 0.9
MARGIN = 0.5
FREE_SPACE = Box(0, 0, 8.5, 9)  # Room for a figure in free play.

_SIDE = ROOT2
# Apart, so that each is easy to grab and none gives a neighbour away.
_COLUMN: tuple[Corners, ...] = (
    ((0, 0), (4, 0), (2, 2)),
    ((0, 0.6), (2, 2.6), (0, 4.6)),
    ((4, 1.4), (4, 1.4 + 2 * _SIDE), (4 - _SIDE, 1.4 + _SIDE)),
    ((1.2, 4.6), (3.2, 4.6), (2.2, 3.6)),
    ((0, 5.1), (_SIDE, 5.1), (0, 5.1 + _SIDE)),
    ((4 - _SIDE, 5.1), (4, 5.1), (4, 5.1 + _SIDE), (4 - _SIDE, 5.1 + _SIDE)),
    ((0, 8), (1, 7), (3, 7), (2, 8)),
)


class Layout(NamedTuple):
    table: Box
    tray: Box
    poses: tuple[Pose, ...]


def lay_out(figure: Box) -> Layout:
    """Put the pieces right of the figure or below it, whichever lets both be drawn larger."""
    x, y = figure.middle
    beside = _with_tray(figure, _COLUMN, figure.right + GAP + MARGIN, y - 4)
    row = tuple(tuple((b, a) for a, b in piece) for piece in _COLUMN)
    below = _with_tray(figure, row, x - 4, figure.bottom + GAP + MARGIN)
    return min(beside, below, key=lambda layout: stretched(layout.table, USUAL_ASPECT).width)


def stretched(box: Box, aspect: float) -> Box:
    """The smallest box with this ratio of width to height that has `box` in its middle."""
    width = max(box.width, box.height * aspect)
    x, y = box.middle
    return Box(x - width / 2, y - width / aspect / 2, x + width / 2, y + width / aspect / 2)


def _with_tray(figure: Box, pieces: tuple[Corners, ...], left: float, top: float) -> Layout:
    poses = tuple(
        pose_of(kind, piece).moved(left, top) for kind, piece in zip(TANS, pieces, strict=True)
    )
    tray = bounds(all_corners(poses)).grown(MARGIN * 0.7)
    both = bounds([(box[:2], box[2:]) for box in (figure.grown(MARGIN), tray)])
    return Layout(both.grown(MARGIN * 0.6), tray, poses)
