"""`qiqiao tangram generate`"""

import secrets
from pathlib import Path
from typing import Annotated, Literal

import typer

from qiqiao.cli.output import AsJson, progress_bar, report
from qiqiao.cli.tangram.figures import LEVELS, check_output, pieces_of, save
from qiqiao.cli.tangram.sketch import sketch
from qiqiao.tangram.figure import Figure

MAX_COUNT = 10_000


def generate(
    count: Annotated[int, typer.Option(min=1, max=MAX_COUNT, help="How many figures.")] = 1,
    difficulty: Annotated[Literal["easy", "medium", "hard"], typer.Option()] = "medium",
    seed: Annotated[
        int | None, typer.Option(help="The first figure's seed; the next ones count up.")
    ] = None,
    today: Annotated[bool, typer.Option("--today", help="The figure of the day instead.")] = False,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", help="Write a .json file, or silhouettes as .svg or .png."),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Make new figures. A seed and a difficulty always give the same one."""
    check_output(output, ".json", ".svg", ".png")
    from qiqiao.tangram import generator

    first = secrets.randbelow(1_000_000) if seed is None else seed
    seeds = [None] if today else range(first, first + count)
    level = LEVELS.index(difficulty) + 1
    figures: list[Figure] = []
    with progress_bar("Generating") as advance:
        for each in seeds:
            figure = (
                generator.figure_of_the_day() if each is None else generator.generate(each, level)
            )
            figures.append(figure)
            _report(figure, each, as_json, draw=not (as_json or output))
            advance(len(figures), len(seeds))
    if output:
        save(figures, output, solution=False)


def _report(figure: Figure, seed: int | None, as_json: bool, draw: bool) -> None:
    level = LEVELS[(figure.difficulty or 1) - 1]
    text = f"{figure.name} ({level})" + (f"\n\n{sketch(figure, solution=False)}\n" if draw else "")
    report(as_json, text, name=figure.name, seed=seed, difficulty=level, pieces=pieces_of(figure))
