"""The table with people at it."""

from collections.abc import Callable
from functools import partial
from typing import ClassVar

from textual.binding import BindingType

from snakes_uno_tui.boards.catalogue import dealt_again
from snakes_uno_tui.engine.setup import Game
from snakes_uno_tui.match.plan import fresh_seed
from snakes_uno_tui.match.playthrough import Playthrough
from snakes_uno_tui.storage.recorder import Recorder
from snakes_uno_tui.ui import routes
from snakes_uno_tui.ui.control import Control
from snakes_uno_tui.ui.screens.table import TableScreen, key
from snakes_uno_tui.ui.table.gate import Act, Gate
from snakes_uno_tui.ui.table.live import LiveGame
from snakes_uno_tui.ui.table.news import ControlsShown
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
        key("d", "idle", "Draw, or keep a drawn card, where that is allowed", game=Game.UNO),
        key("h", "hint", "A hint, with its reason"),
        key("p", "preview", "Show or hide where the picked cards would land", game=Game.SNAKES),
        key("n", "rematch", "After the game: rematch, review, replay, title", "n v r t"),
        key("v", "review"),
        key("t", "title_afterwards"),
    ]

    def __init__(self, playthrough: Playthrough, recorder: Recorder) -> None:
        super().__init__(playthrough)
        self._recorder = recorder
        self._gate = Gate(self.set_timer)
        autosave = Autosave(self.app, recorder)
        self.game = LiveGame(self.app, playthrough, self.playback, autosave, self._gate)
        self.finished = False

    def on_mount(self) -> None:
        self.direct(self._play)

    def on_unmount(self) -> None:
        self._recorder.close()

    def on_click(self) -> None:
        self._press(None, Turn.idle_if_stuck, self.game.go_on)

    def follow_settings(self) -> None:
        super().follow_settings()
        if self.game.turn:
            self.game.turn.follow_settings()

    def action_enter(self) -> None:
        self._press("enter", Turn.enter, self.game.go_on_or_lift)

    def action_space(self) -> None:
        self._press("space", Turn.space, self.game.lift_curtain)

    def action_lift(self) -> None:
        self._press(None, None, self.game.lift_curtain)

    def action_card(self, place: int) -> None:
        self._press(None, partial(Turn.click, place=place), self.game.go_on)

    def action_answer(self, choice: int) -> None:
        self._press(None, partial(Turn.answer, choice=choice))

    def action_idle(self) -> None:
        self._press("d", Turn.idle)

    def action_player(self, seat: int) -> None:
        self._press(None, partial(Turn.choose_seat, seat=seat), self.game.go_on)

    def action_type(self, character: str) -> None:
        turn = self.game.turn
        if turn and turn.picker.question:
            self._press(character, partial(Turn.type_answer, character=character))
        elif turn and character.isdigit():
            turn.jump(character)

    def action_letter_r(self) -> None:
        if self.finished:
            self.action_replay()
        else:
            self.action_type("r")

    def action_step(self, by: int) -> None:
        if self.game.turn:
            self.game.turn.step(by)
        else:
            self.action_page_hand(by)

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
            # Through the gate, because its button appears where Play was.
            plan = dealt_again(self.playthrough.plan, fresh_seed())
            self._press(None, None, partial(routes.start, self.app, plan))

    def action_title_afterwards(self) -> None:
        if self.finished:
            self.action_title()

    def _press(
        self, key: str | None, in_turn: Callable[[Turn], None] | None, otherwise: Act | None = None
    ) -> None:
        """A press that may be past taking back. It acts on the present moment, or not at all."""
        turn = self.game.turn

        def act() -> None:
            deed = (in_turn and partial(in_turn, turn)) if turn else otherwise
            if deed and self.is_on_top and self.game.turn is turn:
                deed()
                if not self.game.turn:
                    self._gate.shut()

        self._gate.press(key, act)

    async def _play(self) -> None:
        await self.game.run()
        self.feed.publish(ControlsShown(_AFTERWARDS, _AFTERWARDS + HELP_AND_MENU))
        self.finished = True
        await self.playback.celebrate()
