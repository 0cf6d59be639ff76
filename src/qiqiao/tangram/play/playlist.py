"""Which figure comes next."""

from collections.abc import Container, Sequence
from dataclasses import dataclass, replace

from qiqiao.tangram.catalogue import builtin_figures
from qiqiao.tangram.figure import Figure


@dataclass(frozen=True)
class Playlist:
    """Figures in a ring, and the one that is being played."""

    figures: Sequence[Figure]
    position: int = 0

    @property
    def figure(self) -> Figure:
        return self.figures[self.position]

    def stepped(self, steps: int) -> "Playlist":
        return replace(self, position=(self.position + steps) % len(self.figures))

    def following(self, most: int) -> list[Figure]:
        return [self.stepped(steps).figure for steps in range(1, min(most + 1, len(self.figures)))]

    def next_unsolved(self, solved: Container[str]) -> "Playlist | None":
        later = (self.stepped(steps) for steps in range(1, len(self.figures)))
        return next((each for each in later if each.figure.key not in solved), None)


def easiest_first(figure: Figure | None = None) -> Playlist:
    """All our figures, at `figure` if one is given. A stranger is put in front of them."""
    figures = sorted(builtin_figures(), key=lambda each: (each.difficulty or 0, each.is_tilted))
    keys = [each.key for each in figures]
    if figure is None or figure.key in keys:
        return Playlist(figures, keys.index(figure.key) if figure else 0)
    return Playlist([figure, *figures])
