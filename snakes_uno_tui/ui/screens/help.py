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
from snakes_uno_tui.engine.setup import Setup
from snakes_uno_tui.text import rules
from snakes_uno_tui.text.language import Reader, Words, tr
from snakes_uno_tui.text.rules import game_title
from snakes_uno_tui.ui.art.cards import chip
from snakes_uno_tui.ui.art.text import styled
from snakes_uno_tui.ui.screens.base import Dialog
from snakes_uno_tui.ui.widgets.fields import PushButton

_SIGNS = {
    "▮5": tr("Cards in hand"),
    "26%": tr("Chance of winning, for onlookers"),
    "★2": tr("Games won"),
    "◆22": tr("Points in a cup"),
}


class HelpDialog(Dialog[None]):
    """A scrolling page about some set-ups. With `keys` it is about a game in play."""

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
                    yield Static(tr("Beside the names"), classes="heading")
                    yield self._columns(_SIGNS.items())
                    yield Static(tr("Keys (everything can be clicked too)"), classes="heading")
                    yield self._columns(self._keys)
            with Horizontal(classes="buttons"):
                yield Static(tr("↑↓ or the wheel scrolls"), classes="muted")
                yield PushButton("▲", partial(self.action_page, -1))
                yield PushButton("▼", partial(self.action_page, 1))
                yield PushButton(tr("Close (esc)"), self.close)

    def action_page(self, by: int) -> None:
        pages = self.query_one(VerticalScroll)
        pages.scroll_relative(y=by * (pages.size.height - 2), animate=False)
        pages.focus()

    def _game(self, setup: Setup) -> ComposeResult:
        yield Static(str(game_title(setup.game)), classes="heading")
        yield self._columns(("•", line) for line in rules.how_to_play(setup))
        if setup.rules:
            yield Static(tr("House rules in force, which come first"), classes="heading")
            yield self._columns(
                (rule.value, rules.house_rule(rule)) for rule in setup.rules_in_force
            )
        cards = rules.card_meanings(setup)
        yield self._columns((self._chip(card), meaning) for card, meaning in cards.items())
        more: dict[str, Words] = {tr("Matches"): rules.matches(setup.game)}
        if setup.game.facts.has_board:
            more[tr("Boards")] = rules.BOARD_SIZES
        yield self._columns(more.items())
        if not self._keys:
            yield Static(tr("House rules, to switch on at set-up"), classes="heading")
            yield self._columns(rules.house_rules_on_offer(setup.game).items())

    def _chip(self, card: Card) -> Text:
        return Text.assemble(*styled([chip(card, self.app.look.palette)]))

    def _columns(self, rows: Iterable[tuple[str | Text, Words]]) -> Static:
        grid = Table.grid(padding=(0, 1))
        grid.add_column(style=self.app.look.palette.accent, no_wrap=True)
        for term, meaning in rows:
            grid.add_row(term, Text(Reader().text(meaning)))
        return Static(grid, classes="section")
