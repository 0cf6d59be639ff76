"""The finesse drill: a piece placed with too many presses is given back."""

import random
from dataclasses import replace
from typing import NamedTuple

from qiqiao.blocks.events import Cue, Event
from qiqiao.blocks.finesse import fewest_keys, finesse_fault, plain_drops
from qiqiao.blocks.game import Game
from qiqiao.blocks.rules import Piece
from qiqiao.blocks.search.routes import Keys
from qiqiao.blocks.setup import Setup

_AGAIN_AFTER = 4  # other targets, before a missed one is asked for once more


class Attempt(NamedTuple):
    good: bool
    presses: int
    keys: Keys | None  # the shortest, if the piece has been given back
    missed: bool = False  # It landed beside its target.


class Drill:
    """With `targets`, each piece has a place in an empty well; without, the player stacks freely.

    `game` is replaced whenever a piece is given back or the well is emptied.
    """

    def __init__(self, setup: Setup, targets: bool, half_turn: bool = False) -> None:
        self._setup = replace(setup, gravity=False, assisted=True)
        self._targets, self._half_turn = targets, half_turn
        self._chance = random.Random(setup.seed)
        self._deck: list[tuple[Piece, Piece]] = []  # entering pieces and their targets, next last
        self.target: Piece | None = None
        self.good = self.attempts = self.streak = 0
        self._deal()

    def judge(self) -> Attempt:
        """Call it after each lock."""
        locked, rules = self.game.last_lock, self.game.rules
        assert locked
        self.attempts += 1
        missed = self._targets and self._is_beside_target(locked.piece)
        if self._targets:
            keys = self.shortest()
            faulty = missed or locked.presses > len(keys or ())
        else:
            keys = finesse_fault(rules, locked, self._half_turn)
            faulty = keys is not None
        if faulty:
            self._give_back(locked.piece)
            return Attempt(False, locked.presses, keys, missed)
        self.good, self.streak = self.good + 1, self.streak + 1
        self.target = None
        if self._targets or self.game.ending:
            self._deal()
        return Attempt(True, locked.presses, None)

    def shortest(self) -> Keys | None:
        """The keys to the target, if there is one."""
        entering = self._before.falling
        if not self.target or not entering:
            return None
        return fewest_keys(self._before.well, entering.entered_as, self.target, self._half_turn)

    def _is_beside_target(self, piece: Piece) -> bool:
        cells = self.game.rules.cells
        return self.target is None or set(cells(piece)) != set(cells(self.target))

    def _give_back(self, placed: Piece) -> None:
        if self._targets and self.target and self._before.falling:
            card = (self._before.falling.entered_as, self.target)
            if card not in self._deck[-_AGAIN_AFTER - 1 :]:
                self._deck.insert(-_AGAIN_AFTER, card)
        else:
            self.target = placed
        self.streak = 0
        self._use(self._before.copy())
        self.game.release_all()

    def _deal(self) -> None:
        setup = replace(self._setup, seed=self._chance.getrandbits(48))
        if self._targets:
            self._deck = self._deck or self._shuffled()
            entering, self.target = self._deck.pop()
            setup = replace(setup, queue=(entering, *(piece for piece, _ in self._deck[:-8:-1])))
        self._use(Game(setup))
        self.game.can_hold &= not self._targets
        self._before = self.game.copy()

    def _shuffled(self) -> list[tuple[Piece, Piece]]:
        rules = self._setup.rules
        shapes = [index for index, shape in enumerate(rules.shapes) if shape.on]
        pieces = map(rules.entering, self._chance.sample(shapes, min(len(shapes), 7)))
        deck = [(piece, target) for piece in pieces for target in plain_drops(rules, piece)]
        return self._chance.sample(deck, len(deck))

    def _use(self, game: Game) -> None:
        self.game = game
        game.listeners.append(self._notice)

    def _notice(self, event: Event) -> None:
        if event is Cue.ENTERED or event is Cue.HELD:
            self._before = self.game.copy()
