"""The set-up screen, for a table that is to be hosted."""

from collections.abc import Callable, Sequence

from textual.app import ComposeResult
from textual.widgets import Static

from snakes_uno_tui.match.plan import Plan, Player, fresh_seed
from snakes_uno_tui.match.seating import default_players
from snakes_uno_tui.text.language import tr
from snakes_uno_tui.ui.screens.setup import SetupScreen

_USUAL_GUESTS = 4
_WHO_PLAYS = tr(
    "Guests take their seats in the lobby, from a phone or a terminal. You "
    "can add bots there, or play at this keyboard."
)


class HostSetupScreen(SetupScreen):
    """Asks for the game's choices alone. The seats are filled in the lobby."""

    HEADING = tr("Host a table")
    ABOUT_OPEN_HANDS = tr("Only for those at this keyboard")

    def __init__(
        self,
        chosen: Callable[[Plan], None],
        like: Plan | None = None,
        seated: Sequence[Player] = (),
    ) -> None:
        """A table that is open already has the choices of `like`, and these players."""
        super().__init__(like)
        self._chosen, self._is_open = chosen, like is not None
        # They hold the seats until the lobby, and are few enough for either game.
        self.choices.change(players=default_players(people=2, bots=0))
        self.choices.expected = seated or default_players(people=_USUAL_GUESTS, bots=0)

    def seat_rows(self) -> ComposeResult:
        yield Static(_WHO_PLAYS, id="who-plays", classes="muted")

    def show_seats(self) -> None:
        self.button("start").show(tr("Use these") if self._is_open else tr("Open the lobby"))

    def start(self) -> None:
        if self.is_on_top:
            self._chosen(self.choices.plan(fresh_seed()))
