"""What happened, as past-tense facts."""

from typing import Annotated, Literal

from pydantic import Field

from snakes_uno_tui.engine.board import Link
from snakes_uno_tui.engine.cards import Card
from snakes_uno_tui.engine.model import Frozen
from snakes_uno_tui.engine.moves import Move

# Why cards were drawn: the start of a snakes turn, one's own card, a `draw`, another's card.
DrawCause = Literal["turn", "card", "move", "penalty"]
# What kept a token from going the full count.
Limit = Literal["start", "overshoot", "bounce", "finish"]


class TurnUp(Frozen):
    """The cards that a seat turned up in the draw for who starts. The last is a number."""

    seat: int
    cards: tuple[Card, ...]


class StarterChosen(Frozen):
    kind: Literal["starter_chosen"] = "starter_chosen"
    seat: int
    rounds: tuple[tuple[TurnUp, ...], ...]


class HandsDealt(Frozen):
    kind: Literal["hands_dealt"] = "hands_dealt"
    top: Card


class TurnBegan(Frozen):
    kind: Literal["turn_began"] = "turn_began"
    seat: int
    number: int


class CardsDrawn(Frozen):
    """`count` falls short of `owed` when both piles ran out. `cards` is secret."""

    kind: Literal["cards_drawn"] = "cards_drawn"
    seat: int
    cause: DrawCause
    owed: int
    count: int
    cards: tuple[Card, ...] | None


class PileReshuffled(Frozen):
    kind: Literal["pile_reshuffled"] = "pile_reshuffled"
    count: int


class CardsLaid(Frozen):
    kind: Literal["cards_laid"] = "cards_laid"
    seat: int
    move: Move


class Passed(Frozen):
    kind: Literal["passed"] = "passed"
    seat: int


class TokenMoved(Frozen):
    """One or two signed `amounts` were counted out for a token, which may not have budged."""

    kind: Literal["token_moved"] = "token_moved"
    seat: int
    amounts: tuple[int, ...]
    start: int
    end: int
    # The board's last square, which `limit` may be about.
    goal: int
    limit: Limit | None = None


class TokenCarried(Frozen):
    kind: Literal["token_carried"] = "token_carried"
    seat: int
    link: Link


class BoardFlipped(Frozen):
    kind: Literal["board_flipped"] = "board_flipped"
    flipped: bool


class CardTaken(Frozen):
    """`found` is false if the victim had none left. `card` is secret to the two of them."""

    kind: Literal["card_taken"] = "card_taken"
    seat: int
    victim: int
    found: bool
    card: Card | None


class GoLost(Frozen):
    kind: Literal["go_lost"] = "go_lost"
    seat: int


class OrderReversed(Frozen):
    kind: Literal["order_reversed"] = "order_reversed"
    direction: int


class PenaltyStacked(Frozen):
    kind: Literal["penalty_stacked"] = "penalty_stacked"
    seat: int
    total: int


class GameWon(Frozen):
    kind: Literal["game_won"] = "game_won"
    seat: int


Event = Annotated[
    StarterChosen
    | HandsDealt
    | TurnBegan
    | CardsDrawn
    | PileReshuffled
    | CardsLaid
    | Passed
    | TokenMoved
    | TokenCarried
    | BoardFlipped
    | CardTaken
    | GoLost
    | OrderReversed
    | PenaltyStacked
    | GameWon,
    Field(discriminator="kind"),
]
