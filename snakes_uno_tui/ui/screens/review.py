"""A finished game looked back on."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import Footer, OptionList, ProgressBar, Static
from textual.widgets.option_list import Option

from snakes_uno_tui.analysis.review import Report, Review
from snakes_uno_tui.match.background import in_background
from snakes_uno_tui.match.plan import Player
from snakes_uno_tui.text.narration import Name, Sentence, told_move
from snakes_uno_tui.ui.art.player_styles import PlayerStyles
from snakes_uno_tui.ui.art.text import styled
from snakes_uno_tui.ui.clicks import Clicked, Moment
from snakes_uno_tui.ui.screens.base import Page
from snakes_uno_tui.ui.widgets.chart import Chart
from snakes_uno_tui.ui.widgets.fields import Menu

# A row of the list, and the move that it is about, if any.
_Entry = tuple[Sentence, int | None]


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
        players: tuple[Player, ...],
        turn_numbers: Sequence[int],
        review: Callable[[Callable[[float], None]], Review],
        replay_from: Callable[[int], None],
    ) -> None:
        """`review` is the slow work, and is given a function to tell its progress to."""
        super().__init__()
        self._players, self._turn_numbers = players, turn_numbers
        self._review, self._replay_from = review, replay_from
        self._done = 0.0
        self._abandoned = False
        # The move behind each entry of the list, by the entry's place.
        self._moments: dict[int, int] = {}

    def compose(self) -> ComposeResult:
        yield Static("Review: everyone's chance of winning, turn by turn", classes="heading")
        yield ProgressBar(total=1, show_eta=False)
        yield Chart(self._players, self._turn_numbers)
        yield Menu()
        yield Footer()

    def on_mount(self) -> None:
        self.run_worker(self._work_out())

    def on_unmount(self) -> None:
        self._abandoned = True

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        chart = self.query_one(Chart)
        chart.moment = self._moments.get(event.option_index, 0)
        chart.repaint()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if self.is_on_top:
            self.action_replay(self._moments[event.option_index])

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
        chart.chances, chart.display = found.chances, found.calibrated
        chart.repaint()
        if not found.calibrated:
            self.query_one(".heading", Static).update("Review")
        for place, (sentence, move_number) in enumerate(_entries(found)):
            if move_number is not None:
                self._moments[place] = move_number
            menu.add_option(Option(self._content(sentence), disabled=move_number is None))
        menu.highlighted = next(iter(self._moments), None)

    def _content(self, sentence: Sentence) -> Content:
        spans = PlayerStyles(self._players, self.app.look).spans(sentence)
        return Content.assemble(*styled(spans))


def _entries(found: Review) -> Iterator[_Entry]:
    yield ("Turning points" if found.turning_points else "No turn swung the game much",), None
    for point in found.turning_points:
        swing = f" {point.before:.0%} → {point.after:.0%}" if found.calibrated else ""
        lead = (f"  Turn {point.turn_number}, ", Name(point.seat), ": ", *told_move(point.move))
        why = f"\n    {point.cause.kind}. {point.cause.words}"
        yield (*lead, ". Good for ", Name(point.gainer), swing, why), point.move_number
    for report in found.reports:
        yield from _lessons(report)


def _lessons(report: Report) -> Iterator[_Entry]:
    accuracy = "no real choice" if report.accuracy is None else f"accuracy {report.accuracy}%"
    last = report.last_chance
    flawless = not report.mistakes and not (last and last.better)
    yield (Name(report.seat), f": {accuracy}{', and no costly play' * flawless}"), None
    for slip in report.mistakes:
        played = (f"  Turn {slip.turn_number}: ", *told_move(slip.played), f" cost {slip.cost:.0%}")
        turns = ", ".join(map(str, slip.other_turns))
        again = f" (also turn{'s' * (len(slip.other_turns) > 1)} {turns})" if turns else ""
        better = (". Better: ", *told_move(slip.better), again)
        yield (*played, *better, f"\n    {slip.reason}"), slip.move_number
    if last:
        played = (f"  Last chance, turn {last.turn_number}: ", *told_move(last.played))
        stop = (". ", *told_move(last.better), " stops the win") if last.better else ()
        yield (*played, *stop, f"\n    {last.reason}"), last.move_number
