"""The table with only bots at it, game after game."""

from typing import ClassVar

from textual.binding import BindingType

from snakes_uno_tui.match.playthrough import Playthrough
from snakes_uno_tui.storage.recorder import Recorder
from snakes_uno_tui.ui import routes
from snakes_uno_tui.ui.control import Control
from snakes_uno_tui.ui.screens.onlooker import SPEED_BUTTONS, OnlookerScreen
from snakes_uno_tui.ui.screens.table import key
from snakes_uno_tui.ui.table.commentary import forecast
from snakes_uno_tui.ui.table.news import ControlsShown, MessageShown
from snakes_uno_tui.ui.table.pace import speed_label
from snakes_uno_tui.ui.table.prompts import HELP_AND_MENU
from snakes_uno_tui.ui.table.series import Series

_ALWAYS = (Control("Save", "save", "s"), Control("Next hand", "next_hand", "tab"), *HELP_AND_MENU)
_AFTERWARDS = (
    Control("Again", "rematch", "n", primary=True),
    Control("Review", "review", "v"),
    Control("Replay", "replay", "r"),
)


class WatchScreen(OnlookerScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        key("space", "pause", "Pause, or go on"),
        key("right,full_stop", "step", "Make one move, and pause", "→"),
        key("enter", "skip", "Skip the motion of this move"),
        key("o", "open_hands", "Open or hide the hands"),
        key("s", "save", "Save this game to the history"),
        key("n", "rematch", "After the last game: another, review, replay", "n v r"),
        key("v", "review"),
        key("r", "replay"),
        key("escape", "menu"),
    ]

    def __init__(
        self, playthrough: Playthrough, games: int | None, recorder: Recorder | None
    ) -> None:
        super().__init__(playthrough)
        self.series = Series(self.app, playthrough, self.playback, games, self.offer_controls)
        self.playback.take_up(playthrough, self.viewpoint(open_hands=True))
        if recorder:
            self.series.keep(recorder)

    def on_mount(self) -> None:
        self.direct(self.series.run)

    def on_unmount(self) -> None:
        self.series.stop_saving()

    def offer_controls(self) -> None:
        series = self.series
        self.playthrough = series.playthrough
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
        self.playback.look_as(self.viewpoint(open_hands=not self.feed.viewpoint.open_seats))
        forecast(self.feed)
        if not (self.playthrough.over or self.series.finished):
            self.feed.publish(MessageShown(()))  # The last reason may tell of a card now hidden.
        self.offer_controls()

    def action_save(self) -> None:
        self.series.keep()

    def action_rematch(self) -> None:
        if self.series.finished:
            self.direct(self.series.run_one_more)

    def action_new_game(self) -> None:
        routes.set_up(self.app, like=self.playthrough.plan)
