"""The table with people at it."""

from collections.abc import Callable
from functools import partial
from typing import ClassVar

from textual import events
from textual.binding import BindingType

from snakes_uno_tui.engine.moves import CATCH, CHALLENGE
from snakes_uno_tui.match.client import Client
from snakes_uno_tui.ui.clicks import Choice, HandCard, Seat, Target
from snakes_uno_tui.ui.navigation import Extras
from snakes_uno_tui.ui.screens.table import TableScreen
from snakes_uno_tui.ui.table import keys
from snakes_uno_tui.ui.table.gate import Act, Gate
from snakes_uno_tui.ui.table.live import LiveGame
from snakes_uno_tui.ui.table.turn import Turn


class PlayScreen(TableScreen):
    """Turns keys and clicks into the steps of a turn.

    No key or place both ends a turn and lifts the curtain, or both hurries and does either. So a
    press that comes a moment late cannot show a hand or play a card.
    """

    BINDINGS: ClassVar[list[BindingType]] = [*keys.IN_PLAY]

    def __init__(self, client: Client, extras: Extras) -> None:
        self.gate = Gate(self.set_timer)
        self._was_covered = False
        self.game = self.new_game(client, extras)
        super().__init__(self.game, extras)

    def new_game(self, client: Client, extras: Extras) -> LiveGame:
        return LiveGame(self.app, client, extras, self.gate, self.run_worker)

    def on_click(self, event: events.Click) -> None:
        """A click on a bare part of the board, or of Uno's table, hurries the bots."""
        if event.widget is self.query_one("#middle").children[0]:
            self.game.hurry()

    def on_screen_suspend(self) -> None:
        self._was_covered = True

    def on_screen_resume(self) -> None:
        # A double press or click that closes a dialog must not go on to play what lay under it.
        if self._was_covered:
            self.gate.shut()

    def follow_settings(self) -> None:
        super().follow_settings()
        if self.game.turn:
            self.game.turn.follow_settings()

    def action_enter(self) -> None:
        self._press("enter", Turn.enter, self.game.enter)

    def action_space(self) -> None:
        if self.game.turn:
            self.game.turn.space()
        else:
            self.game.lift_curtain()

    def action_hurry(self) -> None:
        self.game.hurry()

    def click(self, target: Target) -> None:
        match target:
            case HandCard(place):
                self._press(None, partial(Turn.click, place=place))
            case Choice(place):
                self._press(None, partial(Turn.answer, choice=place))
            case Seat(seat):
                self._press(None, partial(Turn.choose_seat, seat=seat))
            case _:
                super().click(target)

    def action_idle(self) -> None:
        self._press("d", Turn.idle)

    def action_catch(self) -> None:
        self._press("k", partial(Turn.make, move=CATCH))

    def action_challenge(self) -> None:
        self._press("c", partial(Turn.make, move=CHALLENGE))

    def action_call(self) -> None:
        if self.game.turn:
            self.game.turn.call()

    def action_type(self, character: str) -> None:
        turn = self.game.turn
        if turn and turn.picker.question:
            self._press(character, partial(Turn.type_answer, character=character))
        elif turn and character.isdigit():
            turn.jump(character)

    def action_red_or_replay(self) -> None:
        if self.feed.result:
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
        if self.game.turn and self.extras.hints:
            self.run_alone(self.game.turn.hint, "hint")

    def action_preview(self) -> None:
        if self.feed.info.setup.game.facts.has_board and self.extras.hints:
            self.app.change_settings(preview=not self.app.settings.preview)

    def action_next_game(self) -> None:
        # Debounced, because its button appears where Play was.
        self._press(None, None, super().action_next_game)

    def _press(
        self, key: str | None, in_turn: Callable[[Turn], None] | None, otherwise: Act | None = None
    ) -> None:
        """Debounce an irreversible input. Drop it if the turn changed or a dialog opened."""
        turn = self.game.turn

        def act() -> None:
            deed = (in_turn and partial(in_turn, turn)) if turn else otherwise
            if deed and self.is_on_top and self.game.turn is turn:
                deed()
                if turn and not self.game.turn:
                    self.gate.shut()

        self.gate.press(key, act)
