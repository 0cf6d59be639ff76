"""What tangram's screens have done in another process. Generators yield batches of figures."""

import datetime
import itertools
from collections.abc import Collection, Iterator
from dataclasses import replace
from pathlib import Path

from qiqiao.gui.tangram.shelves import GENERATED
from qiqiao.tangram.difficulty import measure_difficulty
from qiqiao.tangram.figure import Figure
from qiqiao.tangram.formats import read_figures
from qiqiao.tangram.generator import figure_of_the_day, generate

BATCH = 100  # Figures that the window takes in without a stutter.
MOST_GRADED = 1000  # Measuring more than this would keep the player waiting.
DAYS = 14
PAGE = 40


def opened(path: Path, difficulty: int) -> Iterator[list[Figure]]:
    """A large collection is graded only if the player is looking for one `difficulty`."""
    figures = read_figures(path)
    grade = difficulty or sum(figure.difficulty is None for figure in figures) <= MOST_GRADED
    for start in range(0, len(figures), BATCH):
        batch = figures[start : start + BATCH]
        if grade:
            batch = [_graded(figure) for figure in batch]
        for figure in batch if len(figures) <= MOST_GRADED else ():
            _ = figure.key  # It travels with the figure: the window counts the solved ones by it.
        yield batch


def _graded(figure: Figure) -> Figure:
    return replace(figure, difficulty=figure.difficulty or measure_difficulty(figure))


def recent_days(_difficulty: int) -> Iterator[list[Figure]]:
    for age in range(DAYS):
        date = datetime.date.today() - datetime.timedelta(days=age)
        figure = figure_of_the_day(date)
        yield [replace(figure, name=date.isoformat()) if age else figure]


def generated(first: int, difficulty: int) -> Iterator[list[Figure]]:
    """With difficulty 0, the three take turns."""
    for seed in range(first, first + PAGE):
        yield [_generated(seed, difficulty or (seed - 1) % 3 + 1)]


def first_unsolved_generated(difficulty: int, solved: Collection[str]) -> Figure:
    figures = (_generated(seed, difficulty) for seed in itertools.count(len(solved) + 1))
    return next(figure for figure in figures if figure.key not in solved)


def _generated(seed: int, difficulty: int) -> Figure:
    return replace(generate(seed, difficulty), theme=GENERATED)
