"""Where some cards could take a token on its next turn, if they can be laid."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from typing import NamedTuple

from snakes_uno_tui.analysis.coach.trial import Names
from snakes_uno_tui.engine.board import Link
from snakes_uno_tui.engine.cards import REVERSE, Card, matching
from snakes_uno_tui.engine.events import TokenCarried, TokenMoved
from snakes_uno_tui.engine.game import rulebook
from snakes_uno_tui.engine.moves import Move, lay
from snakes_uno_tui.engine.race import Outcome, foresee
from snakes_uno_tui.engine.state import BaseState, Cards

# A longer run of plays than this is not spelled out to its end.
_MOST_PLAYS = 3


class Way(NamedTuple):
    """One or two cards that a seat plays on its own token, and where they take it."""

    cards: Cards
    # What the numbers come to; below zero for a move back.
    total: int
    end: int
    rides: tuple[Link, ...]
    wins: bool

    @property
    def flips(self) -> bool:
        return any(card.rank == REVERSE for card in self.cards)

    @property
    def plainness(self) -> tuple[bool, int, bool, int]:
        """Lower for a way that is easier to hold and to see."""
        return self.flips and len(self.cards) > 1, len(self.cards), self.total < 0, abs(self.total)

    @property
    def steps(self) -> str:
        """For cards that nobody has seen: "moving 9 and then flipping the board"."""
        count = f"moving {self.total}" if self.total > 0 else f"moving back {-self.total}"
        steps = (count if card.points else "flipping the board" for card in self.cards)
        return " and then ".join(steps) if self.flips else count

    @property
    def result(self) -> str:
        """To follow "can": "reach 28 and climb to 84"."""
        end = f"{self.end} to win" if self.wins else self.end
        if not self.rides or self.rides[-1].start > self.rides[-1].end:
            return f"finish on {self.end}" if self.wins else f"reach {end}"
        foot, top = self.rides[-1].start, self.rides[-1].end
        if top != self.end:
            return f"climb to {top} and go on to {end}"
        if self.total == 0:
            return f"climb to {end}"
        if self.flips:
            return f"reach {foot} and, with the flip, climb to {end}"
        return f"{'reach' if self.total > 0 else 'go back to'} {foot} and climb to {end}"


def ways(state: BaseState, seat: int, cards: Iterable[Card]) -> Iterator[Way]:
    """Every different thing that one or two of the cards can do for the seat's own token."""
    # Unchecked for speed: only the board and whose turn it is are read.
    turn = state.model_copy(update={"turn": seat})
    matches, aims = matching(state.top, state.colour), {}
    alike: dict[tuple[str, int | None], list[Card]] = defaultdict(list)
    for card in sorted(cards, key=lambda card: (card not in matches, card)):
        if card.points or card.rank == REVERSE:
            aims[card] = seat if seat in rulebook(turn).targets(turn, card) else None
            alike[card.rank, aims[card]].append(card)
    plays: list[Cards] = [tuple(kind[:count]) for kind in alike.values() for count in (1, 2)]
    for (place, first), (other_place, second) in product(enumerate(alike.values()), repeat=2):
        in_any_order = first[0].points and second[0].points
        if place < other_place or (place > other_place and not in_any_order):
            plays.append((first[0], second[0]))
    for play in dict.fromkeys(plays):
        outcome = foresee(turn, lay(play, tuple(aims[card] for card in play), None))
        events, end = outcome.events, outcome.squares[seat]
        yield Way(
            play,
            total=sum(sum(event.amounts) for event in events if isinstance(event, TokenMoved)),
            end=end,
            rides=_rides(outcome, seat),
            wins=outcome.winner == seat,
        )


def leaps(state: BaseState, seat: int, cards: Cards) -> list[Way]:
    """The ways that win, or that ride up past where any plain count gets; the best first.

    If the seat is to play, the pile is known, and ways that cannot be laid on it are left out.
    """
    found = list(ways(state, seat, cards))
    plain = max([state.squares[seat], *(way.end for way in found if not way.rides)])
    found = [way for way in found if way.wins or way.end > plain]
    if state.turn == seat:
        openers = matching(state.top, state.colour).intersection(cards)
        has_idle_opener = any(not card.points and card.rank != REVERSE for card in openers)
        found = [
            way
            for way in found
            if way.cards[0] in openers or (has_idle_opener and len(way.cards) == 1)
        ]
    return sorted(found, key=lambda way: (-way.end, way.plainness))


def route(state: BaseState, run: Sequence[Move], names: Names, start: int = 0) -> str:
    """A winning run from one of its moves on: "Red 6 + Blue Skip (to 28 and up to 84), then …"."""

    def aimed(card: Card, target: int | None) -> str:
        if target is None or target == state.turn or not (state.squares and card.points):
            return card.full_name
        return f"{card.full_name} on {names[target]}"

    plays = []
    for move in run:
        where = ""
        if state.squares:
            outcome = foresee(state, move)
            rides, end = _rides(outcome, state.turn), outcome.squares[state.turn]
            if rides and rides[-1].start < rides[-1].end == end:
                where = f" (to {rides[-1].start} and up to {end})"
            elif end != state.squares[state.turn]:
                where = f" (to {end})"
            state = state.model_copy(
                update={"squares": outcome.squares, "flipped": outcome.flipped}
            )
        plays.append(" + ".join(map(aimed, move.cards, move.targets)) + where)
    plays = [play for play in plays[start:] if play]
    return ", then ".join(plays if len(plays) <= _MOST_PLAYS else [*plays[:2], "the rest"])


def _rides(outcome: Outcome, seat: int) -> tuple[Link, ...]:
    rides = (each for each in outcome.events if isinstance(each, TokenCarried))
    return tuple(ride.link for ride in rides if ride.seat == seat)


def winning_ways(state: BaseState, seat: int, cards: Iterable[Card]) -> list[Way]:
    """The ways to win that the seat would have enough cards for, after its draw; plainest first."""
    held = state.count(seat) + (state.turn != seat)
    found = (way for way in ways(state, seat, cards) if way.wins and len(way.cards) <= held)
    return sorted(found, key=lambda way: way.plainness)
