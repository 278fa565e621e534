"""The table with only bots at it, game after game."""

from functools import partial
from typing import ClassVar

from textual.binding import BindingType

from snakes_uno_tui.match.client import Client
from snakes_uno_tui.text.language import tr
from snakes_uno_tui.ui.control import Control
from snakes_uno_tui.ui.game import keys
from snakes_uno_tui.ui.game.feed import Viewpoint
from snakes_uno_tui.ui.game.news import ControlsShown, MessageShown
from snakes_uno_tui.ui.game.pace import speed_label
from snakes_uno_tui.ui.game.prompts import HELP_AND_MENU
from snakes_uno_tui.ui.game.watching import Watching
from snakes_uno_tui.ui.navigation import ScreenOptions
from snakes_uno_tui.ui.screens.onlooker import SPEED_BUTTONS, OnlookerScreen

_ALWAYS = (Control(keys.SAVE), Control(keys.NEXT_HAND), *HELP_AND_MENU)
_AFTERWARDS = (
    Control(keys.NEXT_GAME, tr("Again"), primary=True),
    Control(keys.REVIEW),
    Control(keys.REPLAY),
)


class WatchScreen(OnlookerScreen):
    """The keys and buttons for watching."""

    BINDINGS: ClassVar[list[BindingType]] = [*keys.WATCHING]

    def __init__(self, client: Client, options: ScreenOptions, games: int | None) -> None:
        self.series = Watching(self.app, client, options, games, self.offer_controls)
        super().__init__(self.series, options)

    def offer_controls(self) -> None:
        series = self.series
        told = partial(tr, n=series.number, all=series.games)
        caption = told("Game {n} of {all}") if series.games else told("Game {n}")
        caption += f" · {speed_label(self.speed)}"
        hands = tr("Hide hands") if self.feed.viewpoint.open_seats else ""
        others = (Control(keys.OPEN_HANDS, hands), *_ALWAYS)
        if series.finished:
            self.feed.publish(ControlsShown(_AFTERWARDS, _AFTERWARDS + others, caption))
            return
        pause = Control(keys.PAUSE, tr("Go on") if series.paused else "", primary=series.paused)
        step, speed = Control(keys.STEP), Control(keys.FASTER, tr("Speed"))
        bar = (pause, step, speed, *others)
        self.feed.publish(ControlsShown((pause, step, *SPEED_BUTTONS), bar, caption))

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
        if self.options.save and self.options.save():
            self.feed.publish(MessageShown((tr("This game is kept in the history."),), "call"))

    def action_next_game(self) -> None:
        if self.series.finished:
            self.series.one_more()
