"""The built-in engine. `Engine` searches in this process; `qiqiao xiangqi engine` serves UCI."""

from typing import TYPE_CHECKING

from qiqiao.lazy import exports

if TYPE_CHECKING:
    from qiqiao.xiangqi.engine.limits import Limits
    from qiqiao.xiangqi.engine.thinking import Engine

__all__ = ["Engine", "Limits"]
__getattr__ = exports(__name__, {"Engine": "thinking", "Limits": "limits"})
