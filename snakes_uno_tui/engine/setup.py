"""What is agreed before the deal: the game, the seats, the board and the house rules."""

from collections.abc import Iterable
from typing import NamedTuple, Self

from pydantic import ValidationInfo, field_serializer, field_validator

from snakes_uno_tui.engine.board import CLASSIC, Board
from snakes_uno_tui.engine.cards import Card, pack
from snakes_uno_tui.engine.model import Frozen, FrozenEnum

MIN_SEATS = 2
_STANDARD_PACK = pack(wilds=4)


class Game(FrozenEnum):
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
        pack=_STANDARD_PACK,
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


class Rule(FrozenEnum):
    """A house rule. It has a name, and the game that it belongs to."""

    game: Game

    def __new__(cls, name: str, game: Game = Game.UNO) -> Self:
        rule = str.__new__(cls, name)
        rule._value_ = name
        vars(rule).update(game=game)
        return rule

    BOUNCE = "bounce", Game.SNAKES
    ANY_FINISH = "any-finish", Game.SNAKES
    BUMP = "bump", Game.SNAKES
    CONSOLATION = "consolation", Game.SNAKES
    UPSIDE_DOWN = "upside-down", Game.SNAKES
    STACKING = "stacking", Game.UNO
    PLAY_DRAWN = "play-drawn", Game.UNO
    DRAW_TO_MATCH = "draw-to-match", Game.UNO
    FREE_DRAW = "free-draw", Game.UNO
    STRICT_FOUR = "strict-four", Game.UNO
    PLAIN_REVERSE = "plain-reverse", Game.UNO
    STANDARD_PACK = "standard-pack", Game.UNO
    CALL_UNO = "call-uno", Game.UNO
    CHALLENGE = "challenge", Game.UNO
    SEVEN_ZERO = "seven-zero", Game.UNO
    PAIRS = "pairs", Game.UNO


CLASHES = {
    frozenset({Rule.BOUNCE, Rule.ANY_FINISH}): (
        "bounce and any-finish cannot go together: "
        "an overshoot either bounces back or wins. Choose one"
    ),
    frozenset({Rule.CHALLENGE, Rule.STRICT_FOUR}): (
        "challenge and strict-four cannot go together: "
        "strict-four forbids the bluff that a challenge is for. Choose one"
    ),
}
# Names that stand for several rules of one game.
SHORTHANDS = {
    "official": frozenset(
        {Rule.STANDARD_PACK, Rule.FREE_DRAW, Rule.PLAY_DRAWN, Rule.CALL_UNO, Rule.CHALLENGE}
    )
}
RULE_NAMES = (*(rule.value for rule in Rule), *SHORTHANDS)


def expand_rules(names: Iterable[str], game: Game | None = None) -> frozenset[Rule]:
    """The rules that these names and shorthands stand for. With a `game`, they must be its own."""
    rules: set[Rule] = set()
    for name in names:
        if name not in RULE_NAMES:
            raise ValueError(f"there is no house rule {name!r:.40}; {_rules_on_offer(game)}")
        meant = SHORTHANDS.get(name) or {Rule(name)}
        for rule in meant:
            if game and rule.game is not game:
                raise ValueError(f"{name} is a rule of {rule.game}; {_rules_on_offer(game)}")
        rules.update(meant)
    return frozenset(rules)


def _rules_on_offer(game: Game | None) -> str:
    if game is None:
        return f"choose from {', '.join(RULE_NAMES)}"
    shorthands = [name for name, rules in SHORTHANDS.items() if rules.issubset(rules_of(game))]
    return f"{game} has {', '.join([*rules_of(game), *shorthands])}"


def rules_of(game: Game) -> tuple[Rule, ...]:
    return tuple(rule for rule in Rule if rule.game is game)


class Setup(Frozen):
    """Everything public and fixed about a game. Uno pays no heed to the board."""

    game: Game = Game.SNAKES
    seats: int = MIN_SEATS
    board: Board = CLASSIC
    rules: frozenset[Rule] = frozenset()

    @field_validator("rules", mode="before")
    @classmethod
    def _expand(cls, names: object, info: ValidationInfo) -> frozenset[Rule]:
        if isinstance(names, str) or not isinstance(names, Iterable):
            raise ValueError('give the rules as a list of names, such as ["stacking"]')
        # Sorted, so that of several faults the same one is always named.
        return expand_rules(sorted(names, key=str), info.data.get("game"))

    def model_post_init(self, context: object) -> None:
        facts = self.game.facts
        if not MIN_SEATS <= self.seats <= facts.max_seats:
            raise ValueError(
                f"{facts.title} is for {MIN_SEATS} to {facts.max_seats} players, not {self.seats}"
            )
        for clash, reason in CLASHES.items():
            if clash <= self.rules:
                raise ValueError(reason)

    @property
    def pack(self) -> tuple[Card, ...]:
        """Every card of the game, unshuffled."""
        return _STANDARD_PACK if Rule.STANDARD_PACK in self.rules else self.game.facts.pack

    @property
    def rules_in_force(self) -> tuple[Rule, ...]:
        return tuple(rule for rule in Rule if rule in self.rules)

    @field_serializer("rules")
    def _in_fixed_order(self, _: frozenset[Rule]) -> tuple[Rule, ...]:
        return self.rules_in_force
