"""The parts of a scene: the well and its boxes, the stack, and what moves."""

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPen

from qiqiao.blocks.rules import GARBAGE, Box, Piece
from qiqiao.language import tr
from qiqiao.paint.blocks.cells import GHOST, HINT, Ink, paint_cells, paint_shape, sprite
from qiqiao.paint.blocks.scene import CAPTION, COVER, RIM, Flash, Layout, Scene
from qiqiao.paint.blocks.words import paint_caption
from qiqiao.paint.theme import Theme, faded, mixed


def paint_grid(painter: QPainter, well: QRectF, cell: float, theme: Theme) -> None:
    """Lines between the cells, counted from the bottom left corner."""
    xs = [well.left() + cell * x for x in range(1, round(well.width() / cell))]
    ys = [well.bottom() - cell * y for y in range(1, int(well.height() / cell + 0.99))]
    painter.setPen(QPen(faded(theme.ink, 0.05), 1))
    painter.drawLines([QLineF(x, well.top(), x, well.bottom()) for x in xs])
    painter.drawLines([QLineF(well.left(), y, well.right(), y) for y in ys])


def paint_trail(painter: QPainter, area: QRectF, colour: str, strength: float) -> None:
    """The streak above a piece that has dropped."""
    streak = QLinearGradient(area.topLeft(), area.bottomLeft())
    streak.setStops([(0, faded(colour, 0)), (1, faded(colour, 0.3 * strength))])
    painter.fillRect(area, streak)


class Picture:
    def __init__(self, scene: Scene, layout: Layout, theme: Theme, inks: dict[int, Ink]) -> None:
        self.scene, self.layout, self.theme, self.inks = scene, layout, theme, inks
        self.rules, self.cell = scene.rules, layout.cell

    def paint_backdrop(self, painter: QPainter, bare: bool) -> None:
        layout, theme, rim = self.layout, self.theme, RIM * self.cell
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        wall = mixed(theme.line, theme.ink, 0.06)
        painter.setBrush(wall)
        painter.drawRoundedRect(layout.well.adjusted(-rim, -rim, rim, rim), 2 * rim, 2 * rim)
        painter.setBrush(QColor(theme.sunken))
        painter.drawRoundedRect(layout.well, rim, rim)
        if layout.sky:  # Pieces come in from above, so the well is open there.
            mouth = layout.well.adjusted(0, -rim, 0, rim - layout.well.height())
            painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
            painter.fillRect(mouth.adjusted(-rim, 0, rim, 0), wall)
            painter.fillRect(mouth, QColor(theme.sunken))
        if self.rules.cover:
            self._paint_cover(painter)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        paint_grid(painter, layout.well, self.cell, theme)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if not bare:
            self._paint_boxes(painter, tr("Hold"), (layout.hold,) * self.rules.hold)
            self._paint_boxes(painter, tr("Next"), layout.previews)

    def _paint_cover(self, painter: QPainter) -> None:
        """A row of roof tiles."""
        well, cell = self.layout.well, self.cell
        roof = QRectF(well.left(), well.top() - COVER * cell, well.width(), COVER * cell)
        colour = mixed(self.theme.accent, "#2A1512", 0.35)
        painter.setBrush(colour)
        painter.drawRoundedRect(roof.adjusted(-0.5 * cell, 0, 0.5 * cell, 0), cell / 4, cell / 4)
        painter.setPen(QPen(faded(self.theme.hint, 0.55), max(1, cell / 22)))
        for x in range(self.rules.width):
            tile = QRectF(roof.left() + x * cell, roof.top() + 0.05 * cell, cell, cell)
            painter.drawArc(tile, 180 * 16, 180 * 16)
        ridge = roof.top() + 0.3 * cell
        painter.drawLine(QLineF(roof.left(), ridge, roof.right(), ridge))

    def _paint_boxes(self, painter: QPainter, caption: str, boxes: tuple[QRectF, ...]) -> None:
        painter.setPen(QColor(self.theme.line))
        painter.setBrush(QColor(self.theme.surface))
        for box in boxes:
            painter.drawRoundedRect(
                box.toRect().toRectF().adjusted(0.5, 0.5, -0.5, -0.5), self.cell / 3, self.cell / 3
            )
        for box in boxes[:1]:
            above = QRectF(
                box.left(), box.top() - CAPTION * self.cell, box.width(), 0.8 * self.cell
            )
            paint_caption(painter, above, caption, self.cell, self.theme)

    def paint_stack(self, painter: QPainter) -> None:
        width, cell, scale = self.rules.width, self.cell, painter.device().devicePixelRatioF()
        shown = self.scene.field[: width * (self.rules.visible + round(self.layout.sky / cell))]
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
        paint_shape(painter, self.rules.cells(piece), ink, room, 0.8 * self.cell)

    def paint_motion(self, painter: QPainter) -> None:
        scene, layout = self.scene, self.layout
        self._paint_garbage_meter(painter)
        painter.save()
        painter.setClipRect(
            layout.well.adjusted(0, -layout.sky, 0, 0), Qt.ClipOperation.IntersectClip
        )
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
            painter.setPen(QPen(QColor(self.theme.ink), 2))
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
        for y in flash.rows:
            band, thinner = (
                self.layout.cells(Box(0, y, self.rules.width - 1, y)),
                flash.progress * cell / 2,
            )
            painter.fillRect(band, faded(self.theme.hint, 0.45 * left * left))
            painter.fillRect(band.adjusted(0, thinner, 0, -thinner), faded("#FFFFFF", 0.9 * left))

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
