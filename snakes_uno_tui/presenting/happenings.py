"""What has just happened: the cards that travel, and what is new in a hand."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import islice, takewhile
from typing import Literal, NamedTuple

from snakes_uno_tui.engine import events as ev
from snakes_uno_tui.engine.account import Account
from snakes_uno_tui.engine.cards import Card
from snakes_uno_tui.engine.views import View
from snakes_uno_tui.text.language import Words
from snakes_uno_tui.text.prompts import hand_news

# More cards in the air than this would only be a blur.
_MOST_FLYING = 5

# A seat, or one of the two piles.
Place = int | Literal["deck", "discard"]


class Transfer(NamedTuple):
    """Cards that travel together. None is a card face down."""

    source: Place
    target: Place
    cards: tuple[Card | None, ...]


def transfers(event: ev.Event, view: View) -> list[Transfer]:
    """`view` is from after the event."""
    seats = range(view.setup.seats)

    def whole_hand(source: Place, seat: int) -> Transfer:
        return Transfer(source, seat, _backs(view.counts[seat]))

    match event:
        case ev.HandsDealt():
            return [whole_hand("deck", seat) for seat in seats]
        case ev.CardsLaid(seat=seat, move=move):
            return [Transfer(seat, "discard", move.cards)]
        # Another's draw at the start of every turn is no news, and would only slow the game.
        case ev.CardsDrawn(seat=seat, count=count) if event.cards or event.cause != "turn":
            return [Transfer("deck", seat, _backs(count))]
        case ev.CardTaken(seat=seat, victim=victim, card=card, found=True):
            return [Transfer(victim, seat, (card,))]
        case ev.HandsSwapped(seat=seat, other=other):
            return [whole_hand(seat, other), whole_hand(other, seat)]
        case ev.HandsPassed(direction=direction):
            return [whole_hand((seat - direction) % len(seats), seat) for seat in seats]
    return []


def _backs(count: int) -> tuple[None, ...]:
    return (None,) * min(count, _MOST_FLYING)


def new_places(view: View, history: Sequence[ev.Event], seat: int) -> set[int]:
    """Where in a seat's hand the cards lie that came by its latest move or since."""
    new, places = Counter(gained(history, seat)), set()
    for place, card in enumerate(view.hands[seat] or ()):
        if new[card]:
            new[card] -= 1
            places.add(place)
    return places


def since_last_turn(newest_first: Iterable[Account], seat: int) -> list[Account]:
    """The turns that others have had since a seat last did anything, the newest first."""
    begun = (turn for turn in newest_first if turn.has_begun)
    return list(takewhile(lambda turn: turn.seat != seat, begun))


def news_of_hand(history: Sequence[ev.Event], seat: int) -> Words:
    """What a seat's latest turn brought to its hand, if anything."""
    for event in reversed(history):
        if isinstance(event, ev.HandsSwapped | ev.HandsPassed):
            return hand_news(None)
        if isinstance(event, ev.TurnBegan) and event.seat == seat:
            break
    return hand_news(gained(history, seat))


def gained(history: Sequence[ev.Event], seat: int) -> list[Card]:
    """The cards that came to a seat by its latest move or after it, as far as `history` shows."""
    cards: list[Card] = []
    to_move = False
    for event in _since_last_turn_but_one(history, seat):
        match event:
            case ev.TurnBegan():
                to_move = event.seat == seat
            case ev.HandsPassed():
                cards = []  # They have gone to another seat.
            case ev.HandsSwapped() if seat in (event.seat, event.other):
                cards = []
            case ev.CardsLaid() | ev.Passed() if event.seat == seat:
                cards, to_move = [], False
            case ev.CardsDrawn() if event.seat == seat:
                # A turn's own draw comes before the move. Any other, in turn, is the move.
                if to_move and event.cause != "turn":
                    cards, to_move = [], False
                cards += event.cards or ()
            case ev.CardTaken(card=Card() as card) if event.seat == seat:
                cards.append(card)
    return cards


def _since_last_turn_but_one(history: Sequence[ev.Event], seat: int) -> Sequence[ev.Event]:
    """These hold the seat's latest move, so a long game need not be searched."""
    starts = (
        place
        for place in reversed(range(len(history)))
        if isinstance(event := history[place], ev.TurnBegan) and event.seat == seat
    )
    return history[next(islice(starts, 1, None), 0) :]
