"""The strongest bot: a network, trained by self-play, weighs where each move leaves it."""

from collections.abc import Sequence

from snakes_uno_tui.bots.aftermath import Aftermath, aftermaths
from snakes_uno_tui.bots.bluffs import bluff_percent
from snakes_uno_tui.bots.judge import Judge
from snakes_uno_tui.bots.medium import worth_considering
from snakes_uno_tui.bots.network import shipped
from snakes_uno_tui.engine.luck import Luck
from snakes_uno_tui.engine.moves import CHALLENGE, Move
from snakes_uno_tui.engine.setup import MIN_SEATS, Game
from snakes_uno_tui.engine.views import View

# Roughly the most aftermaths that are weighed in following runs of extra goes in Uno.
_BUDGET = 1500
# For two players, and for more. In Uno a Skip is then another card altogether.
_NETWORKS = {Game.SNAKES: ("snakes_play", "snakes_play"), Game.UNO: ("uno_play", "uno_crowd")}


class HardBot:
    """Takes the move that its network rates highest."""

    def choose(self, view: View, luck: Luck) -> Move:
        return self.among(view, worth_considering(view), luck)

    def among(self, view: View, moves: list[Move], luck: Luck) -> Move:
        return moves[0] if len(moves) == 1 else best_among(view, moves)[0]


def best_among(view: View, moves: Sequence[Move]) -> tuple[Move, int]:
    """The best move and its score. Of several wins, it is one with the fewest cards."""
    moves = [move for move in moves if not _names_a_colour_not_held(view, move)] or moves
    scored = zip(moves, scores(view, moves), strict=True)
    return max(scored, key=lambda option: (option[1], -len(option[0].cards)))


def _names_a_colour_not_held(view: View, move: Move) -> bool:
    """Whether an Uno wild names a colour that its player lacks, though it holds another.

    The network likes that now and then, but it gains nothing that can be measured.
    """
    if move.colour is None or view.setup.game.facts.has_board:
        return False
    held = {card.colour for card in view.hand if card.colour}
    return bool(held) and move.colour not in held


def scores(view: View, moves: Sequence[Move], budget: int = _BUDGET) -> list[int]:
    """The mover's log-odds of winning after each of any legal moves, in a network's units."""
    marks = scores_after(view, aftermaths(view, moves, view.hand), budget)
    if view.challengeable and CHALLENGE in moves:
        (upheld,) = scores_after(view, aftermaths(view, [CHALLENGE], view.hand, bluff=True), budget)
        place = moves.index(CHALLENGE)
        marks[place] += (upheld - marks[place]) * bluff_percent(view) // 100
    return marks


def scores_after(view: View, afters: list[Aftermath], budget: int = _BUDGET) -> list[int]:
    """As `scores`, given where the moves lead."""
    for_two, for_more = _NETWORKS[view.setup.game]
    judge = Judge(shipped(for_two if view.setup.seats == MIN_SEATS else for_more), view)
    runs = [_goes_again(view, after) for after in afters]
    share = (budget - len(afters)) // max(sum(runs), 1)
    return [
        _best_follow_up(_view_of(view, after), share)
        if run and share >= len(afters)
        else judge.score(after)
        for after, run in zip(afters, runs, strict=True)
    ]


def _goes_again(view: View, after: Aftermath) -> bool:
    """Whether the mover decides next with nothing new to learn. On a board it would draw first."""
    again = after.turn == after.seat and after.winner is None
    return (
        again
        and len(after.known) == after.counts[after.seat]
        and not view.setup.game.facts.has_board
    )


def _best_follow_up(view: View, budget: int) -> int:
    # A card sooner is a little better, so that a sure win is taken by the shortest way.
    return max(scores(view, worth_considering(view), budget)) - 1


def _view_of(view: View, after: Aftermath) -> View:
    laid = (after.top,) if after.counts[after.seat] < view.count(after.seat) else ()
    changes = {
        "hands": tuple(
            after.known if seat == after.seat else None for seat in range(view.setup.seats)
        ),
        "counts": tuple(after.counts),
        "discard": view.discard + laid,
        "colour": after.colour,
        "direction": after.direction,
        "penalty": after.penalty,
        "exposed": after.exposed,
        "drawn": None,
    }
    # Unvalidated for speed: every value comes from the engine.
    return view.model_copy(update=changes)
