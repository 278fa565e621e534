"""A finished game looked back on."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import Footer, OptionList, ProgressBar, Static
from textual.widgets.option_list import Option

from snakes_uno_tui.analysis.review import Review
from snakes_uno_tui.match.background import in_background
from snakes_uno_tui.match.plan import Player
from snakes_uno_tui.text.narration import Name, Sentence, told_move
from snakes_uno_tui.ui.art.player_styles import PlayerStyles
from snakes_uno_tui.ui.art.text import styled
from snakes_uno_tui.ui.clicks import Clicked, Moment
from snakes_uno_tui.ui.screens.base import Page
from snakes_uno_tui.ui.widgets.chart import Chart
from snakes_uno_tui.ui.widgets.fields import Menu


class _AbandonedError(Exception):
    pass


class ReviewScreen(Page):
    CSS_PATH = "review.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "point(-1)", "Earlier", priority=True, id="point(-1)"),
        Binding("right", "point(1)", "Later", priority=True, id="point(1)"),
        Binding("enter", "replay_chosen", "Replay", priority=True, id="replay_chosen"),
        Binding("escape,q", "leave", "Back", id="leave"),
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
        chart.chances = found.chances
        chart.repaint()
        for place, (sentence, move_number) in enumerate(self._entries(found)):
            if move_number is not None:
                self._moments[place] = move_number
            menu.add_option(Option(self._content(sentence), disabled=move_number is None))
        menu.highlighted = next(iter(self._moments), None)

    def _entries(self, found: Review) -> Iterator[tuple[Sentence, int | None]]:
        yield ("Turning points" if found.turning_points else "No turn swung the game much",), None
        for point in found.turning_points:
            swing = f" {point.before:.0%} → {point.after:.0%}\n    {point.reason}"
            move = told_move(point.move)
            lead = (f"  Turn {point.turn_number}, ", Name(point.seat), ": ", *move, ". ")
            yield (*lead, Name(point.gainer), swing), point.move_number
        for seat in (seat for seat, player in enumerate(self._players) if not player.bot):
            own = [mistake for mistake in found.mistakes if mistake.seat == seat]
            yield (Name(seat), ": the plays that cost most" if own else ": no costly play"), None
            for slip in own:
                yield (
                    (
                        f"  Turn {slip.turn_number}: ",
                        *told_move(slip.played),
                        f" cost {slip.cost:.0%}. Better: ",
                        *told_move(slip.better),
                        f"\n    {slip.reason}",
                    ),
                    slip.move_number,
                )

    def _content(self, sentence: Sentence) -> Content:
        spans = PlayerStyles(self._players, self.app.look).spans(sentence)
        return Content.assemble(*styled(spans))
