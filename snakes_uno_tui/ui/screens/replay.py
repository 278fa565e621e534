"""The table with a past game on it."""

from collections.abc import Mapping
from typing import ClassVar

from textual.binding import BindingType

from snakes_uno_tui.match.match import Match
from snakes_uno_tui.match.narration import whose_turn
from snakes_uno_tui.ui import routes
from snakes_uno_tui.ui.control import Control
from snakes_uno_tui.ui.screens.onlooker import SPEED_BUTTONS, OnlookerScreen
from snakes_uno_tui.ui.screens.table import TableScreen, key
from snakes_uno_tui.ui.table.commentary import comment, forecast
from snakes_uno_tui.ui.table.motion import THINKING
from snakes_uno_tui.ui.table.news import Offered, Said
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

    def __init__(self, match: Match, move_number: int = 0) -> None:
        super().__init__(match)
        # The move that is next to be made, once any motion has ended.
        self.position = move_number
        self.playing = False
        self._sight = self.sight(open_hands=match.over)
        if match.over:
            self.feed.scene = self.feed.scene._replace(reminder=True)
        self.playback.jump_to(match, move_number, self._sight)

    def on_mount(self) -> None:
        self.action_seek(self.position)

    def offer_controls(self) -> None:
        match = self.match
        play = Control("Pause" if self.playing else "Play", "play", "space", primary=True)
        buttons = (Control("◀", "step_back"), play, Control("▶", "step"), *SPEED_BUTTONS)
        keys = [
            Control("Step", "step", "←→"),
            play,
            Control("Jump", "jump", "j"),
            *[Control("Play on", "play_on", "p")] * match.over,
            Control(speed_label(self.speed), "speed(1)", "-+"),
            Control("Leave", "leave", "esc"),
            *[Control("Review", "review", "v")] * match.over,
        ]
        last = match.state.turn_number
        caption = f"{match.states[self.position].turn_number:{len(str(last))}}/{last}"
        timeline = (self.position, len(match.moves))
        self.feed.publish(Offered(buttons, (*keys, *HELP_AND_MENU), caption, timeline))

    def action_seek(self, move_number: int) -> None:
        self.workers.cancel_node(self)
        self.playing = False
        self.position = max(0, min(len(self.match.moves), move_number))
        self.playback.jump_to(self.match, self.position, self._sight)
        players = self.match.plan.players
        self.feed.publish(Said((*whose_turn(players, self.feed.view.turn), ".")))
        self._arrive()

    def action_seek_end(self) -> None:
        self.action_seek(len(self.match.moves))

    def action_step_back(self) -> None:
        self.action_seek(self.position - 1)

    def action_step(self) -> None:
        self.action_seek(self.position)
        if self._advance():
            self.direct(self._show_move)

    def action_play(self) -> None:
        was_playing = self.playing
        at_end = self.position == len(self.match.moves)
        self.action_seek(0 if at_end and not was_playing else self.position)
        if not was_playing:
            self.playing = True
            self.direct(self._play)

    def action_jump(self) -> None:
        from snakes_uno_tui.ui.screens.ask import AskDialog

        turns = [state.turn_number for state in self.match.states]

        def read(text: str) -> int:
            if not text.strip().isdecimal() or int(text) not in turns:
                raise ValueError(f"Type a turn from 1 to {turns[-1]}.")
            return turns.index(int(text))

        self.app.push_screen(
            AskDialog(f"Jump to which turn? (1 to {turns[-1]})", "", read),
            lambda number: None if number is None else self.action_seek(number),
        )

    def action_play_on(self) -> None:
        if not self.match.over:
            self.feed.publish(Said(("This game is not over: resume it instead.",), "refusal"))
        elif self.position == len(self.match.moves):
            self.feed.publish(Said(("Step back to a turn first.",), "refusal"))
        else:
            routes.play(self.app, self.match.practice_from(self.position))

    def action_leave(self) -> None:
        routes.back(self.app)

    async def _play(self) -> None:
        while self._advance():
            await self._show_move()
            await self.pace.wait(THINKING[self.match.plan.setup.game])
        self.playing = False
        self.offer_controls()

    def _advance(self) -> bool:
        """Count the next move as made, at once, so that no quick press is lost."""
        if self.position == len(self.match.moves):
            return False
        self.playback.follow_the_turn()
        comment(self.feed, self.match, self.position)
        self.position += 1
        self.offer_controls()
        return True

    async def _show_move(self) -> None:
        await self.playback.show(self.match.frames(self.position))
        self._arrive()

    def _arrive(self) -> None:
        forecast(self.feed)
        self.offer_controls()
        if self.feed.view.winner is not None:
            self.playback.announce_result(self.match)
