"""Someone else's bot, in a child process. Whatever it does, a call ends in time."""

import time
from typing import IO, Any, Self

import msgspec

from qiqiao.blocks import (
    BlocksError,
    GameState,
    Move,
    Observation,
    RuleSet,
    Suggestion,
)
from qiqiao.blocks.tbp import messages
from qiqiao.blocks.tbp.position import Position
from qiqiao.core import other_programs
from qiqiao.core.child_process import ChildProcess
from qiqiao.core.language import tr

PATIENCE = 10.0  # seconds for an answer
_LOADING = 6  # times as long, for getting ready
_MOST_MOVES = 200  # that are looked at in one suggestion
_LONGEST_NAME = 40


class Forfeit(BlocksError):
    """A bot has hung, died or had no legal move."""


class TbpBot:
    """Use it in a `with` block. It starts when first asked, and again after a `Forfeit`."""

    def __init__(
        self, command: str, rules: RuleSet, think_ms: float = 20, patience: float = PATIENCE
    ) -> None:
        """`think_ms` is how long it is left alone before each question."""
        if not messages.suits(rules):
            raise BlocksError(tr("Other people's bots play only by the Modern rules."))
        self._words = other_programs.command_words(command)
        self.name = other_programs.name_of(self._words)  # until it has told its own
        self.rules, self._seconds, self._patience = rules, think_ms / 1000, patience
        self._child: ChildProcess | None = None
        self._is_greeted = False
        self._position: Position | None = None  # as the bot has it
        self._played: messages.Move | None = None  # which it has still to be told

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Another thread may call this while the bot is being waited for."""
        child, self._child, self._position = self._child, None, None
        if child:
            _send(child, "quit")
            child.end()

    def move(self, game: GameState) -> Move:
        return self.suggest(Observation.of(game)).move(game)

    def launch(self) -> ChildProcess:
        """Raises BlocksError if there is no such program."""
        if not self._child:
            try:
                self._child, self._is_greeted = ChildProcess(self._words, _read_line), False
            except OSError as error:
                text = tr("Cannot start {name}: {cause}", name=self.name, cause=error.strerror)
                raise BlocksError(text) from error
        return self._child

    def suggest(self, seen: Observation) -> Suggestion:
        child = self.launch()
        try:
            if not self._is_greeted:
                self._greet(child)
            position = self._tell(child, seen)
            time.sleep(self._seconds)
            _send(child, "suggest", garbage=seen.garbage, garbage_ready=seen.garbage_ready)
            return self._choose(position, self._expect(child, "suggestion").get("moves"))
        except Forfeit:
            self.close()
            raise

    def _greet(self, child: ChildProcess) -> None:
        name = self._expect(child, "info").get("name")
        if isinstance(name, str):
            self.name = other_programs.one_line(name, _LONGEST_NAME) or self.name
        _send(child, "rules", randomizer=messages.randomizer_of(self.rules))
        self._expect(child, "ready", _LOADING)
        self._is_greeted = True

    def _tell(self, child: ChildProcess, seen: Observation) -> Position:
        """There is no message for garbage, so after that the bot starts afresh."""
        before, position = self._position, Position.of(self.rules, seen)
        if before and before.leads_to(position):
            _send(child, "play", move=self._played)
            for shape in position.queue[len(before.queue) :]:
                _send(child, "new_piece", piece=self.rules.shapes[shape].name)
        else:
            if before:
                _send(child, "stop")
            _send(child, "start", **messages.start_of(self.rules, seen))
        self._position = position
        return position

    def _expect(self, child: ChildProcess, kind: str, patience: float = 1) -> dict[str, Any]:
        seconds = patience * self._patience
        deadline = time.monotonic() + seconds
        stray = b""
        while (line := child.receive(deadline)) is not None:
            if not line:
                text = tr("{name} has stopped, and forfeits.", name=self.name)
                raise Forfeit(_quoting(text, child.last_error or stray))
            message = messages.message_in(line) or {}
            if message.get("type") == kind:
                return message
            if message.get("type") == "error":
                raise Forfeit(tr("{name} refuses these rules, and forfeits.", name=self.name))
            stray = line.strip() or stray
        fields = {"name": self.name, "seconds": f"{seconds:g}"}
        text = tr("{name} did not answer in {seconds} seconds, and forfeits.", **fields)
        raise Forfeit(_quoting(text, stray or child.last_error))

    def _choose(self, position: Position, moves: object) -> Suggestion:
        """The first legal one. Without any, the forfeit says what is wrong with the first."""
        faults = []
        for values in moves[:_MOST_MOVES] if isinstance(moves, list) else ():
            try:
                move = msgspec.convert(values, messages.Move)
                piece, spin = position.legal_placement(move)
            except (msgspec.ValidationError, BlocksError) as error:
                fault = other_programs.one_line(str(error))
                faults.append(tr("Its first move: {fault}", fault=fault))
                continue
            holds, self._played = piece.shape != position.queue[0], move
            position.play(piece, spin)
            return Suggestion(piece, spin, holds, 0)
        text = tr("{name} gave no legal move, and forfeits.", name=self.name)
        raise Forfeit("\n".join([text, *faults[:1]]))


def _send(child: ChildProcess, kind: str, **keys: object) -> None:
    child.send(messages.line_of(kind, **keys))


def _read_line(pipe: IO[bytes]) -> bytes:
    return pipe.readline(messages.LONGEST_LINE)


def _quoting(text: str, line: bytes) -> str:
    """The last thing that a bot wrote often tells its author what went wrong."""
    words = other_programs.one_line(line.decode(errors="replace"))
    return "\n".join([text, tr("It last wrote: {words}", words=words)]) if words else text
