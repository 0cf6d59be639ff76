"""The Versus screen: against the bot, against a friend, or watching two bots."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from qiqiao.blocks import history
from qiqiao.blocks.bot.levels import LEVELS
from qiqiao.blocks.bot.sight import Advice
from qiqiao.blocks.match import Match
from qiqiao.blocks.playback import Playback
from qiqiao.blocks.replay import Replay
from qiqiao.gui.blocks.choices import RULES, chosen_key
from qiqiao.gui.blocks.chooser import Chooser
from qiqiao.gui.blocks.hint import Hinter
from qiqiao.gui.blocks.indexer import Indexer
from qiqiao.gui.blocks.live_screen import LiveScreen
from qiqiao.gui.blocks.runner import Seat
from qiqiao.gui.blocks.versus.bot_player import BotPlayer
from qiqiao.gui.blocks.versus.rounds import LEVEL, PAIRING, Pairing, Players, load_round, save_round
from qiqiao.gui.blocks.well_view import WellView
from qiqiao.gui.form import Form
from qiqiao.gui.overlay import Choice
from qiqiao.gui.panel import KeyHints
from qiqiao.gui.widgets import STRETCH, ActionButton, Card, column, holding, label, row
from qiqiao.language import tr
from qiqiao.paint.theme import GRID

SAVE_EVERY = 2000  # milliseconds
_STRIP_WIDTH = 88


class _Side(QWidget):
    """One player's name, well and keys."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.title = label(size=16, bold=True, wrap=False)
        self.title.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.view = WellView(name)
        self.keys = KeyHints()
        self.keys.setFixedHeight(2 * KeyHints.LINE)
        self.keys.setMaximumWidth(400)
        layout = column(self.title, self.view, spacing=4)
        layout.addLayout(row(self.keys))
        layout.setStretch(1, 1)
        self.setLayout(layout)


class VersusScreen(LiveScreen):
    def __init__(self) -> None:
        self.sides = (_Side(tr("Left well")), _Side(tr("Right well")))
        board = holding(row(*self.sides, spacing=2 * GRID))
        board.setAccessibleName(tr("Versus"))
        super().__init__(board)
        self.bots = (BotPlayer(self), BotPlayer(self))
        self.players = Players.chosen()
        self.wins = [0, 0]
        self.match: Match | None = None
        self._saved_at = 0
        self._hinter = Hinter(self)
        self._hinter.found.connect(self._show_hint)
        self._indexer = Indexer(self)
        self._indexer.finished.connect(self._restore)
        self._restoring: list[Playback] = []
        self._hint_action = self.standard_action("hint", self._hint)
        self._form = Form()
        self._build_form()
        self.lay_out(board, self._strip())
        self.runner.keeps_ticking = True
        self.runner.ticked.connect(self._tick)

    def enter(self) -> None:
        if self.match is None:
            self.choose()  # First, so that a damaged save leaves a screen that works.
            if saved := load_round():
                self.players, self.wins, replays = saved
                self._restoring = [Playback(replay) for replay in replays]
                self.present(tr("Loading your game"), "")
                self._restore()
        elif not self._has_begun:
            self.choose()

    def leave(self) -> None:
        if not all(bot.awake for bot in self._seated_bots()):
            self._show_unstarted()

    def suspend(self) -> None:
        was_running = self.runner.running
        super().suspend()
        if was_running and self.match:
            self._tick(self.runner.time)
            self._save()

    def choose(self) -> None:
        """Offer the choice of players, over a fresh pair of wells."""
        self.suspend()
        if not self._has_begun:
            self._seat_chosen()
        going_on = [(tr("Back"), self.show_paused)] if self._has_begun else []
        self._offer(
            tr("Versus"),
            tr("Clear lines to send garbage. The last one standing wins."),
            (tr("Start"), self.restart),
            *going_on,
        )

    def restart(self) -> None:
        self._seat_chosen()
        self.resume()

    def resume(self) -> None:
        if asleep := [bot for bot in self._seated_bots() if not bot.awake]:
            first_time = not asleep[0].worker.compiled
            self.present(
                tr("The bot is getting ready…"),
                tr("This takes longer the first time.") * first_time,
            )
            asleep[0].wake(self._resume_if_watched)
        else:
            super().resume()

    def present(self, title: str, text: str, *choices: Choice) -> None:
        self._form.hide()
        super().present(title, text, *choices)

    @property
    def _has_begun(self) -> bool:
        return bool(self.match and self.in_play and self.match.games[0].elapsed)

    def _offer(self, title: str, text: str, *choices: Choice) -> None:
        self._chooser.refresh()
        self._form.show()
        super().present(title, text, *choices)

    def _build_form(self) -> None:
        pairings = {
            Pairing.BOT.value: tr("You against the bot"),
            Pairing.FRIEND.value: tr("Two players, one keyboard"),
            Pairing.WATCH.value: tr("Watch the bot"),
        }
        self._form.choice(tr("Players"), PAIRING, pairings)
        self._chooser = self._form.add(tr("Rule set"), Chooser(modes=False))
        levels = {n: f"{n}  {tr(level.name)}" for n, level in enumerate(LEVELS, 1)}
        level = self._form.choice(tr("Level"), LEVEL, levels)

        def follow() -> None:
            level.setEnabled(PAIRING.value != Pairing.FRIEND)
            if self.match and self.in_play and not self._has_begun:
                self._seat_chosen()

        follow()
        for setting in (PAIRING, LEVEL, RULES):
            setting.watch(self, follow)
        self.overlay.body.addWidget(self._form)

    def _strip(self) -> QWidget:
        """Two wells leave no room for the usual panel, so its buttons stand in a column."""
        players = self.action(tr("Players"), self.choose, "Ctrl+N", icon="swap")
        actions = (players, self.pause_action, self.restart_action, self._hint_action)
        strip = Card()
        strip.setMinimumWidth(_STRIP_WIDTH)
        strip.setLayout(column(STRETCH, *map(ActionButton, actions), margin=GRID))
        return strip

    def _restore(self) -> None:
        if unread := [playback for playback in self._restoring if not playback.indexed]:
            self._indexer.start(unread[0])
            return
        left, right = (each.seek(each.replay.duration).copy() for each in self._restoring)
        for game in (left, right):
            game.release_all()
        self._seat(Match(left, right))
        self.show_paused()

    def _seat_chosen(self) -> None:
        if (chosen := Players.chosen()) != self.players:
            self.players, self.wins = chosen, [0, 0]
        self._seat(self.players.new_match())

    def _seat(self, match: Match) -> None:
        self._indexer.stop()
        self._hinter.clear()
        self.match, self._saved_at, seats = match, match.time, []
        for game, side, bot, keys in zip(
            match.games, self.sides, self.bots, self.players.bindings, strict=True
        ):
            if keys:
                bot.stand_up()
            else:
                bot.sit_down(game, self.players.level)
            side.view.sounds = keys is not None
            side.keys.set(keys.hints(game.rules) if keys else [])
            seats.append(Seat(game, side.view, keys))
        self.runner.seat(*seats)
        self._hint_action.setEnabled(self.players.pairing is Pairing.BOT)
        self._show_names()

    def _show_names(self) -> None:
        for side, name, wins in zip(self.sides, self.players.names, self.wins, strict=True):
            with_wins = tr("{name} · Wins: {count}", name=name, count=wins)
            side.title.setText(with_wins if any(self.wins) else name)

    def _seated_bots(self) -> list[BotPlayer]:
        return [bot for bot, keys in zip(self.bots, self.players.bindings, strict=True) if not keys]

    def _show_unstarted(self) -> None:
        for bot in self.bots:
            bot.worker.cancel()
        if self._has_begun:
            self.show_paused()
        else:
            self.choose()

    def _resume_if_watched(self) -> None:
        """The player may have turned to something else while the bot was waking."""
        if self.isActiveWindow() and self.isVisible() and self.isEnabled():
            self.resume()
        else:
            self.show_paused()

    def _hint(self) -> None:
        if self.match:
            self._hinter.ask(self.match.games[0])

    def _show_hint(self, advice: Advice) -> None:
        assert self.match
        self.match.games[0].mark_assisted()
        self.sides[0].view.hint = advice.piece
        self.sides[0].view.remark(tr("Hold first") if advice.hold else tr("Hint"))

    def _tick(self, time: int) -> None:
        assert self.match
        self.match.advance(time)
        if self.match.over:
            self._finish(self.match)
            return
        for bot in self.bots:
            bot.tick()
        if time - self._saved_at >= SAVE_EVERY:
            self._save()

    def _save(self) -> None:
        if self.match:
            self._saved_at = self.match.time
            save_round(self.players, self.wins, self.match)

    def _finish(self, match: Match) -> None:
        self.runner.pause()
        self._save()
        if match.winner is not None:
            self.wins[match.winner] += 1
        self._show_names()
        left, right = match.games
        reviews = []
        if self.players.pairing is Pairing.BOT:
            reviews = [(tr("Review"), lambda: self.go_to("review", Replay.of(left)))]
        attack = tr("Attack: {left} to {right}", left=left.stats.attack, right=right.stats.attack)
        self._offer(self._result(match.winner), attack, (tr("Play again"), self.restart), *reviews)
        for game, keys in zip(match.games, self.players.bindings, strict=True):
            if keys:
                history.remember(game, chosen_key())

    def _result(self, winner: int | None) -> str:
        if winner is None:
            return tr("Draw")
        if self.players.pairing is Pairing.BOT:
            return (tr("You win!"), tr("The bot wins"))[winner]
        return (tr("Left wins!"), tr("Right wins!"))[winner]
