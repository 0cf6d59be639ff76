"""A scrolling grid of figures. Only those in view are painted, so thousands cost no more."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import (
    QModelIndex,
    QPersistentModelIndex,
    QPointF,
    QRectF,
    QSize,
    QStringListModel,
    Qt,
)
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from qiqiao.gui.look import theme
from qiqiao.gui.tangram.names import name_of
from qiqiao.language import tr
from qiqiao.paint.icons import paint_icon
from qiqiao.paint.tangram import paint_thumbnail, silhouette_colour
from qiqiao.paint.tangram_scenes import paint_difficulty
from qiqiao.paint.theme import RADIUS, font
from qiqiao.tangram.figure import Figure

_CAPTION = 42
Index = QModelIndex | QPersistentModelIndex


class Thumbnails(QListView):
    """A tick marks the solved figures or, when `choosing`, those that are selected."""

    def __init__(self, least_width: int, *, choosing: bool = False) -> None:
        super().__init__()
        self.figures: list[Figure] = []
        self.solved: set[str] = set()
        self.choosing = choosing
        self.when_empty = ""
        self._least_width = least_width
        self.row_height = least_width + _CAPTION - 14
        # Qt's own model, because a layout asks about every row and Python would answer slowly.
        self._names = QStringListModel(self)
        self.setModel(self._names)
        self.setItemDelegate(_Card(self))
        self.setAccessibleName(tr("Figures"))
        self.setFlow(QListView.Flow.LeftToRight)
        self.setWrapping(True)
        self.setUniformItemSizes(True)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalScrollBar().setSingleStep(32)
        self.setStyleSheet("QListView { background: transparent; border: none; }")
        self.setMouseTracking(True)
        if choosing:
            self.setSelectionMode(QListView.SelectionMode.MultiSelection)

    @property
    def current(self) -> Figure | None:
        index = self.currentIndex()
        return self.figures[index.row()] if index.isValid() else None

    def show_figures(self, figures: Sequence[Figure]) -> None:
        self.figures = list(figures)
        self._names.setStringList([name_of(figure) for figure in figures])
        self.scrollToTop()

    def append(self, figures: Sequence[Figure]) -> None:
        first = len(self.figures)
        self.figures += figures
        self._names.insertRows(first, len(figures))
        self._names.blockSignals(True)
        for row, figure in enumerate(figures, first):
            self._names.setData(self._names.index(row), name_of(figure))
        self._names.blockSignals(False)

    def resizeEvent(self, event: QResizeEvent) -> None:
        room = self.viewport().width() - 2
        width = room // max(1, room // self._least_width)
        self.setGridSize(QSize(width, self.row_height))
        super().resizeEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.figures:
            with QPainter(self.viewport()) as painter:
                painter.setPen(QColor(theme().muted))
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(
                    self.viewport().rect().adjusted(48, 0, -48, 0), flags, self.when_empty
                )


class _Card(QStyledItemDelegate):
    def __init__(self, view: Thumbnails) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._view.gridSize()

    def paint(self, painter: QPainter, option: Any, index: Index) -> None:
        view, figure = self._view, self._view.figures[index.row()]
        card = QRectF(option.rect).adjusted(4.5, 4.5, -4.5, -4.5)
        lit = option.state & (QStyle.StateFlag.State_MouseOver | QStyle.StateFlag.State_HasFocus)
        selected = bool(option.state & QStyle.StateFlag.State_Selected)
        ticked = selected if view.choosing else figure.key in view.solved
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(QColor(theme().hint if lit else theme().line), 2 if lit else 1))
        painter.setBrush(QColor(theme().surface))
        painter.drawRoundedRect(card, RADIUS, RADIUS)
        colour = theme().success if ticked else silhouette_colour(theme(), small=True)
        rim = card.width() / 9
        paint_thumbnail(
            painter, card.adjusted(rim, rim, -rim, -_CAPTION - 2), figure.pieces, colour
        )
        self._paint_caption(painter, card, figure)
        if ticked:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(theme().success))
            disc = QRectF(card.right() - 27, card.top() + 7, 20, 20)
            painter.drawEllipse(disc)
            paint_icon(painter, disc.adjusted(2, 2, -2, -2), "tick", "#FFFFFF")
        painter.restore()

    def _paint_caption(self, painter: QPainter, card: QRectF, figure: Figure) -> None:
        line = QRectF(card.left() + 6, card.bottom() - _CAPTION + 2, card.width() - 12, 20)
        painter.setFont(font(13))
        painter.setPen(QColor(theme().ink))
        name = painter.fontMetrics().elidedText(
            name_of(figure), Qt.TextElideMode.ElideRight, int(line.width())
        )
        painter.drawText(line, Qt.AlignmentFlag.AlignCenter, name)
        if figure.difficulty:
            centre = QPointF(card.center().x(), card.bottom() - 12)
            paint_difficulty(painter, centre, figure.difficulty, theme())
