"""A finished game in three lines, from its public events alone."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from snakes_uno_tui.engine import events as ev
from snakes_uno_tui.engine.cards import REVERSE, Card
from snakes_uno_tui.engine.views import View
from snakes_uno_tui.text.narration import (
    Name,
    Named,
    Sentence,
    counted,
    listed,
    object_name,
    whose,
)


class StoryLine(NamedTuple):
    """One thing to remember a game by."""

    label: str
    sentence: Sentence


class _Blow(NamedTuple):
    """What a card cost a rival of its player: squares lost, or cards drawn."""

    cost: int
    seat: int
    cards: tuple[Card, ...]
    victim: int
    start: int = 0


def story_of(view: View, history: Sequence[ev.Event], players: Sequence[Named]) -> list[StoryLine]:
    """`view` is the last of a game that somebody won."""
    on_board = view.setup.game.facts.has_board
    blow = max((_pushes if on_board else _penalties)(history), default=None)
    cruellest: Sentence = ("None: nobody did a rival any harm.",)
    if blow:
        victim, end = object_name(players, blow.victim), blow.start - blow.cost
        deed = (" made ", victim, f" draw {blow.cost}.")
        if on_board:
            deed = (" sent ", victim, f" from {blow.start} back to {end or 'the start'}.")
        cruellest = (*whose(players, blow.seat), *listed(blow.cards, " and "), *deed)
    if on_board:
        first, last = StoryLine("Biggest climb", _climb(history)), _nearest_square(view, history)
    else:
        comeback, last = _by_hands(view, history)
        first = StoryLine("Winning hand", comeback)
    return [first, StoryLine("Cruellest card", cruellest), StoryLine("How close", last)]


def _steps(history: Sequence[ev.Event]) -> Iterator[tuple[int, int, int]]:
    """Each move or ride of a token: its seat, its start and its end."""
    for event in history:
        if isinstance(event, ev.TokenMoved):
            yield event.seat, event.start, event.end
        elif isinstance(event, ev.TokenCarried):
            yield event.seat, event.link.start, event.link.end


def _climb(history: Sequence[ev.Event]) -> Sentence:
    rides = [event for event in history if isinstance(event, ev.TokenCarried)]
    ups = [ride for ride in rides if ride.link.end > ride.link.start]
    if not ups:
        return ("None: it was all done on foot.",)
    best = max(ups, key=lambda ride: ride.link.end - ride.link.start)
    kind, start, end = best.link
    return (Name(best.seat), f" went up the {kind} from {start} to {end}.")


def _plays(history: Sequence[ev.Event]) -> Iterator[tuple[ev.CardsLaid, list[ev.Event]]]:
    """Each play, with all that happened before the next."""
    starts = [place for place, event in enumerate(history) if isinstance(event, ev.CardsLaid)]
    for start, end in zip(starts, [*starts[1:], None], strict=False):
        laid, *after = history[start:end]
        assert isinstance(laid, ev.CardsLaid)
        yield laid, after


def _pushes(history: Sequence[ev.Event]) -> Iterator[_Blow]:
    for laid, after in _plays(history):
        steps, move = list(_steps(after)), laid.move
        for victim in {seat for seat, _, _ in steps} - {laid.seat}:
            way = [(start, end) for seat, start, end in steps if seat == victim]
            start, end = way[0][0], way[-1][1]
            aimed = [
                c
                for c, at in zip(move.cards, move.targets, strict=True)
                if c.points and at == victim
            ]
            flips = [card for card in move.cards if card.rank == REVERSE]
            if end < start:
                yield _Blow(start - end, laid.seat, (*aimed, *flips), victim, start)


def _penalties(history: Sequence[ev.Event]) -> Iterator[_Blow]:
    for laid, after in _plays(history):
        for before, event in zip([laid, *after], after, strict=False):
            if isinstance(event, ev.CardsDrawn) and event.cause == "penalty":
                if event.seat != laid.seat and not isinstance(before, ev.Caught):
                    yield _Blow(event.count, laid.seat, laid.move.cards, event.seat)
                break


def _nearest_square(view: View, history: Sequence[ev.Event]) -> Sentence:
    """The loser who stood nearest the goal at the end of any turn."""
    stood = [(square, seat) for seat, square in enumerate(view.squares)]
    for _, after in _plays(history):
        stood += [(end, seat) for seat, end in {s: end for s, _, end in _steps(after)}.items()]
    losers = [(square, view.squares[seat], seat) for square, seat in stood if seat != view.winner]
    best, last, seat = max(losers)
    short = counted(view.setup.board.size - best, "square")
    if best == view.setup.board.size:
        return (Name(seat), f" reached {best} in the same flip.")
    if best == last:
        return (Name(seat), f" ended on {last}, {short} short.")
    return (Name(seat), f" got as far as {best}, but ended on {last}.")


def _by_hands(view: View, history: Sequence[ev.Event]) -> tuple[Sentence, Sentence]:
    """The winner's largest hand, and the smallest of any loser."""
    assert view.winner is not None
    hands = list(_counts_backward(view, history))
    most = max(counts[view.winner] for counts in hands)
    comeback = f" won after holding {most} cards."
    if most <= hands[-1][view.winner]:
        comeback = f" never held more than the first {counted(most, 'card')}."
    losers = [seat for seat in range(view.setup.seats) if seat != view.winner]
    fewest, last, seat = min((counts[n], view.counts[n], n) for counts in hands for n in losers)
    closest = f" got down to {counted(fewest, 'card')}, and ended with {last}."
    if fewest == last:
        closest = f" had {counted(last, 'card')} left."
    return (Name(view.winner), comeback), (Name(seat), closest)


def _counts_backward(view: View, history: Sequence[ev.Event]) -> Iterator[tuple[int, ...]]:
    """The number of cards in each hand, from the end of a game of Uno back to its start."""
    counts = list(view.counts)
    yield view.counts
    for event in reversed(history):
        match event:
            case ev.CardsLaid(seat=seat, move=move):
                counts[seat] += len(move.cards)
            case ev.CardsDrawn(seat=seat, count=count):
                counts[seat] -= count
            case ev.HandsSwapped(seat=seat, other=other):
                counts[seat], counts[other] = counts[other], counts[seat]
            case ev.HandsPassed(direction=direction):
                counts = counts[direction:] + counts[:direction]
        yield tuple(counts)
