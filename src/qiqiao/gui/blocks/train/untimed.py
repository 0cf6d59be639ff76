"""The base of the exercises: with no gravity there is nothing to pause."""

from qiqiao.blocks.events import Event, Locked
from qiqiao.blocks.game import Game
from qiqiao.gui.blocks.live_screen import LiveScreen
from qiqiao.gui.blocks.runner import Seat
from qiqiao.gui.blocks.well_view import WellView


class UntimedScreen(LiveScreen):
    def __init__(self) -> None:
        self.view = WellView()
        super().__init__(self.view)
        self.runner.nudged.connect(self._wake)

    def play(self, game: Game) -> None:
        """The keyboard stays where it is, which may be on the setting that caused this."""
        self.overlay.dismiss()
        self.runner.seat(Seat(game, self.view))
        game.listeners.append(self._notice)

    def after_lock(self, locked: Locked) -> None:
        raise NotImplementedError

    def show_paused(self) -> None:
        """The next key simply plays on."""

    def _wake(self) -> None:
        if self.in_play and not self.overlay.isVisible():
            self.resume()

    def _notice(self, event: Event) -> None:
        if isinstance(event, Locked):
            self.after_lock(event)
