"""Tags that a format has no field for travel as PGN lines at the end of the opening comment.

Other programs show them as text, and our readers make tags of them again.
"""

from collections.abc import Mapping

from qiqiao.xiangqi.records.draft import Draft, tidy
from qiqiao.xiangqi.records.tags import TAG, format_tag, parse_tag

HEADING = "[Tags]"


def with_overflow(comment: str, tags: Mapping[str, str]) -> str:
    lines = [format_tag(name, value) for name, value in tags.items() if value]
    if lines or _split(comment):
        return "\n".join(filter(None, [comment, HEADING, *lines]))
    return comment


def restore_overflow(draft: Draft) -> None:
    if found := _split(draft.line.comment(0)):
        comment, tags = found
        draft.line.comments[0] = [comment]
        draft.tags |= tags
        # Another program may have changed the position since, and kept the comment.
        if tags.get("FEN", "").split()[:1] == draft.fen.split()[:1]:
            draft.fen = tags["FEN"]


def _split(comment: str) -> tuple[str, dict[str, str]] | None:
    text, heading, lines = f"\n{comment}".rpartition(f"\n{HEADING}")
    if not heading or TAG.sub("", lines).strip():
        return None
    return tidy(text), dict(map(parse_tag, TAG.finditer(lines)))
