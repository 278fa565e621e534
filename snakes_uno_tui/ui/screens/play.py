"""The table with people at it."""

from collections.abc import Callable
from typing import ClassVar

from textual.binding import BindingType

from snakes_uno_tui.match.match import Match
from snakes_uno_tui.match.plan import fresh_seed
from snakes_uno_tui.storage.boards import dealt_again
from snakes_uno_tui.storage.recorder import Recorder
from snakes_uno_tui.ui import routes
from snakes_uno_tui.ui.screens.table import TableScreen, key
from snakes_uno_tui.ui.table.gate import Gate
from snakes_uno_tui.ui.table.live import LiveGame
from snakes_uno_tui.ui.table.notices import Control, Offered
from snakes_uno_tui.ui.table.prompts import HELP_AND_MENU
from snakes_uno_tui.ui.table.saving import Autosave
from snakes_uno_tui.ui.table.turn import Turn

_AFTERWARDS = (
    Control("Rematch", "rematch", "n", primary=True),
    Control("Review", "review", "v"),
    Control("Replay", "replay", "r"),
    Control("Title", "title", "t"),
)


class PlayScreen(TableScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        key("left", "step(-1)", "Move along your hand, or among the answers", "← →"),
        key("right", "step(1)"),
        key("up", "upward(-1)"),
        key("down", "upward(1)"),
        key("0", "type('0')", "Jump to a card of that number, or give that answer", "0-9"),
        *(key(digit, f"type({digit!r})") for digit in "123456789"),
        key("space", "space", "Pick a card, or put it back; lift the curtain"),
        key("enter", "enter", "Play what is picked; go on; skip the motion"),
        key("r", "letter_r", "Name that colour for a wild", "r y g b"),
        *(key(letter, f"type({letter!r})") for letter in "ygb"),
        key("escape,backspace", "back", "Step back, until the last answer is given", "esc"),
        key("d", "idle", "Draw, pass or keep a card, where that is allowed"),
        key("h", "hint", "A hint, with its reason"),
        key("p", "preview", "Show or hide where the picked cards would land"),
        key("n", "rematch", "After the game: rematch, review, replay, title", "n v r t"),
        key("v", "review"),
        key("t", "leave"),
    ]

    def __init__(self, match: Match, recorder: Recorder) -> None:
        super().__init__(match)
        self._recorder = recorder
        self.game = LiveGame(self.app, match, self.playback, Autosave(self.app, recorder))
        self.finished = False
        self._gate = Gate()

    def on_mount(self) -> None:
        self.direct(self._play)

    def on_unmount(self) -> None:
        self._recorder.close()

    def on_click(self) -> None:
        if self.is_on_top and not self.finished:
            self._press(lambda turn: None if turn.picker.openers else turn.idle())

    def follow_settings(self) -> None:
        super().follow_settings()
        if self.game.turn:
            self.game.turn.follow_settings()

    def action_enter(self) -> None:
        self._press(Turn.enter)

    def action_space(self) -> None:
        self._press(Turn.space, otherwise=self.game.lift_curtain)

    def action_lift(self) -> None:
        self._press(lambda turn: None, otherwise=self.game.lift_curtain)

    def action_card(self, place: int) -> None:
        self._press(lambda turn: turn.click(place))

    def action_answer(self, choice: int) -> None:
        self._press(lambda turn: turn.answer(choice))

    def action_idle(self) -> None:
        if self.game.turn:
            self._press(Turn.idle)

    def action_player(self, seat: int) -> None:
        self._press(lambda turn: turn.choose_seat(seat))

    def action_type(self, character: str) -> None:
        if self.game.turn:
            self.game.turn.type(character)
            if not self.game.turn:
                self._gate.shut()

    def action_letter_r(self) -> None:
        if self.finished:
            self.action_replay()
        else:
            self.action_type("r")

    def action_step(self, by: int) -> None:
        if self.game.turn:
            self.game.turn.step(by)

    def action_upward(self, by: int) -> None:
        if self.game.turn and self.game.turn.picker.question:
            self.game.turn.step(by)
        else:
            self.action_scroll_log(by)

    def action_back(self) -> None:
        if not (self.game.turn and self.game.turn.back()):
            self.action_menu()

    def action_hint(self) -> None:
        if self.game.turn:
            self.direct(self.game.turn.hint, group="hint")

    def action_preview(self) -> None:
        if self.feed.view.squares:
            self.app.change_settings(preview=not self.app.settings.preview)

    def action_rematch(self) -> None:
        if self.finished:
            routes.start(self.app, dealt_again(self.match.plan, fresh_seed()))

    def action_leave(self) -> None:
        if self.finished:
            self.action_title()

    def _press(
        self, act: Callable[[Turn], None], otherwise: Callable[[], None] | None = None
    ) -> None:
        """A press that can play a card. It acts on this turn or on none."""
        if not self._gate.admits():
            return
        if turn := self.game.turn:
            act(turn)
        elif otherwise:
            otherwise()
        else:
            self.game.go_on(self._gate.deliberate)
        if not self.game.turn:
            self._gate.shut()

    async def _play(self) -> None:
        await self.game.run()
        self.announce_result()
        self.feed.publish(Offered(_AFTERWARDS, _AFTERWARDS + HELP_AND_MENU))
        self.finished = True
        await self.playback.celebrate()
