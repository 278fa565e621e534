"""A finished game in a few lines, from its public events alone."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from snakes_uno_tui.engine import events as ev
from snakes_uno_tui.engine.account import Account, in_order
from snakes_uno_tui.engine.views import View
from snakes_uno_tui.text.cards import card_count
from snakes_uno_tui.text.language import Name, Words, listed, say
from snakes_uno_tui.text.narration import cause_name


class StoryLine(NamedTuple):
    """One thing to remember a game by."""

    label: Words
    words: Words


def story_of(view: View, history: Sequence[ev.Event]) -> list[StoryLine]:
    """`view` is the last of a game that somebody won. What did not happen gets no line."""
    turns = in_order(history)
    if view.setup.game.facts.has_board:
        lines = [
            StoryLine(say("Biggest climb"), _climb(turns)),
            StoryLine(say("Cruellest play"), _push(turns)),
            StoryLine(say("How close"), _nearest_square(view, turns)),
        ]
    else:
        hands = list(_counts_backward(view, history))
        lines = [
            StoryLine(say("Comeback"), _comeback(view, hands)),
            StoryLine(say("Cruellest play"), _penalty(turns)),
            StoryLine(say("How close"), _fewest_cards(view, hands)),
        ]
    return [line for line in lines if line.words]


def _climb(turns: Sequence[Account]) -> Words:
    ups = [leg for turn in turns for leg in turn.legs if leg.link and leg.end > leg.start]
    if not (best := max(ups, key=lambda leg: leg.end - leg.start, default=None)):
        return ()
    told = partial(say, who=Name(best.seat), start=best.start, end=best.end)
    if best.link and best.link.kind == "snake":
        return told(
            "{who} went up the snake from {start} to {end}.",
            you="You went up the snake from {start} to {end}.",
        )
    return told(
        "{who} went up the ladder from {start} to {end}.",
        you="You went up the ladder from {start} to {end}.",
    )


def _push(turns: Sequence[Account]) -> Words:
    ways = [way for turn in turns for seat, way in turn.ways.items() if seat != turn.seat]
    way = max(ways, key=lambda way: way[0].start - way[-1].end, default=None)
    if not way or way[-1].end >= way[0].start:
        return ()
    return say(
        "{who} sent {whom} from {start} back to {end} with {cause}.",
        you="You sent {whom} from {start} back to {end} with {cause}.",
        to_you="{who} sent you from {start} back to {end} with {cause}.",
        who=Name(way[0].by.seat),
        whom=Name(way[0].seat),
        start=way[0].start,
        end=way[-1].end,
        cause=listed(map(cause_name, dict.fromkeys(leg.by for leg in way)), " + "),
    )


def _penalty(turns: Sequence[Account]) -> Words:
    draws = [(draw, draw.by) for turn in turns for draw in turn.all(ev.CardsDrawn) if draw.by]
    if not draws:
        return ()
    draw, by = max(draws, key=lambda pair: pair[0].count)
    return say(
        "{who} made {whom} draw {n} with {cause}.",
        you="You made {whom} draw {n} with {cause}.",
        to_you="{who} made you draw {n} with {cause}.",
        who=Name(by.seat),
        whom=Name(draw.seat),
        n=draw.count,
        cause=cause_name(by),
    )


def _nearest_square(view: View, turns: Sequence[Account]) -> Words:
    """The loser who stood nearest the goal at the end of any turn."""
    stood = [(square, seat) for seat, square in enumerate(view.squares)]
    stood += [(way[-1].end, seat) for turn in turns for seat, way in turn.ways.items()]
    losers = [(square, view.squares[seat], seat) for square, seat in stood if seat != view.winner]
    best, last, seat = max(losers)
    told = partial(say, who=Name(seat), best=best, last=last, n=view.setup.board.size - best)
    if best == view.setup.board.size:
        return told(
            "{who} reached {best} in the same flip.", you="You reached {best} in the same flip."
        )
    if best == last:
        return told(
            (
                "{who} ended on {last}, {n} square short.",
                "{who} ended on {last}, {n} squares short.",
            ),
            you=(
                "You ended on {last}, {n} square short.",
                "You ended on {last}, {n} squares short.",
            ),
        )
    return told(
        "{who} got as far as {best}, but ended on {last}.",
        you="You got as far as {best}, but ended on {last}.",
    )


def _comeback(view: View, hands: Sequence[Sequence[int]]) -> Words:
    assert view.winner is not None
    most = max(counts[view.winner] for counts in hands)
    if most <= hands[-1][view.winner]:
        return ()
    return say(
        "{who} won after holding {cards}.",
        you="You won after holding {cards}.",
        who=Name(view.winner),
        cards=card_count(most),
    )


def _fewest_cards(view: View, hands: Sequence[Sequence[int]]) -> Words:
    losers = [seat for seat in range(view.setup.seats) if seat != view.winner]
    fewest, last, seat = min((counts[n], view.counts[n], n) for counts in hands for n in losers)
    told = partial(say, who=Name(seat), cards=card_count(fewest), last=last)
    if fewest == last:
        return told("{who} had {cards} left.", you="You had {cards} left.")
    return told(
        "{who} got down to {cards}, and ended with {last}.",
        you="You got down to {cards}, and ended with {last}.",
    )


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
