"""The set-up's dialog of single house rules."""

from functools import partial

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.widgets import Static

from snakes_uno_tui.engine.setup import Rule, rules_of
from snakes_uno_tui.text.language import tr
from snakes_uno_tui.text.rules import SUMMARIES
from snakes_uno_tui.ui.choices import Choices
from snakes_uno_tui.ui.screens.base import Dialog
from snakes_uno_tui.ui.widgets.fields import FaultLine, Form, PushButton, Switch


class HouseRulesDialog(Dialog[None]):
    """A switch for each house rule of the chosen game. It changes `choices` as it goes."""

    def __init__(self, choices: Choices) -> None:
        super().__init__()
        self._choices = choices
        self._switches = {
            rule: Switch(f"{rule:<15}{SUMMARIES[rule]}", partial(self._flip, rule))
            for rule in rules_of(choices.now.game)
        }

    def compose(self) -> ComposeResult:
        with Form(classes="box"):
            yield Static(tr("House rules"), classes="heading")
            yield from self._switches.values()
            yield FaultLine()
            with Horizontal(classes="buttons"):
                yield PushButton(tr("Done"), self.close)

    def on_mount(self) -> None:
        self._show()

    def _flip(self, rule: Rule) -> None:
        with self.query_one(FaultLine).catching():
            self._choices.switch_rule(rule)
        self._show()

    def _show(self) -> None:
        for rule, switch in self._switches.items():
            switch.value = rule in self._choices.now.rules
