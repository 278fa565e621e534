"""The whole truth of a game, secrets included."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import chain
from typing import Any, Literal, Self

from pydantic import NonNegativeInt

from snakes_uno_tui.engine.board import CLASSIC, Board
from snakes_uno_tui.engine.cards import DRAW_TWO, WILD_FOUR, Card, Colour, matching
from snakes_uno_tui.engine.model import Frozen
from snakes_uno_tui.engine.setup import Game, Rule, Setup

Cards = tuple[Card, ...]

# The engine passes this as the validation context for states that it made itself. Their fields
# are still validated; the checks across fields are left to the property tests, for speed.
MADE_BY_ENGINE = object()

_POSITION_KEYS = {
    Game.SNAKES: ("squares", "flipped", "skips"),
    Game.UNO: ("direction", "penalty", "drawn", "exposed", "bluff"),
}
# Written only where a rule may set them, so that other games' traces stay as they always were.
_RARE_KEYS, _RULES_WITH_RARE_KEYS = ("exposed", "bluff"), {Rule.CALL_UNO, Rule.CHALLENGE}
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


class State(BaseState):
    """A game at the moment when a player must decide. One built by a caller is checked whole."""

    hands: tuple[Cards, ...]
    draw: Cards
    # While a Wild Draw 4 can be challenged, whether its player held the colour that was in play.
    bluff: bool | None = None
    seed: int = 0
    # How many times chance has been called on since the deal; with the seed, it names the next.
    luck_used: NonNegativeInt = 0

    @property
    def hand(self) -> Cards:
        return self.hands[self.turn]

    def count(self, seat: int) -> int:
        return len(self.hands[seat])

    def position(self) -> dict[str, Any]:
        """This state as the JSON object that traces hold."""
        keys = {*_SHARED_KEYS, *_POSITION_KEYS[self.setup.game]}
        if self.setup.rules.isdisjoint(_RULES_WITH_RARE_KEYS):
            keys.difference_update(_RARE_KEYS)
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
        if context is not MADE_BY_ENGINE:
            self._check_seats()
            self._check_cards()
            if self.setup.game is Game.SNAKES:
                self._check_snakes()
            else:
                self._check_uno()

    def _check_seats(self) -> None:
        seats = self.setup.seats
        _require(len(self.hands) == seats, f"{seats} seats need {seats} hands")
        _require(self.turn < seats, f"it cannot be the turn of seat {self.turn} of {seats}")
        _require((self.winner or 0) < seats, f"there is no seat {self.winner} to be the winner")

    def _check_cards(self) -> None:
        found = Counter(chain(self.draw, self.discard, *self.hands))
        wanted = Counter(self.setup.pack)
        _require(not wanted - found, f"cards are missing: {' '.join((wanted - found).elements())}")
        _require(not found - wanted, f"cards too many: {' '.join((found - wanted).elements())}")
        _require(bool(self.discard), "the discard pile needs a top card")
        _require(self.top.colour in (self.colour, None), "the colour in play is not the top card's")

    def _check_snakes(self) -> None:
        seats = self.setup.seats
        _require(
            len(self.squares) == len(self.skips) == seats, "each seat needs a square and skips"
        )
        _require(
            (self.direction, self.penalty, self.drawn, self.exposed, self.bluff)
            == (1, 0, None, None, None),
            "direction, penalty, drawn, exposed and bluff belong to uno",
        )
        live, goal = self.setup.board.live(self.flipped), self.setup.board.size
        for square in self.squares:
            _require(square <= goal, f"square {square} is off the board, which ends at {goal}")
            _require(square not in live, f"a token rests on {square}, where it would be carried")
        self._check_winner([seat for seat in range(seats) if self.squares[seat] == goal])

    def _check_uno(self) -> None:
        _require(
            not (self.squares or self.skips or self.flipped),
            "squares, flipped and skips belong to snakes",
        )
        rules = self.setup.rules
        _require(
            self.challengeable == (self.bluff is not None),
            "bluff is true or false while a Wild Draw 4 can be challenged, and null otherwise",
        )
        if self.exposed is not None:
            _require(
                Rule.CALL_UNO in rules
                and self.exposed < self.setup.seats
                and self.count(self.exposed) == 1,
                "a seat is exposed only with call-uno, while it holds one card",
            )
        if self.penalty and not self.challengeable:
            _require(
                Rule.STACKING in rules and self.top.rank in (DRAW_TWO, WILD_FOUR),
                "a penalty waits only with stacking, on a Draw 2 or Wild Draw 4",
            )
        if self.drawn:
            _require(
                Rule.PLAY_DRAWN in rules and self.drawn in self.hand and not self.penalty,
                "a drawn card waits only with play-drawn, in the hand that drew it",
            )
            _require(self.drawn in matching(self.top, self.colour), "the drawn card must match")
        _require(self.hands.count(()) < 2, "only the winner may have no cards")
        self._check_winner([seat for seat, hand in enumerate(self.hands) if not hand])

    def _check_winner(self, finished: list[int]) -> None:
        rightful = self.winner in finished if finished else self.winner is None
        _require(rightful, "the winner must be a seat that has finished")


def _require(holds: bool, complaint: str) -> None:
    if not holds:
        raise ValueError(complaint)
