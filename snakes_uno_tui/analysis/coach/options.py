"""The plays open to a seat, as `hard` rates them, and the fact that decides between two of them."""

from collections.abc import Callable, Iterable
from functools import cached_property
from typing import NamedTuple

from snakes_uno_tui.analysis.certainty import winning_run
from snakes_uno_tui.analysis.chances import NEARLY_SURE
from snakes_uno_tui.bots.aftermath import Aftermath, aftermaths, as_it_stands
from snakes_uno_tui.bots.hard import best_among, scores, scores_after
from snakes_uno_tui.bots.medium import worth_considering
from snakes_uno_tui.bots.network import ONE, chance_of
from snakes_uno_tui.engine.moves import Move
from snakes_uno_tui.engine.setup import Game
from snakes_uno_tui.engine.views import View

# A lead in score below this is close: two points, at even chances.
CLOSE = ONE * 8 // 100
# Far ahead or far behind, a wider lead than that comes to under these two points.
TRIFLE = 0.02
# A fact worth less than this is no reason. In Uno few choices are worth much.
SLIGHT = {Game.SNAKES: CLOSE, Game.UNO: CLOSE // 3}
# `hard` chooses among this many of the best, so that a huge hand is not rated twice.
_CONTENDERS = 40

# Makes one part of a position, such as a token's square, as it is in a second position.
Part = Callable[[Aftermath, Aftermath], Aftermath]


class Fact(NamedTuple):
    """Something in favour of one play over another, and the part of the position that it is in."""

    words: str
    part: Part
    # Whether the words make sense without the other play's name.
    stands_alone: bool = False


class Reason(NamedTuple):
    """Why one play is advised over another."""

    fact: Fact
    # Whether, with the fact taken away, a play that lacks it is as good.
    decides: bool


class Options:
    """One decision, rated from no more than its player may see."""

    def __init__(self, view: View) -> None:
        self.view, self.moves = view, worth_considering(view)
        self._scores = dict(zip(self.moves, scores(view, self.moves), strict=True))
        # The moves to a certain win, if there is one.
        self.run = winning_run(view)

    @cached_property
    def best(self) -> Move:
        return self.run[0] if self.run else best_among(self.view, self.ranked[:_CONTENDERS])[0]

    @cached_property
    def ranked(self) -> list[Move]:
        return sorted(self.moves, key=lambda move: (-self._scores[move], len(move.cards)))

    def score(self, move: Move) -> int:
        return self._scores[move] if move in self._scores else scores(self.view, [move])[0]

    def is_sure_win(self, move: Move) -> bool:
        return bool(self.run and winning_run(self.view, first=move))

    def chance(self, move: Move) -> float:
        """The mover's chance of winning after any legal move. Only a proof makes it 1."""
        return 1 if self.is_sure_win(move) else min(chance_of(self.score(move)), NEARLY_SURE)

    def is_close(self, better: Move, other: Move) -> bool:
        return self.score(better) - self.score(other) < CLOSE

    def reason(self, better: Move, other: Move, facts: Iterable[Fact]) -> Reason | None:
        """The fact that decides for `better`, or failing that, the one that weighs most.

        `facts` has the most telling first. One that weighs under half of another is passed over.
        """
        view, score, slight = self.view, self.score(better), SLIGHT[self.view.setup.game]
        after, instead = aftermaths(view, [better, other], view.hand)
        before = as_it_stands(view, view.turn, view.hand)
        weights, deciding = {}, []
        for fact in facts:
            # A fact is taken away by making its part as the other play leaves it, or as it was.
            without = scores_after(view, [fact.part(after, like) for like in (instead, before)])
            if score - without[0] < slight:
                continue
            weights[fact] = score - without[0]
            plays = ((move, aftermaths(view, [move], view.hand)[0]) for move in self.ranked)
            lacking = (move for move, play in plays if fact.part(after, play) != after)
            if min(without) - self.score(next(lacking, other)) < slight:
                deciding.append(fact)
        most = max(weights.values(), default=0)
        for fact in deciding:
            if 2 * weights[fact] >= most:
                return Reason(fact, decides=True)
        if weights:
            return Reason(max(weights, key=weights.__getitem__), decides=False)
        return None


def fields(*names: str) -> Part:
    return lambda after, like: after._replace(**{name: getattr(like, name) for name in names})


def entry(name: str, seat: int) -> Part:
    """One seat's entry in a field that has one for each."""

    def part(after: Aftermath, like: Aftermath) -> Aftermath:
        values = list(getattr(after, name))
        values[seat] = getattr(like, name)[seat]
        return after._replace(**{name: values})  # type: ignore[arg-type]

    return part
