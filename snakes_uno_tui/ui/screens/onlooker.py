"""What the screens with no seat share: a speed of their own, and a look at any open hand."""

from typing import ClassVar

from textual.binding import BindingType

from snakes_uno_tui.ui.control import Control
from snakes_uno_tui.ui.screens.table import TableScreen, key
from snakes_uno_tui.ui.table.pace import SPEEDS

SPEED_BUTTONS = (Control("-", "speed(-1)"), Control("+", "speed(1)"))


class OnlookerScreen(TableScreen):
    """The base of watching, replay and the shared board."""

    BINDINGS: ClassVar[list[BindingType]] = [
        key("minus", "speed(-1)", "Slower and faster", "- +"),
        key("plus,equals_sign", "speed(1)"),
        key("tab", "next_hand", "Lay out the next player's hand"),
    ]

    def offer_controls(self) -> None:
        raise NotImplementedError

    def follow_settings(self) -> None:
        super().follow_settings()
        self.offer_controls()

    def action_speed(self, by: int) -> None:
        speeds = list(SPEEDS)
        self.speed = speeds[max(0, min(len(speeds) - 1, speeds.index(self.speed) + by))]
        self.follow_settings()

    def action_player(self, seat: int) -> None:
        self.feed.choose_hand(seat)

    def action_next_hand(self) -> None:
        self.action_player((self.feed.shown_seat + 1) % self.feed.info.setup.seats)
