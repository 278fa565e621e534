"""Each seat's chance of winning, from what a view shows."""

from math import exp

from snakes_uno_tui.bots.judge import inputs_by_seat
from snakes_uno_tui.bots.network import ONE, shipped
from snakes_uno_tui.engine.views import View


def chances(view: View) -> tuple[float, ...]:
    """One for each seat, summing to 1, as if `medium` bots played on from here."""
    if view.winner is not None:
        return tuple(float(seat == view.winner) for seat in range(view.setup.seats))
    network = shipped(f"{view.setup.game}_chances")
    scores = [network.score(inputs) for inputs in inputs_by_seat(view, view.hands)]
    odds = [exp((score - max(scores)) / ONE) for score in scores]
    return tuple(each / sum(odds) for each in odds)
