"""The table with only bots at it, game after game."""

import asyncio
from typing import ClassVar

from textual.binding import BindingType

from snakes_uno_tui.match.match import TURN_CAP, Match
from snakes_uno_tui.storage.boards import dealt_again
from snakes_uno_tui.storage.recorder import Recorder
from snakes_uno_tui.ui import routes
from snakes_uno_tui.ui.control import Control
from snakes_uno_tui.ui.screens.onlooker import SPEED_BUTTONS, OnlookerScreen
from snakes_uno_tui.ui.screens.table import key
from snakes_uno_tui.ui.table.bot_seat import bot_move
from snakes_uno_tui.ui.table.commentary import comment, forecast
from snakes_uno_tui.ui.table.news import Offered, Said, Tallied
from snakes_uno_tui.ui.table.pace import speed_label
from snakes_uno_tui.ui.table.prompts import HELP_AND_MENU, WHO_STARTS
from snakes_uno_tui.ui.table.saving import Autosave

_BETWEEN_GAMES_SECONDS = 3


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

    def __init__(self, match: Match, games: int | None, recorder: Recorder | None) -> None:
        super().__init__(match)
        self._games, self._number = games, 1
        self._autosave = Autosave(self.app, recorder) if recorder else None
        self.wins = [0] * match.plan.setup.seats
        self.paused = self.finished = False
        self._step_wanted = asyncio.Event()
        self._open_hands = True
        self.playback.take_up(match, self.sight(self._open_hands))

    def on_mount(self) -> None:
        self.direct(self._watch)

    def on_unmount(self) -> None:
        self._stop_saving()

    def offer_controls(self) -> None:
        of = f" of {self._games}" if self._games else ""
        caption = f"Game {self._number}{of} · {speed_label(self.speed)}"
        hands = Control("Hide hands" if self._open_hands else "Open hands", "open_hands", "o")
        others = (Control("Save", "save", "s"), Control("Next hand", "next_hand", "tab"))
        extras = (hands, *others, *HELP_AND_MENU)
        buttons: tuple[Control, ...]
        if self.finished:
            buttons = keys = (
                Control("Again", "rematch", "n", primary=True),
                Control("Review", "review", "v"),
                Control("Replay", "replay", "r"),
            )
        else:
            pause = Control("Go on" if self.paused else "Pause", "pause", "space", self.paused)
            step = Control("Step", "step", "→")
            buttons = (pause, step, *SPEED_BUTTONS)
            keys = (pause, step, Control("Speed", "speed(1)", "-+"))
        self.feed.publish(Offered(buttons, keys + extras, caption))

    def action_pause(self) -> None:
        self.paused = not self.paused
        if self.paused:
            self._step_wanted.clear()
        else:
            self._step_wanted.set()
        self.offer_controls()

    def action_step(self) -> None:
        self.paused = True
        self._step_wanted.set()
        self.pace.hurry()
        self.offer_controls()

    def action_skip(self) -> None:
        self.pace.hurry()

    def action_open_hands(self) -> None:
        self._open_hands = not self._open_hands
        self.look_as(self.sight(self._open_hands))
        if not (self.match.over or self.finished):
            self.feed.publish(Said(()))  # The last reason may tell of a card now hidden.
        self.offer_controls()

    def action_save(self) -> None:
        self._autosave = self._autosave or Autosave(self.app, Recorder(self.match))
        self._autosave.save()
        if not self._autosave.recorder.fault:
            self.feed.publish(Said(("This game is now kept in the history.",), "call"))

    def action_rematch(self) -> None:
        if self.finished and self._games:
            self.finished, self._games = False, self._games + 1
            self._deal_again()
            self.direct(self._watch)

    def action_new_game(self) -> None:
        routes.set_up(self.app, like=self.match.plan)

    async def _watch(self) -> None:
        while True:
            await self._watch_one_game()
            self.finished = self._number == self._games
            self.offer_controls()
            await self.playback.celebrate()
            if self.finished:
                return
            await self.pace.wait(_BETWEEN_GAMES_SECONDS)
            await self._until_unpaused()
            self._deal_again()

    async def _watch_one_game(self) -> None:
        match = self.match
        if not match.moves:
            self.feed.publish(WHO_STARTS)
            await self.playback.show(match.frames(0))
        while not match.over and match.state.turn_number <= TURN_CAP:
            forecast(self.feed)
            move = await bot_move(self.app, match, self.pace)
            await self._until_unpaused()
            frames = match.play(move)
            if self._autosave:
                self._autosave.save()
            self.follow_the_turn()
            comment(self.feed, match, len(match.moves) - 1)
            await self.playback.show(frames)
        forecast(self.feed)
        if match.state.winner is not None:
            self.wins[match.state.winner] += 1
        self.feed.publish(Tallied(tuple(self.wins)))
        self.pace.calm()
        self.announce_result()

    async def _until_unpaused(self) -> None:
        if self.paused:
            await self._step_wanted.wait()
        self._step_wanted.clear()
        self.pace.calm()

    def _deal_again(self) -> None:
        self._stop_saving()
        self._number += 1
        self.match = Match(dealt_again(self.match.plan, self.match.plan.seed + 1))
        self.playback.take_up(self.match, self.sight(self._open_hands))
        forecast(self.feed)
        self.offer_controls()

    def _stop_saving(self) -> None:
        if self._autosave:
            self._autosave.recorder.close()
        self._autosave = None
