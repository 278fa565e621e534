"""Who plays what: all that is needed to deal a game, and to deal it again from a record."""

import secrets
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from typing import Annotated, Self

from pydantic import AfterValidator, Field, NonNegativeInt, model_validator

from snakes_uno_tui.bots.opponents import OPPONENTS
from snakes_uno_tui.engine.model import Frozen
from snakes_uno_tui.engine.setup import Setup
from snakes_uno_tui.match.score import Score
from snakes_uno_tui.text.language import UNNAMED, say, tr
from snakes_uno_tui.text.printable import folded, is_blank, is_printable, printable

TOKENS = ("pearl", "amber", "violet", "aqua", "pink", "lime", "sky", "coral", "sand", "mint")
# As they look on a dark ground, at a terminal or on the page.
TOKEN_COLOURS = "ffffff ffaf3a cfa0ff 40f0f0 ff9ad5 b5f542 8fc4ff ff9580 ead9a8 8af5bf"
LONGEST_NAME = 16


def check_name(name: str) -> str:
    name = unicodedata.normalize("NFC", name.strip())
    if is_blank(name):
        raise ValueError(say("a player needs a name"))
    start, n = name[:LONGEST_NAME], LONGEST_NAME
    if not all(map(is_printable, name)):
        raise ValueError(say("the name {name} has a control character in it", name=repr(start)))
    if name != start:
        raise ValueError(say("the name {name}... is over {n} characters", name=start, n=n))
    return name


@lru_cache(maxsize=256)
def identity_of(name: str, number: int = 1) -> str:
    """That of the first person who had this name, or of the second, and so on."""
    return f"{number}:{folded(name)}"


class Player(Frozen):
    """Who has a seat: a person or a bot, with a name and a token."""

    name: Annotated[str, AfterValidator(check_name)]
    # None for a person; else a built-in bot's name, or `file.py:Name`.
    bot: str | None = None
    token: int = Field(default=0, ge=0, lt=len(TOKENS))
    # Their identity, unless they are the first to have had this name.
    person: str = Field(default="", max_length=100)

    @property
    def identity(self) -> str:
        """What stays the same when the name changes."""
        return self.person or identity_of(self.name)

    @property
    def is_unnamed(self) -> bool:
        return self.name.casefold() == UNNAMED.casefold()

    @property
    def level(self) -> str:
        """What to call this seat's bot on screen; nothing for a person."""
        if self.bot in OPPONENTS:
            return OPPONENTS[self.bot].nature
        return printable(self.bot or "").rpartition(":")[2]


def check_names_differ(players: Sequence[Player]) -> None:
    names = [player.name.casefold() for player in players]
    for player in players:
        if names.count(player.name.casefold()) > 1:
            raise ValueError(
                tr("two players are called {name}; give each their own name", name=player.name)
            )


class Plan(Frozen):
    """All that decides a game before its first move. With its seed, it is secret."""

    setup: Setup
    players: tuple[Player, ...]
    seed: int
    # People play with their cards face up, and no curtain.
    open_hands: bool = False
    # Whether the table shows which way the board runs.
    reminder: bool = True
    # A practice game counts no win.
    practice: bool = False
    # Its people's hands belong on their own devices.
    hosted: bool = False
    # In a stage of the tour, the opponent to beat.
    stage: str = ""
    # In a Quick game, its level from 1.
    quick: NonNegativeInt = 0
    # Where the match stood before this game.
    score: Score = Score.model_construct()

    @model_validator(mode="after")
    def _check(self) -> Self:
        if len(self.players) != self.setup.seats:
            raise ValueError(f"{self.setup.seats} seats cannot take {len(self.players)} players")
        if len(self.score.totals) not in (0, self.setup.seats):
            raise ValueError("the score needs one figure for each seat")
        if self.score.in_points and not self.setup.game.facts.has_points:
            raise ValueError(
                f"{self.setup.game.facts.title} has no points; play to a number of wins"
            )
        if self.score.is_cup and not self.setup.game.facts.has_board:
            raise ValueError(f"{self.setup.game.facts.title} has no board, and so no cup")
        if self.score.winner is not None:
            raise ValueError("the match was won before this game")
        check_names_differ(self.players)
        return self

    @property
    def people(self) -> tuple[int, ...]:
        """The seats that are not bots."""
        return tuple(seat for seat, player in enumerate(self.players) if player.bot is None)

    @property
    def opening(self) -> Setup:
        """What was chosen at set-up, which a cup's later races have left behind."""
        cup = self.score.cup
        return cup.opening.changed(seats=self.setup.seats) if cup else self.setup

    def rematch(self, seed: int) -> Self:
        return self.changed(seed=seed, practice=False, hosted=False)


def fresh_seed() -> int:
    return secrets.randbelow(1_000_000_000)
