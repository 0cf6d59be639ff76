"""Asks the bot, in another process, where the piece in play should go."""

import json
from collections.abc import Callable

from PySide6.QtCore import QObject, Signal

from qiqiao.blocks.bot.levels import HINT, Level
from qiqiao.blocks.bot.sight import Advice, Sight
from qiqiao.blocks.bot.styles import style_for
from qiqiao.blocks.game import Game
from qiqiao.gui.worker import Worker

BOT_STAGE = "qiqiao.blocks.bot.warm_up"


def ask_bot(worker: Worker, game: Game, level: Level, then: Callable[[Advice], object]) -> None:
    """`then` is called only if the same piece is still in play when the answer comes."""

    def moment() -> object:
        return game.stats.pieces, game.can_hold, game.falling and game.falling.entered_as

    asked_at, setup = moment(), game.setup
    worker.run(
        "qiqiao.blocks.bot.jobs:advise",
        json.dumps(game.rules.source),
        style_for(setup),
        level,
        Sight.of(game),
        setup.seed + game.stats.pieces,
        on_result=lambda advice: moment() == asked_at and then(advice),
    )


class Hinter(QObject):
    found = Signal(object)  # an Advice for the piece that is still in play

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._worker = Worker(self, [BOT_STAGE])

    def ask(self, game: Game) -> None:
        if game.piece:
            ask_bot(self._worker, game, HINT, self.found.emit)

    def clear(self) -> None:
        """Forget the question, as the game has been left or replaced."""
        self._worker.cancel()
