"""Where some cards could take a token on its next turn, if they can be laid."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import product
from typing import NamedTuple

from snakes_uno_tui.engine.cards import REVERSE, Card
from snakes_uno_tui.engine.events import TokenCarried, TokenMoved
from snakes_uno_tui.engine.game import rulebook
from snakes_uno_tui.engine.moves import lay
from snakes_uno_tui.engine.race import RED_NUMBERS, foresee
from snakes_uno_tui.engine.state import BaseState, Cards


class Way(NamedTuple):
    """One or two cards that a seat plays on its own token, and where they take it."""

    cards: Cards
    # What the numbers come to; below zero for a move back.
    total: int
    end: int
    rides: bool
    wins: bool

    @property
    def flips(self) -> bool:
        return any(card.rank == REVERSE for card in self.cards)

    @property
    def plainness(self) -> tuple[bool, int, bool, int]:
        """Lower for a way that is easier to hold and to see."""
        return self.flips and len(self.cards) > 1, len(self.cards), self.total < 0, abs(self.total)

    @property
    def words(self) -> str:
        """As in "a 9 and a Reverse". The order matters only with a Reverse."""
        return " and ".join(map(_a_card, self.cards))


def ways(state: BaseState, seat: int, cards: Iterable[Card]) -> Iterator[Way]:
    """Every different thing that one or two of the cards can do for the seat's own token."""
    # Unchecked for speed: only the board and whose turn it is are read.
    turn = state.model_copy(update={"turn": seat})
    aims, copies = {}, Counter[Card]()
    alike: dict[tuple[str, int | None], Card] = {}
    for card in sorted(cards):
        if card.points or card.rank == REVERSE:
            aims[card] = seat if seat in rulebook(turn).targets(turn, card) else None
            copies[alike.setdefault((card.rank, aims[card]), card)] += 1
    plays: list[Cards] = [(card,) for card in copies]
    for first, second in product(copies, repeat=2):
        in_any_order = first.points and second.points
        if copies[first] > 1 if first is second else not (in_any_order and first < second):
            plays.append((first, second))
    for play in plays:
        outcome = foresee(turn, lay(play, tuple(aims[card] for card in play), None))
        events = outcome.events
        yield Way(
            play,
            total=sum(sum(event.amounts) for event in events if isinstance(event, TokenMoved)),
            end=outcome.squares[seat],
            rides=any(isinstance(event, TokenCarried) and event.seat == seat for event in events),
            wins=outcome.winner == seat,
        )


def best_leap(state: BaseState, seat: int, cards: Iterable[Card]) -> Way | None:
    """The furthest way that wins, or that rides up past where any plain count gets."""
    found = list(ways(state, seat, cards))
    plain = max((way.end for way in found if not way.rides), default=state.squares[seat])
    leaps = [way for way in found if way.wins or way.end > max(plain, state.squares[seat])]
    return min(leaps, key=lambda way: (-way.end, way.plainness), default=None)


def winning_ways(state: BaseState, seat: int, cards: Iterable[Card]) -> list[Way]:
    """The ways to win that the seat would have enough cards for, after its draw; plainest first."""
    held = state.count(seat) + (state.turn != seat)
    found = (way for way in ways(state, seat, cards) if way.wins and len(way.cards) <= held)
    return sorted(found, key=lambda way: way.plainness)


def _a_card(card: Card) -> str:
    if not card.points:
        return f"a {card.rank_name}"
    if card in RED_NUMBERS:
        return f"a red {card.points}"
    return f"{'an' if card.points == 8 else 'a'} {card.points}"
