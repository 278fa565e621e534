"""The plays open to a seat, as `hard` rates them."""

from functools import cached_property

from snakes_uno_tui.analysis.certainty import winning_run
from snakes_uno_tui.analysis.chances import NEARLY_SURE
from snakes_uno_tui.bots.hard import best_among, scores
from snakes_uno_tui.bots.medium import worth_considering
from snakes_uno_tui.bots.network import ONE, chance_of
from snakes_uno_tui.engine.moves import Move
from snakes_uno_tui.engine.views import View

# A lead in score below this is close: two points, at even chances.
CLOSE = ONE * 8 // 100
# Far ahead or far behind, a wider lead than that comes to under these two points.
TRIFLE = 0.02
# `hard` chooses among this many of the best, so that a huge hand is not rated twice.
_CONTENDERS = 40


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
