"""One seat's decision, from its view alone: what is on offer, and what each action does."""

from dataclasses import replace
from functools import cached_property, partial
from itertools import starmap

from snakes_uno_tui.engine.cards import Colour
from snakes_uno_tui.engine.game import refusal
from snakes_uno_tui.engine.moves import CATCH, CHALLENGE, PASS, IllegalMoveError, Move
from snakes_uno_tui.engine.race import foresee
from snakes_uno_tui.engine.views import View
from snakes_uno_tui.match.background import in_background
from snakes_uno_tui.presenting.offer import Action, Button, Choice, Offer, OfferedCard, Verb
from snakes_uno_tui.presenting.picker import Answer, Picker
from snakes_uno_tui.presenting.reach import reach, threats
from snakes_uno_tui.text import prompts
from snakes_uno_tui.text.cards import card_count, meaning
from snakes_uno_tui.text.language import Name, Words
from snakes_uno_tui.text.refusals import why_not
from snakes_uno_tui.text.results import standing
from snakes_uno_tui.text.tips import tips_for

_VERBS: dict[Move, Verb] = {CATCH: "catch", CHALLENGE: "challenge"}


class Turn:
    """The decision of the seat whose turn it is.

    At a terminal there is a cursor, and a press that completes a play makes it. A finger is less
    sure, so with `touch` nothing is played before `go`.
    """

    def __init__(
        self,
        view: View,
        *,
        touch: bool = False,
        hints: bool = True,
        preview: bool = False,
        previous: "Turn | None" = None,
    ) -> None:
        """It takes up the `previous` decision if that is the same. A call outlasts a catch too."""
        self.view: View = view
        self._touch = touch
        self.hints, self.preview = hints, preview
        self.picker: Picker = Picker.begin(view)
        if previous and previous.view == view:
            self.picker = previous.picker
        elif previous and previous.picker.called and previous.view.turn_number == view.turn_number:
            self.picker = replace(self.picker, called=self.picker.may_call)
        # Whether the move that was made could have carried the call, and did not.
        self.missed_call = False
        self._refusal: Words = ()
        self._hint: Words = ()
        self._advised = False

    @property
    def may_call(self) -> bool:
        return self.picker.may_call

    def offer(self) -> Offer:
        picker, question = self.picker, self.picker.question
        previewed = picker.move_so_far if self._previews else None
        squares = self._reach if self._previews and not question else {}
        preview, landings = self._preview_of(previewed) if previewed else ((), {})
        return Offer(
            prompt=self._prompt(),
            hand=tuple(map(self._offered_card, range(len(self.view.hand)))),
            cursor=picker.cursor if picker.openers and not (question or self._touch) else None,
            question=prompts.question(question.kind, question.card) if question else (),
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
        self._refusal = self._hint = ()
        try:
            outcome = self._outcome(action)
        except IllegalMoveError as error:
            self._refusal = why_not(error)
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

        asked_at = self.picker
        advice = await in_background(
            partial(hint, self.view, asked_at.move_so_far, again=self._advised)
        )
        if self.picker == asked_at:  # Else it would undo what was chosen in the meantime.
            self.picker = self._asking(asked_at.advised(advice.move))
        self._refusal, self._hint, self._advised = (), advice.words, True

    def unsaid_meaning(self, place: int) -> Words:
        """What a card in the hand does, unless the prompt says so, as it does of a picked one."""
        is_said = place in self.picker.picked and not self.picker.question
        return () if is_said else meaning(self.view, self.view.hand[place])

    def tips(self) -> dict[str, Words]:
        return tips_for(self.view, self.picker.cards, self._touch) if self.hints else {}

    def _prompt(self) -> Words:
        picker = self.picker
        if question := picker.question:
            return prompts.question(question.kind, question.card)
        points = picker.openers and not self._touch and picker.cursor not in picker.picked
        pointed = self.view.hand[picker.cursor] if points else None
        return prompts.prompt(self.view, picker.cards, pointed, picker.called)

    def _preview_of(self, move: Move) -> tuple[Words, dict[int, int]]:
        """What a move would do on the board, and where each token that it moves ends."""
        outcome, now = foresee(self.view, move), self.view.squares
        ends = {seat: end for seat, end in enumerate(outcome.squares) if end != now[seat]}
        return prompts.preview(self.view, move, outcome), ends

    def _option(self, place: int, answer: Answer) -> tuple[Words, Words]:
        """The label of an answer to the open question, and a fact that helps to choose it."""
        view, picker = self.view, self.picker
        if answer is None:
            return prompts.NOBODY, ()
        if isinstance(answer, Colour):
            return answer, prompts.in_hand(sum(card.colour is answer for card in picker.kept))
        name = prompts.ME if answer == view.turn else Name(answer)
        if not (picker.question and picker.question.kind == "push"):
            return name, card_count(view.counts[answer])
        if self._previews and (move := picker.choose(place).move_so_far):
            return name, f"{view.squares[answer]}→{foresee(view, move).squares[answer]}"
        return name, standing(view, answer)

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
            raise IllegalMoveError(prompts.ENTER_CONFIRMS)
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
            order=prompts.ORDINALS[picker.picked.index(place)] if numbered else (),
        )

    def _choice(self, place: int, answer: Answer) -> Choice:
        label, fact = self._option(place, answer)
        return Choice(answer, label, fact, Action("answer", place), place == self.picker.choice)

    def _aids(self) -> list[Button]:
        picker, buttons = self.picker, []
        has_choice = picker.openers or len(picker.moves_without_cards) > 1
        if self.hints and has_choice and not picker.question:
            buttons.append(Button(prompts.HINT, Action("hint")))
        if self._has_preview and picker.openers:
            buttons.append(Button(prompts.PREVIEW, Action("preview"), pressed=self.preview))
        return buttons

    def _other_moves(self) -> list[Button]:
        picker = self.picker
        return [
            Button(
                prompts.move_label(self.view, move),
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
            ready, label = False, prompts.PLAY if self._touch else prompts.CONFIRM
        elif self._touch:
            ready = bool(picker.picked)
            label = prompts.NEXT if ready and picker.gone_on().question else prompts.PLAY
        else:
            ready = bool(picker.picked) or not picker.may_be_followed(picker.cursor)
            label = prompts.CONFIRM if picker.question else prompts.PLAY
        buttons.append(Button(label, Action("go"), primary=True, enabled=ready))
        # A finger puts a card back by tapping it again.
        if picker.question or (picker.picked and not (picker.is_lone_card or self._touch)):
            buttons.append(Button(prompts.BACK, Action("back")))
        if picker.offers_call:
            label = prompts.CALLED if picker.called else prompts.CALL
            buttons.append(Button(label, Action("call"), pressed=picker.called))
        return buttons
