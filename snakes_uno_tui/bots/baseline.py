"""The two fixed yardsticks. Published figures are measured against them: do not improve them."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import TypeVar

from snakes_uno_tui.engine.cards import COLOURS, WILD, WILD_FOUR
from snakes_uno_tui.engine.game import legal_moves, rulebook
from snakes_uno_tui.engine.luck import Luck
from snakes_uno_tui.engine.moves import CATCH, CHALLENGE, Move, lay
from snakes_uno_tui.engine.race import foresee
from snakes_uno_tui.engine.setup import Game
from snakes_uno_tui.engine.views import View

T = TypeVar("T")


# How often `easy` remembers to call, notices a missing call, and challenges a Wild Draw 4.
_CALLS, _CATCHES, _CHALLENGES = 0.75, 0.5, 0.2


class RandomBot:
    """Makes any legal move."""

    def choose(self, view: View, luck: Luck) -> Move:
        return luck.choice(legal_moves(view))


class EasyBot:
    """Plays like a beginner, who looks no further than this turn."""

    def choose(self, view: View, luck: Luck) -> Move:
        if view.setup.game is Game.UNO:
            return _plainest_card(view, luck)
        return self.among(view, legal_moves(view), luck)

    def among(self, view: View, moves: list[Move], luck: Luck) -> Move:
        if view.setup.game is Game.UNO:
            laying = best_of(moves, lambda move: len(move.cards))
            return luck.choice(best_of(laying, lambda move: move.colour is None))
        return luck.choice(best_of(moves, lambda move: _lead_after(view, move)))


def best_of(items: Sequence[T], worth: Callable[[T], float]) -> list[T]:
    """All the items that tie for the highest worth."""
    worths = [worth(item) for item in items]
    best = max(worths)
    return [item for item, value in zip(items, worths, strict=True) if value == best]


def _lead_after(view: View, move: Move) -> float:
    squares, _, winner, _ = foresee(view, move)
    if winner is not None:
        return float("inf" if winner == view.turn else "-inf")
    return squares[view.turn] - max(squares[: view.turn] + squares[view.turn + 1 :])


def _plainest_card(view: View, luck: Luck) -> Move:
    moves = legal_moves(view)
    playable = {move.cards[0] for move in moves if move.cards}
    if view.exposed is not None and CATCH in moves and luck.random() < _CATCHES:
        return CATCH
    if not playable:
        return CHALLENGE if view.challengeable and luck.random() < _CHALLENGES else moves[0]
    last_resort = {WILD: 1, WILD_FOUR: 2}
    cards = [card for card in view.hand if card in playable]
    card = luck.choice(best_of(cards, lambda card: -last_resort.get(card.rank, 0)))
    held = Counter(card.colour for card in view.hand)
    colour = None if card.colour else luck.choice(best_of(COLOURS, held.__getitem__))
    rules = rulebook(view)
    # Under seven-zero it swaps with the shortest hand.
    target = min(rules.targets(view, card), key=lambda seat: view.count(seat or 0))
    laid = (card, *rules.followers(view, (card,)))
    call = rules.may_call(view, laid) and luck.random() < _CALLS
    return lay(laid, (target,) * len(laid), colour, call)
