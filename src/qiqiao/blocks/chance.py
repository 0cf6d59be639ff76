"""Seeded chance of our own, so that a replay deals the same pieces in every Python."""

from qiqiao.blocks.rules import Piece, RuleSet

_MASK = (1 << 64) - 1
PIECES, GARBAGE_HOLES, STARTING_ROWS = range(3)  # separate streams of one seed


class Random:
    """SplitMix64."""

    def __init__(self, seed: int, stream: int) -> None:
        self.state = (seed + (stream << 62)) & _MASK

    def below(self, count: int) -> int:
        self.state = mixed = (self.state + 0x9E3779B97F4A7C15) & _MASK
        mixed = ((mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        mixed = ((mixed ^ (mixed >> 27)) * 0x94D049BB133111EB) & _MASK
        return ((mixed ^ (mixed >> 31)) * count) >> 64


class Dealer(Random):
    """Deals a rule set's pieces, each where and as it will enter."""

    def __init__(self, rules: RuleSet, seed: int) -> None:
        super().__init__(seed, PIECES)
        self.dealt = 0
        self._rules = rules
        self._shapes = tuple(index for index, shape in enumerate(rules.shapes) if shape.on)
        self._bag: tuple[int, ...] = ()

    def deal(self) -> Piece:
        rules, bag = self._rules, self._bag or self._shapes
        pick = self.below(len(bag))
        shape = bag[pick]
        if rules.bag:
            self._bag = bag[:pick] + bag[pick + 1 :]
        self.dealt += 1
        states = len(rules.shapes[shape].states)
        return rules.entering(shape, self.below(states) if rules.random_facing else 0)
