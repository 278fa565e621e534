"""The table with only bots at it, game after game."""

from typing import ClassVar

from textual.binding import BindingType

from snakes_uno_tui.match.client import Client
from snakes_uno_tui.ui.control import Control
from snakes_uno_tui.ui.navigation import Extras
from snakes_uno_tui.ui.screens.onlooker import SPEED_BUTTONS, OnlookerScreen
from snakes_uno_tui.ui.screens.table import key
from snakes_uno_tui.ui.table.feed import Viewpoint
from snakes_uno_tui.ui.table.news import ControlsShown, MessageShown
from snakes_uno_tui.ui.table.pace import speed_label
from snakes_uno_tui.ui.table.prompts import HELP_AND_MENU
from snakes_uno_tui.ui.table.watching import Watching

_ALWAYS = (Control("Save", "save", "s"), Control("Next hand", "next_hand", "tab"), *HELP_AND_MENU)
_AFTERWARDS = (
    Control("Again", "next_game", "n", primary=True),
    Control("Review", "review", "v"),
    Control("Replay", "replay", "r"),
)


class WatchScreen(OnlookerScreen):
    """The keys and buttons for watching."""

    BINDINGS: ClassVar[list[BindingType]] = [
        key("space", "pause", "Pause, or go on"),
        key("right,full_stop", "step", "Make one move, and pause", "→"),
        key("enter", "skip", "Skip the motion of this move"),
        key("o", "open_hands", "Open or hide the hands"),
        key("s", "save", "Save this game to the history"),
        key("n", "next_game", "After the last game: another, review, replay", "n v r"),
        key("v", "review"),
        key("r", "replay"),
        key("escape", "menu"),
    ]

    def __init__(self, client: Client, extras: Extras, games: int | None) -> None:
        self.series = Watching(self.app, client, extras, games, self.offer_controls)
        super().__init__(self.series, extras)

    def offer_controls(self) -> None:
        series = self.series
        of = f" of {series.games}" if series.games else ""
        caption = f"Game {series.number}{of} · {speed_label(self.speed)}"
        hands = "Hide hands" if self.feed.viewpoint.open_seats else "Open hands"
        extras = (Control(hands, "open_hands", "o"), *_ALWAYS)
        if series.finished:
            self.feed.publish(ControlsShown(_AFTERWARDS, _AFTERWARDS + extras, caption))
            return
        pause = Control("Go on" if series.paused else "Pause", "pause", "space", series.paused)
        step, speed = Control("Step", "step", "→"), Control("Speed", "speed(1)", "-+")
        keys = (pause, step, speed, *extras)
        self.feed.publish(ControlsShown((pause, step, *SPEED_BUTTONS), keys, caption))

    def action_pause(self) -> None:
        self.series.pause_or_go_on()
        self.offer_controls()

    def action_step(self) -> None:
        self.series.step()
        self.offer_controls()

    def action_skip(self) -> None:
        self.pace.hurry()

    def action_open_hands(self) -> None:
        were_open = self.feed.viewpoint.open_seats
        self.series.look_as(Viewpoint(() if were_open else self.series.client.visible_seats))
        self.series.forecast()
        if not self.feed.result:
            self.feed.publish(MessageShown(()))  # The last reason may tell of a card now hidden.
        self.offer_controls()

    def action_save(self) -> None:
        if self.extras.save and self.extras.save():
            self.feed.publish(MessageShown(("This game is kept in the history.",), "call"))

    def action_next_game(self) -> None:
        if self.series.finished:
            self.series.one_more()
