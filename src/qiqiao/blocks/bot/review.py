"""Reviews a replay: each placement against the bot's choice, with only what the player saw."""

from collections.abc import Iterator

from qiqiao.blocks.bot.beam import LOST
from qiqiao.blocks.bot.search import Bot
from qiqiao.blocks.bot.sight import Advice, Sight
from qiqiao.blocks.bot.styles import Style, slot_piece, style_for
from qiqiao.blocks.bot.verdicts import Flaw, Verdict
from qiqiao.blocks.events import Locked
from qiqiao.blocks.field import field_rows
from qiqiao.blocks.game import Game
from qiqiao.blocks.playback import placements
from qiqiao.blocks.replay import Replay
from qiqiao.blocks.search.routes import covered_cells
from qiqiao.blocks.well import Well

HIGHEST_COST = 20.0  # of a move that loses the game
_WIDTH = 80  # not a time, so that a replay gets the same review on every computer
_NOISE = 0.25


def review(replay: Replay) -> Iterator[Verdict]:
    """A verdict for each piece, in order."""
    bot = Bot(replay.setup.rules, width=_WIDTH, style=style_for(replay.setup))
    for before, locked in placements(replay):
        yield _judge(bot, before, locked)


def _judge(bot: Bot, before: Game, locked: Locked) -> Verdict:
    sight, position = Sight.of(before), before.position()
    best = bot.advise(sight)
    holds = locked.entered_as != position.queue[0]
    cost = _cost(bot, sight, best, locked, holds)
    if _has_finished(before, locked):
        cost = 0.0
    after = before.well.copy()
    after.lock(locked.piece, locked.clear.spin)
    return Verdict(
        number=before.stats.pieces + 1,
        time=locked.time - before.setup.countdown,
        sight=sight,
        position=position,
        played=locked.piece,
        height=len(field_rows(before.rules, after.cells)),
        cost=cost,
        better=best if cost else None,
        flaw=_flaw(before, locked, after, best, cost) if cost else None,
    )


def _has_finished(before: Game, locked: Locked) -> bool:
    """The move that ends a race is right, whatever it leaves behind."""
    return 0 < before.setup.mode.lines <= before.stats.lines + locked.clear.lines


def _cost(bot: Bot, sight: Sight, best: Advice, locked: Locked, holds: bool) -> float:
    same_cells = set(bot.rules.cells(best.piece)) == set(bot.rules.cells(locked.piece))
    if same_cells and best.spin == locked.clear.spin:
        return 0.0
    # Each move gets a search of its own, so that both are looked into equally far.
    played = bot.appraise(sight, locked.piece, locked.clear.spin, holds)
    better = bot.appraise(sight, best.piece, best.spin, best.hold)
    if played is None or better is None or better < LOST / 2 or better - played < _NOISE:
        return 0.0
    return HIGHEST_COST if played < LOST / 2 else round(min(better - played, HIGHEST_COST - 1), 1)


def _flaw(before: Game, locked: Locked, after: Well, best: Advice, cost: float) -> Flaw:
    """The plainest difference between the two placements."""
    other = before.well.copy()
    clear, attacking = other.lock(best.piece, best.spin), style_for(before.setup) is Style.ATTACK
    spin_shape, _ = slot_piece(before.rules) or (None, None)
    keeps_t = locked.piece.shape == spin_shape != best.piece.shape and not locked.clear.spin
    signs = {
        Flaw.LOSES: cost == HIGHEST_COST,
        Flaw.MISSES_ATTACK: attacking and clear.attack > locked.clear.attack,
        Flaw.MAKES_HOLE: covered_cells(after)
        > max(covered_cells(other), covered_cells(before.well)),
        Flaw.BREAKS_CHAIN: attacking and other.record["difficult"] > after.record["difficult"],
        Flaw.WASTES_T: attacking and keeps_t,
        Flaw.MISSES_CLEAR: clear.lines > locked.clear.lines,
    }
    return next((flaw for flaw, seen in signs.items() if seen), Flaw.FITS_WORSE)
