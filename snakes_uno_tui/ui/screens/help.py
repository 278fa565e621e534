"""The rules of a game, what its cards do, and the keys."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import ClassVar

from rich.table import Table
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.widgets import Static

from snakes_uno_tui.engine.cards import Card
from snakes_uno_tui.engine.setup import Game, Setup
from snakes_uno_tui.ui.art.cards import chip
from snakes_uno_tui.ui.art.text import styled
from snakes_uno_tui.ui.screens.base import Dialog
from snakes_uno_tui.ui.widgets.fields import PushButton

_RULES = {
    Game.SNAKES: (
        "Be first to land exactly on 100. Too many, and you stay put.",
        "Each turn you draw a card, then lay one or two. The first must match the pile's colour, "
        "number or symbol, or be a wild. The second can be anything. With no match, you pass.",
        "Two numbers that move one token are a single move of their total.",
        "End on a ▲ or ▼ and you are carried to the square that it names.",
    ),
    Game.UNO: (
        "Be first to have no cards.",
        "Each turn lay one card that matches the pile's colour, number or symbol, or a wild. "
        "If you can play, you must. If not, draw one card, and your turn ends.",
        "Nobody has to call Uno, and penalties are taken at once.",
    ),
}
_LEGEND = {
    Game.SNAKES: {
        Card.G7: "Yellow, green or blue: you go forward. 0 counts as 10.",
        Card.R3: "Red: a player of your choice goes back, even you.",
        Card.BS: "The next player loses a go.",
        Card.YR: "The board flips: snakes carry up, ladders down. Anyone on the end "
        "of one is carried along it at once. The next Reverse flips it back.",
        Card.GD: "You draw two.",
        Card.W: "Take a card, blind, from another player.",
        Card.W4: "You draw four. A wild laid last names the colour.",
    },
    Game.UNO: {
        Card.BS: "The next player loses a go.",
        Card.YR: "The order reverses. With two players it is a Skip.",
        Card.GD: "The next player draws two and loses a go.",
        Card.W: "You name the colour.",
        Card.W4: "Name the colour; the next draws four and loses a go.",
    },
}
_SIGNS = {"▮5": "Cards in hand", "26%": "Chance of winning, for onlookers", "★2": "Games won"}


class HelpDialog(Dialog[None]):
    CSS_PATH = "help.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("question_mark,enter,q", "close", show=False)]

    def __init__(self, setups: Sequence[Setup], keys: Sequence[tuple[str, str]] = ()) -> None:
        super().__init__()
        self._setups = setups
        self._keys = keys

    def compose(self) -> ComposeResult:
        with Vertical(classes="box"):
            with VerticalScroll():
                for setup in self._setups:
                    yield from self._game(setup)
                if self._keys:
                    yield Static("Beside the names", classes="heading")
                    yield self._table(_SIGNS.items())
                    yield Static("Keys (everything can be clicked too)", classes="heading")
                    yield self._table(self._keys)
            with Horizontal(classes="buttons"):
                yield Static("↑↓ or the wheel scrolls", classes="muted")
                yield PushButton("▲", partial(self.action_page, -1))
                yield PushButton("▼", partial(self.action_page, 1))
                yield PushButton("Close (esc)", self.close)

    def action_page(self, by: int) -> None:
        pages = self.query_one(VerticalScroll)
        pages.scroll_relative(y=by * (pages.size.height - 2), animate=False)
        pages.focus()

    def _game(self, setup: Setup) -> ComposeResult:
        yield Static(setup.game.facts.title, classes="heading")
        yield self._table(("•", rule) for rule in _RULES[setup.game])
        if setup.rules:
            yield Static("House rules in force, which come first", classes="heading")
            yield self._table((rule.value, rule.summary) for rule in setup.rules_in_force)
        yield self._table((self._chip(card), text) for card, text in _LEGEND[setup.game].items())

    def _chip(self, card: Card) -> Text:
        return Text.assemble(*styled([chip(card, self.app.look.palette)]))

    def _table(self, rows: Iterable[tuple[str | Text, str]]) -> Static:
        table = Table.grid(padding=(0, 1))
        table.add_column(style=self.app.look.palette.accent, no_wrap=True)
        for term, meaning in rows:
            table.add_row(term, Text(meaning))
        return Static(table, classes="section")
