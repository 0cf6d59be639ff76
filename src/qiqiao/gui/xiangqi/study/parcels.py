"""What other screens can hand to the study board, beside a Game, a Path or text."""

from typing import NamedTuple

from qiqiao.xiangqi.position import Position
from qiqiao.xiangqi.records.game import Game
from qiqiao.xiangqi.records.outline import Entry, outline
from qiqiao.xiangqi.records.tree import Node


class GameAt(NamedTuple):
    """A game, to be shown where it reaches `position`."""

    game: Game
    position: Position | None

    def node(self) -> Node:
        if self.position and self.position[:2] != self.game.position()[:2]:
            for item in outline(self.game):
                if not isinstance(item, Entry) or not item.node.move:
                    continue
                if item.before.after(item.node.move)[:2] == self.position[:2]:
                    return item.node
        return self.game.root
