"""Training data: positions from self-play, in numbered files of whole games."""

import io
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from qiqiao.errors import FileError
from qiqiao.files import write_bytes
from qiqiao.language import tr
from qiqiao.xiangqi.kernels.position import NO_SLOT

Samples = NDArray[np.void]

SAMPLE = np.dtype(
    [
        ("square_of", np.uint8, NO_SLOT),
        ("side", np.uint8),
        ("calm", np.uint8),  # Not in check and no capture due: fit for a static evaluation.
        ("score", np.int16),  # The search's, for Red.
        ("plies_left", np.int16),  # 0 for the last sample of a game.
        ("half_points", np.uint8),  # Red's, at the end of the game.
        ("quiet_plies", np.uint8),
    ]
)


def batch_path(folder: Path, number: int) -> Path:
    return folder / f"games-v1-{number:05}.npy"


def save_samples(samples: Samples, path: Path) -> None:
    file = io.BytesIO()
    np.save(file, samples)
    write_bytes(path, file.getvalue())


def load_samples(folders: Sequence[Path]) -> Samples:
    paths = [path for folder in folders for path in sorted(folder.glob("games-v1-*.npy"))]
    if not paths:
        raise FileError(tr("There are no self-play games in {path}.", path=folders[0]))
    return np.concatenate([np.load(path, mmap_mode="r") for path in paths], dtype=SAMPLE)
