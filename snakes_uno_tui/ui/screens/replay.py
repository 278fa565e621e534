"""The table with a past game on it."""

from collections.abc import Mapping
from typing import ClassVar

from textual.binding import BindingType

from snakes_uno_tui.match.playthrough import Playthrough
from snakes_uno_tui.text.narration import whose_turn
from snakes_uno_tui.ui import routes
from snakes_uno_tui.ui.control import Control
from snakes_uno_tui.ui.screens.onlooker import SPEED_BUTTONS, OnlookerScreen
from snakes_uno_tui.ui.screens.table import TableScreen, key
from snakes_uno_tui.ui.table.commentary import comment, forecast
from snakes_uno_tui.ui.table.motion import THINKING
from snakes_uno_tui.ui.table.news import ControlsShown, MessageShown
from snakes_uno_tui.ui.table.pace import speed_label
from snakes_uno_tui.ui.table.prompts import HELP_AND_MENU


class ReplayScreen(OnlookerScreen):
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

    def __init__(self, playthrough: Playthrough, move_number: int = 0) -> None:
        super().__init__(playthrough)
        # The move that is next to be made, once any motion has ended.
        self.position = move_number
        self.playing = False
        self._viewpoint = self.viewpoint(open_hands=playthrough.over)
        if playthrough.over:
            self.feed.info = self.feed.info._replace(reminder=True)
        self.playback.jump_to(playthrough, move_number, self._viewpoint)

    def on_mount(self) -> None:
        self.action_seek(self.position)

    def offer_controls(self) -> None:
        playthrough = self.playthrough
        play = Control("Pause" if self.playing else "Play", "play", "space", primary=True)
        buttons = (Control("◀", "step_back"), play, Control("▶", "step"), *SPEED_BUTTONS)
        keys = [
            Control("Step", "step", "←→"),
            play,
            Control("Jump", "jump", "j"),
            *[Control("Play on", "play_on", "p")] * playthrough.over,
            Control(speed_label(self.speed), "speed(1)", "-+"),
            Control("Leave", "leave", "esc"),
            *[Control("Review", "review", "v")] * playthrough.over,
        ]
        last = playthrough.state.turn_number
        caption = f"{playthrough.states[self.position].turn_number:{len(str(last))}}/{last}"
        timeline = (self.position, len(playthrough.moves))
        self.feed.publish(ControlsShown(buttons, (*keys, *HELP_AND_MENU), caption, timeline))

    def action_seek(self, move_number: int) -> None:
        self.workers.cancel_node(self)
        self.playing = False
        self.position = max(0, min(len(self.playthrough.moves), move_number))
        self.playback.jump_to(self.playthrough, self.position, self._viewpoint)
        players = self.playthrough.plan.players
        self.feed.publish(MessageShown((*whose_turn(players, self.feed.view.turn), ".")))
        self._arrive()

    def action_seek_end(self) -> None:
        self.action_seek(len(self.playthrough.moves))

    def action_step_back(self) -> None:
        self.action_seek(self.position - 1)

    def action_step(self) -> None:
        self.action_seek(self.position)
        if self._advance():
            self.direct(self._show_move)

    def action_play(self) -> None:
        was_playing = self.playing
        at_end = self.position == len(self.playthrough.moves)
        self.action_seek(0 if at_end and not was_playing else self.position)
        if not was_playing:
            self.playing = True
            self.direct(self._play)

    def action_jump(self) -> None:
        from snakes_uno_tui.ui.screens.ask import AskDialog

        turns = [state.turn_number for state in self.playthrough.states]

        def read(text: str) -> int:
            if not text.strip().isdecimal() or int(text) not in turns:
                raise ValueError(f"Type a turn from 1 to {turns[-1]}.")
            return turns.index(int(text))

        self.app.push_screen(
            AskDialog(f"Jump to which turn? (1 to {turns[-1]})", "", read),
            lambda number: None if number is None else self.action_seek(number),
        )

    def action_play_on(self) -> None:
        if not self.playthrough.over:
            self.feed.publish(
                MessageShown(("This game is not over: resume it instead.",), "refusal")
            )
        elif self.position == len(self.playthrough.moves):
            self.feed.publish(MessageShown(("Step back to a turn first.",), "refusal"))
        else:
            routes.play(self.app, self.playthrough.practice_from(self.position))

    def action_leave(self) -> None:
        routes.back(self.app)

    async def _play(self) -> None:
        while self._advance():
            await self._show_move()
            await self.pace.wait(THINKING[self.playthrough.plan.setup.game])
        self.playing = False
        self.offer_controls()

    def _advance(self) -> bool:
        """Count the next move as made, at once, so that no quick press is lost."""
        if self.position == len(self.playthrough.moves):
            return False
        self.playback.follow_the_turn()
        comment(self.feed, self.playthrough, self.position)
        self.position += 1
        self.offer_controls()
        return True

    async def _show_move(self) -> None:
        await self.playback.show(self.playthrough.frames(self.position))
        self._arrive()

    def _arrive(self) -> None:
        forecast(self.feed)
        self.offer_controls()
        if self.feed.view.winner is not None:
            self.playback.announce_result(self.playthrough)
