"""What a player is offered at one moment of a decision, and the actions that answer it."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from snakes_uno_tui.engine.cards import Card, Colour
from snakes_uno_tui.text import prompts
from snakes_uno_tui.text.language import Words

Verb = Literal[
    # A press on the card or the answer in that place.
    "card",
    "answer",
    # A press on that seat's token, or on that square.
    "aim",
    "reach",
    # The buttons. `idle` is whichever pass or draw is allowed.
    "go",
    "back",
    "call",
    "idle",
    "catch",
    "challenge",
    "hint",
    "preview",
    # With a cursor: move it by so many places, or to a card of that number, or pick its card.
    "step",
    "jump",
    "pick",
]


class Action(NamedTuple):
    """Something that a player does in their turn."""

    verb: Verb
    number: int = 0

    def __str__(self) -> str:
        return f"{self.verb} {self.number}"


class OfferedCard(NamedTuple):
    """A card in the hand. `order` numbers the picked cards of a play that may have several."""

    card: Card
    action: Action
    playable: bool
    picked: bool
    order: Words


class Choice(NamedTuple):
    """One answer to the open question, and a fact that helps to choose it."""

    # A seat, a colour, or None for nobody.
    answer: int | Colour | None
    label: Words
    fact: Words
    action: Action
    chosen: bool


class Button(NamedTuple):
    """A button. `pressed` is set only on one that stays down."""

    label: Words
    action: Action
    primary: bool = False
    enabled: bool = True
    pressed: bool | None = None


class Offer(NamedTuple):
    """All that a front end shows of a decision."""

    prompt: Words
    hand: tuple[OfferedCard, ...]
    # The place of the card that keys act on, if they act on one.
    cursor: int | None
    question: Words
    choices: tuple[Choice, ...]
    buttons: tuple[Button, ...]
    # With the preview on: what the picked cards would do, and where each token that moves ends.
    preview: Words
    landings: Mapping[int, int]
    # Also with the preview on: the squares within reach, and the rivals who could win next turn.
    reach: Mapping[int, Action]
    threats: tuple[int, ...]
    # Why the latest action was refused, or the hint that it brought.
    refusal: Words
    hint: Words

    @property
    def actions(self) -> list[Action]:
        """All that can be pressed."""
        return [
            *(card.action for card in self.hand),
            *(choice.action for choice in self.choices),
            *(button.action for button in self.buttons if button.enabled),
            *self.reach.values(),
        ]

    @property
    def picked(self) -> int:
        return sum(card.picked for card in self.hand)

    def remark(self, *, with_hint: bool) -> tuple[Words, bool]:
        """What matters most of all there is to say beside the prompt, and whether it refuses."""
        hint = with_hint and self.hint and prompts.as_hint(self.hint)
        # Each answer to a question shows its own preview.
        preview = () if self.choices else self.preview
        return self.refusal or hint or preview, bool(self.refusal)

    def button(self, verb: Verb) -> Button | None:
        return next((button for button in self.buttons if button.action.verb == verb), None)
