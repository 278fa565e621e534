"""Where a hand can take its token, and which rivals are one play from winning."""

from collections.abc import Iterator
from itertools import permutations, product

from snakes_uno_tui.engine.cards import REVERSE, Card
from snakes_uno_tui.engine.events import TokenCarried
from snakes_uno_tui.engine.game import cards_refusal
from snakes_uno_tui.engine.moves import Move, lay
from snakes_uno_tui.engine.race import RED_NUMBERS, foresee
from snakes_uno_tui.engine.views import View

# One card of each kind that can move a token.
_MOVERS = tuple(Card(f"{colour}{rank}") for colour in "GR" for rank in "0123456789")
_MOVERS += (Card(f"G{REVERSE}"),)


def reach(view: View) -> dict[int, Move]:
    """The simplest play for each square on which the player's token can land or end.

    A red has its target only where it must be the player.
    """
    seat, simplest = view.turn, dict[int, Move]()
    outcomes = [(move, foresee(view, move)) for move in _plays(view)]
    outcomes.sort(key=lambda pair: (pair[1].winner not in (None, seat), *_fuss(pair[0])))
    for move, outcome in outcomes:
        simplest.setdefault(outcome.squares[seat], move)
        rides = [e.link for e in outcome.events if isinstance(e, TokenCarried) and e.seat == seat]
        if rides and rides[-1].end == outcome.squares[seat]:
            simplest.setdefault(rides[-1].start, move)
    return {
        square: move for square, move in simplest.items() if square not in (0, view.squares[seat])
    }


def threats(view: View) -> tuple[int, ...]:
    seats = range(view.setup.seats)
    return tuple(seat for seat in seats if seat != view.turn and could_win(view, seat))


def could_win(view: View, seat: int) -> bool:
    """Whether some play would win from where a seat stands, whatever it really holds."""
    # They draw a card first, so an empty hand has one to lay.
    lengths = (1, 2) if view.counts[seat] else (1,)
    theirs = view.model_copy(update={"turn": seat})
    plays = (cards for length in lengths for cards in product(_MOVERS, repeat=length))
    moves = (
        lay(cards, tuple(seat if c in RED_NUMBERS else None for c in cards), None)
        for cards in plays
    )
    return any(foresee(theirs, move).winner == seat for move in moves)


def _plays(view: View) -> Iterator[Move]:
    for cards in dict.fromkeys([*permutations(view.hand, 1), *permutations(view.hand, 2)]):
        if not cards_refusal(view, cards):
            aims = ((None, view.turn) if card in RED_NUMBERS else (None,) for card in cards)
            yield from (lay(cards, targets, None) for targets in product(*aims))


def _fuss(move: Move) -> tuple[int, ...]:
    """Fewer cards are simpler, then fewer wilds, fewer other signs, and fewer reds."""
    cards = move.cards
    wilds, signs = sum(not card.colour for card in cards), sum(not card.points for card in cards)
    return len(cards), wilds, signs, sum(card in RED_NUMBERS for card in cards)
