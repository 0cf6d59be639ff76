"""Blocks in the window."""

from pathlib import Path

from qiqiao.gui.games import GameEntry, Section, SettingsPage
from qiqiao.language import translatable
from qiqiao.paint.blocks.card import paint_card

_HERE = "qiqiao.gui.blocks"


def _claim(path: Path, start: bytes) -> str | None:
    if path.suffix.lower() == ".qblocks" or b"qiqiao-blocks-replay" in start:
        return "replays"
    return "play" if path.suffix.lower() == ".toml" else None


GAME = GameEntry(
    name="blocks",
    title=translatable("Blocks"),
    tagline=translatable("Fit the falling shapes, clear rows, and race your best time."),
    paint_card=paint_card,
    sections=[
        Section("play", translatable("Play"), f"{_HERE}.play:PlayScreen"),
        Section("practice", translatable("Practice"), f"{_HERE}.practice:PracticeScreen"),
        Section(
            "versus",
            translatable("Versus"),
            f"{_HERE}.versus.screen:VersusScreen",
            slot="blocks.versus",
        ),
        Section("finesse", translatable("Train"), f"{_HERE}.train.finesse:FinesseScreen"),
        Section("clears", "", f"{_HERE}.train.clears:ClearsScreen", tab=False, under="finesse"),
        Section("solver", "", f"{_HERE}.train.solver:SolverScreen", tab=False, under="finesse"),
        Section("review", "", f"{_HERE}.review.screen:ReviewScreen", tab=False, under="replays"),
        Section("replays", translatable("Replays"), f"{_HERE}.replays:ReplaysScreen"),
        Section("records", translatable("Records"), f"{_HERE}.records:RecordsScreen"),
    ],
    settings=[
        SettingsPage(translatable("Rule sets"), f"{_HERE}.settings.rule_sets:RuleSetsPage"),
        SettingsPage(translatable("Handling"), f"{_HERE}.settings.handling:HandlingPage"),
        SettingsPage(translatable("Keys"), f"{_HERE}.settings.keys:KeysPage"),
    ],
    rules=f"{_HERE}.help:rules",
    warm_ups=[
        "qiqiao.blocks.warm_up",
        "qiqiao.blocks.bot.warm_up",
        "qiqiao.blocks.perfect.warm_up",
    ],
    file_patterns=["*.qblocks", "*.toml"],
    claim=_claim,
)
