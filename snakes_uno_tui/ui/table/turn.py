"""One decision by a person: their keys and clicks in, a move out."""

from collections.abc import Callable
from functools import partial

from snakes_uno_tui.engine.game import refusal
from snakes_uno_tui.engine.luck import Luck
from snakes_uno_tui.engine.moves import PASS, IllegalMoveError, Move
from snakes_uno_tui.match.background import in_background
from snakes_uno_tui.picking.picker import Picker
from snakes_uno_tui.picking.wording import prompt
from snakes_uno_tui.ui.shell import Shell
from snakes_uno_tui.ui.table import prompts
from snakes_uno_tui.ui.table.feed import Feed
from snakes_uno_tui.ui.table.news import ControlsShown, MessageShown, NoteShown, PickChanged
from snakes_uno_tui.ui.table.tips import tip_for


class Turn:
    """The decision of the seat whose turn it is in the feed's view."""

    def __init__(
        self, app: Shell, feed: Feed, decided: Callable[[Move], None], *, hints: bool = True
    ) -> None:
        self._app, self._feed, self._decided, self._hints = app, feed, decided, hints
        self.picker = Picker.begin(feed.view)
        self._closed = False
        self._tipped_at: int | None = None
        self._preview = hints and app.settings.preview
        self._show()

    def close(self) -> None:
        self._closed = True
        self._feed.publish(PickChanged(None))
        self._feed.publish(NoteShown())

    def controls(self) -> ControlsShown:
        return prompts.offer(self.picker, self._preview, self._hints)

    def _show(self) -> None:
        picker, preview = self.picker, self._preview
        self._feed.publish(PickChanged(picker, preview))
        self._feed.publish(MessageShown(prompt(picker, self._feed.info.players, preview), "call"))
        self._feed.publish(self.controls())
        if self._hints:
            self._give_tip()

    def follow_settings(self) -> None:
        if self._hints and self._preview != self._app.settings.preview:
            self._preview = self._app.settings.preview
            self._show()

    def step(self, by: int) -> None:
        self._change(lambda picker: picker.step(by))

    def jump(self, digit: str) -> None:
        self._change(lambda picker: picker.jump(digit))

    def type_answer(self, character: str) -> None:
        """Answer by an option's number, or a colour's letter."""
        question = self.picker.question
        if character.isdigit():
            self.answer(int(character) - 1)
        elif question and character.upper() in question.options:
            self.answer(question.options.index(character.upper()))

    def space(self) -> None:
        """Space lifts the curtain, so it must never end a turn."""
        if self.picker.question:
            self._feed.publish(MessageShown(("Enter confirms your answer.",), "refusal"))
        elif self.picker.openers:
            self._change(Picker.toggle)

    def enter(self) -> None:
        picker = self.picker
        if picker.question:
            self.answer(picker.choice)
        elif not picker.openers:
            self.idle()
        elif picker.picked:
            self._change(Picker.confirm)
        else:
            self._pick(picker.cursor)

    def click(self, place: int) -> None:
        if not self.picker.openers and len(self.picker.moves_without_cards) == 1:
            self.idle()
        elif not self.picker.question and place < len(self.picker.view.hand):
            self._pick(place)

    def answer(self, choice: int) -> None:
        self._change(lambda picker: picker.answer(choice))

    def choose_seat(self, seat: int) -> None:
        question = self.picker.question
        if question and seat in question.options:
            self.answer(question.options.index(seat))

    def back(self) -> bool:
        """Undo the latest choice, if there is one."""
        before = self.picker
        self._change(Picker.back)
        return self.picker != before

    def idle(self) -> None:
        self.make(self.picker.idle_move or PASS)

    def call(self) -> None:
        if self.picker.offers_call:
            self._change(Picker.toggle_call)

    def make(self, move: Move) -> None:
        """Make a move that has no cards."""
        if reason := refusal(self.picker.view, move):
            self._feed.publish(MessageShown((reason,), "refusal"))
        elif not self.picker.question:
            self._decided(move)

    async def hint(self) -> None:
        from snakes_uno_tui.analysis.coach import hint

        self._feed.publish(NoteShown("Hint", "Thinking…"))
        asked_at, names = self.picker, [player.name for player in self._feed.info.players]
        luck = Luck("hint", asked_at.view.turn_number)
        advice = await in_background(
            partial(hint, asked_at.view, luck, names, asked_at.move_so_far)
        )
        if self._closed:
            return
        self._tipped_at = len(advice.move.cards)
        if self.picker == asked_at:  # Else it would undo what was chosen in the meantime.
            self._change(lambda picker: picker.advised(advice.move))
        self._feed.publish(NoteShown("Hint", advice.reason))

    def _pick(self, place: int) -> None:
        """Where only one card is laid a turn, picking it is playing it."""

        def pick(picker: Picker) -> Picker:
            if picker.most_cards > 1:
                return picker.toggle()
            return (picker if place in picker.picked else picker.toggle()).confirm()

        # The cursor moves first, so that it stays on a card that is refused.
        self._change(lambda picker: picker.point_at(place))
        self._change(pick)

    def _change(self, change: Callable[[Picker], Picker]) -> None:
        try:
            self.picker = change(self.picker)
        except IllegalMoveError as error:
            self._feed.publish(MessageShown((str(error),), "refusal"))
            return
        if move := self.picker.move:
            self._decided(move)
        else:
            self._show()

    def _give_tip(self) -> None:
        """At most one for each number of cards picked, so that a tip stays to be read."""
        seen = self._app.settings.tips_seen
        if self._tipped_at != len(self.picker.picked) and (tip := tip_for(self.picker, seen)):
            self._tipped_at, goal = len(self.picker.picked), self.picker.view.setup.board.size
            self._feed.publish(NoteShown("Tip", tip.text.format(goal=goal)))
            self._app.change_settings(tips_seen=seen | {tip.name})
