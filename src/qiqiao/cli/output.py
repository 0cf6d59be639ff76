"""Results go to standard output; progress and warnings go to standard error."""

import json
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Annotated

import typer

AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object a line.")]

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def report(as_json: bool, text: str, /, **fields: object) -> None:
    """Print one result: `text` for people, `fields` for programs."""
    print(json.dumps(fields, ensure_ascii=False) if as_json else _harmless(text), flush=True)


def warn(text: str) -> None:
    print(_harmless(" ".join(text.splitlines())), file=sys.stderr, flush=True)


@contextmanager
def progress_bar(description: str) -> Iterator[Callable[[int, int], None]]:
    """Gives a function to call with (done, total). Draws only on a terminal."""
    if not sys.stderr.isatty():
        yield lambda done, total: None
        return
    from rich.console import Console
    from rich.markup import escape
    from rich.progress import Progress

    console = Console(stderr=True)
    with Progress(console=console, transient=True, redirect_stdout=sys.stdout.isatty()) as bar:
        task = bar.add_task(escape(description), total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total or None)


def _harmless(text: str) -> str:
    """A name from a file must not send escape sequences to the terminal."""
    return _CONTROL.sub("\ufffd", text)
