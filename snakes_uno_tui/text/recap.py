"""A whole turn in a few words, for a log with only a line to give it."""

from collections.abc import Iterator, Sequence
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

    clauses = [clause for event in events if (clause := _own_doing(event))]
    for event in events:
        if found := _done_to_another(event):
            clauses.append(Clause(found[1], weight_for(found[0])))
    for seat, count in _cards_drawn(events).items():
        if seat == mover:
            clauses.append(Clause((f"drew {count}",), Weight.OUTCOME))
        else:
            clauses.append(Clause((Name(seat), f" drew {count}"), weight_for(seat)))
    for seat, start, arrow, end in _journeys(events):
        if seat == mover:
            way = f"{arrow}{end}" if start != end else "stayed"
            clauses.append(Clause((way,), Weight.OUTCOME))
        else:
            clauses.append(Clause((Name(seat), f" {start}{arrow}{end}"), weight_for(seat)))
    return clauses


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


def _cards_drawn(events: Sequence[ev.Event]) -> dict[int, int]:
    """By seat, leaving out the card that every turn begins with."""
    drawn: dict[int, int] = {}
    for event in events:
        if isinstance(event, ev.CardsDrawn) and event.cause != "turn":
            drawn[event.seat] = drawn.get(event.seat, 0) + event.count
    return drawn


def _journeys(events: Sequence[ev.Event]) -> Iterator[tuple[int, int, str, int]]:
    """Each token's seat, first square, way of travelling and last square."""
    starts: dict[int, int] = {}
    ends: dict[int, tuple[str, int]] = {}
    for event in events:
        if isinstance(event, ev.TokenMoved):
            starts.setdefault(event.seat, event.start)
            ends[event.seat] = "→", event.end
        elif isinstance(event, ev.TokenCarried):
            link = event.link
            starts.setdefault(event.seat, link.start)
            ends[event.seat] = "▲" if link.end > link.start else "▼", link.end
    return ((seat, start, *ends[seat]) for seat, start in starts.items())
