"""Quick judgement: a few rules of thumb, applied to where each move leads."""

from functools import partial
from operator import mul

from snakes_uno_tui.bots import reach
from snakes_uno_tui.bots.aftermath import Aftermath, aftermaths
from snakes_uno_tui.bots.baseline import best_of
from snakes_uno_tui.bots.route import TURN, Route, route_for
from snakes_uno_tui.bots.uno_traits import shipped_weights, table_kind, traits_of
from snakes_uno_tui.engine.game import legal_moves
from snakes_uno_tui.engine.luck import Luck
from snakes_uno_tui.engine.moves import Move
from snakes_uno_tui.engine.setup import Game
from snakes_uno_tui.engine.state import BaseState
from snakes_uno_tui.engine.views import View

_WON = 1000 * TURN
# Past this many, another card adds little to a snakes hand.
_FULL_HAND = 7


class MediumBot:
    def choose(self, view: View, luck: Luck) -> Move:
        moves = worth_considering(view)
        if len(moves) == 1:
            return moves[0]
        if view.setup.game is Game.SNAKES:
            worth = partial(_snakes_worth, route_for(view.setup))
        else:
            worth = partial(_uno_worth, view)
        options = list(zip(moves, aftermaths(view, moves, view.hand), strict=True))
        return luck.choice(best_of(options, lambda option: worth(option[1])))[0]


def worth_considering(state: BaseState) -> list[Move]:
    """The legal moves less a needless draw, with which bots could stall a game for ever."""
    moves = legal_moves(state)
    return [move for move in moves if move.action != "draw" or state.penalty] or moves


def _snakes_worth(route: Route, after: Aftermath) -> int:
    """The lead in turns over the best rival, counting cards in hand and what they reach next."""
    seat, spots = after.seat, after.spots
    if after.winner is not None:
        return _WON if after.winner == seat else -_WON
    needs = [
        route.to_go[spot] + owed * TURN - min(count, _FULL_HAND) * TURN // 2
        for spot, owed, count in zip(spots, after.skips, after.counts, strict=True)
    ]
    totals = reach.totals_of(route.counting.amounts_of(after.known))
    within_reach = route.to_go[spots[seat]] - reach.to_go_after_best(route, spots[seat], totals)
    own = needs.pop(seat) - within_reach // 2
    return 2 * min(needs) // len(spots) - own


def _uno_worth(before: View, after: Aftermath) -> int:
    if len(after.known) == len(before.hand):
        # Laying a card, whichever it is, beats taking a penalty or keeping a drawn card.
        return -_WON
    weights = shipped_weights(table_kind(before.setup.seats))
    return sum(map(mul, weights, traits_of(before, after)))
