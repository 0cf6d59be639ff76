"""The next few figures, in whatever room the side panel has left."""

from PySide6.QtCore import QModelIndex, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from qiqiao.gui.tangram.thumbnails import Thumbnails
from qiqiao.gui.widgets import caption
from qiqiao.language import tr
from qiqiao.tangram.play.playlist import Playlist

_COLUMNS, _MOST_ROWS = 3, 2
_TITLE_HEIGHT = 20


class ComingUp(QWidget):
    chosen = Signal(int)  # How many figures ahead.

    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self._title = caption(tr("Coming up"))
        self._title.setParent(self)
        self.thumbnails = Thumbnails(84)
        self.thumbnails.setParent(self)
        self.thumbnails.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # Keys reach them by Next figure.
        self.thumbnails.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.thumbnails.clicked.connect(self._choose)

    def show_after(self, playlist: Playlist, solved: set[str]) -> None:
        ahead = range(1, min(len(playlist.figures), _COLUMNS * _MOST_ROWS + 1))
        self.thumbnails.solved = solved
        self.thumbnails.show_figures([playlist.stepped(steps).figure for steps in ahead])

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Only whole rows are shown, and none in a low window."""
        row_height = self.thumbnails.row_height
        height = row_height * max(0, min(_MOST_ROWS, (self.height() - _TITLE_HEIGHT) // row_height))
        top = self.height() - height
        self._title.setGeometry(0, top - _TITLE_HEIGHT, self.width(), _TITLE_HEIGHT)
        self.thumbnails.setGeometry(0, top, self.width(), height)
        for part in (self._title, self.thumbnails):
            part.setVisible(height > 0)

    def _choose(self, index: QModelIndex) -> None:
        self.chosen.emit(index.row() + 1)
