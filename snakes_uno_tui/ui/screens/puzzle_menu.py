"""The choice of a puzzle: today's, or one of any grade."""

from datetime import date
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.widgets import OptionList, Static
from textual.widgets.option_list import Option

from snakes_uno_tui.storage.solved_days import load_solved_days
from snakes_uno_tui.text.narration import counted
from snakes_uno_tui.ui.screens.base import Page
from snakes_uno_tui.ui.widgets.fields import KeyFooter, Menu

GRADE_NAMES = {
    1: "One card",
    2: "Two cards, or a red on the rival",
    3: "A red on yourself, or a colour",
    4: "A flip",
    5: "A red on yourself and a flip",
}


def stars(grade: int) -> str:
    return "★" * grade + "·" * (len(GRADE_NAMES) - grade)


class PuzzleMenuScreen(Page):
    """Today's puzzle and the streak, then the five grades."""

    DEFAULT_CSS = """
    PuzzleMenuScreen { align: center middle; }
    PuzzleMenuScreen .box { width: 54; height: auto; padding: 0 1; border: round $accent; }
    PuzzleMenuScreen #streak { margin: 1 0; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape,q", "leave", "Back", id="puzzles.leave")
    ]

    def compose(self) -> ComposeResult:
        today = date.today()
        days, self._notice = load_solved_days()
        streak = f"Streak: {counted(days.streak(today), 'day')}. Best: {days.best}."
        daily = f"Today's puzzle, {today.day} {today:%B}{': solved' * (today in days.solved)}"
        graded = (Option(f" {stars(n)}  {name}", id=str(n)) for n, name in GRADE_NAMES.items())
        with Vertical(classes="box"):
            yield Static("Puzzles", classes="heading")
            yield Static("Win in one turn, or stop a rival who is about to.", classes="muted")
            yield Static(streak, id="streak")
            yield Menu([f" {daily}", *graded, Option(" Back", id="back")])
        yield KeyFooter()

    def on_mount(self) -> None:
        if self._notice:
            self.app.tell(self._notice)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if not self.is_on_top:
            return
        if event.option_id == "back":
            self.action_leave()
        else:
            self.app.go.puzzle(int(event.option_id) if event.option_id else None)

    def action_leave(self) -> None:
        self.app.go.title()
