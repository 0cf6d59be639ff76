"""Names the folder that holds a module's compiled kernels. Needs no Numba.

Numba's own cache misses a change in a callee, table or constant in another file, and then runs
the old code. So the folder is named by a hash of the module and of all that it imports from us.
"""

import hashlib
import os
import re
import sys
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from qiqiao.folders import cache_folder

_SOURCE_ROOT = Path(__file__).parent.parent
_IMPORT = re.compile(rb"^(?:from (qiqiao[\w.]*) import (\([^)]*\)|.*)|import (qiqiao[\w.]*))", re.M)


def kernel_folder(module: str) -> Path:
    return cache_folder() / "kernels" / f"{module}-{_fingerprint(module)}"


@cache
def _fingerprint(module: str) -> str:
    digest = hashlib.sha256(_toolchain().encode())
    for name in sorted(_with_its_imports(module)):
        digest.update(_source(name))
    return digest.hexdigest()[:16]


@cache
def _toolchain() -> str:
    spec = find_spec("numba")
    installed = Path(spec.origin).stat().st_mtime_ns if spec and spec.origin else 0
    return f"{sys.version} {_SOURCE_ROOT} {installed} {os.environ.get('NUMBA_BOUNDSCHECK')}"


def _with_its_imports(module: str) -> set[str]:
    found, waiting = set(), [module]
    while waiting:
        if (name := waiting.pop()) not in found:
            found.add(name)
            waiting += _imports(name)
    return found


@cache
def _imports(module: str) -> list[str]:
    found = []
    for package, names, plain in _IMPORT.findall(_source(module)):
        parent = (plain or package).decode()
        children = [f"{parent}.{name.decode()}" for name in re.findall(rb"\w+", names)]
        found += [child if _source(child) else parent for child in children] or [parent]
    return found


@cache
def _source(module: str) -> bytes:
    stem = _SOURCE_ROOT.joinpath(*module.split("."))
    for path in (stem.with_suffix(".py"), stem / "__init__.py"):
        if path.is_file():
            return path.read_bytes()
    return b""
