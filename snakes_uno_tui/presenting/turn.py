"""One seat's decision, from its view alone: what is on offer, and what each action does."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property, partial
from itertools import starmap

from snakes_uno_tui.engine.game import refusal
from snakes_uno_tui.engine.moves import CATCH, CHALLENGE, PASS, IllegalMoveError, Move
from snakes_uno_tui.engine.views import View
from snakes_uno_tui.match.background import in_background
from snakes_uno_tui.presenting import wording
from snakes_uno_tui.presenting.offer import Action, Button, Choice, Offer, OfferedCard, Verb
from snakes_uno_tui.presenting.picker import Answer, Picker
from snakes_uno_tui.presenting.reach import reach, threats
from snakes_uno_tui.text.landmarks import meaning
from snakes_uno_tui.text.narration import Named, as_text

TOO_LATE = 'Too late to call "Uno": the card was already down.'

_ORDINALS = ("1st", "2nd")
_VERBS: dict[Move, Verb] = {CATCH: "catch", CHALLENGE: "challenge"}


class Turn:
    """The decision of the seat whose turn it is.

    At a terminal there is a cursor, and a press that completes a play makes it. A finger is less
    sure, so with `touch` nothing is played before `go`.
    """

    def __init__(
        self,
        view: View,
        players: Sequence[Named],
        *,
        touch: bool = False,
        hints: bool = True,
        preview: bool = False,
        previous: "Turn | None" = None,
    ) -> None:
        """It takes up the `previous` decision if that is the same. A call outlasts a catch too."""
        self.view: View = view
        self._players, self._touch = players, touch
        self.hints, self.preview = hints, preview
        self.picker: Picker = Picker.begin(view)
        if previous and previous.view == view:
            self.picker = previous.picker
        elif previous and previous.picker.called and previous.view.turn_number == view.turn_number:
            self.picker = replace(self.picker, called=self.picker.may_call)
        # Whether the move that was made could have carried the call, and did not.
        self.missed_call = False
        self._refusal = self._hint = ""

    def offer(self) -> Offer:
        picker, question = self.picker, self.picker.question
        previewed = picker.move_so_far if self._previews else None
        squares = self._reach if self._previews and not question else {}
        preview, landings = wording.preview(self.view, previewed, self._players)
        return Offer(
            prompt=wording.prompt(picker, self._players, cursor=not self._touch),
            hand=tuple(map(self._offered_card, range(len(self.view.hand)))),
            cursor=picker.cursor if picker.openers and not (question or self._touch) else None,
            question=wording.question_title(question) if question else "",
            choices=tuple(starmap(self._choice, enumerate(question.options))) if question else (),
            buttons=(*self._aids(), *self._other_moves(), *self._playing_buttons()),
            preview=preview,
            landings=landings,
            reach={square: Action("reach", square) for square in squares},
            threats=self._threats if self._previews else (),
            refusal=self._refusal,
            hint=self._hint,
        )

    def act(self, action: Action) -> Move | None:
        """The move, once it is complete. For a `hint`, which takes time, await `advise`."""
        self._refusal = self._hint = ""
        try:
            outcome = self._outcome(action)
        except IllegalMoveError as error:
            self._refusal = str(error)
            return None
        if isinstance(outcome, Move):
            return outcome
        # A finished play is not kept: if the host refuses it, its last choice is still open.
        if move := outcome.move:
            self.missed_call = replace(outcome, called=True).move != move
        else:
            self.picker = outcome
        return move

    async def advise(self) -> None:
        """Pick a good play and say why. What is picked already stays, and is judged too."""
        # The coach loads the bots' networks, which a game without hints never needs.
        from snakes_uno_tui.analysis.coach import hint

        asked_at, names = self.picker, [player.name for player in self._players]
        advice = await in_background(partial(hint, self.view, names, asked_at.move_so_far))
        if self.picker == asked_at:  # Else it would undo what was chosen in the meantime.
            self.picker = self._asking(asked_at.advised(advice.move))
        self._refusal, self._hint = "", advice.reason

    def unsaid_meaning(self, place: int) -> str:
        """What a card in the hand does, unless the prompt says so already."""
        words = meaning(self.view, self.view.hand[place])
        return "" if words in as_text(self._players, self.offer().prompt) else words

    @property
    def _has_preview(self) -> bool:
        return self.hints and self.view.setup.game.facts.has_board

    @property
    def _previews(self) -> bool:
        return self.preview and self._has_preview

    @cached_property
    def _reach(self) -> dict[int, Move]:
        return reach(self.view)

    @cached_property
    def _threats(self) -> tuple[int, ...]:
        return threats(self.view)

    def _outcome(self, action: Action) -> Picker | Move:
        picker, number = self.picker, action.number
        match action.verb:
            case "card":
                return self._press_card(number)
            case "answer":
                return picker.choose(number) if self._touch else picker.answer(number)
            case "aim":
                # A token stands on a square, which may itself be within reach.
                squares, aimed = dict(enumerate(self.view.squares)), picker.aim(number)
                return self._reaching(squares.get(number, -1)) if aimed is picker else aimed
            case "reach":
                return self._reaching(number)
            case "go":
                return self._go()
            case "idle" | "catch" | "challenge":
                return self._without_cards(action.verb)
            case "preview":
                self.preview = not self.preview
                return picker
            case "step":
                return picker.step(number)
            case "jump":
                return picker.jump(str(number))
        others = {"pick": self._pick, "back": picker.back, "call": picker.call}
        return others.get(action.verb, lambda: picker)()

    def _press_card(self, place: int) -> Picker | Move:
        picker = self.picker
        if place not in range(len(self.view.hand)):
            return picker
        if self._touch:
            return self._asking(replace(picker, answers=None).point_at(place).toggle())
        if not picker.openers and len(picker.moves_without_cards) == 1:
            return self._without_cards("idle")
        if picker.question:
            return picker
        # The cursor moves first, so that it stays on a card that is refused.
        self.picker = picker = picker.point_at(place)
        if not picker.is_lone_card:
            picker = picker.toggle()
        return picker.confirm() if picker.is_lone_card and place in picker.picked else picker

    def _reaching(self, square: int) -> Picker:
        move = self._reach.get(square) if self._previews and not self.picker.question else None
        return self.picker.with_cards_of(move) if move else self.picker

    def _pick(self) -> Picker:
        """It never ends a turn, so one press too many does no harm."""
        if self.picker.question:
            raise IllegalMoveError("Enter confirms your answer.")
        return self.picker.toggle() if self.picker.openers else self.picker

    def _go(self) -> Picker | Move:
        picker = self.picker
        if not picker.openers:
            return self._without_cards("idle")
        return picker.gone_on() if picker.picked else self._press_card(picker.cursor)

    def _without_cards(self, verb: Verb) -> Picker | Move:
        move = (self.picker.idle_move or PASS) if verb == "idle" else Move.parse(verb)
        if reason := refusal(self.view, move):
            raise IllegalMoveError(reason)
        return self.picker if self.picker.question else move

    def _asking(self, picker: Picker) -> Picker:
        """A card that no other can follow has its question asked at once, to save a tap."""
        asks = (
            self._touch
            and picker.is_lone_card
            and not picker.question
            and picker.confirm().question
        )
        return picker.confirm() if asks else picker

    def _offered_card(self, place: int) -> OfferedCard:
        picker = self.picker
        picked = place in picker.picked
        numbered = picked and not picker.is_lone_card
        return OfferedCard(
            self.view.hand[place],
            Action("card", place),
            playable=picked or picker.may_pick(place),
            picked=picked,
            order=_ORDINALS[picker.picked.index(place)] if numbered else "",
        )

    def _choice(self, place: int, answer: Answer) -> Choice:
        label, fact = wording.option(self.picker, answer, self._previews)
        return Choice(answer, label, fact, Action("answer", place), place == self.picker.choice)

    def _aids(self) -> list[Button]:
        picker, buttons = self.picker, []
        has_choice = picker.openers or len(picker.moves_without_cards) > 1
        if self.hints and has_choice and not picker.question:
            buttons.append(Button("Hint", Action("hint")))
        if self._has_preview and picker.openers:
            buttons.append(Button("Preview", Action("preview"), pressed=self.preview))
        return buttons

    def _other_moves(self) -> list[Button]:
        picker = self.picker
        return [
            Button(
                wording.move_label(picker, move),
                Action(_VERBS.get(move, "idle")),
                primary=move == picker.idle_move and not picker.openers,
            )
            for move in picker.moves_without_cards
            if not picker.question
        ]

    def _playing_buttons(self) -> list[Button]:
        picker, buttons = self.picker, []
        if not picker.openers:
            return []
        if picker.question and picker.choice is None:
            ready, label = False, "Play" if self._touch else "Confirm"
        elif self._touch:
            ready = bool(picker.picked)
            label = "Next" if ready and picker.gone_on().question else "Play"
        else:
            ready = bool(picker.picked) or not picker.may_be_followed(picker.cursor)
            label = "Confirm" if picker.question else "Play"
        buttons.append(Button(label, Action("go"), primary=True, enabled=ready))
        # A finger puts a card back by tapping it again.
        if picker.question or (picker.picked and not (picker.is_lone_card or self._touch)):
            buttons.append(Button("Back", Action("back")))
        if picker.offers_call:
            label = "Called!" if picker.called else "Uno!"
            buttons.append(Button(label, Action("call"), pressed=picker.called))
        return buttons
