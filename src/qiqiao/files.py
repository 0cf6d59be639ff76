"""Reading users' files within a limit, and writing them without harming what was there."""

import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from qiqiao.errors import FileError
from qiqiao.language import tr

MEGABYTE = 1_000_000
ENCODINGS = ("utf_8", "utf_16", "gb18030", "cp950")

PathLike = str | os.PathLike[str]


def read_bytes(path: PathLike, limit: int) -> bytes:
    """The file's content, refused at once if it has more than `limit` bytes."""
    path = Path(path)
    with _reading(path) as file:
        size = os.fstat(file.fileno()).st_size
        # A pipe or a device has no size, so the read is bounded too.
        data = b"" if size > limit else file.read(size or limit + 1)
    if max(size, len(data)) > limit:
        raise FileError(
            tr("{path} is larger than the limit of {size:g} MB.", path=path, size=limit / MEGABYTE)
        )
    return data


def read_start(path: PathLike) -> bytes:
    """Enough of a file to tell what kind it is."""
    with _reading(Path(path)) as file:
        return file.read(16_384)


@contextmanager
def _reading(path: Path) -> Iterator[BinaryIO]:
    try:
        with path.open("rb") as file:
            yield file
    except OSError as error:
        message = tr("Cannot read {path}: {cause}.", path=path, cause=error.strerror)
        raise FileError(message) from error


def decode(data: bytes, encodings: tuple[str, ...] = ENCODINGS) -> str:
    """The text of `data` in the likeliest of `encodings`, without a byte-order mark."""
    import charset_normalizer  # Slow to import, and most starts read no text file.

    match = charset_normalizer.from_bytes(data, cp_isolation=list(encodings)).best()
    if match is None:
        raise FileError(tr("This is not text in an encoding that Qiqiao reads. Save it as UTF-8."))
    return str(match).removeprefix("\ufeff")


def write_bytes(path: PathLike, data: bytes) -> None:
    """Write under a temporary name, then rename: a kill or a full disk leaves the old file."""
    target = Path(os.path.realpath(path))
    draft = target.parent / f".qiqiao-{secrets.token_hex(6)}.tmp"
    try:
        with draft.open("xb") as file:
            with suppress(FileNotFoundError):
                shutil.copymode(target, draft)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    except OSError as error:
        raise FileError(
            tr("Cannot write {path}: {cause}.", path=path, cause=error.strerror)
        ) from error
    finally:
        with suppress(OSError):
            draft.unlink()
