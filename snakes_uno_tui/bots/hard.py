"""The strongest bot: a network, trained by self-play, weighs where each move leaves it."""

from collections.abc import Sequence

from snakes_uno_tui.bots.judge import Judge
from snakes_uno_tui.bots.medium import worth_considering
from snakes_uno_tui.bots.network import shipped
from snakes_uno_tui.bots.outlook import outlooks
from snakes_uno_tui.engine.luck import Luck
from snakes_uno_tui.engine.moves import Move
from snakes_uno_tui.engine.views import View


class HardBot:
    def choose(self, view: View, luck: Luck) -> Move:
        moves = worth_considering(view)
        if len(moves) == 1:
            return moves[0]
        scored = scores(view, moves)
        return moves[scored.index(max(scored))]


def scores(view: View, moves: Sequence[Move]) -> list[int]:
    """The mover's log-odds of winning after each move, in the network's units."""
    judge = Judge(shipped(f"{view.setup.game}_play"), view)
    return [judge.score(outlook) for outlook in outlooks(view, moves, view.hand)]
