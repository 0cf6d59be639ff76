"""What a game tells the shell about itself. Each game's package defines one `GAME`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from qiqiao import store
from qiqiao.lazy import resolve
from qiqiao.paint.theme import Theme

NAMES = ("blocks", "tangram", "xiangqi")


@dataclass(frozen=True)
class Section:
    """One screen of a game. It is imported and built when it is first shown."""

    name: str
    title: str  # Marked `translatable`, like all the texts here.
    screen: str  # "module:Class" of a Screen that is built with no arguments.
    needs: Sequence[str] = ()  # Further warm-up modules whose kernels it calls in the window.
    tab: bool = True  # Without a tab it is reached only through `Screen.go_to`.
    under: str = ""  # The tab that is lit meanwhile, for a section without one.
    slot: str = ""  # Where it saves a game that Continue should lead to, if it is not the first.


@dataclass(frozen=True)
class SettingsPage:
    title: str
    build: str  # "module:function" that takes no arguments and returns a QWidget.


@dataclass(frozen=True)
class GameEntry:
    name: str
    title: str
    tagline: str
    paint_card: Callable[[QPainter, QRectF, Theme], None]
    sections: Sequence[Section]  # The first is the one that the card opens.
    settings: Sequence[SettingsPage]
    rules: str  # "module:function" that returns the help's (heading, paragraph) pairs.
    # Modules with a `warm_up()`. The first is loaded in the window, off the main thread, before
    # any screen is built. The others are only compiled ahead, for the processes that think.
    warm_ups: Sequence[str]
    file_patterns: Sequence[str]  # For the Open dialog, like "*.pgn".
    # Given a file and its first kilobytes, the section that takes it, if it is this game's.
    # Games are asked in the order of NAMES; the section's screen then `receive`s the Path.
    claim: Callable[[Path, bytes], str | None]

    def section_in_play(self) -> str | None:
        """The section whose game was saved last, which Continue opens."""
        slots = {self.name: self.sections[0].name}
        slots |= {section.slot: section.name for section in self.sections if section.slot}
        return slots.get(store.latest_game(slots) or "")

    def section(self, name: str | None) -> Section:
        return {section.name: section for section in self.sections}[name or self.sections[0].name]


@cache
def games() -> dict[str, GameEntry]:
    return {name: resolve(f"qiqiao.gui.{name}:GAME") for name in NAMES}


def all_warm_ups() -> list[str]:
    """Every board comes before any solver or engine."""
    stages = [game.warm_ups for game in games().values()]
    return [each[0] for each in stages] + [stage for each in stages for stage in each[1:]]
