"""The choice between the training screens, which share one tab."""

from qiqiao.gui.screen import Screen
from qiqiao.gui.widgets import Tabs
from qiqiao.language import tr


def training_switch(screen: Screen, section: str) -> Tabs:
    tabs = Tabs({"finesse": tr("Finesse"), "clears": tr("Clears"), "solver": tr("Solver")})
    tabs.select(section)

    def go(chosen: str) -> None:
        tabs.select(section)  # This screen's switch must be right when the player comes back.
        screen.go_to(chosen)

    tabs.chosen.connect(go)
    return tabs
