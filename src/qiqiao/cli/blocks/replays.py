"""Commands that check a replay or a rule set."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from qiqiao.cli.output import AsJson, report


def verify(replay: Path, as_json: AsJson = False) -> None:
    """Play a replay through the rules and print its result. Fails if the file claims another."""
    from qiqiao.blocks import BlocksError, Replay, Result, play_through

    recorded = Replay.load(replay)
    game = play_through(recorded)
    result = Result.of(game)
    report(
        as_json,
        f"{result.pieces} pieces, {result.lines} lines, {result.attack} attack, "
        f"{result.score} points in {game.elapsed / 1000:.3f} s"
        + ", topped out" * result.topped_out
        + ", assisted" * game.assisted,
        **asdict(result),
        milliseconds=game.elapsed,
        assisted=game.assisted,
    )
    claims = asdict(recorded.result) | {"duration": recorded.duration}
    for key, value in (asdict(result) | {"duration": game.time}).items():
        if claims[key] != value:
            raise BlocksError(f"The file claims {key} = {claims[key]}, but the rules give {value}.")


def rules(
    name: Annotated[str, typer.Argument(help="modern, classic, ultris or a TOML file.")],
    toml: Annotated[bool, typer.Option("--toml", help="Print the file, to copy it.")] = False,
    as_json: AsJson = False,
) -> None:
    """Check a rule set and describe it."""
    from qiqiao.blocks.rule_file import load_rules, rule_text

    found = load_rules(name)
    shapes = [shape.name for shape in found.shapes]
    summary = f"{found.name}: {found.width} by {found.visible}, shapes {' '.join(shapes)}"
    text = "\n".join(rule_text(name).splitlines()) if toml else summary
    report(as_json, text, name=found.name, width=found.width, rows=found.visible, shapes=shapes)
