"""The table with a past game on it."""

from collections.abc import Mapping
from typing import ClassVar

from textual.binding import BindingType

from snakes_uno_tui.match.client import SeekingClient
from snakes_uno_tui.ui.control import Control
from snakes_uno_tui.ui.navigation import Extras
from snakes_uno_tui.ui.screens.onlooker import SPEED_BUTTONS, OnlookerScreen
from snakes_uno_tui.ui.screens.table import TableScreen, key
from snakes_uno_tui.ui.table.news import ControlsShown, MessageShown
from snakes_uno_tui.ui.table.pace import speed_label
from snakes_uno_tui.ui.table.prompts import HELP_AND_MENU
from snakes_uno_tui.ui.table.replaying import Replaying


class ReplayScreen(OnlookerScreen):
    """The keys, buttons and timeline of a replay."""

    BINDINGS: ClassVar[list[BindingType]] = [
        key("left", "step_back", "One move back, or forward", "← →"),
        key("right", "step"),
        key("space", "play", "Play or pause"),
        key("home", "seek(0)", "The start, or the end", "home end"),
        key("end", "seek_end"),
        key("j", "jump", "Jump to a turn (or click on the timeline)"),
        key("p", "play_on", "Play on from here, as a practice game"),
        key("v", "review", "Review a finished game"),
        key("escape", "leave", "Leave the replay", "esc"),
    ]
    MENU: ClassVar[Mapping[str, str]] = {
        **TableScreen.MENU,
        "": "Back to the replay",
        "review": "Review this game",
        "leave": "Leave the replay",
    }

    def __init__(self, client: SeekingClient, extras: Extras, move_number: int = 0) -> None:
        self.replay = Replaying(self.app, client, self.offer_controls)
        super().__init__(self.replay, extras)
        self._finished = client.finished
        self.replay.seek(move_number)

    @property
    def game_is_finished(self) -> bool:
        return self._finished

    def offer_controls(self) -> None:
        replay = self.replay
        play = Control("Pause" if replay.playing else "Play", "play", "space", primary=True)
        buttons = (Control("◀", "step_back"), play, Control("▶", "step"), *SPEED_BUTTONS)
        keys = [
            Control("Step", "step", "←→"),
            play,
            Control("Jump", "jump", "j"),
            *[Control("Play on", "play_on", "p")] * self._finished,
            Control(speed_label(self.speed), "speed(1)", "-+"),
            Control("Leave", "leave", "esc"),
            *[Control("Review", "review", "v")] * self._finished,
        ]
        last = replay.turn_numbers[-1]
        caption = f"{replay.turn_numbers[replay.position]:{len(str(last))}}/{last}"
        timeline = (replay.position, replay.last_position)
        self.feed.publish(ControlsShown(buttons, (*keys, *HELP_AND_MENU), caption, timeline))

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

    def action_play(self) -> None:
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
                raise ValueError(f"Type a turn from 1 to {turns[-1]}.")
            return turns.index(int(text))

        self.app.push_screen(
            AskDialog(f"Jump to which turn? (1 to {turns[-1]})", "", read),
            lambda number: None if number is None else self.action_seek(number),
        )

    def action_play_on(self) -> None:
        if not self._finished:
            refusal = "This game is not over: resume it instead."
            self.feed.publish(MessageShown((refusal,), "refusal"))
        elif self.replay.position == self.replay.last_position:
            self.feed.publish(MessageShown(("Step back to a turn first.",), "refusal"))
        elif self.extras.play_on:
            self.extras.play_on(self.replay.position)

    def action_leave(self) -> None:
        self.app.go.back()
