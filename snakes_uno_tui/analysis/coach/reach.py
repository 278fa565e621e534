"""Where some cards could take a token on its next turn, if they can be laid."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from typing import NamedTuple

from snakes_uno_tui.engine.account import Account
from snakes_uno_tui.engine.cards import REVERSE, Card, matching
from snakes_uno_tui.engine.events import BoardFlipped, Event, TokenCarried, TokenMoved
from snakes_uno_tui.engine.game import rulebook
from snakes_uno_tui.engine.moves import Move, lay
from snakes_uno_tui.engine.race import foresee
from snakes_uno_tui.engine.state import BaseState, Cards
from snakes_uno_tui.text.cards import move_name, together
from snakes_uno_tui.text.language import Name, Words, say
from snakes_uno_tui.text.recap import stops

# A longer run of plays than this is not spelled out to its end.
_MOST_PLAYS = 3
# A ride is worth telling of if it ends further on than any one number would go.
LONGEST_COUNT = 10


class Way(NamedTuple):
    """One or two cards that a seat plays on its own token, and where they take it."""

    cards: Cards
    # What the numbers come to; below zero for a move back.
    total: int
    end: int
    wins: bool
    seat: int
    events: tuple[Event, ...]

    @property
    def rides(self) -> bool:
        return any(isinstance(e, TokenCarried) and e.seat == self.seat for e in self.events)

    @property
    def plainness(self) -> tuple[bool, int, bool, int]:
        """Lower for a way that is easier to hold and to see."""
        flips = any(card.rank == REVERSE for card in self.cards)
        return flips and len(self.cards) > 1, len(self.cards), self.total < 0, abs(self.total)

    @property
    def destination(self) -> Words:
        """Where it ends, with every stop on the way if there is more to it than a count."""
        way = Account(self.seat, 0, self.events)
        is_plain = not (self.rides or way.all(BoardFlipped))
        return self.end if is_plain else (self.end, " (", stops(way), ")")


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
            wins=outcome.winner == seat,
            seat=seat,
            events=events,
        )


def leaps(state: BaseState, seat: int, cards: Cards) -> list[Way]:
    """The ways that win, or that ride up past where any plain count gets; the best first.

    If the seat is to play, the pile is known, and ways that cannot be laid on it are left out.
    """
    found = list(ways(state, seat, cards))
    here = state.squares[seat]
    plain = max([here, *(way.end for way in found if not way.rides)])
    found = [way for way in found if way.wins or way.end > max(plain, here + LONGEST_COUNT)]
    if state.turn == seat:
        openers = matching(state.top, state.colour).intersection(cards)
        has_idle_opener = any(not card.points and card.rank != REVERSE for card in openers)
        found = [
            way
            for way in found
            if way.cards[0] in openers or (has_idle_opener and len(way.cards) == 1)
        ]
    return sorted(found, key=lambda way: (-way.end, way.plainness))


def plan(state: BaseState, way: Way) -> Words:
    return say(
        "Next turn, {cards} can take {who} from {start} to {end}.",
        you="Next turn, {cards} can take you from {start} to {end}.",
        who=Name(way.seat),
        cards=together(way.cards),
        start=state.squares[way.seat],
        end=way.destination,
    )


def route(state: BaseState, run: Sequence[Move], start: int = 0) -> Words:
    """A winning run from one of its moves on: "Red 6 + Blue Skip (back to 28, up to 84); …"."""
    plays: list[Words] = []
    for move in run:
        name = move_name(move, state.setup, state.turn)
        way: Words = ()
        if state.squares:
            outcome = foresee(state, move)
            way = stops(Account(state.turn, 0, outcome.events))
            state = state.model_copy(
                update={"squares": outcome.squares, "flipped": outcome.flipped}
            )
        plays.append((name, " (", way, ")") if way else name if move.cards else ())
    told, *later = filter(None, plays[start:])
    for play in later if len(later) < _MOST_PLAYS else [later[0], say("the rest")]:
        told = say("{first}, then {next}", first=told, next=play)
    return told


def winning_ways(state: BaseState, seat: int, cards: Iterable[Card]) -> list[Way]:
    """The ways to win that the seat would have enough cards for, after its draw; plainest first."""
    held = state.count(seat) + (state.turn != seat)
    found = (way for way in ways(state, seat, cards) if way.wins and len(way.cards) <= held)
    return sorted(found, key=lambda way: way.plainness)
