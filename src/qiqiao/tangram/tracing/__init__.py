"""From the pixels of a picture to a figure that can be played."""

from qiqiao.tangram.tracing.recognition import NoFigure, trace

__all__ = ["NoFigure", "trace"]
