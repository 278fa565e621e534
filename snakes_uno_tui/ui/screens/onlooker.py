"""What the screens with no seat share: a speed of their own, and a look at any open hand."""

from typing import ClassVar

from textual.binding import BindingType

from snakes_uno_tui.ui.clicks import PlayerAt, Target
from snakes_uno_tui.ui.control import Control
from snakes_uno_tui.ui.game import keys
from snakes_uno_tui.ui.game.pace import SPEEDS
from snakes_uno_tui.ui.screens.game import GameScreen

SPEED_BUTTONS = (Control(keys.SLOWER), Control(keys.FASTER))


class OnlookerScreen(GameScreen):
    """The base of watching, replay and the shared board."""

    BINDINGS: ClassVar[list[BindingType]] = [*keys.ONLOOKING]

    def offer_controls(self) -> None:
        raise NotImplementedError

    def follow_settings(self) -> None:
        super().follow_settings()
        self.offer_controls()

    def action_speed(self, by: int) -> None:
        speeds = list(SPEEDS)
        self.speed = speeds[max(0, min(len(speeds) - 1, speeds.index(self.speed) + by))]
        self.follow_settings()

    def click(self, target: Target) -> None:
        if isinstance(target, PlayerAt):
            self.feed.choose_hand(target.number)
        else:
            super().click(target)

    def action_next_hand(self) -> None:
        self.feed.choose_hand((self.feed.shown_seat + 1) % self.feed.info.setup.seats)
