"""The strongest bot: a network, trained by self-play, weighs where each move leaves it."""

from collections.abc import Sequence

from snakes_uno_tui.bots.aftermath import Aftermath, aftermaths
from snakes_uno_tui.bots.judge import Judge
from snakes_uno_tui.bots.medium import worth_considering
from snakes_uno_tui.bots.network import shipped
from snakes_uno_tui.engine.luck import Luck
from snakes_uno_tui.engine.moves import Move
from snakes_uno_tui.engine.setup import MIN_SEATS, Game, Setup
from snakes_uno_tui.engine.views import View

# Roughly the most outlooks that are weighed in following runs of extra goes in Uno.
_BUDGET = 1500


class HardBot:
    def choose(self, view: View, luck: Luck) -> Move:
        moves = worth_considering(view)
        return moves[0] if len(moves) == 1 else best_among(view, moves)[0]


def best_among(view: View, moves: Sequence[Move]) -> tuple[Move, int]:
    """The best move and its score. Of several wins, it is one with the fewest cards."""
    scored = zip(moves, scores(view, moves), strict=True)
    return max(scored, key=lambda option: (option[1], -len(option[0].cards)))


def scores(
    view: View, moves: Sequence[Move], budget: int = _BUDGET, networks: Sequence[str] = ()
) -> list[int]:
    """The mover's log-odds of winning after each move: the networks' mean, in their units."""
    networks = networks or _networks(view.setup)
    judges = [Judge(shipped(name), view) for name in networks]
    afters = aftermaths(view, moves, view.hand)
    runs = [_goes_again(view, after) for after in afters]
    share = (budget - len(moves)) // max(sum(runs), 1)
    return [
        _best_follow_up(_view_of(view, after), share, networks)
        if run and share >= len(moves)
        else sum(judge.score(after) for judge in judges) // len(judges)
        for after, run in zip(afters, runs, strict=True)
    ]


def _networks(setup: Setup) -> list[str]:
    """In Uno for three or more, moves differ so little that a second opinion pays."""
    crowded = setup.game is Game.UNO and setup.seats > MIN_SEATS
    return [f"{setup.game}_play", *["uno_crowd"] * crowded]


def _goes_again(view: View, after: Aftermath) -> bool:
    """Whether the mover goes next with nothing new to learn. A snakes turn starts with a draw."""
    return view.setup.game is Game.UNO and after.turn == after.seat and after.winner is None


def _best_follow_up(view: View, budget: int, networks: Sequence[str]) -> int:
    # A card sooner is a little better, so that a sure win is taken by the shortest way.
    return max(scores(view, worth_considering(view), budget, networks)) - 1


def _view_of(view: View, after: Aftermath) -> View:
    changes = {
        "hands": tuple(
            after.known if seat == after.seat else None for seat in range(view.setup.seats)
        ),
        "counts": tuple(after.counts),
        "discard": (*view.discard, after.top),
        "colour": after.colour,
        "direction": after.direction,
        "drawn": None,
    }
    return view.model_copy(update=changes)
