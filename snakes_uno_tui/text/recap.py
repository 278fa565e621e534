"""A turn in the shortest sentences, to follow its player's name where the log has little room."""

from collections.abc import Iterable
from enum import IntEnum
from functools import partial

from snakes_uno_tui.engine import events as ev
from snakes_uno_tui.engine.account import (
    Account,
    Deed,
    DrewAndPlayed,
    MustReply,
    is_done_to,
    is_routine,
)
from snakes_uno_tui.engine.board import Link
from snakes_uno_tui.text.cards import laid
from snakes_uno_tui.text.language import Name, Words, listed, say, sentences
from snakes_uno_tui.text.narration import sentence

# Of more cards than this, only the number is told.
_MOST_NAMED = 2


class Weight(IntEnum):
    """How much a sentence matters to the reader. The lightest are the first to be left out."""

    ASIDE = 0
    CARDS = 1
    OUTCOME = 2
    # A ride, a flip, a catch, a win, or something that was done to the reader.
    VITAL = 3


_VITAL = (
    *(ev.TokenCarried, ev.BoardFlipped, ev.Caught, ev.Challenged, ev.HandsPassed, ev.GameWon),
)


def recap(account: Account, reader: int | None, lightest: Weight = Weight.ASIDE) -> Words:
    """Whole sentences are left out, but never all of them."""
    deeds = [deed for deed in account.deeds if not is_routine(deed)]
    told = [
        (_weight(deed, after, account.seat, reader), deed)
        for deed, after in zip(deeds, [*deeds[1:], None], strict=False)
        if not isinstance(deed, ev.HandsDealt | MustReply)
    ]
    lightest = min(lightest, max((weight for weight, _ in told), default=lightest))
    return in_short([deed for weight, deed in told if weight >= lightest], account.seat)


def in_short(deeds: Iterable[Deed], mover: int) -> Words:
    """The mover goes unnamed, until someone else has been spoken of."""
    told = []
    unnamed: int | None = mover
    for deed in deeds:
        told.append(_short(deed, unnamed))
        unnamed = unnamed if getattr(deed, "seat", mover) == mover else None
    return listed(told)


def _weight(deed: Deed, after: Deed | None, mover: int, reader: int | None) -> Weight:
    if isinstance(deed, ev.TokenMoved) and isinstance(after, ev.TokenCarried):
        return Weight.ASIDE  # Where the ride ends is the news.
    if isinstance(deed, ev.CardsLaid | DrewAndPlayed):
        return Weight.VITAL if deed.move.call else Weight.CARDS
    if isinstance(deed, _VITAL) or (reader not in (None, mover) and is_done_to(deed, reader or 0)):
        return Weight.VITAL
    is_movers = isinstance(deed, ev.TokenMoved) or is_done_to(deed, mover)
    return Weight.OUTCOME if is_movers else Weight.ASIDE


def _short(deed: Deed, mover: int | None) -> Words:
    """A deed with no short form is told in full."""
    match deed:
        case ev.CardsLaid(move=move) | DrewAndPlayed(move=move):
            cards = laid(move)
            told = say("{cards}.", cards=cards)
            if isinstance(deed, DrewAndPlayed):
                told = say("{cards}, just drawn.", cards=cards)
            return sentences(told, say("Uno!") if move.call else ())
        case ev.TokenMoved(seat=seat):
            return _own_count(deed) if seat == mover else _count(deed)
        case ev.TokenCarried(seat=seat, link=link):
            return _ride(link, seat, mover)
        case ev.CardsDrawn():
            return _draw(deed, mover)
        case ev.BoardFlipped():
            return say("Flip!")
        case ev.Passed():
            return say("No match.")
        case ev.StarterChosen(seat=seat) if seat == mover:
            return say("Goes first.", you="You go first.", who=Name(seat))
    return sentence(deed)


def stops(account: Account) -> Words:
    """The way of the mover's own token, as a list: "flip, down to 4, to 11, up to 49"."""
    said = []
    for deed in account.deeds:
        match deed:
            case ev.BoardFlipped():
                said.append(say("flip"))
            case ev.TokenMoved(seat=account.seat, start=start, end=n):
                said.append(say("back to {n}", n=n) if n < start else say("to {n}", n=n))
            case ev.TokenCarried(seat=account.seat, link=(_, start, n)):
                said.append(say("down to {n}", n=n) if n < start else say("up to {n}", n=n))
    return listed(said, ", ")


def _own_count(count: ev.TokenMoved) -> Words:
    if count.limit == "overshoot":
        return say("Too far: still on {end}.", end=count.end)
    if count.end == count.start:
        return say("Still on {end}.", end=count.end)
    if count.end < count.start or count.limit == "bounce":
        return say("Back to {end}.", end=count.end)
    return say("To {end}.", end=count.end)


def _count(count: ev.TokenMoved) -> Words:
    told = partial(say, who=Name(count.seat), end=count.end)
    if count.end == count.start:
        return told("{who} stays on {end}.", you="You stay on {end}.")
    if count.end > count.start:
        return told("{who} to {end}.", you="You go to {end}.")
    return told("{who} back to {end}.", you="You go back to {end}.")


def _ride(link: Link, seat: int, mover: int | None) -> Words:
    told, rises = partial(say, who=Name(seat), end=link.end), link.end > link.start
    if seat == mover:
        return told("Up to {end}.") if rises else told("Down to {end}.")
    if rises:
        return told("{who} up to {end}.", you="You go up to {end}.")
    return told("{who} down to {end}.", you="You go down to {end}.")


def _draw(draw: ev.CardsDrawn, mover: int | None) -> Words:
    named = draw.cards if draw.cards and draw.count <= _MOST_NAMED else ()
    told = partial(say, who=Name(draw.seat), cards=listed(named, ", ") or draw.count)
    if draw.seat == mover:
        return told("Draws {cards}.", you="You draw {cards}.")
    return told("{who} draws {cards}.", you="You draw {cards}.")
