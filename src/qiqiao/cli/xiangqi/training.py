"""`qiqiao xiangqi self-play` and `train`, which make the engine's network."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from qiqiao.cli.output import AsJson, progress_bar, report

if TYPE_CHECKING:
    from qiqiao.xiangqi.engine.network import Network

NetworkName = Annotated[
    str | None,
    typer.Option(
        help="A network's file, or `material` for an untrained one.", show_default="the built-in"
    ),
]


def self_play(
    folder: Annotated[Path, typer.Argument(help="Run again to resume. Its name is the seed.")],
    batches: Annotated[int, typer.Option(min=1, help="Of 500 games each.")] = 100,
    nodes: Annotated[int, typer.Option(min=1, max=10**9, help="A move, roughly.")] = 1000,
    network: NetworkName = None,
    starts: Annotated[
        Path | None, typer.Option(help="Records whose positions start games, instead of the book.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Make training data from the engine's games against itself."""
    from qiqiao.xiangqi.engine.training.self_play import make_data, start_positions
    from qiqiao.xiangqi.match.openings import book_openings
    from qiqiao.xiangqi.records.reading import read_games

    fens = start_positions(read_games(starts)) if starts else book_openings()
    added = 0
    with progress_bar("Playing") as progress:
        for done, count in enumerate(make_data(folder, _load(network), fens, nodes, batches), 1):
            added += count
            progress(done, batches)
    report(as_json, f"Positions added: {added:,}", added=added)


def train(
    folders: Annotated[list[Path], typer.Argument(help="Made by self-play.")],
    output: Annotated[Path, typer.Option(help="The new network, written after each epoch.")],
    network: NetworkName = None,
    epochs: Annotated[int, typer.Option(min=1)] = 3,
    rate: Annotated[float, typer.Option(min=0, max=0.1, help="The learning rate.")] = 0.003,
    as_json: AsJson = False,
) -> None:
    """Train a network further on self-play games."""
    from qiqiao.xiangqi.engine.network import save_network
    from qiqiao.xiangqi.engine.training import trainer
    from qiqiao.xiangqi.engine.training.samples import load_samples

    results = trainer.train(_load(network), load_samples(folders), trainer.Recipe(epochs, rate))
    for number, (trained, loss, held_out) in enumerate(results, 1):
        save_network(trained, output)
        text = f"Epoch {number}: loss {loss:.5f}, on held-out games {held_out:.5f}"
        report(as_json, text, epoch=number, loss=loss, held_out_loss=held_out)


def _load(name: str | None) -> "Network":
    from qiqiao.xiangqi.engine.network import BUILT_IN_NETWORK, load_network, material_network

    return (
        material_network() if name == "material" else load_network(Path(name or BUILT_IN_NETWORK))
    )
