"""Blocks: rule sets, the timed game, replays, the bot and the solvers."""

from typing import TYPE_CHECKING

from qiqiao.lazy import exports

if TYPE_CHECKING:
    from qiqiao.blocks.bot.review import review as review
    from qiqiao.blocks.bot.search import Bot as Bot
    from qiqiao.blocks.bot.sight import Sight as Sight
    from qiqiao.blocks.bot.solo import play_pieces as play_pieces
    from qiqiao.blocks.bot.styles import Style as Style
    from qiqiao.blocks.events import Cue as Cue
    from qiqiao.blocks.events import Ending as Ending
    from qiqiao.blocks.events import Locked as Locked
    from qiqiao.blocks.field import field_text as field_text
    from qiqiao.blocks.field import parse_field as parse_field
    from qiqiao.blocks.field import parse_queue as parse_queue
    from qiqiao.blocks.finesse import fewest_keys as fewest_keys
    from qiqiao.blocks.fumen import read_fumen as read_fumen
    from qiqiao.blocks.fumen import write_fumen as write_fumen
    from qiqiao.blocks.game import Game as Game
    from qiqiao.blocks.keys import INSTANT as INSTANT
    from qiqiao.blocks.keys import Handling as Handling
    from qiqiao.blocks.keys import Key as Key
    from qiqiao.blocks.perfect.solver import odds as odds
    from qiqiao.blocks.perfect.solver import solve as solve
    from qiqiao.blocks.playback import Playback as Playback
    from qiqiao.blocks.playback import placements as placements
    from qiqiao.blocks.playback import play_through as play_through
    from qiqiao.blocks.replay import Replay as Replay
    from qiqiao.blocks.replay import Result as Result
    from qiqiao.blocks.rule_file import load_rules as load_rules
    from qiqiao.blocks.rule_file import parse_rules as parse_rules
    from qiqiao.blocks.rule_file import vary_rules as vary_rules
    from qiqiao.blocks.rules import BlocksError as BlocksError
    from qiqiao.blocks.rules import Piece as Piece
    from qiqiao.blocks.rules import RuleSet as RuleSet
    from qiqiao.blocks.rules import Spin as Spin
    from qiqiao.blocks.search.moves import Move as Move
    from qiqiao.blocks.search.moves import legal_moves as legal_moves
    from qiqiao.blocks.search.perft import perft as perft
    from qiqiao.blocks.setup import MODES as MODES
    from qiqiao.blocks.setup import Mode as Mode
    from qiqiao.blocks.setup import Setup as Setup
    from qiqiao.blocks.well import Well as Well

_HOMES = {
    "Cue": "events",
    "Ending": "events",
    "Locked": "events",
    "field_text": "field",
    "parse_field": "field",
    "parse_queue": "field",
    "Game": "game",
    "INSTANT": "keys",
    "Handling": "keys",
    "Key": "keys",
    "Playback": "playback",
    "placements": "playback",
    "play_through": "playback",
    "Replay": "replay",
    "Result": "replay",
    "load_rules": "rule_file",
    "parse_rules": "rule_file",
    "vary_rules": "rule_file",
    "BlocksError": "rules",
    "Piece": "rules",
    "RuleSet": "rules",
    "Spin": "rules",
    "MODES": "setup",
    "Mode": "setup",
    "Setup": "setup",
    "Well": "well",
    "Bot": "bot.search",
    "Sight": "bot.sight",
    "Style": "bot.styles",
    "review": "bot.review",
    "play_pieces": "bot.solo",
    "fewest_keys": "finesse",
    "read_fumen": "fumen",
    "write_fumen": "fumen",
    "odds": "perfect.solver",
    "solve": "perfect.solver",
    "Move": "search.moves",
    "legal_moves": "search.moves",
    "perft": "search.perft",
}
__getattr__ = exports(__name__, _HOMES)
