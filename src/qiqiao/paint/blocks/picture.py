"""What is in a well and its boxes: the stack, the waiting pieces, and what moves."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPen

from qiqiao.blocks.rules import GARBAGE, Box, Piece
from qiqiao.paint.blocks.cells import GHOST, HINT, Ink, paint_cells, paint_shape, sprite
from qiqiao.paint.blocks.scene import Flash, Layout, Scene
from qiqiao.paint.theme import Theme, faded

DANGER_ROWS = 4  # A stack this near the top makes the well glow red.


def paint_trail(painter: QPainter, area: QRectF, colour: str, strength: float) -> None:
    """The streak above a piece that has dropped."""
    streak = QLinearGradient(area.topLeft(), area.bottomLeft())
    streak.setStops([(0, faded(colour, 0)), (1, faded(colour, 0.3 * strength))])
    painter.fillRect(area, streak)


class Picture:
    def __init__(self, scene: Scene, layout: Layout, theme: Theme, inks: dict[int, Ink]) -> None:
        self.scene, self.layout, self.theme, self.inks = scene, layout, theme, inks
        self.rules, self.cell = scene.rules, layout.cell

    def paint_stack(self, painter: QPainter) -> None:
        width, cell, scale = self.rules.width, self.cell, painter.device().devicePixelRatioF()
        shown = self.scene.field[: width * (self.rules.visible + round(self.layout.sky / cell))]
        if any(shown[width * max(self.rules.visible - DANGER_ROWS, DANGER_ROWS) :]):
            self._paint_danger(painter)
        codes = set(shown) - {0}
        sprites = {
            code: sprite(self.inks[GARBAGE if self.scene.lost else code], cell, scale)
            for code in codes
        }
        left, bottom = self.layout.origin.x(), self.layout.origin.y()
        for index, code in enumerate(shown):
            if code:
                place = QPointF(left + index % width * cell, bottom - index // width * cell)
                painter.drawPixmap(place, sprites[code])

    def _paint_danger(self, painter: QPainter) -> None:
        inside, red = self.layout.inside, self.theme.accent
        peak = self.layout.sky / inside.height()
        end = peak + 1.5 * DANGER_ROWS * self.cell / inside.height()
        glow = QLinearGradient(inside.topLeft(), inside.bottomLeft())
        glow.setStops([(0, faded(red, 0)), (peak, faded(red, 0.4)), (min(end, 1), faded(red, 0))])
        painter.fillRect(inside, glow)

    def paint_waiting_pieces(self, painter: QPainter) -> None:
        scene = self.scene
        for piece, box in zip(scene.preview, self.layout.previews, strict=False):
            self._paint_in_box(painter, piece, box, self.inks[piece.shape + 1])
        if scene.hold:
            ink = self.inks[scene.hold.shape + 1 if scene.can_hold else GARBAGE]
            self._paint_in_box(painter, scene.hold, self.layout.hold, ink)

    def _paint_in_box(self, painter: QPainter, piece: Piece, box: QRectF, ink: Ink) -> None:
        margin = 0.25 * self.cell
        room = box.adjusted(margin, margin, -margin, -margin)
        paint_shape(
            painter, self.rules.cells(piece), ink, room, min(0.85 * self.cell, room.width() / 4)
        )

    def paint_motion(self, painter: QPainter) -> None:
        scene, layout = self.scene, self.layout
        self._paint_garbage_meter(painter)
        painter.save()
        painter.setClipRect(layout.inside, Qt.ClipOperation.IntersectClip)
        if scene.flash:
            self._paint_flash(painter, scene.flash)
        if scene.ghost:
            self._paint_piece(
                painter, scene.ghost, Ink(self.inks[scene.ghost.shape + 1].colour, GHOST)
            )
        if scene.hint:
            self._paint_piece(painter, scene.hint, Ink(self.theme.hint, HINT))
        if scene.piece:
            painter.setOpacity(1 - 0.4 * scene.resting)
            self._paint_piece(
                painter, scene.piece, self.inks[scene.piece.shape + 1], scene.fraction
            )
        painter.restore()
        if scene.cursor:
            painter.setPen(QPen(QColor("white"), 2))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(layout.cells(Box(*scene.cursor, *scene.cursor)), 4, 4)

    def _paint_piece(self, painter: QPainter, piece: Piece, ink: Ink, lower: float = 0) -> None:
        origin = self.layout.origin + QPointF(0, lower * self.cell)
        paint_cells(painter, self.rules.cells(piece), ink, origin, self.cell)

    def _paint_flash(self, painter: QPainter, flash: Flash) -> None:
        left, cell = 1 - flash.progress, self.cell
        cells = self.rules.cells(flash.piece)
        area = self.layout.cells(Box.around(cells))
        if flash.dropped:
            streak = area.adjusted(0, -min(flash.dropped, 8) * cell, 0, -area.height())
            paint_trail(painter, streak, self.inks[flash.piece.shape + 1].colour, left)
        for x, y in () if flash.rows else cells:
            painter.fillRect(self.layout.cells(Box(x, y, x, y)), faded("#FFFFFF", 0.45 * left))
        thinner = flash.progress * cell / 2
        for y in flash.rows:
            band = self.layout.cells(Box(0, y, self.rules.width - 1, y))
            self._paint_sparks(painter, y, flash.progress)
            painter.fillRect(band, faded(self.theme.hint, 0.45 * left * left))
            painter.fillRect(band.adjusted(0, thinner, 0, -thinner), faded("#FFFFFF", 0.9 * left))

    def _paint_sparks(self, painter: QPainter, y: int, progress: float) -> None:
        """Each cell of a cleared row throws up a spark. The steps of 7 scatter their heights."""
        colour, size = faded(self.theme.hint, 1 - progress**2), 0.3 * self.cell * (1 - progress / 2)
        for x in range(self.rules.width):
            lift = (0.6 + 0.5 * (7 * (x + 3 * y) % 5)) * progress**0.6 * self.cell
            middle = self.layout.cells(Box(x, y, x, y)).center()
            painter.fillRect(QRectF(middle.x() - size / 2, middle.y() - lift, size, size), colour)

    def _paint_garbage_meter(self, painter: QPainter) -> None:
        """Lines that can rise now are solid, and the others hollow."""
        well, cell = self.layout.well, self.cell
        for line in range(min(self.scene.garbage, self.rules.visible)):
            ready = line < self.scene.garbage_ready
            painter.setPen(QColor(self.theme.accent if ready else self.theme.hint))
            painter.setBrush(QColor(self.theme.accent) if ready else faded(self.theme.hint, 0.3))
            top = well.bottom() - (line + 0.92) * cell
            painter.drawRoundedRect(
                QRectF(well.left() - 0.62 * cell, top, 0.32 * cell, 0.84 * cell), 2, 2
            )
