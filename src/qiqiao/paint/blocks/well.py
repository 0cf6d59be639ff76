"""Paints a scene. What changes only from piece to piece is kept as one picture."""

from PySide6.QtCore import QPointF, QSizeF
from PySide6.QtGui import QColor, QPainter, QPixmap

from qiqiao.paint.blocks.cabinet import paint_boxes, paint_scoreboard, paint_well
from qiqiao.paint.blocks.cells import palette
from qiqiao.paint.blocks.picture import Picture
from qiqiao.paint.blocks.scene import Layout, Scene, lay_out
from qiqiao.paint.blocks.words import paint_banner, paint_figures, paint_guide, paint_remarks
from qiqiao.paint.theme import Theme, faded


class WellPainter:
    """Keep one for each place on the screen: it remembers its last picture."""

    def __init__(self, bare: bool = False) -> None:
        """A `bare` picture is only the well. Any other lies on paper, which is quicker to paint."""
        self.bare = bare
        self._backdrop, self._still = QPixmap(), QPixmap()
        self._backdrop_of: object = None
        self._still_of: object = None

    def paint(
        self, painter: QPainter, size: QSizeF, scene: Scene, theme: Theme, original: bool = False
    ) -> None:
        scale = painter.device().devicePixelRatioF()
        layout = lay_out(scene.rules, size.width(), size.height(), scale, self.bare)
        picture = Picture(scene, layout, theme, palette(scene.rules, theme, original))
        painter.drawPixmap(self._corner(layout), self._still_picture(picture, scale))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        picture.paint_motion(painter)
        if not self.bare:
            paint_remarks(painter, scene, layout, theme)
            paint_figures(painter, scene, layout, theme)
        paint_banner(painter, scene, layout)

    def _ground(self, theme: Theme) -> QColor:
        return faded(theme.paper, 0 if self.bare else 1)

    @staticmethod
    def _corner(layout: Layout) -> QPointF:
        """A multiple of four is a whole device pixel at scales such as 1.25 and 1.5 too."""
        return QPointF(layout.bounds.left() // 4 * 4, layout.bounds.top() // 4 * 4)

    def _still_picture(self, picture: Picture, scale: float) -> QPixmap:
        scene, layout, corner = picture.scene, picture.layout, self._corner(picture.layout)
        captions = tuple(caption for caption, _ in scene.figures)
        backdrop_of = (scene.rules, layout, picture.theme, scale, captions, scene.guide)
        if backdrop_of != self._backdrop_of:
            self._backdrop_of = backdrop_of
            self._backdrop = QPixmap(((layout.bounds.size() + QSizeF(6, 6)) * scale).toSize())
            self._backdrop.setDevicePixelRatio(scale)
            self._backdrop.fill(self._ground(picture.theme))
            with QPainter(self._backdrop) as painter:
                painter.translate(-corner)
                paint_well(painter, scene.rules, layout, picture.theme)
                if not self.bare:
                    paint_boxes(painter, scene.rules, layout, picture.theme)
                    paint_scoreboard(painter, captions, layout, picture.theme)
                    paint_guide(painter, scene, layout)
        still_of = (
            backdrop_of,
            picture.inks,
            scene.field,
            scene.lost,
            scene.hold,
            scene.can_hold,
            scene.preview,
        )
        if still_of != self._still_of:
            self._still_of, self._still = still_of, self._backdrop.copy()
            with QPainter(self._still) as painter:
                painter.translate(-corner)
                picture.paint_stack(painter)
                if not self.bare:
                    picture.paint_waiting_pieces(painter)
        return self._still
