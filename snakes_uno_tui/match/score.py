"""The score of a run of games among the same seats."""

import secrets
from collections.abc import Iterable, Sequence
from typing import Annotated, Literal

from pydantic import AfterValidator, Field, NonNegativeInt, PositiveInt

from snakes_uno_tui.engine.luck import Luck
from snakes_uno_tui.engine.model import Frozen
from snakes_uno_tui.engine.setup import Setup
from snakes_uno_tui.text.board_names import check_board_name
from snakes_uno_tui.text.language import Reader, Words, say

HIGHEST_TARGET = 100_000


CUP_RACES = range(2, 10)
RACE_WIN, _TENTHS = 15, 10

GoalKind = Literal["wins", "points", "races"]


class Goal(Frozen):
    """What wins a match: so many games, so many points, or the most in a cup of so many races."""

    kind: GoalKind
    target: int = Field(ge=1, le=HIGHEST_TARGET)

    def model_post_init(self, context: object) -> None:
        if self.kind == "races" and self.target not in CUP_RACES:
            raise ValueError(f"a cup has {CUP_RACES[0]} to {CUP_RACES[-1]} races")

    @property
    def words(self) -> Words:
        if self.kind == "races":
            return say("a cup of {n} races", n=self.target)
        if self.kind == "points":
            return say(("first to {n} point", "first to {n} points"), n=self.target)
        return say(("first to {n} win", "first to {n} wins"), n=self.target)

    def __str__(self) -> str:
        return Reader().text(self.words)


class Race(Frozen):
    """How one race of a cup ended."""

    board: Annotated[str, AfterValidator(check_board_name)]
    size: PositiveInt
    squares: tuple[NonNegativeInt, ...]
    winner: NonNegativeInt

    @property
    def points(self) -> list[int]:
        # A flip can bring a second token to the goal, which has climbed all ten tenths.
        seats = enumerate(self.squares)
        return [RACE_WIN if seat == self.winner else _TENTHS * n // self.size for seat, n in seats]


class Cup(Frozen):
    """A cup from its first result on."""

    # For the offers. It is short, and says nothing of any deal.
    seed: int
    # The board and the rules that were chosen at set-up.
    opening: Setup
    races: tuple[Race, ...]


class Score(Frozen):
    """Where a match stands. With no goal, it is the running tally of plain rematches."""

    goal: Goal | None = None
    # The games of one match share this, so that the history can list them as one.
    match_id: str = ""
    game_number: PositiveInt = 1
    # Wins or points by seat. Empty until a game has been counted.
    totals: tuple[NonNegativeInt, ...] = ()
    cup: Cup | None = None

    def model_post_init(self, context: object) -> None:
        for race in self.cup.races if self.cup else ():
            if not race.winner < len(race.squares) == len(self.totals):
                raise ValueError("each race of a cup needs a square for each seat, and a winner")
        if self.cup and not (self.is_cup and self.cup.races and self.races_left >= 0):
            raise ValueError("the races are not those of this match")

    @classmethod
    def towards(cls, goal: Goal | None) -> "Score":
        """The score before the first game of a new match."""
        return cls(goal=goal, match_id=secrets.token_hex(8) if goal else "")

    @property
    def in_points(self) -> bool:
        return self.goal is not None and self.goal.kind == "points"

    @property
    def is_cup(self) -> bool:
        return self.goal is not None and self.goal.kind == "races"

    @property
    def races_left(self) -> int:
        return self.goal.target - len(self.cup.races if self.cup else ()) if self.goal else 0

    @property
    def ranking(self) -> list[int]:
        """The best first. In a cup a tie goes to the higher square, in the latest race first."""
        races = self.cup.races[::-1] if self.cup else ()
        seats = range(len(self.totals))
        return sorted(seats, key=lambda n: (-self.totals[n], [-race.squares[n] for race in races]))

    @property
    def winner(self) -> int | None:
        """The seat that has reached the goal, or that nobody in a cup can draw level with."""
        if self.is_cup:
            if not self.cup:
                return None
            first, second, *_ = self.ranking
            lead = self.totals[first] - self.totals[second]
            return first if not self.races_left or lead > RACE_WIN * self.races_left else None
        if self.goal and max(self.totals, default=0) >= self.goal.target:
            return self.totals.index(max(self.totals))
        return None

    @property
    def undecided(self) -> bool:
        """Whether this is a match that nobody has won yet."""
        return self.goal is not None and self.winner is None

    @property
    def is_kept(self) -> bool:
        """A match has a score to show from the start; plain rematches once a game is won."""
        return self.goal is not None or any(self.totals)

    def total(self, seat: int) -> int:
        return self.totals[seat] if self.totals else 0

    def with_names(self, names: Iterable[str], *, leader_first: bool = False) -> str:
        totals = [(name, self.total(seat)) for seat, name in enumerate(names)]
        if leader_first:
            totals.sort(key=lambda pair: -pair[1])
        return ", ".join(f"{name} {total}" for name, total in totals)

    def plus(self, gains: list[int]) -> "Score":
        return self.changed(totals=[self.total(seat) + gain for seat, gain in enumerate(gains)])

    def after_race(self, setup: Setup, seed: int, squares: Sequence[int], winner: int) -> "Score":
        race = Race(board=setup.board.name, size=setup.board.size, squares=squares, winner=winner)
        cup = self.cup or Cup(seed=Luck(seed, "cup").below(10**6), opening=setup, races=())
        return self.plus(race.points).changed(cup=cup.changed(races=(*cup.races, race)))

    def for_next_game(self) -> "Score":
        """The score that the next game starts from. After a match is won, a new one begins."""
        if self.winner is not None:
            return Score.towards(self.goal)
        return self.changed(game_number=self.game_number + 1)
