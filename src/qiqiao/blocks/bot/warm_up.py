"""Compiles the bot."""

from qiqiao.blocks.bot.search import Bot
from qiqiao.blocks.game import Game


def warm_up() -> None:
    game = Game()
    game.play(Bot(game.rules, width=1).move(game).keys)
