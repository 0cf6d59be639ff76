"""Lets commands and library calls paint where there is no window."""

from PySide6.QtCore import QBuffer
from PySide6.QtGui import QGuiApplication


def ensure_application() -> None:
    """Fonts and PDF need a Qt application. Make one that needs no display, if there is none."""
    if QGuiApplication.instance() is None:
        QGuiApplication(["qiqiao", "-platform", "offscreen"])


def finished_pdf(buffer: QBuffer) -> bytes:
    """What a QPdfWriter has written to `buffer`."""
    # Qt 6.8.0 leaves the document's information unclosed. Offsets hold: the length is the same.
    return bytes(buffer.data().data()).replace(b"/False\n2\nendobj", b"/False>>\nendobj", 1)
