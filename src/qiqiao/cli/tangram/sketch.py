"""A figure drawn in letters, for the terminal."""

from qiqiao.tangram.figure import Figure
from qiqiao.tangram.pieces import Corners, bounds

PIECE_MARKS = "ABMxoQP"  # In the order of TANS.
LEGEND = "A, B large; M medium; x, o small; Q square; P parallelogram"
ROWS_PER_UNIT = 3
MAX_COLUMNS = 78


def sketch(figure: Figure, solution: bool) -> str:
    box = bounds(figure.pieces)
    # A letter is twice as tall as it is wide.
    step = max(1 / ROWS_PER_UNIT, 2 * max(box.width, box.height) / MAX_COLUMNS)
    marks = list(zip(PIECE_MARKS if solution else "#" * 7, figure.pieces, strict=True))

    def mark(row: int, column: int) -> str:
        x, y = box.left + (column + 0.47) * step / 2, box.top + (row + 0.5) * step
        return next((letter for letter, piece in marks if _holds(piece, x, y)), " ")

    return "\n".join(
        "".join(mark(row, column) for column in range(round(2 * box.width / step))).rstrip()
        for row in range(round(box.height / step))
    )


def _holds(piece: Corners, x: float, y: float) -> bool:
    return all(
        (bx - ax) * (y - ay) - (by - ay) * (x - ax) > -0.02
        for (ax, ay), (bx, by) in zip(piece, (*piece[1:], piece[0]), strict=True)
    )
