"""Finds the fact that decides between two plays, by taking each away and asking `hard` again."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from snakes_uno_tui.analysis.coach.options import CLOSE, Options
from snakes_uno_tui.bots.aftermath import Aftermath, aftermaths, as_it_stands
from snakes_uno_tui.bots.hard import scores_after
from snakes_uno_tui.engine.moves import Move
from snakes_uno_tui.text.language import Words

# A fact worth less than this is no reason.
_SLIGHT = CLOSE // 3

# Makes one part of a position, such as a hand's size, as it is in a second position.
Part = Callable[[Aftermath, Aftermath], Aftermath]


class Fact(NamedTuple):
    """Something in favour of one play over another, and the part of the position that it is in."""

    # They name no other play.
    words: Words
    part: Part


def weightiest(options: Options, better: Move, other: Move, facts: Iterable[Fact]) -> Fact | None:
    """The fact that decides for `better`, or failing that, the one that weighs most.

    `facts` has the most telling first. One that weighs under half of another is passed over.
    """
    view, score = options.view, options.score(better)
    after, instead = aftermaths(view, [better, other], view.hand)
    before = as_it_stands(view, view.turn, view.hand)
    weights, deciding = {}, []
    for fact in facts:
        # A fact is taken away by making its part as the other play leaves it, or as it was.
        without = scores_after(view, [fact.part(after, like) for like in (instead, before)])
        if score - without[0] < _SLIGHT:
            continue
        weights[fact] = score - without[0]
        plays = ((move, aftermaths(view, [move], view.hand)[0]) for move in options.ranked)
        lacking = (move for move, play in plays if fact.part(after, play) != after)
        if min(without) - options.score(next(lacking, other)) < _SLIGHT:
            deciding.append(fact)
    most = max(weights.values(), default=0)
    for fact in deciding:
        if 2 * weights[fact] >= most:
            return fact
    return max(weights, key=weights.__getitem__, default=None)


def fields(*names: str) -> Part:
    return lambda after, like: after._replace(**{name: getattr(like, name) for name in names})


def entry(name: str, seat: int) -> Part:
    """One seat's entry in a field that has one for each."""

    def part(after: Aftermath, like: Aftermath) -> Aftermath:
        values = list(getattr(after, name))
        values[seat] = getattr(like, name)[seat]
        return after._replace(**{name: values})  # type: ignore[arg-type]

    return part
