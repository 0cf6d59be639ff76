"""How fast and how cleanly a game is being played."""

from qiqiao.blocks.state import GameState
from qiqiao.gui.panel import Figures
from qiqiao.language import tr


class Rates(Figures):
    def __init__(self) -> None:
        captions = {
            "speed": tr("Pieces a second"),
            "keys": tr("Keys a piece"),
            "attack": tr("Attack a minute"),
            "faults": tr("Finesse faults"),
        }
        super().__init__(captions, size=20)

    def clear(self) -> None:
        self.set(**dict.fromkeys(self.values, "–"))

    def show_game(self, game: GameState, faults: int) -> None:
        stats, seconds = game.stats, max(game.elapsed / 1000, 1)
        self.set(
            speed=f"{stats.pieces / seconds:.2f}",
            keys=f"{stats.keys / stats.pieces:.2f}" if stats.pieces else "–",
            attack=f"{60 * stats.attack / seconds:.1f}",
            faults=faults,
        )
