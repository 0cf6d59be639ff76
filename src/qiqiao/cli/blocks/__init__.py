"""`qiqiao blocks ...`"""

import typer

from qiqiao.cli.blocks import bot, replays, search

app = typer.Typer(help="The falling-blocks game: replays, rule sets, the bot and the solvers.")
app.command()(replays.verify)
app.command()(replays.rules)
app.command()(bot.bot)
app.command()(bot.review)
app.command()(search.odds)
app.command()(search.solve)
app.command()(search.perft)
app.command()(bot.tune)
