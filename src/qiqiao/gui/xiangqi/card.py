"""The picture on the home screen: a close look at a game that has just opened."""

from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPixmap

from qiqiao.paint.theme import Theme
from qiqiao.paint.xiangqi import Coordinates, Scene, Style, paint_board
from qiqiao.xiangqi.moves import Move
from qiqiao.xiangqi.position import Position

_OPENING = "9/9/2n1b1n2/p1p1p3p/1c4p2/2P4R1/P3P1P1P/1CN1C1N2/9/R1BAKAB2"
_CELLS_ACROSS, _MOST_CELLS_DOWN = 6.0, 7.0


def paint_card(painter: QPainter, area: QRectF, theme: Theme) -> None:
    scale = painter.device().devicePixelRatioF()
    painter.drawPixmap(area.topLeft(), _picture(area.width(), area.height(), scale, theme.dark))


@lru_cache(maxsize=1)
def _picture(width: float, height: float, scale: float, dark: bool) -> QPixmap:
    picture = QPixmap(round(width * scale) + 1, round(height * scale) + 1)
    picture.setDevicePixelRatio(scale)
    cell = max(width / _CELLS_ACROSS, height / _MOST_CELLS_DOWN)
    board = QRectF(0, 0, 9.4 * cell, 10.4 * cell)
    board.moveCenter(QPointF(width / 2, height / 2 - cell / 2))
    scene = Scene(Position.from_fen(_OPENING).pieces, last_move=Move.from_iccs("h2e2"))
    with QPainter(picture) as painter:
        paint_board(painter, board, scene, Style(coordinates=Coordinates.NONE, dim=dark))
    return picture
