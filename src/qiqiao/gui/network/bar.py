"""The strip above a game over the network: the code, who knocks, who is away, and the way out."""

from functools import partial
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QApplication, QSizePolicy, QWidget

from qiqiao.core.language import clock_text, tr
from qiqiao.gui import sound
from qiqiao.gui.jobs.relay import waker
from qiqiao.gui.network.guests import GuestList
from qiqiao.gui.network.sheet import AskTerms, FriendForm, own_name
from qiqiao.gui.widgets.controls import Button, Card, label, row, set_tone
from qiqiao.gui.widgets.overlay import Sheet
from qiqiao.gui.widgets.screen import Screen
from qiqiao.gui.widgets.timers import one_shot
from qiqiao.net.client import Client, Stage
from qiqiao.net.protocol import Cause, Person, Presence
from qiqiao.paint.theme import GRID

_HEIGHT = 56  # Fixed, so that a message never moves the board.
_MOST_NAMED = 4


class RoomBar(QWidget):
    changed = Signal()

    def __init__(
        self, screen: Screen, client: Client, ask_terms: AskTerms, is_duel: bool = True
    ) -> None:
        """It puts itself above the screen's layout. In a duel, the host plays the first guest."""
        super().__init__()
        self._screen, self.client, self._ask_terms = screen, client, ask_terms
        self._is_duel = is_duel
        self._knocks, self._was_sent_here = 0, False
        self.text, self.code = label(), label(size=24, bold=True, wrap=False)
        self.text.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.code.setAccessibleDescription(tr("Code or link"))
        self.invite = Button(tr("Invite a friend"), partial(self.offer, False), primary=True)
        self.join = Button(tr("Join"), partial(self.offer, True))
        self.let_in = Button(tr("Let in"), partial(self._answer, 1, True), primary=True)
        self.let_all_in = Button(tr("Let all in"), partial(self._answer, None, True))
        self.refuse = Button(tr("Refuse"), partial(self._answer, 1, False))
        self.copy = Button("", lambda: QApplication.clipboard().setText(client.invitation))
        self.guests = Button(tr("Guests"), self._list_guests)
        self.leave = Button("", self._ask_to_leave)
        answers = self.let_in, self.let_all_in, self.refuse, self.guests
        buttons = self.invite, self.join, self.copy, self.leave
        card, parts = Card(), row((self.text, 1), *answers, self.code, *buttons)
        parts.setContentsMargins(2 * GRID, 0, GRID, 0)
        card.setLayout(parts)
        card.setFixedHeight(_HEIGHT)
        self.setLayout(outer := row(card))
        outer.setContentsMargins(2 * GRID, 0, 2 * GRID, GRID)
        layout = screen.layout()
        assert layout
        layout.setMenuBar(self)
        self._timer = one_shot(self, self._tick)
        poller = one_shot(self, client.poll)  # Many wakings come to one poll.
        client.wake, client.on_change = waker(self, partial(poller.start, 0)), self._follow
        self._show()

    @property
    def is_in_use(self) -> bool:
        return self.client.stage is not Stage.OUTSIDE

    def offer(self, joins: bool = False) -> None:
        """Open the sheet, unless the player is in a room."""
        if not self.is_in_use:
            self._was_sent_here = False
            FriendForm(self, self.client, self._ask_terms, joins)

    def call_player(self) -> None:
        """A game begins, while they may be looking at another screen."""
        if not self._screen.isVisible():
            self._screen.room_wanted.emit(self.client.game, None)

    def _follow(self) -> None:
        client = self.client
        if len(client.knocking) > self._knocks:
            sound.play("hint")
            if not self.isVisible():
                self._screen.toast(tr("{name} wants to join.", name=client.knocking[-1].name))
        is_first_knock, self._knocks = client.knocking and not self._knocks, len(client.knocking)
        self._show()
        self.changed.emit()
        if is_first_knock and self.isVisible() and not self._screen.keeps_player:
            self.let_in.setFocus()
        if (goodbye := client.goodbye) and goodbye.cause is Cause.OTHER_GAME and self.isVisible():
            self._join_there(goodbye.detail, client.tried)

    def _join_there(self, game: str, code: str) -> None:
        def join(screen: Any) -> None:
            self.client.goodbye, self.client.trouble = None, ""
            self._show()
            if not screen.room.is_in_use:
                screen.room._was_sent_here = True
                screen.room.client.join(own_name(), code)

        if not self._was_sent_here:  # Or a server could send the player round and round.
            self._screen.room_wanted.emit(game, join)

    def _tick(self) -> None:
        self.client.poll()
        self._show()

    def _show(self) -> None:
        client, focused = self.client, QApplication.focusWidget()
        is_outside, is_inside = client.stage is Stage.OUTSIDE, client.stage is Stage.INSIDE
        knocks = len(client.knocking) if is_inside else 0
        is_link, has_room = "#" in client.invitation, is_inside or client.stage is Stage.RETURNING
        guests = client.members[1:]
        text, is_urgent = self._status()
        self.text.setText(f"{text}\n{client.invitation}" if is_link and is_inside else text)
        set_tone(self.text, "accent" if is_urgent else "")
        self.code.setText("" if is_link else client.invitation)
        self.copy.setText(tr("Copy the link") if is_link else tr("Copy"))
        self.leave.setText(tr("Leave") if has_room else tr("Cancel"))
        shown = {
            self.invite: is_outside,
            self.join: is_outside,
            self.let_in: knocks,
            self.let_all_in: knocks > 1,
            self.refuse: knocks == 1,
            self.guests: is_inside and client.is_host and (knocks > 1 or guests),
            self.code: is_inside and self.code.text(),
            self.copy: is_inside and client.invitation and not knocks,
            self.leave: not is_outside and not knocks,
        }
        for part, is_shown in shown.items():
            if part is focused and not is_shown:
                self._screen.setFocus()
            part.setVisible(bool(is_shown))
        if not is_outside:
            self._timer.start(1000)

    def _status(self) -> tuple[str, bool]:
        """The sentence, and whether it is urgent."""
        client = self.client
        match client.stage:
            case Stage.OUTSIDE:
                idle = tr("Play with a friend on another computer.")
                return client.trouble or idle, bool(client.trouble)
            case Stage.CONNECTING:
                return tr("Connecting…"), False
            case Stage.KNOCKING:
                return tr("Waiting for the host to let you in…"), False
            case Stage.RETURNING:
                return tr("The connection was lost. Trying to get back in…"), True
        names = [each.name for each in client.members]
        if knocking := client.knocking:
            more = f" (+{len(knocking) - 1})" * (len(knocking) > 1)
            return tr("{name} wants to join.", name=knocking[0].name) + more, True
        if away := next((each for each in client.members if each.presence is Presence.AWAY), None):
            left = clock_text(client.time_to_return(away))
            return tr("{name} has {time} to get back in.", name=away.name, time=left), True
        if len(names) > _MOST_NAMED:
            return tr("In the room: {who}", who=len(names)), False
        if len(names) > 1:
            return tr("In the room: {who}", who=", ".join(names)), False
        if "#" in client.invitation:
            return tr("The room is open. Send your friend the link."), False
        return tr("The room is open. Your friend presses Join, and types this code:"), False

    def _answer(self, count: int | None, welcome: bool) -> None:
        for person in self.client.knocking[:count]:
            self.client.admit(person, welcome)

    def _opponent(self) -> list[Person]:
        """The guest whom the host is playing now, if any."""
        return self.client.members[1:2] if self._is_duel and self._screen.keeps_player else []

    def _list_guests(self) -> None:
        guests = GuestList(self, self.client, self._opponent)
        self.changed.connect(guests.follow)

    def _ask_to_leave(self) -> None:
        client = self.client
        if client.is_host and len(client.members) > 1:
            warning = tr("That closes the room for everyone.")
        elif self._screen.keeps_player:
            warning = tr("That ends your game.")
        else:
            client.leave()
            return
        choices = (tr("Stay"), lambda: None), (tr("Leave"), client.leave)
        Sheet(self, tr("Leave the room?"), label(warning), *choices, width=400)
