"""The account of one turn, made from its events. All that tells of a play reads this."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from snakes_uno_tui.engine import events as ev
from snakes_uno_tui.engine.board import Link
from snakes_uno_tui.engine.moves import Move

T = TypeVar("T")


@dataclass(frozen=True)
class DrewAndPlayed:
    """A seat drew one card, and laid it at once."""

    seat: int
    move: Move


@dataclass(frozen=True)
class Kept:
    """A seat could have laid the card that it drew, and did not."""

    seat: int


@dataclass(frozen=True)
class MustReply:
    """A seat draws `total` cards, unless it does what the rules let it."""

    seat: int
    total: int
    may_answer: bool
    may_challenge: bool


# Most events are told as they are.
Deed = ev.Event | DrewAndPlayed | Kept | MustReply


class Leg(NamedTuple):
    """One stretch of a token's way: a count, or the ride on a `link`."""

    seat: int
    start: int
    end: int
    by: ev.Cause
    link: Link | None


class Account:
    """What a seat did in its turn, and all that came of it. The deal is turn 0."""

    def __init__(self, seat: int, number: int, events: Iterable[ev.Event] = ()) -> None:
        """It takes the events up to where the next turn begins."""
        self.seat, self.number = seat, number
        self.deeds: list[Deed] = []
        for event in events:
            if isinstance(event, ev.TurnBegan):
                break
            self.add(event)

    def add(self, event: ev.Event) -> None:
        last = self.deeds[-1] if self.deeds else None
        drew = last if isinstance(last, ev.CardsDrawn) and last.cause == "move" else None
        match event:
            case ev.BotStoodIn() if event in self.deeds:
                pass
            case ev.PileReshuffled() if drew:
                self.deeds.insert(-1, event)
            case ev.CardsDrawn(cause="move") if drew:
                cards = drew.cards and (*drew.cards, *(event.cards or ()))
                sums = {"count": drew.count + event.count, "owed": drew.owed + event.owed}
                self.deeds[-1] = drew.changed(cards=cards, **sums)
            case ev.CardsLaid(seat=seat, move=move) if drew and drew.count == 1:
                self.deeds[-1] = DrewAndPlayed(seat, move)
            case ev.Passed(seat=seat) if any(
                one.cause == "move" for one in self.all(ev.CardsDrawn)
            ):
                self.deeds.append(Kept(seat))
            case ev.PenaltyStacked(seat=seat, total=total):
                self.deeds.append(MustReply(seat, total, True, False))
            case ev.ChallengeOffered(seat=seat, total=total) if isinstance(last, MustReply):
                self.deeds[-1] = MustReply(seat, total, True, True)
            case ev.ChallengeOffered(seat=seat, total=total):
                self.deeds.append(MustReply(seat, total, False, True))
            case _:
                self.deeds.append(event)

    def all(self, kind: type[T]) -> list[T]:
        return [deed for deed in self.deeds if isinstance(deed, kind)]

    @property
    def has_begun(self) -> bool:
        """Whether there is more to it than the draw that begins every turn of snakes."""
        return not all(map(is_routine, self.deeds))

    @property
    def effects(self) -> list[Deed]:
        """What came of the cards that were laid."""
        return [one for one in self.deeds if not (is_routine(one) or isinstance(one, ev.CardsLaid))]

    @property
    def legs(self) -> list[Leg]:
        legs = []
        for deed in self.deeds:
            if isinstance(deed, ev.TokenMoved):
                legs.append(Leg(deed.seat, deed.start, deed.end, deed.by, None))
            elif isinstance(deed, ev.TokenCarried):
                legs.append(Leg(deed.seat, deed.link.start, deed.link.end, deed.by, deed.link))
        return legs

    @property
    def ways(self) -> dict[int, list[Leg]]:
        """The legs of each token that was counted out or carried."""
        ways: dict[int, list[Leg]] = {}
        for leg in self.legs:
            ways.setdefault(leg.seat, []).append(leg)
        return ways

    def is_shown_by_effects(self, move: Move) -> bool:
        """Whether the counts, flips and draws name all that there is to the move."""
        acts = ev.TokenMoved | ev.BoardFlipped | ev.CardsDrawn
        causes = [deed.by for deed in self.deeds if isinstance(deed, acts) and deed.by]
        named = Counter(card for by in causes if by.seat == self.seat for card in by.cards)
        return not (move.colour or move.call or Counter(move.cards) - named)

    def affects(self, seat: int) -> bool:
        """Whether it did something to a seat that the seat did not do, or see coming, itself."""
        if seat == self.seat:
            return bool(self.all(ev.HandsPassed) or self.all(ev.Challenged))
        return any(is_done_to(deed, seat) for deed in self.deeds)


def is_routine(deed: Deed) -> bool:
    return isinstance(deed, ev.PileReshuffled) or (
        isinstance(deed, ev.CardsDrawn) and deed.cause == "turn"
    )


def is_done_to(deed: Deed, seat: int) -> bool:
    seats = (getattr(deed, field, None) for field in ev.SEAT_FIELDS)
    return isinstance(deed, ev.HandsPassed) or seat in seats


def begins_account(event: ev.Event) -> Account | None:
    if isinstance(event, ev.TurnBegan):
        return Account(event.seat, event.number)
    return Account(event.seat, 0, [event]) if isinstance(event, ev.StarterChosen) else None


def accounts(history: Sequence[ev.Event]) -> Iterator[tuple[Account, int]]:
    """Each turn, the newest first, with the place in `history` where it ends."""
    end = len(history)
    for start in reversed(range(end)):
        if account := begins_account(history[start]):
            for event in history[start + 1 : end]:
                account.add(event)
            yield account, end
            end = start


def in_order(history: Sequence[ev.Event]) -> list[Account]:
    return [account for account, _ in accounts(history)][::-1]
