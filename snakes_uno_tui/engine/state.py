"""The whole truth of a game, secrets included."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import chain
from typing import Any, Literal, Self

from pydantic import NonNegativeInt

from snakes_uno_tui.engine.board import CLASSIC, Board
from snakes_uno_tui.engine.cards import DRAWS, Card, Colour, matching
from snakes_uno_tui.engine.model import Frozen
from snakes_uno_tui.engine.setup import Game, Rule, Setup

Cards = tuple[Card, ...]

# The engine passes this as the validation context for states that it made itself. Their fields
# are still validated; the checks across fields are left to the property tests, for speed.
MADE_BY_ENGINE = object()

# Far more than any game runs up. Each costs an event, so a million would stall the next move.
_MOST_SKIPS = 100

_POSITION_KEYS = {
    Game.SNAKES: ("squares", "flipped", "skips"),
    Game.UNO: ("direction", "penalty", "drawn", "exposed", "bluff"),
}
_SHARED_KEYS = ("turn", "winner", "colour", "hands", "draw", "discard")


class BaseState(Frozen):
    """What the state and every view of it have in common: all that the rules need to judge."""

    setup: Setup
    turn: NonNegativeInt
    turn_number: NonNegativeInt = 1
    winner: NonNegativeInt | None = None
    colour: Colour
    discard: Cards
    # Snakes only.
    squares: tuple[NonNegativeInt, ...] = ()
    flipped: bool = False
    skips: tuple[NonNegativeInt, ...] = ()
    # Uno only: the order of play, the cards that `turn` is about to be made to draw, a drawn card
    # that may still be played, and the seat that has just gone down to one card without calling.
    direction: Literal[1, -1] = 1
    penalty: NonNegativeInt = 0
    drawn: Card | None = None
    exposed: NonNegativeInt | None = None

    @property
    def top(self) -> Card:
        return self.discard[-1]

    @property
    def challengeable(self) -> bool:
        """Whether the seat on turn may challenge the Wild Draw 4 on top."""
        return self.penalty > 0 and self.top is Card.W4 and Rule.CHALLENGE in self.setup.rules

    @property
    @abstractmethod
    def hand(self) -> Cards:
        """The cards of the seat whose turn it is."""

    @abstractmethod
    def count(self, seat: int) -> int:
        """How many cards a seat holds."""

    def check_seat(self, seat: int) -> None:
        if not 0 <= seat < self.setup.seats:
            raise ValueError(f"there is no seat {seat}: they run from 0 to {self.setup.seats - 1}")

    def _check_public_facts(self) -> None:
        """What holds of a state or a view at any moment, even halfway through a move."""
        seats = self.setup.seats
        require(self.turn < seats, f"it cannot be the turn of seat {self.turn} of {seats}")
        require((self.winner or 0) < seats, f"there is no seat {self.winner} to be the winner")
        require(bool(self.discard), "the discard pile needs a top card")
        require(self.top.colour in (self.colour, None), "the colour in play is not the top card's")
        if self.setup.game is Game.SNAKES:
            self._check_snakes_facts()
        else:
            self._check_uno_facts()

    def _check_snakes_facts(self) -> None:
        seats, goal = self.setup.seats, self.setup.board.size
        require(len(self.squares) == len(self.skips) == seats, "each seat needs a square and skips")
        require(
            (self.direction, self.penalty, self.drawn, self.exposed) == (1, 0, None, None),
            "direction, penalty, drawn and exposed belong to uno",
        )
        furthest = max(self.squares)
        require(furthest <= goal, f"square {furthest} is off the board, which ends at {goal}")
        require(max(self.skips) <= _MOST_SKIPS, f"no seat can owe more than {_MOST_SKIPS} skips")

    def _check_uno_facts(self) -> None:
        rules = self.setup.rules
        require(
            not (self.squares or self.skips or self.flipped),
            "squares, flipped and skips belong to snakes",
        )
        if self.penalty:
            require(
                self.challengeable or (Rule.STACKING in rules and self.top.rank in DRAWS),
                "a penalty waits only with stacking, on a Draw 2 or Wild Draw 4, "
                "or with challenge, on a Wild Draw 4",
            )
            require(self.penalty <= len(self.setup.pack), "the penalty is more than the whole pack")
        if self.exposed is not None:
            self.check_seat(self.exposed)
            require(
                Rule.CALL_UNO in rules and self.count(self.exposed) == 1,
                "a seat is exposed only with call-uno, while it holds one card",
            )
        if self.drawn:
            require(
                Rule.PLAY_DRAWN in rules and self.drawn in self.hand and not self.penalty,
                "a drawn card waits only with play-drawn, in the hand that drew it",
            )
            require(self.drawn in matching(self.top, self.colour), "the drawn card must match")


class State(BaseState):
    """A game at the moment when a player must decide. One built by a caller is checked whole."""

    hands: tuple[Cards, ...]
    draw: Cards
    # While a Wild Draw 4 can be challenged, whether its player held the colour that was in play.
    bluff: bool | None = None
    # The hand that such a challenge is about, if a catch has added to it since.
    judged: Cards = ()
    seed: int = 0
    # How many times chance has been called on since the deal; with the seed, it names the next.
    luck_used: NonNegativeInt = 0

    @property
    def hand(self) -> Cards:
        return self.hands[self.turn]

    def count(self, seat: int) -> int:
        self.check_seat(seat)
        return len(self.hands[seat])

    def position(self) -> dict[str, Any]:
        """This state as the JSON object that traces hold."""
        keys = {*_SHARED_KEYS, *_POSITION_KEYS[self.setup.game]}
        return {"game": self.setup.game.value, **self.model_dump(mode="json", include=keys)}

    @classmethod
    def from_position(
        cls,
        position: Mapping[str, Any],
        *,
        board: Board = CLASSIC,
        rules: Iterable[str] = (),
        seed: int = 0,
    ) -> Self:
        """Read and check a position. It names no board, house rules or luck, so give them here."""
        hands = position.get("hands") if isinstance(position, Mapping) else None
        if not isinstance(hands, list | tuple):
            raise ValueError("a position is an object with a list of hands")
        setup = Setup(game=position.get("game"), seats=len(hands), board=board, rules=rules)
        keys = (*_SHARED_KEYS, *_POSITION_KEYS[setup.game])
        given = {key: position[key] for key in keys if key in position}
        return cls(setup=setup, seed=seed, **given)

    def model_post_init(self, context: object) -> None:
        if context is MADE_BY_ENGINE:
            return
        seats = self.setup.seats
        require(len(self.hands) == seats, f"{seats} seats need {seats} hands")
        found, pack = Counter(chain(self.draw, self.discard, *self.hands)), Counter(self.setup.pack)
        require(not pack - found, f"cards are missing: {' '.join((pack - found).elements())}")
        require(not found - pack, f"cards too many: {' '.join((found - pack).elements())}")
        self._check_public_facts()
        require(
            self.challengeable == (self.bluff is not None),
            "bluff is true or false while a Wild Draw 4 can be challenged, and null otherwise",
        )
        self._check_at_rest()

    def _check_at_rest(self) -> None:
        """What holds only between moves: every token has been carried, and any win declared."""
        if self.setup.game is Game.SNAKES:
            live, goal = self.setup.board.live(self.flipped), self.setup.board.size
            for square in self.squares:
                require(square not in live, f"a token rests on {square}, where it would be carried")
            finished = [seat for seat, square in enumerate(self.squares) if square == goal]
        else:
            finished = [seat for seat, hand in enumerate(self.hands) if not hand]
            require(len(finished) < 2, "only the winner may have no cards")
        rightful = self.winner in finished if finished else self.winner is None
        require(rightful, "the winner must be a seat that has finished")


def require(holds: bool, complaint: str) -> None:
    if not holds:
        raise ValueError(complaint)
