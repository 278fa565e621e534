"""The choice of a puzzle: today's, or one of any grade."""

from datetime import date
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Vertical
from textual.widgets import OptionList, Static
from textual.widgets.option_list import Option

from snakes_uno_tui.text.language import tr
from snakes_uno_tui.ui.screens.base import BACK, Page
from snakes_uno_tui.ui.widgets.fields import KeyFooter, Menu

GRADE_NAMES = {1: tr("Warm-up"), 2: tr("Easy"), 3: tr("Tricky"), 4: tr("Hard"), 5: tr("Fiendish")}


def stars(grade: int) -> str:
    return "★" * grade + "·" * (len(GRADE_NAMES) - grade)


class PuzzleMenuScreen(Page):
    """Today's puzzle and the streak, then the five grades."""

    DEFAULT_CSS = """
    PuzzleMenuScreen { align: center middle; }
    PuzzleMenuScreen .box { width: 54; height: auto; padding: 0 1; border: round $accent; }
    PuzzleMenuScreen #streak { margin: 1 0; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [BACK]

    def compose(self) -> ComposeResult:
        graded = (Option(f" {stars(n)}  {name}", id=str(n)) for n, name in GRADE_NAMES.items())
        with Vertical(classes="box"):
            yield Static(tr("Puzzles"), classes="heading")
            yield Static(tr("Win in one turn or two, or stop a rival's win."), classes="muted")
            yield Static(id="streak")
            yield Menu([" " + tr("Today's puzzle"), *graded, Option(" " + tr("Back"), id="back")])
        yield KeyFooter()

    def on_mount(self) -> None:
        self._days, notice = self.app.solved_days.load()
        if notice:
            self.app.tell(notice)
        self._shown_for: date | None = None
        self._follow_the_date()
        # A timer set for midnight would be late after the machine has slept.
        self.set_interval(1, self._follow_the_date)

    def _follow_the_date(self) -> None:
        days, today = self._days, date.today()
        if today == self._shown_for:
            return
        self._shown_for, daily = today, " " + tr("Today's puzzle, {day}", day=today)
        if today in days.solved | days.shown:
            daily += ": " + (tr("solved") if today in days.solved else tr("answer shown"))
        told = partial(tr, n=days.streak(today), best=days.best)
        streak = told(("Streak: {n} day. Best: {best}.", "Streak: {n} days. Best: {best}."))
        self.query_one("#streak", Static).update(streak)
        self.query_one(Menu).replace_option_prompt_at_index(0, daily)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if not self.is_on_top:
            return
        if event.option_id == "back":
            self.action_leave()
        else:
            self.app.go.puzzle(int(event.option_id) if event.option_id else None)
