"""Past games, and each person's wins."""

from typing import ClassVar

from rich.cells import set_cell_size
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.widgets import Footer, Static

from snakes_uno_tui.storage.history import Summary, delete_games, list_games, tally
from snakes_uno_tui.text.printable import printable
from snakes_uno_tui.ui.art.text import clip
from snakes_uno_tui.ui.screens.base import Page
from snakes_uno_tui.ui.screens.menu import MenuDialog
from snakes_uno_tui.ui.widgets.fields import Field
from snakes_uno_tui.ui.widgets.rows import Rows

_FIXED_COLUMNS = 52
_BUTTONS = {
    "open": "Open",
    "replay": "Replay",
    "review": "Review",
    "delete": "Delete",
    "leave": "Back",
}


def _row(when: str, game: str, players: str, winner: str, turns: str, width: int) -> str:
    def cell(text: str, room: int) -> str:
        return set_cell_size(clip(text, room), room)

    names = cell(players, min(70, width - _FIXED_COLUMNS))
    return f"{when:<16}  {game:<6}  {names}  {cell(winner, 14)} {turns:>5}"


def _describe(game: Summary, width: int) -> str:
    when = f"{game.when:%Y-%m-%d %H:%M}"
    if game.fault:
        return f"{when}  × {printable(game.path.name)}: {game.fault}"
    names = "practice: " * game.practice + ", ".join(game.names)
    return _row(when, str(game.game), names, game.winner or "(unfinished)", str(game.turns), width)


class HistoryScreen(Page):
    CSS_PATH = "history.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "open", "Resume or replay", id="open"),
        Binding("r", "replay", "Replay", id="replay"),
        Binding("v", "review", "Review", id="review"),
        Binding("d,delete", "delete", "Delete", id="delete"),
        Binding("escape,q", "leave", "Back", id="leave"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._games = list_games()

    def compose(self) -> ComposeResult:
        yield Static("History", classes="heading")
        yield Static(markup=False, id="tally")
        yield Static(markup=False, id="columns", classes="muted")
        yield Rows(_describe, "No games yet. Every game that you play is kept here.")
        with Horizontal(classes="buttons"):
            for action, label in _BUTTONS.items():
                button = Field(action, label, id=action)
                button.can_focus = False
                yield button
        yield Footer()

    def on_mount(self) -> None:
        self._show()

    def on_resize(self, event: events.Resize) -> None:
        heads = _row("Date", "Game", "Players", "Winner", "Turns", event.size.width - Rows.MARGIN)
        self.query_one("#columns", Static).update(f" {heads}")

    def on_rows_moved(self) -> None:
        self.refresh_bindings()
        for button in self.query(Field):
            button.display = self._offers(str(button.id))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return super().check_action(action, parameters) and self._offers(action)

    def _offers(self, action: str) -> bool:
        if (game := self._chosen) is None:
            return action not in _BUTTONS or action == "leave"
        return action != "review" or game.finished

    def action_open(self) -> None:
        if (game := self._chosen) and not game.finished:
            self.app.go.resume(game.path)
        else:
            self.action_replay()

    def action_replay(self) -> None:
        self._look_back(review=False)

    def action_review(self) -> None:
        self._look_back(review=True)

    def action_delete(self) -> None:
        if not (game := self._chosen):
            return

        def delete(answer: str | None) -> None:
            if answer == "delete":
                try:
                    delete_games([game.path])
                except ValueError as error:
                    self.app.tell(str(error))
                else:
                    self._games.remove(game)
                    self._show()

        question = f"Delete the game of {game.when:%Y-%m-%d %H:%M}?"
        answers = {"keep": "Keep it", "delete": "Delete it for good"}
        self.app.push_screen(MenuDialog(question, answers), delete)

    def action_leave(self) -> None:
        self.app.go.title()

    @property
    def _chosen(self) -> Summary | None:
        return self._games[self.query_one(Rows).cursor] if self._games else None

    def _look_back(self, review: bool) -> None:
        if game := self._chosen:
            self.app.go.look_back(game.path, review)

    def _show(self) -> None:
        scores = (f"{name}: won {wins} of {games}" for name, wins, games in tally(self._games))
        self.query_one("#tally", Static).update("  ·  ".join(scores))
        self.query_one(Rows).show(self._games)
