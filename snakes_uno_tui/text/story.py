"""A finished game in a few lines, from its public events alone."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from snakes_uno_tui.engine import events as ev
from snakes_uno_tui.engine.account import Account, Leg, accounts, in_order
from snakes_uno_tui.engine.board import START
from snakes_uno_tui.engine.views import View
from snakes_uno_tui.text.cards import card_count
from snakes_uno_tui.text.language import Name, Words, listed, say, sentences
from snakes_uno_tui.text.narration import cause_name, news_of

# Gives words about a turn the names of those who had the seats then.
AtTurn = Callable[[int, Words], Words]


class StoryLine(NamedTuple):
    """One thing to remember a game by."""

    label: Words
    words: Words


def story_of(
    view: View, history: Sequence[ev.Event], at_turn: AtTurn = lambda _, words: words
) -> list[StoryLine]:
    """`view` is the last of a game that somebody won. What did not happen gets no line."""
    turns = in_order(history)
    if view.setup.game.facts.has_board:
        squares, after_each = [START] * view.setup.seats, []
        for turn in turns:
            squares = [
                turn.ways[n][-1].end if n in turn.ways else old for n, old in enumerate(squares)
            ]
            after_each.append(squares)
        lines = [
            StoryLine(say("Turning point"), _turning_point(view, turns, after_each, at_turn)),
            StoryLine(say("Biggest climb"), _climb(turns, at_turn)),
            StoryLine(say("Cruellest play"), _push(turns, view.setup.board.size // 10, at_turn)),
            StoryLine(say("How close"), _nearest_square(view, turns)),
        ]
    else:
        hands = list(_counts_backward(view, history))
        ends = sorted(end for _, end in accounts(history))
        after_each = [[-count for count in hands[len(history) - end]] for end in ends]
        lines = [
            StoryLine(say("Turning point"), _turning_point(view, turns, after_each, at_turn)),
            StoryLine(say("Comeback"), _comeback(view, hands)),
            StoryLine(say("Cruellest play"), _penalty(turns, at_turn)),
            StoryLine(say("How close"), _fewest_cards(view, hands)),
        ]
    return [line for line in lines if line.words]


def _turning_point(
    view: View, turns: Sequence[Account], progress: Sequence[list[int]], at_turn: AtTurn
) -> Words:
    """The winner's greatest gain on the best rival, from the last time that they trailed."""
    assert view.winner is not None
    seat = view.winner
    leads = [row[seat] - max(row[:seat] + row[seat + 1 :]) for row in progress]
    behind = [number for number, lead in enumerate(leads[:-1]) if lead < 0]
    if not behind:
        return ()
    number = max(range(behind[-1] + 1, len(turns)), key=lambda n: leads[n] - leads[n - 1])
    gap: Words = say(("{n} square", "{n} squares"), n=-min(leads))
    if not view.squares:
        gap = card_count(-min(leads))
    return sentences(
        say("Turn {n}:", n=turns[number].number),
        at_turn(turns[number].number, news_of(turns[number])),
        say(
            "{who} had trailed by {gap}.", you="You had trailed by {gap}.", who=Name(seat), gap=gap
        ),
    )


def _climb(turns: Sequence[Account], at_turn: AtTurn) -> Words:
    ups = {
        leg: turn.number for turn in turns for leg in turn.legs if leg.link and leg.end > leg.start
    }
    best = max(ups, key=lambda leg: leg.end - leg.start, default=None)
    return at_turn(ups[best], _went_up(best)) if best else ()


def _went_up(best: Leg) -> Words:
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


def _push(turns: Sequence[Account], least: int, at_turn: AtTurn) -> Words:
    ways = {
        tuple(way): turn.number
        for turn in turns
        for seat, way in turn.ways.items()
        if seat != turn.seat
    }
    way = max(ways, key=lambda way: way[0].start - way[-1].end, default=None)
    return (
        at_turn(ways[way], _sent_back(way)) if way and way[0].start - way[-1].end >= least else ()
    )


def _sent_back(way: Sequence[Leg]) -> Words:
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


def _penalty(turns: Sequence[Account], at_turn: AtTurn) -> Words:
    draws = [
        (draw, draw.by, turn.number)
        for turn in turns
        for draw in turn.all(ev.CardsDrawn)
        if draw.by
    ]
    if not draws:
        return ()
    draw, by, number = max(draws, key=lambda one: one[0].count)
    words = say(
        "{who} made {whom} draw {n} with {cause}.",
        you="You made {whom} draw {n} with {cause}.",
        to_you="{who} made you draw {n} with {cause}.",
        who=Name(by.seat),
        whom=Name(draw.seat),
        n=draw.count,
        cause=cause_name(by),
    )
    return at_turn(number, words)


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
