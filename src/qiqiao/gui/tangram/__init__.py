"""Tangram's screens: playing a figure, the gallery, and free play."""

from pathlib import Path

from qiqiao.gui.games import GameEntry, Section, SettingsPage
from qiqiao.language import translatable
from qiqiao.paint.tangram_scenes import paint_card

SOLVER = "qiqiao.tangram.solver.warm_up"
_SUFFIXES = (".figures", ".fig", ".json", ".svg", ".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp")


def _claim(path: Path, start: bytes) -> str | None:
    ours = path.suffix.lower() in _SUFFIXES or start.startswith((b"gTans", b"\x89PNG", b"\xff\xd8"))
    return "figures" if ours else None


GAME = GameEntry(
    name="tangram",
    title=translatable("Tangram"),
    tagline=translatable("Lay seven pieces to make a cat, a boat or a figure of your own."),
    paint_card=paint_card,
    sections=(
        Section("play", translatable("Play"), f"{__name__}.play:PlayScreen"),
        Section("figures", translatable("Figures"), f"{__name__}.gallery:GalleryScreen"),
        Section("free", translatable("Free play"), f"{__name__}.free_play:FreePlayScreen"),
    ),
    settings=(SettingsPage(translatable("Tangram"), f"{__name__}.settings:settings_page"),),
    rules=f"{__name__}.rules:rules",
    warm_ups=("qiqiao.tangram.warm_up", SOLVER),
    file_patterns=[f"*{suffix}" for suffix in _SUFFIXES],
    claim=_claim,
)
