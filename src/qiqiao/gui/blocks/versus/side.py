"""One player's half of the Versus screen."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from qiqiao.blocks.rules import RuleSet
from qiqiao.gui.blocks.bindings import Bindings
from qiqiao.gui.blocks.well_view import WellView
from qiqiao.gui.panel import KeyHints
from qiqiao.gui.widgets import column, label, row
from qiqiao.language import tr

_KEYS_WIDTH = 470


class Side(QWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.title = label(size=16, bold=True, wrap=False)
        self.title.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.view = WellView(name)
        self._keys = KeyHints()
        self._keys.setFixedHeight(2 * KeyHints.LINE)  # the same on both sides, as the wells must be
        self._keys.setMaximumWidth(_KEYS_WIDTH)
        layout = column(self.title, self.view, row(self._keys), spacing=4)
        layout.setStretch(1, 1)
        self.setLayout(layout)

    def show_player(self, name: str, wins: int, keys: Bindings | None, rules: RuleSet) -> None:
        """Only a person's moves make sounds."""
        self.title.setText(tr("{name} · Wins: {count}", name=name, count=wins) if wins else name)
        self._keys.set(keys.hints(rules) if keys else [])
        self.view.sounds = keys is not None
