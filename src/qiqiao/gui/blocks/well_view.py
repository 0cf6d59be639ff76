"""A widget that shows a game, or a still scene."""

from dataclasses import replace

from PySide6.QtCore import QPointF, QSizeF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from qiqiao.blocks.events import Cue, Ending, Event, Locked
from qiqiao.blocks.rules import Cell, Piece
from qiqiao.blocks.state import GameState
from qiqiao.gui import sound
from qiqiao.gui.blocks.choices import GHOST, ORIGINAL_COLOURS
from qiqiao.gui.blocks.texts import board_figures, remarks_on
from qiqiao.gui.look import theme
from qiqiao.gui.motion import Motion
from qiqiao.gui.settings import MOTION
from qiqiao.language import tr
from qiqiao.paint.blocks.scene import Flash, Layout, Scene, lay_out
from qiqiao.paint.blocks.well import WellPainter

COUNT = 600  # milliseconds for each number of a countdown
COUNTDOWN = 3 * COUNT
_SOUNDS: dict[Event, str] = {
    Cue.TURNED: "turn",
    Cue.HELD: "lift",
    Cue.LEVEL_UP: "level",
    Ending.FINISHED: "win",
    Ending.BLOCK_OUT: "lose",
    Ending.LOCK_OUT: "lose",
    Ending.TOP_OUT: "lose",
}


class WellView(QWidget):
    """After changing `hint`, `banner`, `paint_cursor` or the game, call `refresh`."""

    def __init__(self, name: str = "", *, bare: bool = False, sounds: bool = True) -> None:
        """A `bare` view is only the well, without hold, preview or figures."""
        super().__init__()
        self.setAccessibleName(name or tr("Well"))
        self.setMinimumSize(100, 160)
        self.sounds = sounds
        self.game: GameState | None = None
        self.hint: Piece | None = None  # shown in gold until the next lock
        self.banner = ""
        self.paint_cursor: Cell | None = None
        self._still: Scene | None = None
        self._painter = WellPainter(bare)
        self._locked: Locked | None = None
        self._remarks: tuple[str, ...] = ()
        self._flash = Motion(self, 200, ease=False)
        self._fade = Motion(self, 1600, ease=False)
        for setting in (GHOST, ORIGINAL_COLOURS):
            setting.watch(self, self.update)

    def show_game(self, game: GameState) -> None:
        """Follow `game`, with flashes, remarks and sounds for what happens in it."""
        if game is not self.game:
            self._let_go()
            self.game = game
            game.listeners.append(self._notice)
        self.update()

    def show_scene(self, scene: Scene) -> None:
        self._let_go()
        self._still = scene
        self.update()

    def remark(self, *lines: str) -> None:
        """Show a few words beside the well for a moment."""
        self._remarks = lines
        self._fade.play()

    def refresh(self) -> None:
        """Repaint the picture, but not the empty room around it."""
        if layout := self.geometry_of_well():
            self.update(layout.bounds.toAlignedRect())

    def geometry_of_well(self) -> Layout | None:
        shown = self.game or self._still
        if shown is None:
            return None
        scale = self.devicePixelRatioF()
        return lay_out(shown.rules, self.width(), self.height(), scale, self._painter.bare)

    def cell_at(self, point: QPointF) -> Cell | None:
        layout = self.geometry_of_well()
        return layout.cell_at(point) if layout else None

    def scene(self) -> Scene | None:
        scene = self._scene_of(self.game) if self.game else self._still
        if scene and self._locked and self._flash.moving:
            lock = self._locked
            flash = Flash(lock.piece, lock.hard_drop or 0, lock.clear.rows, self._flash.progress)
            scene = replace(scene, flash=flash)
        return scene

    def paintEvent(self, event: QPaintEvent) -> None:
        if scene := self.scene():
            with QPainter(self) as painter:
                self._painter.paint(
                    painter, QSizeF(self.size()), scene, theme(), ORIGINAL_COLOURS.value
                )

    def _scene_of(self, game: GameState) -> Scene:
        falling, to_start = game.falling, game.setup.countdown - game.time
        return Scene(
            game.rules,
            game.well.cells,
            piece=game.piece,
            fraction=falling.fraction(game.now) if falling else 0,
            resting=falling.rest_used(game.now) if falling else 0,
            ghost=game.ghost if game.rules.ghost and GHOST.value else None,
            hint=self.hint,
            hold=game.hold,
            can_hold=game.can_hold,
            preview=game.preview,
            garbage=game.garbage.lines,
            garbage_ready=game.garbage.ready(game.now),
            lost=game.topped_out,
            cursor=self.paint_cursor,
            banner=self.banner or (str(-(-to_start // COUNT)) if to_start > 0 else ""),
            remarks=self._remarks if self._fade.moving or not MOTION.value else (),
            remarks_opacity=min(1, 4 * (1 - self._fade.progress)) if self._fade.moving else 1,
            figures=board_figures(game),
        )

    def _let_go(self) -> None:
        if self.game and self._notice in self.game.listeners:
            self.game.listeners.remove(self._notice)
        self.game = self._still = self._locked = self.hint = None
        self._remarks = ()

    def _notice(self, event: Event) -> None:
        if not isinstance(event, Locked):
            if self.sounds and event in _SOUNDS:
                sound.play(_SOUNDS[event])
            return
        clear, self._locked, self.hint = event.clear, event, None
        self._flash.play()
        if (remarks := remarks_on(clear)) or not MOTION.value:
            self.remark(*remarks)
        if self.sounds:
            great = clear.lines >= 4 or clear.spin or clear.perfect
            sound.play("place" if not clear.lines else "great" if great else "clear")
