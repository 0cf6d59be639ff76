"""Real key and mouse events, sent through the X server by xdotool."""

import subprocess
from functools import cache

# The shell ends the server when our end of its input closes, however this process ends.
_SERVER = "Xvfb -displayfd 1 -screen 0 1600x1000x24 -nolisten tcp -noreset & read _; kill $!"


@cache
def _x_server():
    pipe = subprocess.PIPE
    server = subprocess.Popen(
        ["sh", "-c", _SERVER], stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL
    )
    return server, f":{int(server.stdout.readline())}"


def start_x_server():
    """The DISPLAY of this process's own X server."""
    return _x_server()[1]


class Desk:
    """Each call returns when the window has handled the events. Keys have X names: Left, ctrl+z.

    Points are a widget's own QPoint or QPointF; with none, its centre is meant.
    """

    LEFT, RIGHT, WHEEL_UP, WHEEL_DOWN = 1, 3, 4, 5

    def __init__(self):
        self._held = set()

    def key(self, *keys):
        self._send("key", "--delay", 8, *keys)

    def hold(self, key):
        self._held.add(key)
        self._send("keydown", key)

    def release(self, key):
        self._held.discard(key)
        self._send("keyup", key)

    def move(self, widget, point=None):
        place = widget.mapToGlobal(widget.rect().center() if point is None else point)
        self._send("mousemove", round(place.x()), round(place.y()))

    def click(self, widget, point=None, button=LEFT, times=1):
        self.move(widget, point)
        # Newer Qt takes two presses within one millisecond for no double click.
        self._send(*["mousedown", button, "mouseup", button, "sleep", 0.004] * times)

    def drag(self, widget, start, end):
        self.move(widget, start)
        self._send("mousedown", self.LEFT)
        self.move(widget, (start + end) / 2)
        self.move(widget, end)
        self._send("mouseup", self.LEFT)

    def let_go(self):
        for key in list(self._held):
            self.release(key)
        self._send("mouseup", self.LEFT, "mousemove", 1599, 999)

    def _send(self, *words):
        from PySide6.QtGui import QGuiApplication

        subprocess.run(["xdotool", *map(str, words)], check=True)
        QGuiApplication.sync()
