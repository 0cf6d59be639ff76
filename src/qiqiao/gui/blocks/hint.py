"""Asks the bot, in another process, where the piece in play should go."""

import json
from collections.abc import Callable

from PySide6.QtCore import QObject

from qiqiao.blocks.bot.levels import HINT, Level
from qiqiao.blocks.bot.sight import Advice, Sight
from qiqiao.blocks.bot.styles import style_for
from qiqiao.blocks.game import Game
from qiqiao.blocks.rules import Piece
from qiqiao.gui.blocks.well_view import WellView
from qiqiao.gui.worker import Worker
from qiqiao.language import tr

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


def show_hint(view: WellView, piece: Piece, hold: bool) -> None:
    view.hint = piece
    if hold:
        view.remark(tr("Hold first"))
    view.refresh()


class Hinter(QObject):
    def __init__(self, view: WellView) -> None:
        super().__init__(view)
        self._view = view
        self._worker = Worker(self, [BOT_STAGE])
        self._started = False

    def ask(self, game: Game) -> None:
        """Show the bot's placement as a gold ghost. The game then sets no record."""
        if game.piece is None:
            return
        game.mark_assisted()
        if not self._started:
            self._view.remark(tr("Thinking…"))
        ask_bot(self._worker, game, HINT, lambda advice: self._show(game, advice))

    def _show(self, game: Game, advice: Advice) -> None:
        self._started = True
        if self._view.game is game:
            self._view.remark()
            show_hint(self._view, advice.piece, advice.hold)
