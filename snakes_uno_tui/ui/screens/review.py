"""A finished game looked back on."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import OptionList, ProgressBar, Static
from textual.widgets.option_list import Option

from snakes_uno_tui.analysis.review import Review
from snakes_uno_tui.analysis.review.moments import Moment
from snakes_uno_tui.match.background import in_background
from snakes_uno_tui.match.plan import Plan
from snakes_uno_tui.text.cards import move_name
from snakes_uno_tui.text.language import say, shown_name, tr
from snakes_uno_tui.ui import clicks
from snakes_uno_tui.ui.art.player_styles import PlayerStyles
from snakes_uno_tui.ui.art.text import clip, styled
from snakes_uno_tui.ui.game.layout import least_window
from snakes_uno_tui.ui.screens.base import BACK, Page
from snakes_uno_tui.ui.widgets.chart import Chart
from snakes_uno_tui.ui.widgets.fields import KeyFooter, Menu
from snakes_uno_tui.ui.widgets.plays_picture import PlaysPicture, signed

# What leaves room for the accuracy in the narrowest list.
_LONGEST_NAME = 12
_ABOUT_THE_CHART = tr("Everyone's chance of winning, turn by turn, with every hand open.")


class _AbandonedError(Exception):
    """Raised in the review's thread to end it, once its screen has gone."""


class ReviewScreen(Page):
    """The moves worth a second look, each with its picture, and last the chart of the chances.

    A move's figures come from what its player could see, and the chart's from every hand. So the
    two are never shown together.
    """

    CSS_PATH = "review.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "try_again", tr("Try again"), priority=True),
        Binding("r,space", "replay", tr("Replay"), key_display="r", priority=True),
        Binding("left", "point(-1)", show=False, priority=True),
        Binding("right", "point(1)", tr("Step"), key_display="←→", priority=True),
        BACK,
    ]

    def __init__(
        self,
        plan: Plan,
        turn_numbers: Sequence[int],
        review: Callable[[Callable[[float], None]], Review],
        replay_from: Callable[[int], None],
        try_from: Callable[[int], None],
    ) -> None:
        """`review` is the slow work, and is given a function to tell its progress to."""
        super().__init__()
        self._players, self._setup = plan.players, plan.setup
        self._last_move = len(turn_numbers) - 2
        self._review, self._replay_from, self._try_from = review, replay_from, try_from
        self._chart, self._picture = Chart(plan.players, turn_numbers), PlaysPicture(plan.players)
        self._done, self._abandoned = 0.0, False
        # For each row of the list. The chart and the headings have None.
        self._moments: list[Moment | None] = []

    @property
    def least_size(self) -> tuple[int, int]:
        return least_window(self._setup)

    def compose(self) -> ComposeResult:
        yield Static(tr("Review"), classes="heading")
        yield ProgressBar(total=1, show_eta=False)
        with Horizontal():
            yield from (self._picture, self._chart)
            yield Vertical(Menu(), Static(id="words"))
        yield KeyFooter()

    def on_mount(self) -> None:
        self.run_worker(self._work_out())

    def on_unmount(self) -> None:
        self._abandoned = True

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        self._picture.moment = moment = self._moments[event.option_index]
        self._picture.display, self._chart.display = bool(moment), not moment
        self._picture.repaint()
        if moment:
            self._chart.moment = moment.number
        words = self.query_one("#words", Static)
        words.update(self._account(moment) if moment else _ABOUT_THE_CHART)

    def on_clicked(self, event: clicks.Clicked) -> None:
        if self.is_on_top and isinstance(event.target, clicks.Moment):
            self._replay_from(event.target.number)

    def action_point(self, by: int) -> None:
        self.query_one(Menu).action_last()
        self._chart.moment = max(0, min(self._last_move + 1, self._chart.moment + by))
        self._chart.repaint()

    def action_try_again(self) -> None:
        if self._moments:
            self._try_from(min(self._chart.moment, self._last_move))

    def action_replay(self) -> None:
        self._replay_from(self._chart.moment)

    def _note_progress(self, done: float) -> None:
        if self._abandoned:
            raise _AbandonedError
        self._done = done

    async def _work_out(self) -> None:
        bar, menu = self.query_one(ProgressBar), self.query_one(Menu)
        ticker = self.set_interval(0.1, lambda: bar.update(progress=self._done))
        found = await in_background(partial(self._review, self._note_progress))
        ticker.stop()
        await bar.remove()
        self._chart.chances = found.chances
        for row in self._rows(found):
            if isinstance(row, str):
                menu.add_option(Option(Content(row), disabled=True))
            else:
                title = row and tr("{title}: turn {n}", title=row.title, n=row.view.turn_number)
                menu.add_option(f" {title or tr('Chances')}")
            self._moments.append(None if isinstance(row, str) else row)
        menu.styles.max_height = menu.option_count
        menu.action_first()

    def _rows(self, found: Review) -> Iterator[str | Moment | None]:
        """Headings, moments, and None for the chart."""
        for seat, accuracy, aided, moments in found.reports:
            name = clip(shown_name(self._players[seat].name), _LONGEST_NAME)
            rated = tr("{name}: accuracy {accuracy}%", name=name, accuracy=accuracy)
            yield tr("{name}: not rated", name=name) if accuracy is None else rated
            if aided:
                yield tr(("({n} aided move left out)", "({n} aided moves left out)"), n=aided)
            yield from moments
        yield from (tr("The game"), *filter(None, [found.deciding]), None)

    def _account(self, moment: Moment) -> Content:
        styles, spans = PlayerStyles(self._players, self.app.look), []
        for play, sign in signed(moment, styles.palette):
            label, name = play.label, move_name(play.move, self._setup, moment.view.turn)
            if play.chance is not None:
                label = say("{play}: {n}% to win", play=label, n=round(100 * play.chance))
            spans += [sign, *styles.spans((" ", label, "\n", name, "\n"))]
        return Content.assemble(*styled([*spans, *styles.brief(("\n", moment.words), False)]))
