"""Carries out a bot's advice key by key, at a pace that a person can follow."""

from qiqiao.blocks.bot.sight import Advice
from qiqiao.blocks.game import Game
from qiqiao.blocks.keys import Key

_LONGEST_KEY_GAP = 70  # milliseconds: quick enough for a tuck within the lock delay


class Pilot:
    """Moves the piece early, then waits with the drop until the piece's time is up."""

    def __init__(self, game: Game, pieces_a_second: float) -> None:
        self.game = game
        self._piece_time = round(1000 / pieces_a_second)
        self._gap = min(_LONGEST_KEY_GAP, self._piece_time // 8)
        self._advice: Advice | None = None
        self._advised_piece = -1
        self._ready_at = 0

    @property
    def needs_advice(self) -> bool:
        return self.game.piece is not None and self._advised_piece != self.game.stats.pieces

    @property
    def next_key_at(self) -> int | None:
        return None if self.needs_advice or self.game.piece is None else self._ready_at

    def follow(self, advice: Advice) -> None:
        game = self.game
        self._advice, self._advised_piece = advice, game.stats.pieces
        pause = min(self._piece_time // 4, int(game.rules.row_time(game.stats.level)))
        self._ready_at = self._began + pause

    def steer(self) -> None:
        """Press the key that is due. Gravity may have moved the piece, so the way is found anew."""
        game, due = self.game, self.next_key_at
        if self._advice is None or due is None or game.time < due:
            return
        keys = self._advice.keys(game)
        if keys is None:
            self._advised_piece = -1
            return
        drop_at = self._began + self._piece_time - self._gap * (len(keys) - 1)
        if keys[0] in (Key.HARD_DROP, Key.SINK, Key.DOWN) and game.time < drop_at:
            falls_at = game.next_change or drop_at
            self._ready_at = min(drop_at, falls_at)
            return
        game.play(keys[:1])
        self._advice = self._advice._replace(hold=False)
        self._ready_at = game.time + self._gap

    @property
    def _began(self) -> int:
        return self.game.last_lock.time if self.game.last_lock else self.game.setup.countdown
