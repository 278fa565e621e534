"""Quick judgement: a few rules of thumb, applied to where each move leads."""

from operator import mul

from snakes_uno_tui.bots import reach
from snakes_uno_tui.bots.aftermath import Aftermath, aftermaths
from snakes_uno_tui.bots.baseline import best_of
from snakes_uno_tui.bots.bluffs import bluff_percent, suspects_a_bluff
from snakes_uno_tui.bots.route import TURN, Route, route_for
from snakes_uno_tui.bots.uno_traits import kind_of, shipped_weights, traits_of
from snakes_uno_tui.engine.game import legal_moves
from snakes_uno_tui.engine.luck import Luck
from snakes_uno_tui.engine.moves import CATCH, CHALLENGE, DRAW, Move
from snakes_uno_tui.engine.setup import Game
from snakes_uno_tui.engine.views import View

_WON = 1000 * TURN
# Past this many, another card adds little to a snakes hand.
_FULL_HAND = 7
# In percent. Below this a challenge would gain too little, and many people never bluff at all.
_LEAST_SUSPICION = 15


class MediumBot:
    """Takes the move that its rules of thumb like best."""

    def choose(self, view: View, luck: Luck) -> Move:
        return self.among(view, worth_considering(view), luck)

    def among(self, view: View, moves: list[Move], luck: Luck) -> Move:
        if len(moves) == 1:
            return moves[0]
        if view.challengeable and not any(move.cards for move in moves):
            return CHALLENGE if suspects_a_bluff(view, luck) else DRAW
        if view.setup.game is Game.UNO:  # Its rules of thumb are about which card, not how many.
            moves = best_of(moves, lambda move: max(1, len(move.cards)))
        worths = _WORTHS[view.setup.game](view, aftermaths(view, moves, view.hand))
        return moves[luck.choice(best_of(range(len(moves)), worths.__getitem__))]


def worth_considering(view: View) -> list[Move]:
    """The legal moves, less any that miss a catch or a call, and a rash challenge or draw."""
    moves = legal_moves(view)
    if not view.setup.rules:
        return moves
    if CATCH in moves:
        return [CATCH]
    if view.challengeable and bluff_percent(view) < _LEAST_SUSPICION:
        moves.remove(CHALLENGE)
    called = {(move.cards, move.colour) for move in moves if move.call}
    moves = [move for move in moves if move.call or (move.cards, move.colour) not in called]
    # With needless draws, bots could stall a game for ever.
    return [move for move in moves if move.action != "draw" or view.penalty] or moves


def snakes_worths(view: View, afters: list[Aftermath]) -> list[int]:
    route = route_for(view.setup)
    return [_snakes_worth(route, after) for after in afters]


def _uno_worths(view: View, afters: list[Aftermath]) -> list[int]:
    return [_uno_worth(view, after) for after in afters]


_WORTHS = {Game.SNAKES: snakes_worths, Game.UNO: _uno_worths}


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
    weights = shipped_weights(kind_of(before.setup))
    return sum(map(mul, weights, traits_of(before, after)))
