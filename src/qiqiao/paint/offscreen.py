"""Lets commands and library calls paint where there is no window."""

from PySide6.QtGui import QGuiApplication


def ensure_application() -> None:
    """Fonts and PDF need a Qt application. Make one that needs no display, if there is none."""
    if QGuiApplication.instance() is None:
        QGuiApplication(["qiqiao", "-platform", "offscreen"])
