"""Xiangqi in the window: its card, tabs, settings and help."""

from pathlib import Path

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from qiqiao.gui.games import GameEntry, Section, SettingsPage
from qiqiao.language import translatable
from qiqiao.paint.theme import Theme
from qiqiao.xiangqi.records.folders import SUFFIXES


def _paint_card(painter: QPainter, area: QRectF, theme: Theme) -> None:
    from qiqiao.gui.xiangqi.card import paint_card

    paint_card(painter, area, theme)


def _claim(path: Path, start: bytes) -> str:
    """Records come under any name, so this game is asked last and lets its readers decide."""
    return "library" if path.is_dir() else "study"


GAME = GameEntry(
    name="xiangqi",
    title=translatable("Xiangqi"),
    tagline=translatable("Chinese chess, from your first lesson to a master's study."),
    paint_card=_paint_card,
    sections=[
        Section("play", translatable("Play"), f"{__name__}.play.screen:PlayScreen"),
        Section("learn", translatable("Learn"), f"{__name__}.learn.screen:LearnScreen"),
        Section("puzzles", translatable("Puzzles"), f"{__name__}.puzzles.screen:PuzzleScreen"),
        Section("review", translatable("Review"), f"{__name__}.review.screen:ReviewScreen"),
        Section("study", translatable("Study"), f"{__name__}.study.screen:StudyScreen"),
        Section("library", translatable("Library"), f"{__name__}.library.screen:LibraryScreen"),
    ],
    settings=[
        SettingsPage(translatable("Board"), f"{__name__}.preferences:board_page"),
        SettingsPage(translatable("Engines"), f"{__name__}.engines.page:EnginePage"),
    ],
    rules=f"{__name__}.rules:rules",
    warm_ups=[
        "qiqiao.xiangqi.warm_up",
        "qiqiao.xiangqi.engine.warm_up",
        "qiqiao.xiangqi.mate.warm_up",
    ],
    file_patterns=[f"*{suffix}" for suffix in SUFFIXES],
    claim=_claim,
)
