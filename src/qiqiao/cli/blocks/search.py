"""The commands of the placement generator and the perfect-clear solver."""

import time
from typing import Annotated

import typer

from qiqiao.cli.output import AsJson, progress_bar, report

Rules = Annotated[str, typer.Option(help="modern, classic, ultris, or a rule-set file.")]
Field = Annotated[
    str, typer.Argument(help="Rows from the top, like XXXXXX____/XXXXXXX___, or a fumen.")
]
Lines = Annotated[
    int | None, typer.Option(min=1, help="The rows to clear, if more than the field has.")
]

_BAR_STEPS = 1000


def perft(
    queue: Annotated[str, typer.Argument(help="Pieces, like IOLJSZT.")],
    rules: Rules = "modern",
    as_json: AsJson = False,
) -> None:
    """Count the ways to place a queue in an empty well, without hold or half turns."""
    from qiqiao.blocks import load_rules, parse_queue
    from qiqiao.blocks.search.perft import perft_steps

    rule_set = load_rules(rules)
    shapes = [piece.shape for piece in parse_queue(rule_set, queue)]
    list(perft_steps(rule_set, shapes[:1]))  # Loading the kernels is not part of the time.
    leaves, start = 0, time.perf_counter()
    with progress_bar("Counting") as progress:
        for found, share in perft_steps(rule_set, shapes):
            leaves += found
            progress(round(share * _BAR_STEPS), _BAR_STEPS)
    seconds = time.perf_counter() - start
    text = f"{leaves:,} leaves in {seconds:.3f} s ({leaves / seconds / 1e6:.1f} M a second)"
    report(as_json, text, leaves=leaves, seconds=seconds)


def odds(
    field: Field,
    queue: Annotated[str, typer.Argument(help="A pattern, like I,*p4 or [SZT]p2.")],
    lines: Lines = None,
    rules: Rules = "modern",
    as_json: AsJson = False,
) -> None:
    """Count the queues of a pattern that allow a perfect clear, with hold."""
    from qiqiao.blocks import load_rules
    from qiqiao.blocks.fumen import read_position
    from qiqiao.blocks.perfect.solver import odds_in_steps

    rule_set = load_rules(rules)
    with progress_bar("Solving") as progress:
        for (solved, total), settled in odds_in_steps(  # noqa: B007
            rule_set, read_position(rule_set, field).field, queue, lines
        ):
            progress(settled, total)
    report(as_json, f"{solved:,} of {total:,} ({solved / total:.2%})", solved=solved, total=total)


def solve(
    field: Field,
    queue: Annotated[
        str, typer.Argument(help="Pieces, like TIOL. A fumen may bring its own.")
    ] = "",
    hold: Annotated[str, typer.Option(help="The piece in hold.")] = "",
    lines: Lines = None,
    rules: Rules = "modern",
    as_json: AsJson = False,
) -> None:
    """Find a perfect clear for one queue."""
    from qiqiao import blocks
    from qiqiao.blocks.fumen import read_position
    from qiqiao.blocks.perfect.steps import without_half_turns
    from qiqiao.blocks.rules import STATE_NAMES

    rule_set = without_half_turns(blocks.load_rules(rules))
    start = read_position(rule_set, field)
    pieces = blocks.parse_queue(rule_set, queue) or start.queue
    if not pieces:
        raise typer.BadParameter("Give the pieces to place, like TIOL.")
    held = rule_set.entering(rule_set.index(hold)) if hold else start.hold
    steps = blocks.solve(start.field, pieces, hold=held, lines=lines, rules=rule_set) or []
    moves = [
        {
            "piece": rule_set.shapes[shape].name,
            "facing": STATE_NAMES[state],
            "x": x,
            "y": y,
            "hold": holds,
        }
        for (shape, state, x, y), holds in steps
    ]
    text = "\n".join(
        ("hold, " if move["hold"] else "") + "{piece} facing {facing} at ({x}, {y})".format(**move)
        for move in moves
    )
    report(as_json, text or "No perfect clear.", solved=bool(steps), steps=moves)
