"""`qiqiao tangram ...`"""

import typer

from qiqiao.cli.tangram.generate import generate
from qiqiao.cli.tangram.solve import solve
from qiqiao.cli.tangram.worksheet import worksheet

app = typer.Typer(help="Solve, generate and print tangram figures.")
for _command in (solve, generate, worksheet):
    app.command()(_command)
