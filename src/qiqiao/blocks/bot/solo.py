"""A whole game played by a bot, through the game's ordinary keys."""

from collections.abc import Callable, Iterator

from qiqiao.blocks.game import Game
from qiqiao.blocks.search.moves import Move

Player = Callable[[Game], Move]

PACE = 400  # milliseconds of game time for each piece, so that the replay can be watched


def play_pieces(game: Game, player: Player, pieces: int) -> Iterator[int]:
    """Let `player` place so many pieces, or fewer if the game ends. Yields the count so far."""
    for count in range(1, pieces + 1):
        game.play([])  # waits for the piece
        # At high levels the piece must be moved before it falls out of reach.
        game.advance(game.time + min(PACE, int(game.rules.row_time(game.stats.level)) - 1))
        if game.ending:
            return
        game.play(player(game).keys)
        yield count
