"""The score of a run of games among the same seats."""

import secrets
from collections.abc import Iterable
from typing import Literal

from pydantic import Field, NonNegativeInt, PositiveInt

from snakes_uno_tui.engine.model import Frozen
from snakes_uno_tui.text.language import Reader, Words
from snakes_uno_tui.text.results import goal_words

HIGHEST_TARGET = 100_000


class Goal(Frozen):
    """What wins a match: so many games, or so many points."""

    kind: Literal["wins", "points"]
    target: int = Field(ge=1, le=HIGHEST_TARGET)

    @property
    def words(self) -> Words:
        return goal_words(self.target, self.kind == "points")

    def __str__(self) -> str:
        return Reader().text(self.words)


class Score(Frozen):
    """Where a match stands. With no goal, it is the running tally of plain rematches."""

    goal: Goal | None = None
    # The games of one match share this, so that the history can list them as one.
    match_id: str = ""
    game_number: PositiveInt = 1
    # Wins or points by seat. Empty until a game has been counted.
    totals: tuple[NonNegativeInt, ...] = ()

    @classmethod
    def towards(cls, goal: Goal | None) -> "Score":
        """The score before the first game of a new match."""
        return cls(goal=goal, match_id=secrets.token_hex(8) if goal else "")

    @property
    def in_points(self) -> bool:
        return self.goal is not None and self.goal.kind == "points"

    @property
    def winner(self) -> int | None:
        """The seat that has reached the goal."""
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

    def for_next_game(self) -> "Score":
        """The score that the next game starts from. After a match is won, a new one begins."""
        if self.winner is not None:
            return Score.towards(self.goal)
        return self.changed(game_number=self.game_number + 1)
