"""The base of the exercises: with no gravity there is nothing to pause."""

from dataclasses import replace

from qiqiao.blocks.game import Game
from qiqiao.gui.blocks.live_screen import LiveScreen
from qiqiao.gui.blocks.runner import Seat
from qiqiao.gui.blocks.well_view import WellView
from qiqiao.paint.blocks.scene import Scene


class _QuietView(WellView):
    """An exercise has figures of its own in the panel."""

    def scene(self) -> Scene | None:
        scene = super().scene()
        return scene and replace(scene, figures=())


class UntimedScreen(LiveScreen):
    def __init__(self) -> None:
        self.view = _QuietView()
        super().__init__(self.view)
        self.runner.nudged.connect(self._wake)

    def play(self, game: Game) -> None:
        """The keyboard stays where it is, which may be on the setting that caused this."""
        self.overlay.dismiss()
        self.runner.seat(Seat(game, self.view))

    def show_paused(self) -> None:
        """The next key simply plays on."""

    def _wake(self) -> None:
        if self.in_play and not self.overlay.isVisible():
            self.resume()
