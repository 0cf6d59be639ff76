"""The table: seven pieces, the moves made with them, and whether they make the figure."""

import math
from typing import NamedTuple

import shapely

from qiqiao.tangram.outline import union
from qiqiao.tangram.pieces import AREA, TANS, Point, Pose, all_corners, bounds
from qiqiao.tangram.play import motion
from qiqiao.tangram.play.goal import Goal, Poses, snap_among
from qiqiao.tangram.play.layout import FREE_SPACE, lay_out, stretched
from qiqiao.tangram.play.snap import snap_to_places

UNDO_LIMIT = 500
PIECES = tuple(range(len(TANS)))

Move = dict[int, Pose]  # New poses for some of the pieces; the last one named ends up on top.


class Arrangement(NamedTuple):
    poses: Poses
    stack: tuple[int, ...] = PIECES  # From the bottom to the top.

    def after(self, move: Move) -> "Arrangement":
        poses = tuple(move.get(piece, pose) for piece, pose in enumerate(self.poses))
        return Arrangement(poses, (*(piece for piece in self.stack if piece not in move), *move))

    def piece_at(self, point: Point, slack: float = 0.0) -> int | None:
        """The topmost piece under `point`, or else the nearest within `slack` of it."""
        shapes = [shapely.Polygon(piece) for piece in all_corners(self.poses)]
        gaps = shapely.distance(shapes, shapely.Point(point))
        nearest = min(reversed(self.stack), key=lambda piece: float(gaps[piece]))
        return nearest if gaps[nearest] <= slack else None


class Table:
    """Without a `goal` this is free play. Poses are in the coordinates of the goal's figure."""

    def __init__(self, goal: Goal | None = None, start: Arrangement | None = None) -> None:
        self.goal = goal
        self.layout = lay_out(bounds(goal.figure.pieces) if goal else FREE_SPACE)
        self.box = self.layout.table
        self.home = tuple(motion.exact(pose) for pose in self.layout.poses)
        self.states = [start or Arrangement(self.home)]
        self.moves: list[Move] = []
        self.cursor = 0
        self.seconds = 0.0
        self.hints = 0
        self.marked: Move = {}  # A place that a hint shows takes a piece too.

    @property
    def arrangement(self) -> Arrangement:
        return self.states[self.cursor]

    @property
    def poses(self) -> Poses:
        return self.arrangement.poses

    def is_solved(self) -> bool:
        return self.goal is not None and self.goal.is_reached(self.poses)

    def has_overlap(self) -> bool:
        return AREA - union(all_corners(self.poses)).area > 0.05

    def used_pieces(self) -> list[int]:
        """Those that have left the tray."""
        tray = shapely.box(*self.layout.tray)
        return [p for p in PIECES if not shapely.contains_xy(tray, *self.poses[p][:2])]

    def spread(self, aspect: float) -> None:
        """Take the shape of the room that there is, leaving no piece outside."""
        least = self.layout.table
        reached = bounds([[pose[:2] for pose in self.poses]]).grown(0.3)
        self.box = stretched(bounds([(least[:2], least[2:], reached[:2], reached[2:])]), aspect)

    def drop(self, piece: int, pose: Pose) -> bool:
        """Let go of a piece, and say whether it settled into a place."""
        pose = motion.confined(TANS[piece], pose, self.box)
        poses = self.arrangement.after({piece: pose}).poses
        marked = [place for each, place in self.marked.items() if TANS[each] is TANS[piece]]
        place = snap_to_places(TANS[piece], pose, marked) or (
            self.goal.place_for(piece, poses) if self.goal else snap_among(piece, poses, None)
        )
        self._put(piece, place or pose)
        return place is not None

    def turn(self, piece: int, clockwise: bool = True) -> None:
        self._put(piece, motion.turned(TANS[piece], self.poses[piece], clockwise))

    def tilt(self, piece: int, degrees: float) -> None:
        """A fine turn, about the piece's centre of gravity."""
        pose = self.poses[piece]
        self._put(piece, pose._replace(angle=pose.angle + degrees))

    def flip(self, piece: int) -> None:
        self._put(piece, motion.flipped(TANS[piece], self.poses[piece]))

    def clear(self) -> None:
        """Send every piece back to the tray, as one move that can be undone."""
        self.play(dict(enumerate(self.home)))
        self._refit()

    def play(self, move: Move) -> None:
        move = {piece: motion.exact(pose) for piece, pose in move.items()}
        after = self.arrangement.after(move)
        if all(map(_is_same, after.poses, self.poses)):
            return
        self.moves[self.cursor :] = [move]
        self.cursor += 1
        self.states[self.cursor :] = [after]
        if self.cursor > UNDO_LIMIT:
            del self.moves[0], self.states[0]
            self.cursor -= 1

    def can_undo(self) -> bool:
        return self.cursor > 0

    def can_redo(self) -> bool:
        return self.cursor < len(self.moves)

    def undo(self) -> None:
        self.cursor -= self.can_undo()
        self._refit()

    def redo(self) -> None:
        self.cursor += self.can_redo()
        self._refit()

    def _refit(self) -> None:
        """The pieces may have lain like this on a table of another shape."""
        self.spread(self.box.width / self.box.height)

    def _put(self, piece: int, pose: Pose) -> None:
        # A turn may swing a corner over the edge: pushing it back would spoil the next seven.
        if not shapely.contains_xy(shapely.box(*self.box.grown(0.2)), pose.x, pose.y):
            pose = motion.confined(TANS[piece], pose, self.box)
        move = {piece: pose}
        solution = self.goal.finished(self.arrangement.after(move).poses) if self.goal else None
        self.play(dict(enumerate(solution)) if solution else move)


def _is_same(one: Pose, other: Pose) -> bool:
    turn = motion.swing(one.angle, other.angle)
    return one.flipped == other.flipped and math.dist(one[:2], other[:2]) + abs(turn) < 1e-5
