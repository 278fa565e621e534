"""The table with people at it."""

from typing import ClassVar

from textual import events
from textual.binding import BindingType

from snakes_uno_tui.engine.cards import Colour
from snakes_uno_tui.match.client import Client
from snakes_uno_tui.presenting import offer
from snakes_uno_tui.presenting.offer import Action
from snakes_uno_tui.ui.clicks import Choice, HandCard, PlayerAt, Square, Target
from snakes_uno_tui.ui.game import keys
from snakes_uno_tui.ui.game.gate import Act, Gate
from snakes_uno_tui.ui.game.live import LiveGame
from snakes_uno_tui.ui.navigation import ScreenOptions
from snakes_uno_tui.ui.screens.game import GameScreen


class PlayScreen(GameScreen):
    """Turns keys and clicks into the steps of a turn.

    No key or place both ends a turn and lifts the curtain, or both hurries and does either. So a
    press that comes a moment late cannot show a hand or play a card.
    """

    BINDINGS: ClassVar[list[BindingType]] = [*keys.IN_PLAY]

    def __init__(self, client: Client, options: ScreenOptions) -> None:
        self.gate = Gate(self.set_timer)
        self._was_covered = False
        self.game = self.new_game(client, options)
        super().__init__(self.game, options)

    def new_game(self, client: Client, options: ScreenOptions) -> LiveGame:
        return LiveGame(self.app, client, options, self.gate, self.run_worker)

    def on_mount(self) -> None:
        if self.options.note:
            self.app.tell(self.options.note)

    def on_click(self, event: events.Click) -> None:
        """A click on a bare part of the board, or of Uno's table, hurries the bots."""
        if event.widget is self.parts.centre:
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
        if self.parts.offers.shown:
            self._choose("enter", self.parts.offers.cursor)
        else:
            self._press("enter", Action("go"), self.game.enter)

    def action_space(self) -> None:
        self._act(Action("pick"))

    def action_curtain(self) -> None:
        self.game.move_curtain()

    def action_hurry(self) -> None:
        self.game.hurry()

    def click(self, target: Target) -> None:
        match target:
            case HandCard(place):
                self._press(None, Action("card", place))
            case Choice(place) if self.parts.offers.shown:
                self._choose(None, place)
            case Choice(place):
                self._press(None, Action("answer", place))
            case PlayerAt(seat):
                self._press(None, self._answer_for(seat) or Action("aim", seat), self.game.hurry)
            case Square(number):
                self._act(Action("reach", number))
            case _:
                super().click(target)

    def action_idle(self) -> None:
        self._press("d", Action("idle"))

    def action_catch(self) -> None:
        self._press("k", Action("catch"))

    def action_challenge(self) -> None:
        self._press("c", Action("challenge"))

    def action_call(self) -> None:
        self.game.call()

    def action_type(self, character: str) -> None:
        """A digit gives that answer, or else jumps to such a card. A letter names a colour."""
        if not character.isdigit():
            self._press(character, self._answer_for(Colour(character.upper())))
        elif self.parts.offers.shown:
            self._choose(character, int(character) - 1)
        elif self._choices:
            self._press(character, Action("answer", int(character) - 1))
        else:
            self._act(Action("jump", int(character)))

    def action_red_or_replay(self) -> None:
        if self.feed.result:
            self.action_replay()
        else:
            self.action_type("r")

    def action_step(self, by: int) -> None:
        if self.game.turn:
            self._act(Action("step", by))
        elif self.parts.offers.shown:
            self.parts.offers.step(by)
        else:
            self.action_page_hand(by)

    def action_upward(self, by: int) -> None:
        if self._choices:
            self._act(Action("step", by))
        else:
            self.action_scroll_log(by)

    def action_back(self) -> None:
        if self.game.turn and self.game.turn.shown.picked:
            self._act(Action("back"))
        else:
            self.action_menu()

    def action_hint(self) -> None:
        def ask() -> None:
            if self.options.hints and self.game.agrees_to_hint():
                self.run_alone(self.game.hint, "hint")

        self.gate.press("h", ask)

    def action_preview(self) -> None:
        if self.feed.info.setup.game.facts.has_board and self.options.hints:
            self.app.change_settings(preview=not self.app.settings.preview)

    def action_next_game(self) -> None:
        # Debounced, because its button appears where Play was.
        self._press(None, None, super().action_next_game)
        if self.feed.score.is_cup:
            self.gate.shut()  # An offer is about to appear under the pointer.

    def _choose(self, key: str | None, place: int) -> None:
        def choose() -> None:
            shown, choosing = self.parts.offers.shown, self.feed.status.choosing
            if shown and choosing and shown.own_seat is not None:
                self.game.client.choose(shown.own_seat, choosing.race, place)
                self.gate.shut()

        self._press(key, None, choose)

    @property
    def _choices(self) -> tuple[offer.Choice, ...]:
        return self.game.turn.shown.choices if self.game.turn else ()

    def _answer_for(self, answer: int | Colour) -> Action | None:
        return next((choice.action for choice in self._choices if choice.answer == answer), None)

    def _act(self, action: Action) -> None:
        if self.game.turn:
            self.game.turn.press(action)

    def _press(self, key: str | None, in_turn: Action | None, otherwise: Act | None = None) -> None:
        """Debounce an irreversible input. Drop it if the turn changed or a dialog opened."""
        turn = self.game.turn

        def act() -> None:
            if not self.is_on_top or self.game.turn is not turn:
                return
            if turn and in_turn:
                turn.press(in_turn)
                if not self.game.turn:
                    self.gate.shut()
            elif otherwise and not turn:
                otherwise()

        self.gate.press(key, act)
