"""The engines that the user has added, the one that analyses, and their settings page."""

import os
from dataclasses import replace
from pathlib import Path
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QLineEdit, QListWidget

from qiqiao.core.language import sentences, tr
from qiqiao.gui.settings import Setting
from qiqiao.gui.widgets.controls import (
    STRETCH,
    Button,
    caption,
    holding,
    plain_tooltip,
    row,
    set_tone,
)
from qiqiao.gui.widgets.dialogs import ask_to_open
from qiqiao.gui.widgets.form import Form, drop_down
from qiqiao.gui.xiangqi.engine_client import EngineClient
from qiqiao.xiangqi.client.messages import BUILT_IN, Answer, EngineSpec, Protocol, Search
from qiqiao.xiangqi.coach.analysis import legal_start
from qiqiao.xiangqi.rules.position import START

USER_ENGINES: Setting[dict[str, Any]] = Setting("xiangqi.engines", {}, shared=True)
"""By name: the program's path, its protocol, and its options as the user typed them."""
ANALYSIS_ENGINE = Setting("xiangqi.analysis_engine", "")
THREADS = Setting("xiangqi.threads", 1, shared=True)
HASH = Setting("xiangqi.hash", 64, shared=True)
LINES = Setting("xiangqi.lines", 3)
ANALYSIS_SETTINGS: list[Setting[Any]] = [USER_ENGINES, ANALYSIS_ENGINE, THREADS, HASH, LINES]

_TRIAL = Search(START.fen(), milliseconds=100)
_TRIAL_START_SECONDS = 5
_LONGEST_NAME = 60


def user_engines() -> dict[str, EngineSpec]:
    return {
        name: EngineSpec(
            name,
            (stored["program"],),
            Protocol(stored["protocol"]),
            {**_resources(), **read_options(stored["options"])},
        )
        for name, stored in USER_ENGINES.value.items()
    }


def analysis_engine() -> EngineSpec:
    own = replace(BUILT_IN, options=_resources())
    return user_engines().get(ANALYSIS_ENGINE.value, own)


def add_engine(name: str, program: str, protocol: Protocol) -> str:
    """Returns the name that it got, which no other engine has."""
    taken = {BUILT_IN.name, *USER_ENGINES.value}
    numbered = (f"{name} ({number})" for number in range(2, len(taken) + 2))
    name = next(each for each in (name, *numbered) if each not in taken)
    change_engine(name, program=program, protocol=protocol.value, options="")
    return name


def change_engine(name: str, **values: str) -> None:
    engines = USER_ENGINES.value
    USER_ENGINES.set(engines | {name: engines.get(name, {}) | values})


def remove_engine(name: str) -> None:
    USER_ENGINES.set({each: stored for each, stored in USER_ENGINES.value.items() if each != name})


def read_options(text: str) -> dict[str, str]:
    """Read "Skill Level = 5; Contempt = 0"."""
    pairs = (part.partition("=") for part in text.split(";"))
    return {name.strip(): value.strip() for name, _, value in pairs if name.strip()}


def _resources() -> dict[str, int]:
    return {"Threads": THREADS.value, "Hash": HASH.value}


class EnginePage(Form):
    """A program joins the list only once it has played a legal move."""

    def __init__(self) -> None:
        super().__init__()
        self.client = EngineClient(self)
        self.client.on_answer = self._judge_trial
        self.client.on_failure = self._fail_trial
        self._first_failure = ""
        self._add_analysis_rows()
        self._add_engine_rows()
        self._list_engines()

    def try_program(self, program: Path, protocol: Protocol = Protocol.UCI) -> None:
        self._tell(tr("Trying {name}…", name=program.name), "muted")
        if protocol is Protocol.UCI:
            self._first_failure = ""
        command = (str(program.absolute()),)
        self.client.close()
        self.client.spec = EngineSpec(program.name, command, protocol, {}, _TRIAL_START_SECONDS)
        self.client.think(_TRIAL)

    def hideEvent(self, event: QHideEvent) -> None:
        self.client.close()
        self.status.hide()

    def _add_analysis_rows(self) -> None:
        self.heading(tr("Analysis and review"))
        self.analyst = self.add(tr("Engine"), drop_down(tr("Engine"), {}))
        self.analyst.activated.connect(lambda: ANALYSIS_ENGINE.set(self.analyst.currentData()))
        self.number(tr("Lines shown"), LINES, 1, 5)
        self.number(tr("Threads"), THREADS, 1, os.cpu_count() or 1)
        self.number(tr("Memory"), HASH, 16, 4096, "MB")

    def _add_engine_rows(self) -> None:
        self.heading(tr("Your engines"))
        self.note(tr("Add any UCI or UCCI program, such as Pikafish, to play or analyse with."))
        self.engines = self.add("", QListWidget())
        self.engines.setAccessibleName(tr("Your engines"))
        self.engines.setFixedHeight(64)
        self.engines.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.engines.currentRowChanged.connect(self._show_engine)
        protocols = {protocol.value: protocol.name for protocol in Protocol}
        self.protocol = self.add(tr("Protocol"), drop_down(tr("Protocol"), protocols))
        self.protocol.activated.connect(lambda: self._change(protocol=self.protocol.currentData()))
        self.options = self.add(tr("Options"), QLineEdit())
        self.options.setPlaceholderText("Skill Level = 5; Contempt = 0")
        self.options.textEdited.connect(lambda text: self._change(options=text))
        self.remove = Button(tr("Remove"), self._remove)
        self.add("", holding(row(Button(tr("Add an engine…"), self._ask), self.remove, STRETCH)))
        self.status = self.add("", caption())
        self.status.hide()

    def _ask(self) -> None:
        for program in ask_to_open(self, {}):
            self.try_program(program)

    def _judge_trial(self, answer: Answer) -> None:
        spec = self.client.spec
        if not legal_start(START, [answer.move or ""]):
            self._fail_trial(tr("{engine} does not play xiangqi.", engine=spec.name))
            return
        name = self.client.dialect.engine_name[:_LONGEST_NAME] or spec.name
        self.client.close()
        name = add_engine(name, spec.command[0], spec.protocol)
        self._list_engines()
        self._tell(tr("{engine} works. Choose it above, or in a new game.", engine=name), "success")

    def _fail_trial(self, cause: str) -> None:
        spec = self.client.spec
        self.client.close()
        # An engine that gave its name does speak UCI, so its trouble is the whole story.
        if spec.protocol is Protocol.UCI and not self.client.dialect.engine_name:
            self._first_failure = cause
            self.try_program(Path(spec.command[0]), Protocol.UCCI)
        else:
            self._tell(sentences(*dict.fromkeys([self._first_failure, cause])), "accent")

    def _chosen(self) -> str:
        return self.engines.currentItem().text() if self.engines.currentRow() >= 0 else ""

    def _change(self, **values: str) -> None:
        change_engine(self._chosen(), **values)

    def _remove(self) -> None:
        remove_engine(self._chosen())
        self.status.hide()
        self._list_engines()

    def _list_engines(self) -> None:
        self.engines.clear()
        self.analyst.clear()
        self.analyst.addItem(BUILT_IN.name, "")
        for number, (name, spec) in enumerate(user_engines().items()):
            self.analyst.addItem(name, name)
            self.engines.addItem(name)
            self.engines.item(number).setToolTip(plain_tooltip(spec.command[0]))
        self.analyst.setCurrentIndex(max(self.analyst.findData(ANALYSIS_ENGINE.value), 0))
        self.engines.setCurrentRow(self.engines.count() - 1)
        self._show_engine()

    def _show_engine(self) -> None:
        stored = USER_ENGINES.value.get(self._chosen())
        for control in (self.engines, self.protocol, self.options):
            self.rows.setRowVisible(control, bool(self.engines.count()))
        self.remove.setVisible(bool(stored))
        if stored:
            self.protocol.setCurrentIndex(self.protocol.findData(stored["protocol"]))
            self.options.setText(stored["options"])

    def _tell(self, text: str, tone: str) -> None:
        self.status.setText(text)
        set_tone(self.status, tone)
        self.status.show()
