"""When a search ends, and how a clock is shared out among the moves."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple

DEFAULT_HASH_MB = 32

_MOVES_EXPECTED = 28
_LAG_MS = 40  # Kept in hand for the pipe and the program at its other end.


class Budget(NamedTuple):
    """In seconds. No new depth starts after `usual`; the search is cut off at `most`."""

    usual: float | None
    most: float


@dataclass(frozen=True)
class Limits:
    """The first limit that is reached ends the search. With none, only `stop` does."""

    milliseconds: int | None = None
    depth: int | None = None
    nodes: int | None = None
    mate: int | None = None  # Enough is a mate in so many moves.
    clock_ms: int | None = None  # What the side to move has left.
    increment_ms: int = 0
    moves_to_go: int | None = None
    only_moves: Collection[str] = ()
    banned_moves: Collection[str] = ()

    def budget(self) -> Budget | None:
        if self.milliseconds is not None:
            return Budget(None, self.milliseconds / 1000)
        if self.clock_ms is None:
            return None
        left = max(self.clock_ms - _LAG_MS, self.clock_ms / 4)
        if self.moves_to_go == 1:
            return Budget(None, 0.9 * left / 1000)
        share = left / min(self.moves_to_go or _MOVES_EXPECTED, _MOVES_EXPECTED)
        share += 0.8 * self.increment_ms
        most = min(3 * share, 0.7 * left)
        return Budget(min(0.6 * share, most) / 1000, most / 1000)


def patience(rival_share: float, score_drop: int) -> float:
    """Stretches the usual time when other moves were hard to refute, or the score is falling."""
    return (0.6 + 1.4 * rival_share) * (1 + min(max(score_drop, 0), 60) / 100)
