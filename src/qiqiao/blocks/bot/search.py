"""The bot: it places each visible piece in turn, keeping only the most promising wells."""

import json
import math
import random
import time
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from qiqiao.blocks import BlocksError, GameState, Key, Move, Piece, RuleSet, Setup, Spin, Well
from qiqiao.blocks.bot import beam, evaluation, network
from qiqiao.blocks.bot.styles import Level, Style, Weights, slot_piece, style_for
from qiqiao.blocks.placement import kernels
from qiqiao.blocks.placement.kernels import Records, tables_of
from qiqiao.blocks.placement.lanes import lanes_of
from qiqiao.blocks.placement.routes import Keys, keys_to
from qiqiao.blocks.rules.reader import build_rules
from qiqiao.core.language import tr

WIDEST = 20_000
_WIDTH_PER_MS = 25  # a little more than a layer has time for
_CHUNK = 16  # parents between two looks at the clock
_SEARCH_SHARE = 0.9  # of the thinking time; finding the keys takes some too
_MOST_GARBAGE = 40
_CARELESS_CHOICES = 5  # the next best moves

Layer = tuple[Records, Records]  # nodes, best first, and their wells


class Observation(NamedTuple):
    """All that a player sees: no seed, no hidden queue, no holes of garbage still to come."""

    field: bytes
    piece: Piece
    queue: tuple[Piece, ...]
    hold: Piece | None
    can_hold: bool
    streak: int  # clearing locks in a row: the combo plus one
    back_to_back: bool
    garbage: int  # lines that wait to rise
    garbage_ready: int = 0  # those of them that are old enough
    bag: tuple[int, ...] = ()  # the shapes of which the piece after the previews is one

    @classmethod
    def of(cls, game: GameState) -> "Observation":
        if game.piece is None:
            raise BlocksError(tr("No piece is in play."))
        chains = game.well.record[0]
        return cls(
            game.well.cells,
            game.piece,
            game.queue,
            game.hold,
            game.can_hold,
            int(chains["streak"]),
            bool(chains["difficult"]),
            game.garbage.lines,
            game.garbage.ready(game.now),
            game.bag,
        )

    def well(self, rules: RuleSet) -> Well:
        well = Well(rules, self.field)
        well.record["streak"], well.record["difficult"] = self.streak, self.back_to_back
        return well


class Suggestion(NamedTuple):
    piece: Piece  # where it should rest
    spin: Spin
    hold: bool  # whether hold brings that piece first
    value: float  # of the best line of play found; only differences mean anything

    def keys(self, game: GameState) -> Keys | None:
        """The keys from where the piece is now; None if it can no longer get there."""
        return keys_to(game, self.piece, self.spin, self.hold)

    def move(self, game: GameState) -> Move:
        return Move(self.piece, self.spin, self.keys(game) or (Key.HARD_DROP,))


def new_search(rules: RuleSet, style: Style | Weights) -> Records:
    """The attack style is played by the network, if that knows the rules, and else by weights."""
    searches = np.zeros(1, beam.SEARCH)
    search = searches[0]
    weights = style.weights if isinstance(style, Style) else style
    slot = slot_piece(rules) if weights.get("slot_two_lines") else None
    if style == Style.ATTACK and network.suits(rules):
        searches["network"], search["uses_network"] = network.shipped(), True
        weights = Style.STEADY.weights  # for the wells that the network does not know
    for name, weight in weights.items():
        search["weights"][name] = weight
    search["slot_shape"], search["slot_state"] = slot or (evaluation.NO_SHAPE, 0)
    search["garbage_per_lock"], search["loss"] = rules.attack.garbage_per_lock, network.LOSS
    return searches


class Bot:
    """Thinks for `think_ms` a piece. With a beam `width` it ignores the clock instead.

    `depth` limits how many pieces it looks ahead, counting the one in play. `clock` gives seconds.
    """

    name = "Qiqiao"

    def __init__(
        self,
        rules: RuleSet,
        think_ms: float = 20,
        *,
        width: int | None = None,
        depth: int | None = None,
        style: Style | Weights | None = None,
        clock: Callable[[], float] = time.perf_counter,
    ) -> None:
        self.rules, self._clock = rules, clock
        self._seconds = think_ms / 1000 * _SEARCH_SHARE if width is None else math.inf
        self._width = max(1, math.ceil(min(WIDEST, width or think_ms * _WIDTH_PER_MS)))
        self._depth = depth or beam.MOST_PIECES
        self._searches = new_search(rules, style or style_for(Setup(rules)))
        self._search = self._searches[0]
        self._has_network = bool(self._search["uses_network"])
        room = beam.MOST_CHILDREN + 2 * self._width + 200
        self._pool = np.zeros(room, beam.NODE), np.zeros(room, kernels.WELL)

    def move(self, game: GameState) -> Move:
        """The move for the piece in play."""
        return self.suggest(Observation.of(game)).move(game)

    def suggest(self, observation: Observation) -> Suggestion:
        deadline = self._clock() + self._seconds
        return self._best(observation, self._first_moves(observation), deadline)

    def options(self, observation: Observation, count: int) -> list[Suggestion]:
        """The best moves, valued without looking ahead."""
        nodes = self._first_moves(observation)[0][:count]
        return [self._suggestion(observation, node) for node in nodes]

    def _first_moves(self, observation: Observation) -> Layer:
        search, seen = self._search, observation.queue[: self.rules.previews]
        pieces = [observation.piece, *seen, observation.hold or observation.piece]
        known = 1 + len(seen)
        well = observation.well(self.rules)
        if not well.fits(observation.piece) or not all(map(self._is_known, pieces)):
            raise BlocksError(tr("The piece does not fit there."))
        search["shapes"][: known + 1] = [piece.shape for piece in pieces]
        search["states"][: known + 1] = [piece.state for piece in pieces]
        search["known"], search["pose"] = known, observation.piece[1:]
        search["uses_network"] = self._has_network and network.knows(well)
        search["can_hold"] = observation.can_hold and self.rules.hold
        search["garbage_ready"] = min(observation.garbage_ready, _MOST_GARBAGE)
        beam.note_t_waits(self._searches)
        root = np.zeros(1, beam.NODE)
        root["held"] = known if observation.hold else beam.NO_PIECE
        root["garbage"] = min(observation.garbage, _MOST_GARBAGE)
        return self._expand((root, well.record), 0, beam.MOST_CHILDREN, math.inf)

    def _is_known(self, piece: Piece) -> bool:
        shapes = self.rules.shapes
        return 0 <= piece.shape < len(shapes) and 0 <= piece.state < len(shapes[piece.shape].states)

    def _best(self, observation: Observation, layer: Layer, deadline: float) -> Suggestion:
        layer = layer[0][: self._width], layer[1][: self._width]
        depth = min(self._depth, int(self._search["known"]))
        for ply in range(1, depth):
            now, to_go = self._clock(), depth - ply
            keep = self._width if to_go > 1 else 1
            children = self._expand(layer, ply, keep, now + (deadline - now) / to_go)
            if not len(children[0]):  # No piece can enter any more.
                return self._suggestion(observation, layer[0][0])._replace(value=beam.LOST)
            layer = children
        return self._suggestion(observation, layer[0][0])

    def _expand(self, layer: Layer, ply: int, keep: int, deadline: float) -> Layer:
        """The best children of as many parents as there is time for."""
        search, (parents, wells), done = self._search, layer, 0
        beam.begin_layer(self._searches, ply)
        reaches, tables = lanes_of(self.rules), tables_of(self.rules)
        while done < len(parents) and (done == 0 or self._clock() < deadline):
            chunk = slice(done, done + _CHUNK)
            if search["count"] + beam.MOST_CHILDREN > len(self._pool[0]):
                self._prune(keep)
            done += beam.expand(
                self._searches, reaches, tables, parents[chunk], wells[chunk], *self._pool
            )
        return self._prune(keep)

    def _prune(self, keep: int) -> Layer:
        """Leave only the best children in the pool, and accept none worse from now on."""
        nodes, wells = self._pool
        best = np.argsort(-nodes["value"][: self._search["count"]], kind="stable")[:keep]
        kept = nodes.take(best), wells.take(best)
        nodes[: len(best)], wells[: len(best)] = kept
        self._search["count"] = len(best)
        if len(best) == keep:
            self._search["cutoff"] = kept[0]["value"][-1]
        return kept

    def _suggestion(self, observation: Observation, node: kernels.Record) -> Suggestion:
        value, *_, holds, spin, state, x, y = node.item()
        piece = (observation.hold or observation.queue[0]) if holds else observation.piece
        return Suggestion(Piece(piece.shape, state, x, y), Spin(spin), holds, value)


def suggest_at_level(
    rules_source: str, style: Style, level: Level, observation: Observation, seed: int
) -> Suggestion:
    """A job for another process. The rules come as JSON, which is the key of its cached bot."""
    bot = _bot(rules_source, style if level.attacks else Style.STEADY, level)
    chance = random.Random(seed)
    is_careless = chance.random() < level.misdrop_rate
    if is_careless and (misdrops := bot.options(observation, 1 + _CARELESS_CHOICES)[1:]):
        return chance.choice(misdrops)
    return bot.suggest(observation)


@lru_cache(maxsize=4)
def _bot(rules_source: str, style: Style, level: Level) -> Bot:
    rules = build_rules(json.loads(rules_source))
    plays = style if level.uses_network else style.weights
    return Bot(rules, width=level.width, depth=level.depth, style=plays)
