"""Each seat's chance of winning, from what a view shows."""

from math import exp

from snakes_uno_tui.analysis.certainty import sure_winner
from snakes_uno_tui.bots.judge import inputs_by_seat
from snakes_uno_tui.bots.network import ONE, shipped
from snakes_uno_tui.engine.setup import Setup
from snakes_uno_tui.engine.views import View

# One for each seat, summing to 1.
Chances = tuple[float, ...]

# Only a proof may show as 100%.
_NEARLY_SURE = 0.99
# On smaller boards the forecast rates the favourite more than 5 points too high.
_SMALLEST_BOARD = 50


def chances(view: View) -> Chances | None:
    """The figures to show, or None for a set-up in which they are not to be trusted."""
    return estimate(view) if is_calibrated(view.setup) else None


def is_calibrated(setup: Setup) -> bool:
    return not setup.game.facts.has_board or setup.board.size >= _SMALLEST_BOARD


def estimate(view: View) -> Chances:
    """Exact where the cards on show decide, and otherwise as if `medium` bots played on."""
    if (winner := sure_winner(view)) is not None:
        return tuple(float(seat == winner) for seat in range(view.setup.seats))
    network = shipped(f"{view.setup.game}_chances")
    scores = [network.score(inputs) for inputs in inputs_by_seat(view, view.hands)]
    odds = [exp((score - max(scores)) / ONE) for score in scores]
    shares = [each / sum(odds) for each in odds]
    excess, others = max(0, max(shares) - _NEARLY_SURE), len(shares) - 1
    return tuple(
        _NEARLY_SURE if share > _NEARLY_SURE else share + excess / others for share in shares
    )
