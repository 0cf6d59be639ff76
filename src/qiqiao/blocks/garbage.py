"""Attacks that wait to rise into a well."""

from typing import NamedTuple

from qiqiao.blocks.chance import GARBAGE_HOLES, Random


class Attack(NamedTuple):
    lines: int
    hole: int
    ready_at: int


class Garbage(Random):
    def __init__(self, seed: int) -> None:
        super().__init__(seed, GARBAGE_HOLES)
        self.attacks: tuple[Attack, ...] = ()  # oldest first

    @property
    def lines(self) -> int:
        return sum(attack.lines for attack in self.attacks)

    def ready(self, now: int) -> int:
        """How many of the lines are old enough to rise."""
        return sum(attack.lines for attack in self.attacks if attack.ready_at <= now)

    def add(self, lines: int, width: int, ready_at: int) -> None:
        self.attacks += (Attack(lines, self.below(width), ready_at),)

    def take(self, lines: int) -> list[int]:
        """Remove up to so many of the oldest lines, and give the hole of each."""
        holes: list[int] = []
        while self.attacks and len(holes) < lines:
            oldest = self.attacks[0]
            count = min(oldest.lines, lines - len(holes))
            holes += [oldest.hole] * count
            rest = (oldest._replace(lines=oldest.lines - count),) if count < oldest.lines else ()
            self.attacks = rest + self.attacks[1:]
        return holes
