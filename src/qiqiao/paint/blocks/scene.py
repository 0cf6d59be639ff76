"""What a picture of a game shows, and where its parts lie."""

from dataclasses import dataclass
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF

from qiqiao.blocks.rules import Box, Cell, Piece, RuleSet
from qiqiao.paint.blocks.cells import snapped

# Lengths in cells.
SIDE, GAP, RIM, CAPTION = 4.2, 0.75, 0.2, 0.9
SKY_ROWS, COVER = 2, 1.3
SMALLEST_WELL = 12  # A lower well still leaves this much height to what stands beside it.
LARGEST_CELL = 72  # pixels


@dataclass(frozen=True)
class Flash:
    """A lock, fading as `progress` runs from 0 to 1."""

    piece: Piece
    dropped: int
    rows: tuple[int, ...]
    progress: float


@dataclass(frozen=True)
class Scene:
    rules: RuleSet
    field: bytes = b""
    piece: Piece | None = None
    fraction: float = 0  # of a row, by which the piece is lower
    resting: float = 0  # how near the piece is to locking, from 0 to 1
    ghost: Piece | None = None
    hint: Piece | None = None
    hold: Piece | None = None
    can_hold: bool = True
    preview: tuple[Piece, ...] = ()
    garbage: int = 0  # waiting lines
    garbage_ready: int = 0
    lost: bool = False
    cursor: Cell | None = None
    flash: Flash | None = None
    banner: str = ""  # across the well
    remarks: tuple[str, ...] = ()  # beside it
    remarks_opacity: float = 1
    figures: tuple[tuple[str, str], ...] = ()  # captions and values, at its foot


@dataclass(frozen=True)
class Layout:
    cell: float
    bounds: QRectF
    well: QRectF  # the visible rows
    sky: float  # the height above them in which cells show
    left: QRectF
    hold: QRectF
    previews: tuple[QRectF, ...]

    @property
    def origin(self) -> QPointF:
        """The top left corner of cell (0, 0)."""
        return QPointF(self.well.left(), self.well.bottom() - self.cell)

    def cells(self, box: Box) -> QRectF:
        corner = self.origin + QPointF(box.left, -box.top) * self.cell
        return QRectF(corner.x(), corner.y(), box.width * self.cell, box.height * self.cell)

    def cell_at(self, point: QPointF) -> Cell | None:
        if not self.well.adjusted(0, 0.01, -0.01, 0).contains(point):
            return None
        return int((point.x() - self.well.left()) / self.cell), int(
            (self.well.bottom() - point.y()) / self.cell
        )


@lru_cache(maxsize=16)
def lay_out(
    rules: RuleSet, width: float, height: float, scale: float, bare: bool = False
) -> Layout:
    """The largest picture that fits. A `bare` one is only the well."""
    sky = 0 if rules.cover else min(SKY_ROWS, rules.height - rules.visible)
    above = (COVER if rules.cover else sky) + RIM
    beside = RIM if bare else SIDE + GAP
    rows = rules.visible if bare else max(rules.visible, SMALLEST_WELL)
    across, down = rules.width + 2 * beside, above + rows + RIM
    cell = max(snapped(min((width - 2) / across, (height - 2) / down, LARGEST_CELL), scale), 1)
    bounds = QRectF(
        (width - across * cell) / 2, (height - down * cell) / 2, across * cell, down * cell
    )
    left, top = (
        snapped(bounds.left() + beside * cell, scale),
        snapped(bounds.top() + above * cell, scale),
    )
    well = QRectF(left, top, rules.width * cell, rules.visible * cell)
    side = QRectF(bounds.left(), top, SIDE * cell, rows * cell)
    tall = rules.random_facing or any(
        Box.around(each.states[0]).height > 2 for each in rules.shapes
    )
    step = min(3.9 if tall else 3, (rows - CAPTION) / max(rules.previews, 1)) * cell
    hold = QRectF(side.left(), top + CAPTION * cell, side.width(), step - 0.25 * cell)
    right = bounds.right() - side.right()
    previews = tuple(hold.translated(right, index * step) for index in range(rules.previews))
    return Layout(cell, bounds, well, sky * cell, side, hold, previews)


_IN_THE_WELL = ("piece", "fraction", "resting", "ghost", "hint", "flash", "banner")
_BESIDE_IT = ("remarks", "remarks_opacity", "figures")


def changed_areas(before: Scene, after: Scene, layout: Layout) -> list[QRectF]:
    """What must be painted again to turn one scene into the other."""
    changed = {name for name, value in vars(after).items() if value != getattr(before, name)}
    if changed.difference(_IN_THE_WELL, _BESIDE_IT):
        return [layout.bounds]
    areas = {_IN_THE_WELL: layout.well.adjusted(0, -layout.sky, 0, 0), _BESIDE_IT: layout.left}
    return [area for names, area in areas.items() if changed.intersection(names)]
