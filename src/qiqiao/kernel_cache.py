"""Names the folder that holds a module's compiled kernels. Needs no Numba.

Numba's own cache misses a change in a callee, table or constant in another file, and then runs
the old code. So the folder is named by a hash of the module and of all that it imports from us.
"""

import hashlib
import os
import sys
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from qiqiao import sources
from qiqiao.folders import cache_folder


def kernel_folder(module: str) -> Path:
    return cache_folder() / "kernels" / f"{module}-{_fingerprint(module)}"


@cache
def _fingerprint(module: str) -> str:
    digest = hashlib.sha256(_toolchain().encode())
    for name in sorted(sources.with_its_imports(module)):
        digest.update(sources.source(name))
    return digest.hexdigest()[:16]


@cache
def _toolchain() -> str:
    spec = find_spec("numba")
    installed = Path(spec.origin).stat().st_mtime_ns if spec and spec.origin else 0
    return f"{sys.version} {sources.ROOT} {installed} {os.environ.get('NUMBA_BOUNDSCHECK')}"
