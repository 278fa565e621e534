"""The set-up screen, for a game to be watched."""

from snakes_uno_tui.match.seating import parse_players
from snakes_uno_tui.storage.settings import LastSetup
from snakes_uno_tui.text.language import tr
from snakes_uno_tui.ui.choices import Choices
from snakes_uno_tui.ui.screens.setup import SetupScreen

# Each has a style that is easy to see in a race.
_FIRST_SHOW = ("topsy", "acorn", "grizzle", "magpie")


class WatchSetupScreen(SetupScreen):
    """Opens on the game and the bots that were last watched."""

    HEADING = tr("Watch bots")

    def __init__(self) -> None:
        super().__init__()
        first = LastSetup(players=parse_players([f"bot:{key}" for key in _FIRST_SHOW]))
        self.choices = Choices(self.app.settings.last_watched or first)
