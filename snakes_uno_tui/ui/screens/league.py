"""The family's league: each person's results, who beats whom, and the records."""

from collections.abc import Sequence
from functools import partial
from typing import ClassVar

from rich.cells import set_cell_size
from textual import work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.content import Content
from textual.widgets import Static

from snakes_uno_tui.match.background import in_background
from snakes_uno_tui.match.plan import LONGEST_NAME, check_name
from snakes_uno_tui.people import league
from snakes_uno_tui.storage.history import Summary
from snakes_uno_tui.text.language import shown_name, tr
from snakes_uno_tui.text.printable import folded
from snakes_uno_tui.ui.screens.ask import AskDialog
from snakes_uno_tui.ui.screens.base import Page
from snakes_uno_tui.ui.screens.menu import ask
from snakes_uno_tui.ui.widgets.fields import KeyFooter, Menu, PushButton

_BAR = 10
_HEADINGS = tr("Games"), tr("Wins"), tr("Cups"), tr("Share"), tr("Streak"), tr("Best streak")
_NOBODY = tr("Nobody has finished a game yet. Practice games do not count.")


class _Table(Menu):
    """Its rows are only looked at, so the footer names no key to open one."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter,space", "select", show=False)]


class LeagueScreen(Page):
    """Shows the rivals of whoever is chosen in the table."""

    CSS_PATH = "league.tcss"
    AUTO_FOCUS = "Menu"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("r", "rename", tr("Rename")),
        Binding("j", "join", tr("Join two names")),
        Binding("escape,q,l", "leave", tr("Back")),
    ]

    def __init__(self, summaries: Sequence[Summary]) -> None:
        super().__init__()
        self._games = league.counted_games(summaries)
        self._members = league.members_of(self._games)
        self._feats = list(league.winning_feats(self._games))
        self._rivals = VerticalScroll(Static(), id="rivals")
        self._records = VerticalScroll(Static(), id="records")

    def compose(self) -> ComposeResult:
        headings = _columns("", "", *_HEADINGS)
        with Vertical(id="sheet"):
            yield Static(tr("The league"), classes="heading")
            yield Static(headings if self._members else f" {_NOBODY}", classes="muted")
            yield _Table(map(_row, self._members))
            yield Horizontal(self._rivals, self._records)
            with Horizontal(classes="buttons"):
                if self._members:
                    yield PushButton(tr("Rename"), self.action_rename)
                    yield PushButton(tr("Join two names"), self.action_join)
                yield PushButton(tr("Back"), self.action_leave)
        yield KeyFooter()

    def on_mount(self) -> None:
        self._rivals.border_title, self._records.border_title = tr("Who beats whom"), tr("Records")
        self._show_rivals()
        self._show_feats()
        self.call_after_refresh(self._read_the_moves)

    def on_option_list_option_highlighted(self) -> None:
        self._show_rivals()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return self.is_on_top and (bool(self._members) or action not in ("rename", "join"))

    def action_leave(self) -> None:
        self.app.go.history()

    def action_rename(self) -> None:
        def rename(text: str) -> str:
            new = check_name(text)
            if folded(new) != folded(old) and self.app.people.knows(new):
                raise ValueError(
                    tr("{new} is taken; if they are one person, join the two names", new=new)
                )
            self.app.people.rename(old, new)
            return new

        old = self._chosen.name
        question = tr("What is the new name of {name}?", name=shown_name(old))
        self.app.open_dialog(AskDialog(question, "", rename), lambda _: self._reopen())

    def action_join(self) -> None:
        def join(new: str) -> None:
            try:
                self.app.people.rename(old, new)
            except ValueError as error:
                self.app.tell(f"{error}.")
            self._reopen()

        def confirm(new: str) -> None:
            question = tr("{old} becomes {new}, for good.", old=shown, new=shown_name(new))
            ask(self.app, question, {tr("Back"): None, tr("Join them"): partial(join, new)})

        old, shown = self._chosen.name, shown_name(self._chosen.name)
        names = (one.name for one in self._members if one.name != old)
        others = {shown_name(name): partial(confirm, name) for name in names}
        ask(self.app, tr("Who is {name}?", name=shown), {**others, tr("Back"): None})

    @property
    def _chosen(self) -> league.Member:
        return self._members[self.query_one(Menu).highlighted or 0]

    def _reopen(self) -> None:
        self.app.go.league(list(self.app.people.games()))

    @work
    async def _read_the_moves(self) -> None:
        self._records.border_subtitle = tr("reading the moves…")
        self._feats += await in_background(partial(league.board_feats, self._games))
        self._records.border_subtitle = None
        self._show_feats()

    def _show_rivals(self) -> None:
        if self._members:
            member = self._chosen
            heading = set_cell_size(shown_name(member.name), LONGEST_NAME)
            heading += set_cell_size(tr("won"), _BAR + 5) + tr("lost")
            lines = [Content.styled(heading, "bold")]
            lines += (_duel(member, rival) for rival in member.rivals)
            self._rivals.query_one(Static).update(Content("\n").join(lines))

    def _show_feats(self) -> None:
        self._records.query_one(Static).update(Content("\n").join(map(_feat, self._feats)))


def _columns(place: object, name: str, *figures: object) -> str:
    cells = (
        f"{figure:>{width}}" for figure, width in zip(figures, (8, 8, 8, 8, 9, 14), strict=True)
    )
    return f" {place:>2}  {set_cell_size(name, LONGEST_NAME)}{''.join(cells)}"


def _row(one: league.Member) -> str:
    share = f"{one.wins / one.games:.0%}"
    streaks = (one.streak or "-", one.best_streak or "-")
    return _columns(
        one.place, shown_name(one.name), one.games, one.wins, one.cups or "-", share, *streaks
    )


def _duel(member: league.Member, rival: str) -> Content:
    won, lost = member.beat[rival], member.lost_to[rival]
    share = round(_BAR * won / (won + lost))
    name = f"{set_cell_size(shown_name(rival), LONGEST_NAME)}{won:>3} "
    return Content.assemble(
        name, ("■" * share, "$accent"), ("·" * (_BAR - share), "$muted"), f" {lost}"
    )


def _feat(feat: league.Feat) -> Content:
    day = f" · {feat.game.when:%Y-%m-%d}"
    return Content.assemble((feat.title, "$accent"), (day, "$muted"), f"\n  {feat.deed}")
