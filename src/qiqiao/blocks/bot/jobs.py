"""What the window asks of the bot in another process."""

import json
import random
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice

from qiqiao.blocks.bot.levels import Level
from qiqiao.blocks.bot.review import review
from qiqiao.blocks.bot.search import Bot
from qiqiao.blocks.bot.sight import Advice, Sight
from qiqiao.blocks.bot.styles import Style
from qiqiao.blocks.bot.verdicts import Verdict
from qiqiao.blocks.replay import Replay
from qiqiao.blocks.rule_file import build_rules

_CARELESS_CHOICES = slice(1, 6)
_VERDICTS_A_BATCH = 8


def advise(rules_source: str, style: Style, level: Level, sight: Sight, seed: int) -> Advice:
    """The rules come as JSON, by which their tables are found again at the next piece."""
    bot = _bot(rules_source, style if level.attacks else Style.STEADY, level)
    chance = random.Random(seed)
    if chance.random() < level.slips and (careless := bot.options(sight)[_CARELESS_CHOICES]):
        return chance.choice(careless)
    return bot.advise(sight)


def review_in_batches(replay: Replay) -> Iterator[list[Verdict]]:
    verdicts = review(replay)
    while batch := list(islice(verdicts, _VERDICTS_A_BATCH)):
        yield batch


@lru_cache(maxsize=4)
def _bot(rules_source: str, style: Style, level: Level) -> Bot:
    rules = build_rules(json.loads(rules_source))
    return Bot(rules, width=level.width, depth=level.depth, style=style)
