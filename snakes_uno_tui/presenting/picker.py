"""Building a play, one choice at a time. It asks the engine for every rule."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self

from snakes_uno_tui.engine.cards import COLOURS, Card, Colour
from snakes_uno_tui.engine.game import cards_refusal, names_colour, rulebook
from snakes_uno_tui.engine.moves import IllegalMoveError, Move, lay
from snakes_uno_tui.engine.setup import Rule
from snakes_uno_tui.engine.views import View
from snakes_uno_tui.text import prompts
from snakes_uno_tui.text.prompts import QuestionKind

# A seat, nobody, or a colour.
Answer = int | Colour | None


class Question(NamedTuple):
    """A target to choose for the card laid at `place`; or with no place, the colour to name."""

    kind: QuestionKind
    card: Card
    place: int | None
    options: tuple[Answer, ...]


@dataclass(frozen=True)
class Picker:
    """A turn so far: the cursor, the cards picked and the questions answered."""

    view: View
    # Places in the hand.
    cursor: int = 0
    picked: tuple[int, ...] = ()
    # None until the picked cards are confirmed.
    answers: tuple[Answer, ...] | None = None
    # The place among the present question's options. No target is chosen for the player.
    choice: int | None = None
    # Answers that a hint or a click has put forward for the picked cards, by the question's place.
    proposed: Mapping[int | None, Answer] = field(default_factory=dict, hash=False)
    # Whether the player has remembered to call "Uno".
    called: bool = False

    @classmethod
    def begin(cls, view: View) -> Self:
        openers = rulebook(view).openers(view)
        return cls(view, next((n for n, card in enumerate(view.hand) if card in openers), 0))

    @property
    def cards(self) -> tuple[Card, ...]:
        return tuple(self.view.hand[place] for place in self.picked)

    @property
    def kept(self) -> tuple[Card, ...]:
        return tuple(card for place, card in enumerate(self.view.hand) if place not in self.picked)

    @property
    def openers(self) -> frozenset[Card]:
        return rulebook(self.view).openers(self.view)

    @property
    def idle_move(self) -> Move | None:
        return rulebook(self.view).idle_move(self.view)

    @property
    def moves_without_cards(self) -> list[Move]:
        return rulebook(self.view).moves_without_cards(self.view)

    @property
    def offers_call(self) -> bool:
        """True all through a game with the rule, so that the button reminds nobody."""
        return Rule.CALL_UNO in self.view.setup.rules

    @property
    def may_call(self) -> bool:
        """Whether some play from this hand may carry the call."""
        rules, view = rulebook(self.view), self.view
        plays: list[tuple[Card, ...]] = [(card,) for card in self.openers]
        for play in plays:  # The list grows by each longer play.
            longer = ((*play, card) for card in rules.followers(view, play))
            plays += [cards for cards in longer if not cards_refusal(view, cards)]
        return any(rules.may_call(view, play) for play in plays)

    @property
    def is_lone_card(self) -> bool:
        """Whether one card is picked, and the rules let no other follow it."""
        return len(self.picked) == 1 and not self.may_be_followed(self.picked[0])

    def may_be_followed(self, place: int) -> bool:
        return bool(rulebook(self.view).followers(self.view, (self.view.hand[place],)))

    def may_pick(self, place: int) -> bool:
        return not cards_refusal(self.view, tuple(self.view.hand[n] for n in self._with(place)))

    @property
    def question(self) -> Question | None:
        if self.answers is None:
            return None
        return next(iter(self._questions()[len(self.answers) :]), None)

    @property
    def move(self) -> Move | None:
        """The finished move, once the last question is answered."""
        return self.move_so_far if self.answers is not None and not self.question else None

    @property
    def move_so_far(self) -> Move | None:
        """The picked cards with the answers given, pointed at or proposed; maybe incomplete."""
        if not self.picked:
            return None
        places = (question.place for question in self._questions())
        answers = {**self.proposed, **dict(zip(places, self.answers or (), strict=False))}
        if (question := self.question) and self.choice is not None:
            answers[question.place] = question.options[self.choice]
        rules = rulebook(self.view)
        aims = (rules.targets(self.view, card) for card in self.cards)
        targets = [options[0] if len(options) == 1 else None for options in aims]
        colour = None
        for place, answer in answers.items():
            if isinstance(answer, Colour):
                colour = answer
            elif place is not None:
                targets[place] = answer
        call = self.called and rules.may_call(self.view, self.cards)
        return lay(self.cards, tuple(targets), colour, call)

    def step(self, by: int) -> Self:
        """Move along the options if there is a question, and otherwise along the hand."""
        if question := self.question:
            start = (-1 if by > 0 else 0) if self.choice is None else self.choice
            return self.choose((start + by) % len(question.options))
        return self.point_at((self.cursor + by) % max(1, len(self.view.hand)))

    def point_at(self, place: int) -> Self:
        """A card that is laid alone does not stay picked when the cursor leaves it."""
        leaves = self.is_lone_card and place != self.cursor
        return replace(self._picking(()) if leaves else self, cursor=place)

    def choose(self, choice: int) -> Self:
        return replace(self, choice=choice) if self._is_option(choice) else self

    def jump(self, digit: str) -> Self:
        if self.question:
            return self
        hand = self.view.hand
        for step in range(1, len(hand) + 1):
            place = (self.cursor + step) % len(hand)
            if hand[place].rank == digit:
                return self.point_at(place)
        raise IllegalMoveError(prompts.not_held(digit))

    def toggle(self) -> Self:
        """Pick the card under the cursor, or put it back."""
        if self.cursor in self.picked:
            rest = self._picking(tuple(n for n in self.picked if n != self.cursor))
            stands = rest.picked and not cards_refusal(self.view, rest.cards)
            return rest if stands else self._picking(())
        picker = self._picking(self._with(self.cursor))
        if reason := cards_refusal(self.view, picker.cards):
            raise IllegalMoveError(reason)
        return picker

    def call(self) -> Self:
        """A call cannot be withdrawn, so a second press does not undo the first."""
        if not self.may_call:
            raise IllegalMoveError(prompts.TOO_SOON)
        return replace(self, called=True)

    def confirm(self) -> Self:
        """Go on from the picked cards to their questions, if they raise any."""
        return replace(self, answers=())._at_default()

    def answer(self, choice: int) -> Self:
        if not (question := self.question) or not self._is_option(choice):
            return self
        answers = (*(self.answers or ()), question.options[choice])
        return replace(self, answers=answers)._at_default()

    def gone_on(self) -> Self:
        """Give the answer that is pointed at, or confirm the picked cards."""
        if not self.question:
            return self.confirm()
        if self.choice is None:
            raise IllegalMoveError(prompts.CHOOSE_FIRST)
        return self.answer(self.choice)

    def aim(self, seat: int) -> Self:
        """Open the question of a picked card that could go to `seat`, with that seat chosen."""
        first = next(iter(self._questions()), None)
        if self.question or not first or seat not in first.options:
            return self
        return replace(self, proposed={**self.proposed, first.place: seat}).confirm()

    def back(self) -> Self:
        if self.answers:
            return replace(self, answers=self.answers[:-1])._at(self.answers[-1])
        if self.answers is not None and not self.is_lone_card:
            return replace(self, answers=None)
        return self._picking(self.picked[:-1])

    def with_cards_of(self, move: Move) -> Self:
        """Start again with the cards of `move` picked, and with the targets that it has."""
        picked: list[int] = []
        for card in move.cards:
            hand = enumerate(self.view.hand)
            picked.append(next(n for n, held in hand if held is card and n not in picked))
        aimed = [(place, seat) for place, seat in enumerate(move.targets) if seat is not None]
        cursor = picked[-1] if picked else self.cursor
        return replace(self._picking(tuple(picked)), cursor=cursor, proposed=dict(aimed))

    def advised(self, move: Move) -> Self:
        """Take up as much of a hint as agrees with what the player has chosen so far."""
        if self.cards != (move.cards if self.question else move.cards[: len(self.cards)]):
            return self
        proposed = dict[int | None, Answer](enumerate(move.targets))
        if move.colour:
            proposed[None] = move.colour
        picker = self if self.cards == move.cards else self.with_cards_of(move)
        return replace(picker, proposed=proposed, called=self.called or move.call)._at_default()

    def _is_option(self, choice: int) -> bool:
        return self.question is not None and choice in range(len(self.question.options))

    def _with(self, place: int) -> tuple[int, ...]:
        """One more card picked. It takes the place of a single one that it cannot follow."""
        followers = rulebook(self.view).followers(self.view, self.cards) if self.picked else ()
        starts_again = len(self.picked) == 1 and self.view.hand[place] not in followers
        return (place,) if starts_again else (*self.picked, place)

    def _picking(self, picked: tuple[int, ...]) -> Self:
        return replace(self, picked=picked, answers=None, proposed={})

    def _questions(self) -> list[Question]:
        questions = []
        for place, card in enumerate(self.cards):
            targets = rulebook(self.view).targets(self.view, card)
            if len(targets) > 1:
                options = sorted(targets, key=lambda seat: seat in (None, self.view.turn))
                questions.append(Question(self._kind_of(card), card, place, tuple(options)))
        if self.cards and names_colour(self.cards):
            questions.append(Question("colour", self.cards[-1], None, COLOURS))
        return questions

    def _kind_of(self, card: Card) -> QuestionKind:
        if not card.colour:
            return "take"
        return "push" if self.view.setup.game.facts.has_board else "swap"

    def _at(self, answer: Answer) -> Self:
        question = self.question
        return replace(self, choice=question.options.index(answer) if question else None)

    def _at_default(self) -> Self:
        question = self.question
        if question and question.place in self.proposed:
            return self._at(self.proposed[question.place])
        if question and question.place is None:
            held = Counter(card.colour for card in self.kept)
            return self._at(max(COLOURS, key=held.__getitem__))
        return replace(self, choice=None)
