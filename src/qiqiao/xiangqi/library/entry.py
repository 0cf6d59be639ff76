"""A game made ready for the library, so that the writing itself holds its lock only briefly."""

import json
from array import array
from typing import NamedTuple

from qiqiao.xiangqi.library import keys
from qiqiao.xiangqi.records.game import Game
from qiqiao.xiangqi.records.tags import RESULTS, day_number


class Entry(NamedTuple):
    identity: bytes
    data: bytes
    day: int
    result: int
    players: str
    event: str
    positions: "array[int]"
    """The key of each different position, those of the main line first."""
    moves: "array[int]"
    """For each position of the main line, the move that was played when it first arose."""

    @classmethod
    def of(cls, game: Game) -> "Entry":
        data, tree, tags = game.to_data(), game.flat(), game.tags
        reached = list(keys.node_keys(game.position(), tree))
        played = [*map(keys.move_key, tree.main_line()), keys.NO_MOVE]
        first_moves = dict(zip(reached[len(played) - 1 :: -1], reversed(played), strict=True))
        in_variations = set(reached[len(played) :]).difference(first_moves)
        return cls(
            keys.identity(data),
            json.dumps(data, ensure_ascii=False).encode(errors="surrogatepass"),
            day_number(tags.get("Date", "")),
            RESULTS.index(game.result),
            "\n".join(keys.search_text(tags.get(name, "")) for name in ("Red", "Black")),
            "\n".join(keys.search_text(tags.get(name, "")) for name in _EVENT_TAGS),
            array("q", [*first_moves, *in_variations]),
            array("q", first_moves.values()),
        )


_EVENT_TAGS = ("Event", "Title", "Opening", "ECCO", "File")
