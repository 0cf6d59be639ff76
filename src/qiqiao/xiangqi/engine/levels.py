"""The ten opponents. All but the last count nodes, so they play alike on any machine."""

from typing import NamedTuple


class Level(NamedTuple):
    depth: int | None = None  # Short sight.
    nodes: int | None = None
    noise: int = 0  # The most by which it misjudges a position, in centipawns.
    blindness: int = 0  # The percentage of moves, its own and replies, that it fails to foresee.
    book_plies: int = 1000


LEVELS = {
    1: Level(depth=1, noise=400, blindness=80, book_plies=2),
    2: Level(depth=1, noise=220, blindness=45, book_plies=4),
    3: Level(depth=2, noise=160, blindness=28, book_plies=4),
    4: Level(depth=2, noise=110, blindness=14, book_plies=6),
    5: Level(depth=3, nodes=1500, noise=80, blindness=7, book_plies=8),
    6: Level(depth=4, nodes=2500, noise=50, blindness=3, book_plies=10),
    7: Level(nodes=3000, noise=30, blindness=1),
    8: Level(nodes=8000, noise=15),
    9: Level(nodes=30_000),
    10: Level(),
}
FULL_STRENGTH = max(LEVELS)
