"""A finished game looked back on."""

import textwrap
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import ClassVar, NamedTuple

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import OptionList, ProgressBar, Static
from textual.widgets.option_list import Option

from snakes_uno_tui.analysis.review import Report, Review
from snakes_uno_tui.engine.setup import Setup
from snakes_uno_tui.match.background import in_background
from snakes_uno_tui.match.plan import Plan
from snakes_uno_tui.text.narration import Name, Sentence, told_move
from snakes_uno_tui.ui.art.player_styles import PlayerStyles
from snakes_uno_tui.ui.art.text import styled, width_of
from snakes_uno_tui.ui.clicks import Clicked, Moment
from snakes_uno_tui.ui.screens.base import Page
from snakes_uno_tui.ui.widgets.chart import Chart
from snakes_uno_tui.ui.widgets.fields import KeyFooter, Menu

_INDENT = " " * 4
# The list's padding and scroll bar.
_MARGIN = 3


class _Entry(NamedTuple):
    """A row of the list. One that is about a move says why on further lines."""

    sentence: Sentence
    why: str = ""
    move_number: int | None = None
    # A second sentence, which goes on a line of its own if the first has no room.
    sequel: Sentence = ()


class _AbandonedError(Exception):
    """Raised in the review's thread to end it, once its screen has gone."""


class ReviewScreen(Page):
    """The chart of everyone's chances, over a list of the moves worth a second look."""

    CSS_PATH = "review.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "point(-1)", "Earlier", priority=True, id="review.earlier"),
        Binding("right", "point(1)", "Later", priority=True, id="review.later"),
        Binding(
            "enter,space",
            "replay_chosen",
            "Replay from there",
            key_display="enter",
            priority=True,
            id="review.replay",
        ),
        Binding("escape,q", "leave", "Back", id="review.leave"),
    ]

    def __init__(
        self,
        plan: Plan,
        turn_numbers: Sequence[int],
        review: Callable[[Callable[[float], None]], Review],
        replay_from: Callable[[int], None],
    ) -> None:
        """`review` is the slow work, and is given a function to tell its progress to."""
        super().__init__()
        self._players, self._setup, self._turn_numbers = plan.players, plan.setup, turn_numbers
        self._review, self._replay_from = review, replay_from
        self._done = 0.0
        self._abandoned = False
        self._entries: list[_Entry] = []

    def compose(self) -> ComposeResult:
        yield Static("Review: everyone's chance of winning, turn by turn", classes="heading")
        yield ProgressBar(total=1, show_eta=False)
        yield Chart(self._players, self._turn_numbers)
        yield Menu()
        yield KeyFooter()

    def on_mount(self) -> None:
        self.run_worker(self._work_out())

    def on_resize(self) -> None:
        for place, entry in enumerate(self._entries):
            self.query_one(Menu).replace_option_prompt_at_index(place, self._content(entry))

    def on_unmount(self) -> None:
        self._abandoned = True

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        chart = self.query_one(Chart)
        chart.moment = self._entries[event.option_index].move_number or 0
        chart.repaint()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if self.is_on_top:
            self.action_replay(self._entries[event.option_index].move_number or 0)

    def on_clicked(self, event: Clicked) -> None:
        if self.is_on_top and isinstance(event.target, Moment):
            self.action_replay(event.target.move_number)

    def action_point(self, by: int) -> None:
        chart = self.query_one(Chart)
        chart.moment = max(0, min(len(self._turn_numbers) - 1, chart.moment + by))
        chart.repaint()

    def action_replay_chosen(self) -> None:
        self.action_replay(self.query_one(Chart).moment)

    def action_replay(self, move_number: int) -> None:
        self._replay_from(move_number)

    def action_leave(self) -> None:
        self.app.go.back()

    def _note_progress(self, done: float) -> None:
        if self._abandoned:
            raise _AbandonedError
        self._done = done

    async def _work_out(self) -> None:
        bar = self.query_one(ProgressBar)
        ticker = self.set_interval(0.1, lambda: bar.update(progress=self._done))
        found = await in_background(partial(self._review, self._note_progress))
        ticker.stop()
        await bar.remove()
        chart, menu = self.query_one(Chart), self.query_one(Menu)
        chart.chances = found.chances
        chart.repaint()
        self._entries = list(_entries(found, self._setup))
        menu.add_options(
            Option(self._content(entry), disabled=not entry.why) for entry in self._entries
        )
        menu.action_first()

    def _content(self, entry: _Entry) -> Content:
        width = max(self.size.width - _MARGIN, 2 * len(_INDENT))
        lines = textwrap.wrap(entry.why, width, initial_indent=_INDENT, subsequent_indent=_INDENT)
        spans = PlayerStyles(self._players, self.app.look).spans
        head = (*entry.sentence, *(". ", *entry.sequel) * bool(entry.sequel))
        if entry.sequel and width_of(spans(head)) > width:
            head = (*entry.sentence, f"\n{_INDENT}", *entry.sequel)
        return Content.assemble(*styled(spans((*head, *(f"\n{line}" for line in lines)))))


def _entries(found: Review, setup: Setup) -> Iterator[_Entry]:
    told = partial(told_move, setup=setup)
    yield _Entry(("Turning points" if found.turning_points else "No turn swung the game much",))
    for point in found.turning_points:
        swing = ("Good for ", Name(point.gainer), f": {point.before:.0%} → {point.after:.0%}")
        lead = (f"  Turn {point.turn_number}, ", Name(point.seat), ": ", *told(point.move))
        why = f"{point.cause.kind}. {point.cause.words}."
        yield _Entry(lead, why, point.move_number, swing)
    for report in found.reports:
        yield from _lessons(report, setup)


def _lessons(report: Report, setup: Setup) -> Iterator[_Entry]:
    told = partial(told_move, setup=setup)
    accuracy = "no real choice" if report.accuracy is None else f"accuracy {report.accuracy}%"
    last = report.last_chance
    flawless = not report.mistakes and not (last and last.better)
    yield _Entry((Name(report.seat), f": {accuracy}{', and no costly play' * flawless}"))
    for slip in report.mistakes:
        played = (f"  Turn {slip.turn_number}: ", *told(slip.played), f" cost {slip.cost:.0%}")
        turns = ", ".join(map(str, slip.other_turns))
        again = f" The same goes for turn{'s' * (len(slip.other_turns) > 1)} {turns}." * bool(turns)
        better = ("Better: ", *told(slip.better))
        yield _Entry(played, f"{slip.reason}.{again}", slip.move_number, better)
    if last:
        lead = f"  Last {'chance' if last.better else 'move'}, turn {last.turn_number}: "
        stop = ("To stop the win: ", *told(last.better)) if last.better else ()
        yield _Entry((lead, *told(last.played)), f"{last.reason}.", last.move_number, stop)
