"""A whole turn in a few words, for a log with only a line to give it."""

from collections import Counter
from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

from snakes_uno_tui.engine import events as ev
from snakes_uno_tui.text.narration import Name, Sentence, listed


class Weight(IntEnum):
    """How much a clause matters to the reader. The lightest are the first to be left out."""

    ASIDE = 0
    CARDS = 1
    OUTCOME = 2
    # A flip, a win, or something that was done to the reader.
    VITAL = 3


class Clause(NamedTuple):
    """One thing that happened in a turn."""

    sentence: Sentence
    weight: Weight


def recap(events: Sequence[ev.Event], mover: int, reader: int | None) -> list[Clause]:
    """The events of `mover`'s turn, which have already been filtered for the seat `reader`."""

    def weight_for(seat: int) -> Weight:
        return Weight.VITAL if seat == reader else Weight.ASIDE

    # A seat's draws make one clause, as do its token's moves, where the first of them came.
    clauses: dict[object, Clause] = {}
    drawn: Counter[int] = Counter()
    starts: dict[int, int] = {}
    for place, event in enumerate(events):
        if isinstance(event, ev.CardsDrawn) and event.cause != "turn":
            seat = event.seat
            drawn[seat] += event.count
            own = Clause((f"drew {drawn[seat]}",), Weight.OUTCOME)
            other = Clause((Name(seat), " ", *own.sentence), weight_for(seat))
            clauses["drew", seat] = own if seat == mover else other
        elif isinstance(event, ev.TokenMoved | ev.TokenCarried):
            seat, (start, arrow, end) = event.seat, _journey(event)
            start = starts.setdefault(seat, start)
            stayed = f"stayed on {end}" if start == end else ""
            own = Clause((stayed or f"{arrow}{end}",), Weight.OUTCOME)
            other = Clause((Name(seat), " ", stayed or f"{start}{arrow}{end}"), weight_for(seat))
            clauses["moved", seat] = own if seat == mover else other
        elif clause := _own_doing(event):
            clauses[place] = clause
        elif done := _done_to_another(event):
            clauses[place] = Clause(done[1], weight_for(done[0]))
    # It has no name, so it goes straight after the cards, where it cannot seem to be another's.
    own_journey = clauses.pop(("moved", mover), None)
    told = list(clauses.values())
    return [*told[:1], own_journey, *told[1:]] if own_journey else told


def _own_doing(event: ev.Event) -> Clause | None:
    # Verbs are in the past tense, which is the same for "you" as for anyone else.
    match event:
        case ev.StarterChosen():
            return Clause(("went first",), Weight.OUTCOME)
        case ev.CardsLaid(move=move):
            colour: Sentence = (" ", move.colour) if move.colour else ()
            return Clause((*listed(move.cards), *colour, *[" Uno!"] * move.call), Weight.CARDS)
        case ev.Passed():
            return Clause(("passed",), Weight.CARDS)
        case ev.BoardFlipped():
            return Clause(("flipped!",), Weight.VITAL)
        case ev.HandsPassed():
            return Clause(("hands moved on",), Weight.VITAL)
        case ev.GameWon(seat=seat):
            return Clause((Name(seat), " won!"), Weight.VITAL)
    return None


def _done_to_another(event: ev.Event) -> tuple[int, Sentence] | None:
    """Whom an event touched, and how."""
    match event:
        case ev.GoLost(seat=seat):
            return seat, ("skipped ", Name(seat))
        case ev.CardTaken(victim=victim, found=True, card=card):
            return victim, ("robbed ", Name(victim), *((" of ", card) if card else ()))
        case ev.Caught(culprit=culprit):
            return culprit, ("caught ", Name(culprit))
        case ev.HandsSwapped(other=other):
            return other, ("swapped with ", Name(other))
        case ev.Challenged(seat=seat, accused=accused, upheld=upheld, cards=cards):
            verdict = (Name(accused), " bluffed" if upheld else " was honest")
            return (seat, (*verdict, ": ", *listed(cards))) if cards else (accused, verdict)
    return None


def _journey(event: ev.TokenMoved | ev.TokenCarried) -> tuple[int, str, int]:
    """From where, by what sign, and to where: counted out, or carried up or down."""
    if isinstance(event, ev.TokenMoved):
        return event.start, "→", event.end
    link = event.link
    return link.start, "▲" if link.end > link.start else "▼", link.end
