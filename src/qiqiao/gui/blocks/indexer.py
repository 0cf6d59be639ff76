"""Reads through a replay in short slices, so that a long one does not hold up the window."""

from PySide6.QtCore import QObject, QTimer, Signal

from qiqiao.blocks.playback import Playback


class Indexer(QObject):
    progressed = Signal(int)  # per cent
    finished = Signal(object)  # the Playback

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._playback: Playback | None = None
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._step)

    @property
    def busy(self) -> bool:
        return self._timer.isActive()

    def start(self, playback: Playback) -> None:
        """The first slice is read at once, and a short replay needs no other."""
        self._playback = playback
        self._timer.start(0)
        self._step()

    def stop(self) -> None:
        self._timer.stop()

    def _step(self) -> None:
        playback = self._playback
        if playback and not playback.indexed:
            playback.index()
            self.progressed.emit(100 * playback.indexed_time // max(playback.replay.duration, 1))
        if not playback or playback.indexed:
            self.stop()
            self.finished.emit(playback)
