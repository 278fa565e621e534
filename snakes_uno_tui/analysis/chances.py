"""Each seat's chance of winning, from what a view shows."""

from math import exp

from snakes_uno_tui.analysis.certainty import sure_winner
from snakes_uno_tui.bots.judge import inputs_by_seat
from snakes_uno_tui.bots.network import ONE, shipped
from snakes_uno_tui.bots.snakes_inputs import known_by_heart
from snakes_uno_tui.engine.setup import Setup
from snakes_uno_tui.engine.views import View

# One for each seat, summing to 1.
Chances = tuple[float, ...]

# Only a proof may show as 100%.
NEARLY_SURE = 0.99
# The network has seen far fewer games on other boards or with other finishes, and there it
# overrates the favourite. Fitted to the results of games that the benchmark does not play.
_CAUTION_IF_UNFAMILIAR = 0.9


def chances(view: View) -> Chances:
    """Exact where the cards on show decide, and otherwise as if `medium` bots played on."""
    if (winner := sure_winner(view)) is not None:
        return tuple(float(seat == winner) for seat in range(view.setup.seats))
    network = shipped(f"{view.setup.game}_chances")
    scores = [network.score(inputs) for inputs in inputs_by_seat(view, view.hands)]
    caution = _CAUTION_IF_UNFAMILIAR if _is_unfamiliar(view.setup) else 1
    odds = [exp(caution * (score - max(scores)) / ONE) for score in scores]
    shares = [each / sum(odds) for each in odds]
    excess, others = max(0, max(shares) - NEARLY_SURE), len(shares) - 1
    return tuple(
        NEARLY_SURE if share > NEARLY_SURE else share + excess / others for share in shares
    )


def _is_unfamiliar(setup: Setup) -> bool:
    return setup.game.facts.has_board and (bool(setup.rules) or not known_by_heart(setup.board))
