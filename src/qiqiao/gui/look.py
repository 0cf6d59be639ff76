"""Dresses Qt's widgets in the theme that the user, or else the system, has chosen."""

from dataclasses import asdict, replace
from pathlib import Path
from string import Template

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QPalette
from PySide6.QtWidgets import QApplication

from qiqiao.gui.settings import COLOUR_BLIND, THEME
from qiqiao.paint.theme import DARK, LIGHT, Theme, font, mixed

TEXT_SIZE = 14
_STYLE_FOLDER = Path(__file__).parent / "style"
_BLUE_FOR_JADE = "#2B84C6"  # Jade beside vermilion is the pair that colour-blind eyes confuse.

_theme = LIGHT


def theme() -> Theme:
    """Ask in every `paintEvent`: all widgets repaint when the theme changes."""
    return _theme


def apply_theme() -> None:
    global _theme
    system_is_dark = QApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
    _theme = {"light": LIGHT, "dark": DARK}.get(THEME.value, DARK if system_is_dark else LIGHT)
    if COLOUR_BLIND.value:
        _theme = replace(_theme, colour_blind=True, success=_BLUE_FOR_JADE)
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    shades = _shades(_theme)
    sheet = Template((_STYLE_FOLDER / "widgets.qss").read_text("utf-8")).substitute(shades)
    if sheet != application.styleSheet():
        # Qt takes three times as long to replace one sheet by another.
        application.setStyleSheet("")
        application.setPalette(_palette(shades))
        application.setStyleSheet(sheet)
        _use_our_font(application)


def _use_our_font(application: QApplication) -> None:
    """Each new style sheet brings back the system's own fonts for lists, menus and tooltips."""
    application.setFont(font(TEXT_SIZE))
    for widget in application.allWidgets():
        if not widget.testAttribute(Qt.WidgetAttribute.WA_SetFont):
            widget.setFont(QFont())  # An empty font makes it inherit afresh.


def _shades(theme: Theme) -> dict[str, str]:
    return asdict(theme) | {
        "soft": mixed(theme.paper, theme.ink, 0.11 if theme.dark else 0.05).name(),
        "hover": mixed(theme.paper, theme.ink, 0.17 if theme.dark else 0.10).name(),
        "faint": mixed(theme.paper, theme.ink, 0.34).name(),
        "chosen": mixed(theme.surface, theme.hint, 0.30).name(),
        "accent_hover": mixed(theme.accent, "#000000", 0.12).name(),
        "folder": _STYLE_FOLDER.as_posix(),
    }


def _palette(shades: dict[str, str]) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(shades["soft"]), QColor(shades["paper"]))
    texts = (role.WindowText, role.Text, role.ButtonText, role.HighlightedText)
    for shade, roles in {
        "ink": texts,
        "surface": (role.Base,),
        "paper": (role.AlternateBase,),
        "muted": (role.PlaceholderText,),
        "chosen": (role.Highlight,),
        "accent": (role.Link, role.Accent),
    }.items():
        for each in roles:
            palette.setColor(each, QColor(shades[shade]))
    for each in texts:
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(shades["faint"]))
    return palette
