"""Public names that are imported at first use, so that a package is quick to import."""

import sys
from collections.abc import Callable, Mapping
from importlib import import_module
from typing import Any


def resolve(target: str) -> Any:
    """The object that "package.module:name" names."""
    module, _, name = target.partition(":")
    return getattr(import_module(module), name)


def exports(package: str, homes: Mapping[str, str]) -> Callable[[str], Any]:
    """A `__getattr__` for `package`. `homes` gives the submodule that defines each name."""

    def find(name: str) -> Any:
        if name == "__all__":
            return list(homes)
        if name not in homes:
            raise AttributeError(f"module {package!r} has no attribute {name!r}")
        home = homes[name].removeprefix(f"{package}.")
        value = resolve(f"{package}.{home}:{name}")
        setattr(sys.modules[package], name, value)
        return value

    return find
