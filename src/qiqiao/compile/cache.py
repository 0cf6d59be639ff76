"""The folders that hold compiled kernels. Needs no Numba.

Numba's own cache misses a change in a callee, table or constant in another file, and then runs
the old code. So a module's folder is named by a hash of it and of all that it imports from us.
"""

import hashlib
import json
import os
import shutil
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from importlib.machinery import SourceFileLoader
from importlib.util import find_spec
from pathlib import Path

from qiqiao.core.folders import cache_folder

# A module-level function that calls some kernels, so that they are compiled. It imports them
# itself: the window names every stage at its start, long before it can afford Numba.
Stage = Callable[[], None]

PACKAGE = Path(__file__).parent.parent
_ORIGIN = "origin.json"


def writable_folder(module: str) -> Path | None:
    """Where the kernels of one of our modules are cached; None if they cannot be."""
    if module not in _sources() or not _prepare_installation():
        return None
    folder = _installation() / f"{module}-{_fingerprint(module)}"
    with suppress(OSError):
        folder.mkdir()
        _remove_old_builds()
    return folder if os.access(folder, os.W_OK) else None


def needs_compiling(stage: Stage) -> bool:
    """False too where nothing can be cached, since compiling ahead would be in vain."""
    with suppress(OSError):
        if _marker(stage).read_text("ascii") == _stamp(stage.__module__):
            return False
    return _prepare_installation()


def mark_compiled(stage: Stage) -> None:
    with suppress(OSError):
        _marker(stage).write_text(_stamp(stage.__module__), "ascii")


def _marker(stage: Stage) -> Path:
    return _installation() / f"{stage.__module__}.{stage.__name__}.ready"


def _installation() -> Path:
    """Each installation has a folder of its own, so that none removes what another still uses."""
    identity = f"{PACKAGE} {sys.prefix} {os.environ.get('NUMBA_BOUNDSCHECK')}"
    return cache_folder() / "kernels" / hashlib.sha256(os.fsencode(identity)).hexdigest()[:12]


def _prepare_installation() -> bool:
    origin = _installation() / _ORIGIN
    with suppress(OSError):
        if not origin.exists():
            origin.parent.mkdir(parents=True, exist_ok=True)
            origin.write_text(json.dumps([str(PACKAGE), sys.prefix]), "ascii")
    return os.access(origin.parent, os.W_OK)


@cache  # Once in a process is enough.
def _remove_old_builds() -> None:
    own = _installation()
    for folder in own.glob("*-*"):
        module, _, fingerprint = folder.name.rpartition("-")
        if module not in _sources() or fingerprint != _fingerprint(module):
            shutil.rmtree(folder, ignore_errors=True)
    for folder in own.parent.iterdir():
        # The first release kept its modules' folders directly here.
        if folder.name.startswith("qiqiao.") or _is_uninstalled(folder):
            shutil.rmtree(folder, ignore_errors=True)


def _is_uninstalled(folder: Path) -> bool:
    with suppress(OSError, ValueError):
        return not all(Path(path).exists() for path in json.loads((folder / _ORIGIN).read_bytes()))
    return False


@cache
def _fingerprint(module: str) -> str:
    needed, waiting = {module}, [module]
    while waiting:
        found = _imports(waiting.pop()) - needed
        needed |= found
        waiting += found
    digest = hashlib.sha256(_toolchain().encode())
    for name in sorted(needed):
        digest.update(_content(name))
    return digest.hexdigest()[:16]


@cache
def _stamp(module: str) -> str:
    """Changes with any file of the module's game. Cheaper than a fingerprint, but less exact."""
    digest = hashlib.sha256(_toolchain().encode())
    for name, path in sorted(_sources().items()):
        if name.split(".")[1:2] == module.split(".")[1:2]:
            status = Path(path).stat()
            digest.update(f"{name} {status.st_size} {status.st_mtime_ns}".encode())
    return digest.hexdigest()[:16]


@cache
def _imports(module: str) -> set[str]:
    """Our modules among the names that a module's top level uses, as Python compiled it."""
    code = SourceFileLoader(module, _sources()[module]).get_code(module)
    names = code.co_names if code else ()
    ours = {name for name in names if name in _sources()}
    return ours | ({f"{package}.{name}" for package in ours for name in names} & _sources().keys())


@cache
def _content(module: str) -> bytes:
    return Path(_sources()[module]).read_bytes()


@cache
def _sources() -> dict[str, str]:
    """Our modules' files. Listed, not probed: on Windows, `Scene.py` would find `scene.py`."""
    found = {}
    for folder, folders, names in os.walk(PACKAGE):
        folders[:] = [name for name in folders if name != "__pycache__"]
        package = PACKAGE.name + folder[len(str(PACKAGE)) :].replace(os.sep, ".")
        for name in names:
            if name.endswith(".py"):
                module = f"{package}.{name[:-3]}".removesuffix(".__init__")
                found[module] = f"{folder}{os.sep}{name}"
    return found


@cache
def _toolchain() -> str:
    spec = find_spec("numba")
    installed = Path(spec.origin).stat().st_mtime_ns if spec and spec.origin else 0
    return f"{sys.version} {installed}"
