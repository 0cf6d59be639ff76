"""The queue that a fumen comment can carry: `#Q=[hold](current)next`."""

import re
from dataclasses import dataclass

_QUIZ = re.compile(r"#Q=\[([IOTLJSZ]?)\]\(([IOTLJSZ]?)\)([IOTLJSZ]*)(?:;(.*))?", re.I | re.S)


@dataclass(frozen=True)
class Quiz:
    hold: str
    queue: str
    """The current piece, then the next ones."""
    remark: str = ""
    """The comment that follows once every piece is used."""

    @staticmethod
    def read(comment: str) -> "Quiz | None":
        pieces, semicolon, remark = comment.partition(";")
        match = _QUIZ.fullmatch("".join(pieces.split()) + semicolon + remark)
        return match and Quiz(match[1].upper(), (match[2] + match[3]).upper(), match[4] or "")

    def after(self, piece: str) -> "Quiz":
        """What is left once `piece` is placed; unchanged if hold cannot bring that piece."""
        current, rest = self.queue[:1], self.queue[1:]
        if piece == current:
            return Quiz(self.hold, rest, self.remark)
        if piece == self.hold:
            return Quiz(current, rest, self.remark)
        if not self.hold and piece == rest[:1]:
            return Quiz(current, rest[1:], self.remark)
        return self

    def __str__(self) -> str:
        hold, queue = (self.hold, self.queue) if self.queue else ("", self.hold)
        if not queue:
            return self.remark
        return f"#Q=[{hold}]({queue[0]}){queue[1:]}" + (self.remark and f";{self.remark}")
