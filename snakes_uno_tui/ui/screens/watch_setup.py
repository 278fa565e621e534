"""The set-up screen, for a game to be watched."""

from snakes_uno_tui.match.seating import default_players
from snakes_uno_tui.storage.settings import LastSetup
from snakes_uno_tui.ui.choices import Choices
from snakes_uno_tui.ui.screens.setup import SetupScreen


class WatchSetupScreen(SetupScreen):
    """Opens on the game and the bots that were last watched."""

    HEADING = "Watch bots"

    def __init__(self) -> None:
        super().__init__()
        first = LastSetup(players=default_players(people=0, bots=4))
        self.choices = Choices(self.app.settings.last_watched or first)
