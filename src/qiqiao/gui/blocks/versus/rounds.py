"""Who plays whom, how a round starts, and how a round in play is kept."""

from dataclasses import dataclass, replace
from enum import StrEnum

from qiqiao import store
from qiqiao.blocks.bot.levels import LEVELS, Level
from qiqiao.blocks.checked import Table
from qiqiao.blocks.game import Game
from qiqiao.blocks.keys import Handling
from qiqiao.blocks.match import Match
from qiqiao.blocks.replay import Replay
from qiqiao.blocks.setup import VERSUS, Setup
from qiqiao.gui.blocks.bindings import LEFT_PLAYER, RIGHT_PLAYER, SOLO, Bindings
from qiqiao.gui.blocks.choices import chosen_handling, chosen_rules
from qiqiao.gui.blocks.well_view import COUNTDOWN
from qiqiao.gui.settings import Setting
from qiqiao.language import tr

SLOT, VERSION = "blocks.versus", 1


class Pairing(StrEnum):
    BOT = "bot"
    FRIEND = "friend"
    WATCH = "watch"


PAIRING = Setting("blocks.versus.pairing", Pairing.BOT.value)
LEVEL = Setting("blocks.versus.level", 1)


@dataclass(frozen=True)
class Players:
    pairing: Pairing
    level_number: int

    @classmethod
    def chosen(cls) -> "Players":
        pairing = Pairing(PAIRING.value) if PAIRING.value in list(Pairing) else Pairing.BOT
        return cls(pairing, min(max(LEVEL.value, 1), len(LEVELS)))

    @property
    def level(self) -> Level:
        return LEVELS[self.level_number - 1]

    @property
    def bindings(self) -> tuple[Bindings | None, Bindings | None]:
        """The keys of each side; None for a bot."""
        return {
            Pairing.BOT: (SOLO, None),
            Pairing.FRIEND: (LEFT_PLAYER, RIGHT_PLAYER),
            Pairing.WATCH: (None, None),
        }[self.pairing]

    @property
    def names(self) -> tuple[str, str]:
        bot = tr("Bot: {level}", level=tr(self.level.name))
        return {
            Pairing.BOT: (tr("You"), bot),
            Pairing.FRIEND: (tr("Left player"), tr("Right player")),
            Pairing.WATCH: (bot, bot),
        }[self.pairing]

    def new_match(self) -> Match:
        """Both sides get the same pieces, but two bots would only mirror each other."""
        setup = Setup(chosen_rules(), VERSUS, handling=chosen_handling(), countdown=COUNTDOWN)
        for_bot = replace(setup, handling=Handling(drop_guard=0))
        left, right = (setup if keys else for_bot for keys in self.bindings)
        if self.pairing is Pairing.WATCH:
            right = replace(right, seed=right.seed + 1)
        return Match(Game(left), Game(right))


def save_round(players: Players, wins: list[int], match: Match) -> None:
    if players.pairing is Pairing.WATCH or match.over or not match.games[0].elapsed:
        store.clear_game(SLOT)
        return
    saved = {
        "version": VERSION,
        "pairing": players.pairing,
        "level": players.level_number,
        "wins": wins,
        "games": [Replay.of(game).to_dict() for game in match.games],
    }
    store.save_game(SLOT, saved)


def load_round() -> tuple[Players, list[int], list[Replay]] | None:
    values = store.load_game(SLOT)
    if values is None:
        return None
    saved = Table(values)
    saved.whole("version", 1, VERSION)
    players = Players(
        Pairing(saved.choice("pairing", list(Pairing), Pairing.BOT)),
        saved.whole("level", 1, len(LEVELS)),
    )
    wins = [saved.check_whole("wins", count, 0, 1 << 30) for count in saved.items("wins", 2, 2)]
    return players, wins, [Replay.from_dict(game) for game in saved.items("games", 2, 2)]
