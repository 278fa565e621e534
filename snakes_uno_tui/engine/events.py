"""What happened, as past-tense facts. `secrecy` must be told who may see each kind."""

from typing import Annotated, Literal, NamedTuple, get_args

from pydantic import Field

from snakes_uno_tui.engine.board import Link
from snakes_uno_tui.engine.cards import Card
from snakes_uno_tui.engine.model import Frozen
from snakes_uno_tui.engine.moves import Move
from snakes_uno_tui.engine.setup import Rule

# Why cards were drawn: the start of a snakes turn, one's own card, a `draw`, anything else.
DrawCause = Literal["turn", "card", "move", "penalty"]
# What kept a token from going the full count.
Limit = Literal["start", "overshoot", "bounce", "finish"]


class Cause(NamedTuple):
    """What brought an event about: a seat's cards, a house rule, or a rule acting on cards."""

    seat: int
    cards: tuple[Card, ...] = ()
    rule: Rule | None = None


class TurnUp(Frozen):
    """The cards that a seat turned up in the draw for who starts. The last is a number."""

    seat: int
    cards: tuple[Card, ...]


class StarterChosen(Frozen):
    """`seat` starts. Each round of the draw holds those who tied in the one before."""

    kind: Literal["starter_chosen"] = "starter_chosen"
    seat: int
    rounds: tuple[tuple[TurnUp, ...], ...]


class HandsDealt(Frozen):
    """The hands were dealt, and `top` opened the discard pile."""

    kind: Literal["hands_dealt"] = "hands_dealt"
    top: Card


class TurnBegan(Frozen):
    """A seat's turn began. Turns are numbered from 1."""

    kind: Literal["turn_began"] = "turn_began"
    seat: int
    number: int


class CardsDrawn(Frozen):
    """A seat drew `count` cards, fewer than `owed` if both piles ran out. `cards` is secret."""

    kind: Literal["cards_drawn"] = "cards_drawn"
    seat: int
    cause: DrawCause
    owed: int
    count: int
    cards: tuple[Card, ...] | None
    # None for the draw that begins a turn, or that is the move.
    by: Cause | None = None


class PileReshuffled(Frozen):
    """`count` discards were shuffled into a new draw pile."""

    kind: Literal["pile_reshuffled"] = "pile_reshuffled"
    count: int


class CardsLaid(Frozen):
    """A seat put cards on the pile. What they do follows in further events."""

    kind: Literal["cards_laid"] = "cards_laid"
    seat: int
    move: Move


class Passed(Frozen):
    """A seat ended its turn with no card laid."""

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
    by: Cause

    @property
    def path(self) -> list[int]:
        """Each square that the token steps on, in order."""
        if self.limit == "bounce":
            return [*range(self.start + 1, self.goal), *range(self.goal, self.end - 1, -1)]
        step = 1 if self.end > self.start else -1
        return list(range(self.start + step, self.end + step, step))


class TokenCarried(Frozen):
    """A snake or a ladder took a token from its start to its end."""

    kind: Literal["token_carried"] = "token_carried"
    seat: int
    link: Link
    # That of the count or the flip which put the token on the link's start.
    by: Cause


class BoardFlipped(Frozen):
    """A Reverse made every snake and ladder run the other way."""

    kind: Literal["board_flipped"] = "board_flipped"
    flipped: bool
    by: Cause


class CardTaken(Frozen):
    """A Wild took a card from `victim`, if one was `found`. `card` is secret to the two seats."""

    kind: Literal["card_taken"] = "card_taken"
    seat: int
    victim: int
    found: bool
    card: Card | None
    by: Cause


class GoLost(Frozen):
    """A seat's turn was skipped."""

    kind: Literal["go_lost"] = "go_lost"
    seat: int


class OrderReversed(Frozen):
    """Play now goes to rising seats if `direction` is 1, and to falling ones if -1."""

    kind: Literal["order_reversed"] = "order_reversed"
    direction: int


class PenaltyStacked(Frozen):
    """`seat` must answer with a like card, or draw `total`."""

    kind: Literal["penalty_stacked"] = "penalty_stacked"
    seat: int
    total: int


class ChallengeOffered(Frozen):
    """`seat` may challenge the Wild Draw 4 just laid, rather than draw `total`."""

    kind: Literal["challenge_offered"] = "challenge_offered"
    seat: int
    total: int


class Challenged(Frozen):
    """`seat` challenged a Wild Draw 4, rightly if `upheld`. Only it sees the `cards` judged."""

    kind: Literal["challenged"] = "challenged"
    seat: int
    accused: int
    upheld: bool
    cards: tuple[Card, ...] | None


class Caught(Frozen):
    """`seat` caught `culprit`, who went down to one card without calling "Uno"."""

    kind: Literal["caught"] = "caught"
    seat: int
    culprit: int


class HandsSwapped(Frozen):
    """`seat` laid a 7, and exchanged hands with `other`."""

    kind: Literal["hands_swapped"] = "hands_swapped"
    seat: int
    other: int
    by: Cause


class HandsPassed(Frozen):
    """A 0 moved every hand on by one seat, in the `direction` of play."""

    kind: Literal["hands_passed"] = "hands_passed"
    direction: int
    by: Cause


class BotStoodIn(Frozen):
    """A bot makes the next move for the person in `seat`. No rule brings this about."""

    kind: Literal["bot_stood_in"] = "bot_stood_in"
    seat: int


class GameWon(Frozen):
    """A seat won, which ends the game."""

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
    | ChallengeOffered
    | Challenged
    | Caught
    | HandsSwapped
    | HandsPassed
    | BotStoodIn
    | GameWon,
    Field(discriminator="kind"),
]
EVENT_TYPES: tuple[type[Frozen], ...] = get_args(get_args(Event)[0])
# The fields of events that name a seat.
SEAT_FIELDS = ("seat", "victim", "accused", "culprit", "other")
