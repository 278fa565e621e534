"""Whole turns in a few plain words each, for a screen with no room for the full log."""

from collections.abc import Iterator, Sequence
from enum import IntEnum
from functools import partial
from typing import NamedTuple

from snakes_uno_tui.engine import events as ev
from snakes_uno_tui.text.narration import Name, Named, Sentence, listed, object_name

# Of more cards than this, only the number is told.
_MOST_NAMED = 2


class Weight(IntEnum):
    """How much a clause matters to the reader. The lightest are the first to be left out."""

    CARDS = 0
    ASIDE = 1
    OUTCOME = 2
    # A ride, a flip, a catch, a win, or something that was done to the reader.
    VITAL = 3


class Clause(NamedTuple):
    """One thing that `seat` did. Its verb is in the past tense, which suits "you" too."""

    seat: int
    words: Sentence
    weight: Weight
    # Fewer words, for when only the vital clauses are left.
    brief: Sentence = ()


class Recap(NamedTuple):
    """What happened in the turn of `seat`."""

    seat: int
    events: Sequence[ev.Event]
    clauses: Sequence[Clause]

    def sentence(self, lightest: Weight = Weight.CARDS) -> Sentence:
        """It follows the seat's name. Nobody else does anything without being named."""
        kept = [clause for clause in self.clauses if clause.weight >= lightest]
        parts: Sentence = ()
        subject, joint = self.seat, ""
        for seat, in_full, weight, brief in kept or self.clauses[-1:]:
            words = brief if brief and lightest is Weight.VITAL else in_full
            if seat == subject:
                parts += (joint, *words)
            else:
                parts += (". " if parts else "", Name(seat), " ", *words)
            subject, joint = seat, ": " if weight is Weight.CARDS else ", "
        return (*parts, ".") if parts else ()


def recaps(
    history: Sequence[ev.Event], players: Sequence[Named], reader: int | None
) -> Iterator[Recap]:
    """The turns of a history that was filtered for the seat `reader`, the newest first."""
    end = len(history)
    for start in reversed(range(end)):
        if isinstance(began := history[start], ev.StarterChosen | ev.TurnBegan):
            events, end = history[start:end], start
            teller = _Teller(began.seat, players, reader)
            for event in _with_draws_joined(events):
                teller.tell(event)
            yield Recap(began.seat, events, teller.clauses)


def since_last_turn(
    history: Sequence[ev.Event], players: Sequence[Named], reader: int
) -> list[Recap]:
    """The turns that others have had since the reader last did anything, the newest first."""
    turns = []
    for turn in recaps(history, players, reader):
        if turn.seat == reader and turn.clauses:
            break
        if turn.clauses:
            turns.append(turn)
    return turns


class _Teller:
    """Words the events of one turn for one reader."""

    def __init__(self, mover: int, players: Sequence[Named], reader: int | None) -> None:
        self._mover, self._reader, self._object = mover, reader, partial(object_name, players)
        self.clauses: list[Clause] = []
        self._caught = False
        # The seat and square of the latest count, which a ride from there need not repeat.
        self._landed: tuple[int, int] | None = None

    def tell(self, event: ev.Event) -> None:
        match event:
            case ev.StarterChosen():
                self._did("turned up the highest card, and went first")
            case ev.CardsLaid(move=move):
                colour: Sentence = (" as ", move.colour) if move.colour else ()
                self._did(*listed(move.cards, ", "), *colour, weight=Weight.CARDS)
                if move.call:
                    self._did("called Uno", weight=Weight.VITAL)
            case ev.Passed():
                self._did("passed")
            case ev.OrderReversed():
                self._did("reversed the order")
            case ev.TokenMoved():
                self._count(event)
            case ev.TokenCarried() | ev.BoardFlipped():
                self._board(event)
            case ev.CardsDrawn() if event.cause != "turn":
                self._draw(event)
            case _:
                self._lesser(event)
                self.clauses += [Clause(*told, Weight.VITAL) for told in self._vital(event)]

    def _did(self, *words: str | Name, weight: Weight = Weight.OUTCOME) -> None:
        self.clauses.append(Clause(self._mover, words, weight))

    def _weight_for(self, seat: int) -> Weight:
        if seat == self._mover:
            return Weight.OUTCOME
        return Weight.VITAL if seat == self._reader else Weight.ASIDE

    def _count(self, event: ev.TokenMoved) -> None:
        seat, end, weight = event.seat, event.end, self._weight_for(event.seat)
        way = f"{'back to' if end < event.start else 'to'} {end or 'the start'}"
        self._landed = seat, end
        if end == event.start:
            where = f"on {end}" if end else "at the start"
            self.clauses.append(Clause(seat, (f"stayed {where}",), weight))
        elif seat != self._mover:
            self._did("sent ", self._object(seat), f" {way}", weight=weight)
        else:
            # Straight after the cards it is clear who moved, and words are dear.
            first = self.clauses and self.clauses[-1].weight is Weight.CARDS
            self._did(way if first else f"moved {way}")

    def _board(self, event: ev.TokenCarried | ev.BoardFlipped) -> None:
        if isinstance(event, ev.BoardFlipped):
            seat, words, brief = self._mover, "flipped the board", "flipped"
        else:
            seat, (_, start, end) = event.seat, event.link
            verb, way = ("climbed", "up") if end > start else ("fell", "down")
            origin = "" if self._landed == (seat, start) else f" from {start}"
            words, brief = f"{verb}{origin} to {end}", f"{way} to {end}"
        self.clauses.append(Clause(seat, (words,), Weight.VITAL, (brief,)))

    def _draw(self, event: ev.CardsDrawn) -> None:
        what: Sentence = (str(event.count),)
        if event.cards and event.seat == self._reader and event.count <= _MOST_NAMED:
            what = listed(event.cards, " and ")
        weight = Weight.VITAL if self._caught else self._weight_for(event.seat)
        self.clauses.append(Clause(event.seat, ("drew ", *what), weight))

    def _lesser(self, event: ev.Event) -> None:
        match event:
            case ev.BotStoodIn():
                self._did("had a bot stand in")
            case ev.GoLost(seat=seat):
                self.clauses.append(Clause(seat, ("lost a go",), self._weight_for(seat)))
            case ev.CardTaken(victim=seat, found=True, card=card):
                taken = ("took ", card or "a card", " from ", self._object(seat))
                self._did(*taken, weight=self._weight_for(seat))
            case ev.HandsSwapped(other=seat):
                self._did("swapped hands with ", self._object(seat), weight=self._weight_for(seat))

    def _vital(self, event: ev.Event) -> Iterator[tuple[int, Sentence]]:
        match event:
            case ev.HandsPassed():
                yield self._mover, ("passed every hand on",)
            case ev.Caught(culprit=culprit):
                self._caught = True
                yield self._mover, ("caught ", self._object(culprit))
            case ev.Challenged(accused=accused, upheld=upheld, cards=cards):
                held: Sentence = (", holding ", *listed(cards, ", ")) if cards else ()
                yield self._mover, ("challenged",)
                yield accused, ("had bluffed" if upheld else "had not bluffed", *held)
            case ev.GameWon(seat=seat):
                yield seat, ("won",)


def _with_draws_joined(events: Sequence[ev.Event]) -> list[ev.Event]:
    """Drawing until a card matches is one deed, and so are two Draw 2s."""
    joined: list[ev.Event] = []
    for event in events:
        last = joined[-1] if joined else None
        if (
            isinstance(event, ev.CardsDrawn)
            and isinstance(last, ev.CardsDrawn)
            and (event.seat, event.cause) == (last.seat, last.cause)
        ):
            cards = (*(last.cards or ()), *(event.cards or ()))
            joined[-1] = last.changed(count=last.count + event.count, cards=cards)
        elif not isinstance(event, ev.PileReshuffled):
            joined.append(event)
    return joined
