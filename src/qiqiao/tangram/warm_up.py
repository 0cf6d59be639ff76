"""The table needs no compiled code, only Shapely, whose import would hold up the window."""

from importlib import import_module


def warm_up() -> None:
    import_module("qiqiao.tangram.play.progress")
