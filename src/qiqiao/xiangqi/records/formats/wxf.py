"""WXF files: a header of named lines, then the moves between `START{` and `}END`."""

import re
from collections.abc import Iterator

from qiqiao.xiangqi.records.draft import Draft
from qiqiao.xiangqi.records.formats import pgn
from qiqiao.xiangqi.records.tags import usual_name

_START = re.compile(r"^[^\S\n]*+START\s{0,9}\{", re.IGNORECASE | re.MULTILINE)
_END = re.compile(r"\}\s{0,9}END\b", re.IGNORECASE)
_COMMENT = re.compile(r"/\*((?:[^*]++|\*(?!/))*+)(?:\*/)?")
_HEADER_LINE = re.compile(
    r"^[^\S\n]*+(GAME|RED|BLACK|DATE|RESULT|EVENT|SITE|ROUND|AUTHOR|FEN)[ \t:]++(\S.*)",
    re.IGNORECASE | re.MULTILINE,
)
_PGN_TAG = re.compile(r'\[\w+ "')


def recognises(text: str) -> bool:
    start = _START.search(text, 0, 100_000)
    return start is not None and not _PGN_TAG.search(text, 0, start.start())


def read(text: str) -> Iterator[Draft]:
    header, *bodies = _START.split(text)
    for body in bodies:
        moves, *next_header = _END.split(body, maxsplit=1)
        yield from pgn.read(moves, _read_header(header), in_moves=True)
        header = "".join(next_header)


def _read_header(header: str) -> Draft:
    draft = Draft()
    for comment in _COMMENT.findall(header):
        draft.line.note(comment)
    for name, value in _HEADER_LINE.findall(_COMMENT.sub("", header)):
        # A player's line goes on with a rating, a country and more, often all empty.
        draft.tags["Title" if name.upper() == "GAME" else usual_name(name)] = value.strip("; \t")
    return draft
