"""The words on and beside a well."""

from functools import lru_cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter

from qiqiao.paint.blocks.scene import Layout, Scene
from qiqiao.paint.theme import DARK, Theme, faded, font

_CENTRE = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip
_ANY_DIGIT = str.maketrans("123456789", "0" * 9)


def paint_caption(painter: QPainter, area: QRectF, text: str, cell: float, theme: Theme) -> None:
    _write(painter, area, text, max(0.42 * cell, 10), QColor(theme.muted))


def paint_figures(painter: QPainter, scene: Scene, layout: Layout, theme: Theme) -> None:
    if not scene.figures:
        return
    _, places = layout.scoreboard(len(scene.figures))
    for (_, value), place in zip(scene.figures, places, strict=True):
        _write(painter, place, value, 0.88 * place.height(), QColor(theme.ink))
    if scene.progress is not None:
        last, thick = places[-1], 0.2 * layout.unit
        track = QRectF(last.left() + thick, last.bottom() + thick, last.width() - 2 * thick, thick)
        painter.setPen(Qt.PenStyle.NoPen)
        for share, colour in ((1, theme.line), (min(scene.progress, 1), theme.success)):
            painter.setBrush(QColor(colour))
            bar = track.adjusted(0, 0, (share - 1) * track.width(), 0)
            painter.drawRoundedRect(bar, thick / 2, thick / 2)


def paint_remarks(painter: QPainter, scene: Scene, layout: Layout, theme: Theme) -> None:
    cell, hold = layout.unit, layout.hold
    top = hold.bottom() + 0.6 * cell if scene.rules.hold else hold.top()
    tone = theme.accent if scene.bad_news else theme.success
    for line, text in enumerate(scene.remarks):
        colour = faded(tone if line else theme.ink, scene.remarks_opacity)
        place = QRectF(hold.left(), top + 0.9 * line * cell, hold.width(), 0.9 * cell)
        _write(painter, place, text, (0.52 if line else 0.68) * cell, colour)


def paint_banner(painter: QPainter, scene: Scene, layout: Layout) -> None:
    if not scene.banner:
        return
    well, cell = layout.well, layout.cell
    size = min((3 if scene.banner.isdigit() else 0.7) * cell, well.height() / 3)
    band = QRectF(well.left(), well.top() + 0.25 * well.height() - size, well.width(), 2 * size)
    if not scene.banner.isdigit():
        painter.fillRect(band, faded(DARK.line, 0.9))
    _write(painter, band.adjusted(cell / 2, 0, -cell / 2, 0), scene.banner, size, QColor(DARK.ink))


def paint_guide(painter: QPainter, scene: Scene, layout: Layout) -> None:
    """Key caps to the left of the well's middle, and what they do to its right."""
    well, unit = layout.well, min(layout.cell, layout.well.width() / 10, layout.well.height() / 20)
    for line, (keys, text) in enumerate(scene.guide):
        top = well.center().y() + (1.7 * line - 2) * unit
        cap = QRectF(well.center().x() - 3.4 * unit, top, 3.2 * unit, 1.25 * unit)
        painter.setPen(faded(DARK.ink, 0.35))
        painter.setBrush(faded(DARK.ink, 0.1))
        painter.drawRoundedRect(cap, unit / 4, unit / 4)
        for place, words in ((cap, keys), (cap.translated(3.6 * unit, 0), text)):
            _write(painter, place.adjusted(4, 0, -4, 0), words, 0.62 * unit, faded(DARK.ink, 0.85))


def _write(painter: QPainter, area: QRectF, text: str, size: float, colour: QColor) -> None:
    painter.setFont(_fitting_font(text.translate(_ANY_DIGIT), size, area.width()))
    painter.setPen(colour)
    painter.drawText(area, _CENTRE, text)


@lru_cache(maxsize=256)
def _fitting_font(text: str, size: float, room: float) -> QFont:
    needed = QFontMetricsF(font(size, bold=True)).horizontalAdvance(text)
    return font(size if needed <= room else int(size * room / needed), bold=True)
