"""The scratch copy on which a move is worked out, and the card handling that both games share."""

from collections.abc import Callable
from typing import Any, Literal, NamedTuple

from snakes_uno_tui.engine import events as ev
from snakes_uno_tui.engine.cards import Card, Colour
from snakes_uno_tui.engine.luck import Luck
from snakes_uno_tui.engine.model import shared
from snakes_uno_tui.engine.moves import Move, Targets, lay
from snakes_uno_tui.engine.setup import Setup
from snakes_uno_tui.engine.state import MADE_BY_ENGINE, Cards, State


class Frame(NamedTuple):
    """An event and the state just after it, which may be halfway through a move."""

    event: ev.Event
    state: State


class Draft:
    """A state's fields, open to change. It never outlives the move that it works out."""

    __slots__ = ("__dict__", "emit")

    setup: Setup
    turn: int
    turn_number: int
    winner: int | None
    colour: Colour
    discard: Cards
    squares: tuple[int, ...]
    flipped: bool
    skips: tuple[int, ...]
    direction: Literal[1, -1]
    penalty: int
    drawn: Card | None
    exposed: int | None
    bluff: bool | None
    judged: Cards = ()
    hands: list[Cards]
    draw: Cards
    seed: int
    luck_used: int

    def __init__(self, fields: dict[str, Any], emit: Callable[[ev.Event], None]) -> None:
        self.__dict__ = fields.copy()
        self.hands = list(self.hands)
        self.emit = emit

    def freeze(self) -> State:
        # What `model_validate` calls, without the microsecond that it spends on its options.
        validate = State.__pydantic_validator__.validate_python
        state: State = validate(self.__dict__, context=MADE_BY_ENGINE)
        return state

    def fresh_luck(self) -> Luck:
        self.luck_used += 1
        return Luck(self.seed, "game", self.luck_used)

    def begin_turn(self, seat: int) -> None:
        self.turn = seat
        self.turn_number += 1
        self.emit(_turn_began(seat, self.turn_number))

    def win(self, seat: int) -> None:
        self.winner = seat
        self.emit(ev.GameWon(seat=seat))

    def lay(self, move: Move) -> None:
        cards = move.cards
        for card in cards:
            self.remove(self.turn, card)
        self.discard += cards
        self.colour = move.colour or cards[-1].colour or self.colour
        self.emit(_cards_laid(self.turn, cards, move.targets, move.colour, move.call))

    def remove(self, seat: int, card: Card) -> None:
        hand = self.hands[seat]
        place = hand.index(card)
        self.hands[seat] = hand[:place] + hand[place + 1 :]

    def give(self, seat: int, owed: int, cause: ev.DrawCause, by: ev.Cause | None = None) -> Cards:
        """Draw cards for a seat, as many of those owed as the two piles hold."""
        if len(self.draw) < owed and len(self.discard) > 1:
            # Going under what is left of the pile is the same as waiting until it is empty.
            spent, self.discard = self.discard[:-1], self.discard[-1:]
            self.draw += self.fresh_luck().shuffled(spent)
            self.emit(ev.PileReshuffled(count=len(spent)))
        cards, self.draw = self.draw[:owed], self.draw[owed:]
        self.hands[seat] += cards
        self.emit(_cards_drawn(seat, cause, owed, cards, by))
        return cards


@shared
def _turn_began(seat: int, number: int) -> ev.TurnBegan:
    return ev.TurnBegan(seat=seat, number=number)


@shared
def _cards_laid(
    seat: int, cards: Cards, targets: Targets, colour: Colour | None, call: bool
) -> ev.CardsLaid:
    return ev.CardsLaid(seat=seat, move=lay(cards, targets, colour, call))


@shared
def _cards_drawn(
    seat: int, cause: ev.DrawCause, owed: int, cards: Cards, by: ev.Cause | None
) -> ev.CardsDrawn:
    return ev.CardsDrawn(seat=seat, cause=cause, owed=owed, count=len(cards), cards=cards, by=by)
