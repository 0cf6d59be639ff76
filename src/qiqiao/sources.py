"""Which of our modules a module imports, found by reading them instead of running them."""

import re
from functools import cache
from pathlib import Path

ROOT = Path(__file__).parent.parent
_IMPORT = re.compile(rb"^(?:from (qiqiao[\w.]*) import (\([^)]*\)|.*)|import (qiqiao[\w.]*))", re.M)


def with_its_imports(module: str) -> list[str]:
    """`module` and all that it imports from us at its top level, each after those it needs."""
    order: list[str] = []
    seen: set[str] = set()

    def visit(name: str) -> None:
        if name not in seen:
            seen.add(name)
            for imported in _imports(name):
                visit(imported)
            order.append(name)

    visit(module)
    return order


@cache
def _imports(module: str) -> list[str]:
    found = []
    for package, names, plain in _IMPORT.findall(source(module)):
        parent = (plain or package).decode()
        children = [f"{parent}.{name.decode()}" for name in re.findall(rb"\w+", names)]
        found += [child if source(child) else parent for child in children] or [parent]
    return found


@cache
def source(module: str) -> bytes:
    stem = ROOT.joinpath(*module.split("."))
    for path in (stem.with_suffix(".py"), stem / "__init__.py"):
        if path.is_file():
            return path.read_bytes()
    return b""
