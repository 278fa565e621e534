"""What is agreed before the deal: the game, the seats, the board and the house rules."""

from enum import StrEnum
from typing import NamedTuple, Self

from pydantic import field_serializer

from snakes_uno_tui.engine.board import CLASSIC, Board
from snakes_uno_tui.engine.cards import Card, pack
from snakes_uno_tui.engine.model import Frozen

MIN_SEATS = 2


class Game(StrEnum):
    """Which of the two games is played."""

    SNAKES = "snakes"
    UNO = "uno"

    @property
    def facts(self) -> "GameFacts":
        return _FACTS[self]


class GameFacts(NamedTuple):
    """What is always true of one game. Ask these rather than which game it is."""

    title: str
    max_seats: int
    hand_size: int
    # House rules may change it, so ask `Setup.pack` for that of a game in play.
    pack: tuple[Card, ...]
    # Whether tokens race on a board.
    has_board: bool
    # Whether the cards left at the end count for points, so that a match can be played to a score.
    has_points: bool


_FACTS = {
    Game.SNAKES: GameFacts(
        "Snakes Uno Ladders",
        max_seats=6,
        hand_size=4,
        pack=pack(wilds=4),
        has_board=True,
        has_points=False,
    ),
    Game.UNO: GameFacts(
        "Classic Uno",
        max_seats=10,
        hand_size=7,
        pack=pack(wilds=6),
        has_board=False,
        has_points=True,
    ),
}


class Rule(StrEnum):
    """A house rule. Each is read in one place, in its game's rules module."""

    game: Game
    summary: str

    def __new__(cls, name: str, game: Game = Game.UNO, summary: str = "") -> Self:
        rule = str.__new__(cls, name)
        rule._value_, rule.game, rule.summary = name, game, summary
        return rule

    BOUNCE = "bounce", Game.SNAKES, "An overshoot bounces back"
    ANY_FINISH = "any-finish", Game.SNAKES, "An overshoot wins; for small children"
    STACKING = "stacking", Game.UNO, "Answer a Draw 2 or 4 with the same"
    PLAY_DRAWN = "play-drawn", Game.UNO, "A drawn card may be played at once"
    DRAW_TO_MATCH = "draw-to-match", Game.UNO, "Keep drawing until a card matches"
    FREE_DRAW = "free-draw", Game.UNO, "You may draw though you could play"
    STRICT_FOUR = "strict-four", Game.UNO, "Draw 4 only if you lack the colour"
    PLAIN_REVERSE = "plain-reverse", Game.UNO, "With two players, Reverse is no Skip"


CLASHES = {
    frozenset({Rule.BOUNCE, Rule.ANY_FINISH}): (
        "bounce and any-finish cannot go together: "
        "an overshoot either bounces back or wins. Choose one"
    ),
}


def rules_of(game: Game) -> tuple[Rule, ...]:
    return tuple(rule for rule in Rule if rule.game is game)


class Setup(Frozen):
    """Everything public and fixed about a game. Uno pays no heed to the board."""

    game: Game = Game.SNAKES
    seats: int = MIN_SEATS
    board: Board = CLASSIC
    rules: frozenset[Rule] = frozenset()

    def model_post_init(self, context: object) -> None:
        facts = self.game.facts
        if not MIN_SEATS <= self.seats <= facts.max_seats:
            raise ValueError(
                f"{facts.title} is for {MIN_SEATS} to {facts.max_seats} players, not {self.seats}"
            )
        for rule in self.rules_in_force:
            if rule.game is not self.game:
                known = ", ".join(rules_of(self.game))
                raise ValueError(f"{rule} is a rule of {rule.game}; {self.game} has {known}")
        for clash, reason in CLASHES.items():
            if clash <= self.rules:
                raise ValueError(reason)

    @property
    def pack(self) -> tuple[Card, ...]:
        """Every card of the game, unshuffled."""
        return self.game.facts.pack

    @property
    def rules_in_force(self) -> tuple[Rule, ...]:
        return tuple(rule for rule in Rule if rule in self.rules)

    @field_serializer("rules")
    def _in_fixed_order(self, _: frozenset[Rule]) -> tuple[Rule, ...]:
        return self.rules_in_force
