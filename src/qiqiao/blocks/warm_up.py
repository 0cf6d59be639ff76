"""Compiles what a game needs."""

from qiqiao.blocks.game import Game
from qiqiao.blocks.keys import Key


def warm_up() -> None:
    game = Game()
    game.play([Key.CLOCKWISE, Key.HARD_DROP])
    game.well.rise(0)
