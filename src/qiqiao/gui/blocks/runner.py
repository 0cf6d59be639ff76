"""Runs games in real time: the clock, the frames and the players' keys."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from qiqiao.blocks.game import Game
from qiqiao.blocks.keys import HELD_KEYS, Key
from qiqiao.gui.blocks.bindings import SCREEN_COMMANDS, SOLO, Bindings
from qiqiao.gui.blocks.keyboard import Keyboard, Stroke
from qiqiao.gui.blocks.timing import clock, frame_time, frame_timer, one_shot
from qiqiao.gui.blocks.well_view import WellView

DELIVERY = 2  # Frames stay so many milliseconds behind, for keys that are still on their way.


class Seat(NamedTuple):
    game: Game
    view: WellView
    bindings: Bindings | None = SOLO  # None for a bot


class Runner(QObject):
    ticked = Signal(int)  # The games have reached this time.
    commanded = Signal(str)  # One of SCREEN_COMMANDS was pressed.
    nudged = Signal()  # A key was pressed while the clock stood. It counts if that resumes it.

    def __init__(self, board: QWidget) -> None:
        """`board` takes the keyboard; it is a WellView or holds some."""
        super().__init__(board)
        self.seats: Sequence[Seat] = ()
        self.running = False
        self.keeps_ticking = False  # even while no game has anything due, as a bot needs
        self.keyboard = Keyboard(board, self._is_bound, self._take)
        self._board = board
        self._started = self._frame_at = 0  # on `clock`
        self._frames = frame_timer(board)
        self._frames.timeout.connect(self._begin_frame)
        self._after_input = one_shot(self, self._finish_frame)

    @property
    def time(self) -> int:
        """The games' time, in milliseconds."""
        if self.running:
            return clock() - self._started
        return max((seat.game.time for seat in self.seats), default=0)

    def seat(self, *seats: Seat) -> None:
        """Show these games. The clock stands at their time until `resume`."""
        self.running, self.seats = False, seats
        self._frames.stop()
        for seat in seats:
            seat.view.show_game(seat.game)

    def resume(self) -> None:
        if not self.running:
            self._started = clock() - self.time
            self.running = True
        self.refresh()

    def pause(self) -> None:
        """Stop the clock and let go of every key."""
        time, self.running = self.time, False
        for seat in self.seats:
            seat.game.advance(time)
            seat.game.release_all()
        self.refresh()

    def apply(self, game: Game, key: Key, down: bool, at: int) -> None:
        """Press or release a key at a time on `clock`."""
        if down and not self.running:
            self.nudged.emit()
        if self.running:
            (game.press if down else game.release)(key, at - self._started)
            self.refresh()

    def refresh(self) -> None:
        """Repaint, and have frames only while something can move. Call it after changing a game."""
        for seat in self.seats:
            seat.view.refresh()
        moving = self.keeps_ticking or any(map(_is_moving, self.seats))
        if not (self.running and moving):
            self._frames.stop()
        elif not self._frames.isActive():
            self._frames.start(frame_time(self._board))

    def _begin_frame(self) -> None:
        """The frame is finished after the keys that have arrived, so they keep their own times."""
        self._frame_at = clock() - DELIVERY
        self._after_input.start(0)

    def _finish_frame(self) -> None:
        waiting, seats = self.keyboard.waiting, self.seats
        time = min(self._frame_at, waiting.time if waiting else self._frame_at) - self._started
        for seat in seats:
            if self.running and self.seats is seats:  # A listener may have stopped or changed them.
                seat.game.advance(time)
        if self.running and self.seats is seats:
            self.ticked.emit(time)
        self.refresh()

    def _players(self) -> list[tuple[Game | None, Bindings]]:
        players: list[tuple[Game | None, Bindings]]
        players = [(seat.game, seat.bindings) for seat in self.seats if seat.bindings]
        return players or [(None, SOLO)]

    def _is_bound(self, name: str) -> bool:
        return any(bindings.command(name) for _, bindings in self._players())

    def _take(self, stroke: Stroke) -> None:
        for game, bindings in self._players():
            command = bindings.command(stroke.name)
            if command in SCREEN_COMMANDS:
                if stroke.down and not stroke.repeat:
                    self.commanded.emit(command)
                return
            if command and game and (command in HELD_KEYS or not stroke.repeat):
                self.apply(game, Key(command), stroke.down, stroke.time)


def _is_moving(seat: Seat) -> bool:
    game = seat.game
    shows_clock = game.setup.mode.is_race and not game.ending
    return (
        shows_clock
        or game.next_change is not None
        or bool(game.garbage.attacks and not game.ending)
    )
