"""The words on and beside a well."""

from functools import lru_cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter

from qiqiao.paint.blocks.scene import Layout, Scene
from qiqiao.paint.theme import Theme, faded, font

_CENTRE = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip
_ANY_DIGIT = str.maketrans("123456789", "0" * 9)


def paint_caption(painter: QPainter, area: QRectF, text: str, cell: float, theme: Theme) -> None:
    _write(painter, area, text, max(0.42 * cell, 10), QColor(theme.muted))


def paint_figures(painter: QPainter, scene: Scene, layout: Layout, theme: Theme) -> None:
    side, unit = layout.left, max(layout.cell, 18)
    for above, (caption, value) in enumerate(reversed(scene.figures), 1):
        top = side.bottom() - (2 * above - 0.4) * unit
        paint_caption(
            painter, QRectF(side.left(), top, side.width(), 0.6 * unit), caption, unit, theme
        )
        place = QRectF(side.left(), top + 0.6 * unit, side.width(), unit)
        _write(painter, place, value, 0.85 * unit, QColor(theme.ink))


def paint_remarks(painter: QPainter, scene: Scene, layout: Layout, theme: Theme) -> None:
    cell, hold = layout.cell, layout.hold
    top = hold.bottom() + 0.6 * cell if scene.rules.hold else hold.top()
    for line, text in enumerate(scene.remarks):
        colour = faded(theme.success if line else theme.ink, scene.remarks_opacity)
        place = QRectF(hold.left(), top + 0.9 * line * cell, hold.width(), 0.9 * cell)
        _write(painter, place, text, (0.52 if line else 0.68) * cell, colour)


def paint_banner(painter: QPainter, scene: Scene, layout: Layout, theme: Theme) -> None:
    if not scene.banner:
        return
    well, cell = layout.well, layout.cell
    size = min((3 if scene.banner.isdigit() else 0.7) * cell, well.height() / 3)
    band = QRectF(well.left(), well.top() + 0.36 * well.height() - size, well.width(), 2 * size)
    if not scene.banner.isdigit():
        painter.fillRect(band, faded(theme.surface, 0.88))
    _write(painter, band.adjusted(cell / 2, 0, -cell / 2, 0), scene.banner, size, QColor(theme.ink))


def _write(painter: QPainter, area: QRectF, text: str, size: float, colour: QColor) -> None:
    painter.setFont(_fitting_font(text.translate(_ANY_DIGIT), size, area.width()))
    painter.setPen(colour)
    painter.drawText(area, _CENTRE, text)


@lru_cache(maxsize=256)
def _fitting_font(text: str, size: float, room: float) -> QFont:
    needed = QFontMetricsF(font(size, bold=True)).horizontalAdvance(text)
    return font(size if needed <= room else int(size * room / needed), bold=True)
