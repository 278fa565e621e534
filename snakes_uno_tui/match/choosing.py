"""The choice between two races of a cup: one offer is struck out, and then one is picked."""

from collections.abc import Sequence
from typing import Annotated, Literal, Self

from pydantic import Field, NonNegativeInt, PositiveInt

from snakes_uno_tui.engine.board import Board
from snakes_uno_tui.engine.model import Frozen
from snakes_uno_tui.engine.moves import IllegalMoveError
from snakes_uno_tui.engine.setup import Rule, Setup
from snakes_uno_tui.match.score import Score

OFFERS = 3
# How much luck each twist adds, beside a board's own.
_WILDNESS = {Rule.BUMP: 0.6, Rule.UPSIDE_DOWN: 0.3, Rule.BOUNCE: 0.2, Rule.CONSOLATION: -0.3}

Place = Annotated[int, Field(ge=0, lt=OFFERS)]


class RaceOffer(Frozen):
    """A board for the next race, perhaps with a twist."""

    board: Board
    twist: Rule | None

    @property
    def wildness(self) -> float:
        """How much is left to luck: the length of its links, in boards."""
        links = sum(abs(link.end - link.start) for link in self.board.links) / self.board.size
        return links + (_WILDNESS.get(self.twist, 0) if self.twist else 0)


class Choosing(Frozen):
    """How far the choice has come. All of it is public."""

    # The number of the race that is being chosen.
    race: PositiveInt
    offers: tuple[RaceOffer, RaceOffer, RaceOffer]
    striker: NonNegativeInt
    picker: NonNegativeInt
    struck: Place | None = None
    picked: Place | None = None
    # If a bot made the latest choice, the kind of race that it was after.
    bot_wants: Literal["calm", "wild"] | None = None

    @classmethod
    def after(cls, score: Score, offers: Sequence[RaceOffer], struck: int | None) -> Self:
        assert score.cup
        striker, seats = score.cup.races[-1].winner, len(score.totals)
        picker = min(((striker + step) % seats for step in range(1, seats)), key=score.total)
        race = score.game_number + 1
        return cls(race=race, offers=offers, striker=striker, picker=picker, struck=struck)

    @property
    def seat(self) -> int | None:
        """Who is to choose, until the race is picked."""
        if self.picked is not None:
            return None
        return self.striker if self.struck is None else self.picker

    def with_choice(self, seat: int, place: int) -> Self:
        """Raises `IllegalMoveError`."""
        if seat != self.seat or place == self.struck or place not in range(OFFERS):
            raise IllegalMoveError("That is not on offer.")
        return self.changed(
            bot_wants=None, **{"struck" if self.struck is None else "picked": place}
        )

    def with_bots_choice(self, score: Score) -> Self:
        """Whoever leads the cup wants little left to luck, and anyone else wants much."""
        assert self.seat is not None
        wants = "calm" if self.seat == score.ranking[0] else "wild"
        places = [place for place in range(OFFERS) if place != self.struck]
        places.sort(key=lambda place: self.offers[place].wildness, reverse=wants == "calm")
        return self.with_choice(self.seat, places[0 if self.struck is None else -1]).changed(
            bot_wants=wants
        )

    def set_up(self, opening: Setup) -> Setup:
        assert self.picked is not None
        offer = self.offers[self.picked]
        return opening.changed(board=offer.board, rules=opening.rules | {offer.twist} - {None})
