"""The table with a past game on it."""

from collections.abc import Mapping
from typing import ClassVar

from textual.binding import BindingType

from snakes_uno_tui.match.client import SeekingClient
from snakes_uno_tui.text.language import say, tr
from snakes_uno_tui.ui.clicks import Moment, Target
from snakes_uno_tui.ui.control import Control
from snakes_uno_tui.ui.game import keys
from snakes_uno_tui.ui.game.news import ControlsShown
from snakes_uno_tui.ui.game.pace import speed_label
from snakes_uno_tui.ui.game.prompts import HELP_AND_MENU
from snakes_uno_tui.ui.game.replaying import Replaying
from snakes_uno_tui.ui.navigation import ScreenOptions
from snakes_uno_tui.ui.screens.game import GameScreen
from snakes_uno_tui.ui.screens.onlooker import SPEED_BUTTONS, OnlookerScreen


class ReplayScreen(OnlookerScreen):
    """The keys, buttons and timeline of a replay."""

    BINDINGS: ClassVar[list[BindingType]] = [*keys.REPLAYING]
    MENU: ClassVar[Mapping[str, str]] = {
        **GameScreen.MENU,
        "": tr("Back to the replay"),
        "review": tr("Review this game"),
        "leave": tr("Leave the replay"),
    }

    def __init__(self, client: SeekingClient, options: ScreenOptions, move_number: int = 0) -> None:
        self.replay = Replaying(self.app, client, self.offer_controls)
        super().__init__(self.replay, options)
        self._finished = client.finished
        self.replay.seek(move_number)

    @property
    def game_is_finished(self) -> bool:
        return self._finished

    def offer_controls(self) -> None:
        replay = self.replay
        play = Control(keys.PAUSE, "" if replay.playing else tr("Go on"), primary=True)
        buttons = (Control(keys.STEP_BACK), play, Control(keys.STEP, "▶"), *SPEED_BUTTONS)
        bar = [
            Control(keys.STEP_BACK, tr("Earlier")),
            Control(keys.STEP),
            play,
            Control(keys.LEAVE),
            *([Control(keys.PLAY_ON)] if self._finished else []),
            Control(keys.JUMP),
            Control(keys.FASTER, speed_label(self.speed)),
            *([Control(keys.REVIEW)] if self._finished else []),
        ]
        last = replay.turn_numbers[-1]
        caption = f"{replay.turn_numbers[replay.position]:{len(str(last))}}/{last}"
        timeline = (replay.position, replay.last_position)
        self.feed.publish(ControlsShown(buttons, (*bar, *HELP_AND_MENU), caption, timeline))

    def click(self, target: Target) -> None:
        if isinstance(target, Moment):
            self.action_seek(target.number)
        else:
            super().click(target)

    def action_seek(self, move_number: int) -> None:
        self.replay.seek(move_number)
        self.offer_controls()
        self.run_playback()

    def action_seek_end(self) -> None:
        self.action_seek(self.replay.last_position)

    def action_step_back(self) -> None:
        self.action_seek(self.replay.position - 1)

    def action_step(self) -> None:
        replay = self.replay
        self.action_seek(replay.position)
        # Counted as made at once, so that no quick press is lost.
        replay.position = min(replay.last_position, replay.position + 1)

    def action_pause(self) -> None:
        replay, was_playing = self.replay, self.replay.playing
        at_end = replay.position == replay.last_position
        self.action_seek(0 if at_end and not was_playing else replay.position)
        replay.playing = not was_playing
        self.offer_controls()

    def action_jump(self) -> None:
        from snakes_uno_tui.ui.screens.ask import AskDialog

        turns = self.replay.turn_numbers

        def read(text: str) -> int:
            if not text.strip().isdecimal() or int(text) not in turns:
                raise ValueError(tr("Type a turn from 1 to {turns}.", turns=turns[-1]))
            return turns.index(int(text))

        dialog = AskDialog(tr("Jump to which turn? (1 to {turns})", turns=turns[-1]), "", read)
        self.app.open_dialog(dialog, lambda move: None if move is None else self.action_seek(move))

    def action_play_on(self) -> None:
        if not self._finished:
            self.feed.refuse(say("This game is not over: resume it instead."))
        elif self.replay.position == self.replay.last_position:
            self.feed.refuse(say("Step back to a turn first."))
        elif self.options.play_on:
            self.options.play_on(self.replay.position)

    def action_leave(self) -> None:
        self.app.go.back()
