"""Text built round FENs: a pasted position, a list of them, or eglib's `name|FEN|moves` lines."""

import re
from collections.abc import Iterator

from qiqiao.xiangqi.records.draft import Draft
from qiqiao.xiangqi.records.formats import pgn
from qiqiao.xiangqi.records.tags import TAG

# Loose on purpose, so that a damaged FEN is reported rather than passed over as prose.
_ENTRY = re.compile(
    r"^(?P<name>[^\n{]{0,200}?)(?<![A-Za-z0-9/])"
    r"(?P<fen>(?:[A-Za-z0-9]{1,12}+/){6,12}+[A-Za-z0-9]{0,12}+(?:\[\])?"
    r"(?:[^\S\n]++[wrb](?![^\s|;,\"]))?(?:[^\S\n]++-(?![^\s|;,\"])){0,2}"
    r"(?:[^\S\n]++[0-9]{1,4}+(?![^\s|;,\"])){0,2})"
    r"[ \t|;,\"]*+(?:moves\b)?",
    re.IGNORECASE | re.MULTILINE,
)
_LABEL = re.compile(r"(?:position\s+)?\bfen\b[\s:：=]*$", re.IGNORECASE)
_SAMPLE_SIZE = 100_000


def recognises(text: str) -> bool:
    first = _ENTRY.search(text, 0, _SAMPLE_SIZE)
    if not first or TAG.search(text, 0, first.end() + 400):
        return False
    return not any(draft.line.moves for draft in pgn.read(text[: first.start()]))


def read(text: str) -> Iterator[Draft]:
    entries = _ENTRY.finditer(text)
    entry = next(entries, None)
    # Labelled lines above the first FEN, such as the players' names, belong to its game.
    above = pgn.read(text[: entry.start()] if entry else "", Draft())
    tags = next(above).tags
    while entry:
        following = next(entries, None)
        if title := _LABEL.sub("", entry["name"]).strip(' \t|,;:"\ufeff'):
            tags["Title"] = title
        moves = text[entry.end() : following.start() if following else len(text)]
        yield from pgn.read(moves, Draft(tags, entry["fen"]))
        entry, tags = following, {}
