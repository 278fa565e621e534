"""Where a move leaves the game, as far as the mover can tell before it sees what it draws.

The engine's own rulebook works this out, with a stand-in for each card that the mover cannot
see. So a new house rule needs no change here.
"""

from collections.abc import Sequence
from typing import NamedTuple

from snakes_uno_tui.bots.route import spot_of
from snakes_uno_tui.engine.cards import Card, Colour
from snakes_uno_tui.engine.draft import Draft
from snakes_uno_tui.engine.events import Cause, DrawCause, Event, GoLost
from snakes_uno_tui.engine.game import rulebook
from snakes_uno_tui.engine.luck import Luck
from snakes_uno_tui.engine.moves import Move
from snakes_uno_tui.engine.state import BaseState, Cards

# Luck only ever picks among stand-ins, which are all alike.
_ANY_LUCK = Luck()


class Aftermath(NamedTuple):
    """A position as one seat sees it between two decisions."""

    seat: int
    # The seat's cards that are known. Its count may be higher.
    known: Cards
    counts: Sequence[int]
    top: Card
    colour: Colour
    # Whose go is next. In snakes, those before it have not yet spent their `skips`.
    turn: int
    skips: Sequence[int]
    winner: int | None
    spots: Sequence[int]
    direction: int
    penalty: int
    exposed: int | None
    # Whether the seat's own Wild Draw 4, which may now be challenged, is a bluff.
    bluff: bool | None = None

    def waits(self) -> list[int]:
        """For each seat in snakes, a number that is lower the sooner its next go comes."""
        seats = len(self.counts)
        return [(seat - self.turn) % seats + seats * owed for seat, owed in enumerate(self.skips)]


def as_it_stands(state: BaseState, seat: int, known: Cards) -> Aftermath:
    return Aftermath(
        seat,
        known,
        [state.count(other) for other in range(state.setup.seats)],
        state.top,
        state.colour,
        state.turn,
        state.skips,
        state.winner,
        [spot_of(square, state.flipped) for square in state.squares],
        state.direction,
        state.penalty,
        state.exposed,
    )


def aftermaths(
    state: BaseState, moves: Sequence[Move], hand: Cards, bluff: bool | None = None
) -> list[Aftermath]:
    """Where each move leaves the mover, given its hand, or no cards if that is hidden.

    A challenge fails, unless `bluff` supposes that the Wild Draw 4 on top is one.
    """
    seat, play = state.turn, rulebook(state).play
    in_sight = set(hand) or {card for move in moves for card in move.cards}
    stand_in = next((card for card in Card if card not in in_sight), Card.R0)
    hands = [(stand_in,) * state.count(other) for other in range(state.setup.seats)]
    unknown = hands[seat]
    fields = {**state.__dict__, "hands": hands, "bluff": bluff, "stand_in": stand_in}
    afters = []
    for move in moves:
        held = hand or move.cards
        hands[seat] = held + unknown[len(held) :]
        events: list[Event] = []
        draft = _ImaginedDraft(fields, events.append)
        play(draft, move)
        afters.append(draft.aftermath(seat, events))
    return afters


class _ImaginedDraft(Draft):
    """A draft whose pile holds only stand-ins, and never runs out."""

    __slots__ = ()

    stand_in: Card

    def give(self, seat: int, owed: int, cause: DrawCause, by: Cause | None = None) -> Cards:
        """Returns no card, so that a rule which looks at what was drawn finds nothing to play."""
        if cause != "turn":
            self.hands[seat] += (self.stand_in,) * owed
        return ()

    def fresh_luck(self) -> Luck:
        return _ANY_LUCK

    def aftermath(self, seat: int, events: list[Event]) -> Aftermath:
        known, turn, skips = self.hands[seat], self.turn, self.skips
        if self.stand_in in known:
            known = tuple([card for card in known if card is not self.stand_in])
        if skips and (lost := [event.seat for event in events if type(event) is GoLost]):
            # Goes just lost are given back, since what a Skip gains is weighed by the goes owed.
            turn, skips = lost[0], tuple(owed + lost.count(each) for each, owed in enumerate(skips))
        return Aftermath(
            seat,
            known,
            list(map(len, self.hands)),
            self.discard[-1],
            self.colour,
            turn,
            skips,
            self.winner,
            [spot_of(square, self.flipped) for square in self.squares],
            self.direction,
            self.penalty,
            self.exposed,
            self.bluff if self.turn != seat else None,
        )
