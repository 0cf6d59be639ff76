"""Finds the figures that gTans and Peces have installed on this computer."""

import os
from pathlib import Path
from typing import NamedTuple

import platformdirs

GTANS_FOLDERS = ("games/gtans/figures", "gtans/figures")
PECES_FILES = ("games/glpeces/figures/t7.fig", "glpeces/figures/t7.fig", "peces/figures/t7.fig")


class Collection(NamedTuple):
    title: str
    path: Path


def installed_collections() -> list[Collection]:
    found: dict[str, Path] = {}
    for root in _data_folders():
        for folder in GTANS_FOLDERS:
            for path in sorted((root / folder).glob("*.figures")):
                found.setdefault(f"gTans {path.stem}", path)
        for name in PECES_FILES:
            if os.access(root / name, os.R_OK):
                found.setdefault("Peces", root / name)
    return [Collection(*entry) for entry in found.items()]


def _data_folders() -> list[Path]:
    shared = platformdirs.site_data_dir(multipath=True).split(os.pathsep)
    programs = [os.environ.get(name) for name in ("PROGRAMFILES", "PROGRAMFILES(X86)")]
    return [Path(folder) for folder in (*shared, *programs) if folder]
