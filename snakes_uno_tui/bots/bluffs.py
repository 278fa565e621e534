"""How likely a Wild Draw 4 is to be a bluff, judged from what its victim can see."""

from snakes_uno_tui.engine.cards import COLOURS
from snakes_uno_tui.engine.luck import Luck
from snakes_uno_tui.engine.views import View

# One who holds the colour is taken to lay the Draw 4 this many times less often than one who
# does not. It is far more tempting when it may win the game, or stop a rival from winning.
_RELUCTANCE, _RELUCTANCE_WHEN_TEMPTED = 12, 2
_SHORT_HAND = 2


def bluff_percent(view: View) -> int:
    """For a view in which the seat on turn may challenge."""
    kept = view.count((view.turn - view.direction) % view.setup.seats)
    unseen = [card.colour for card in view.unseen()]
    # A view does not say what colour an earlier wild named.
    before = view.discard[-2].colour if len(view.discard) > 1 else None
    in_colour = unseen.count(before) if before else len(unseen) // len(COLOURS)
    honest_hands = (len(unseen) - in_colour) ** kept
    other_hands = len(unseen) ** kept - honest_hands
    tempted = kept == 1 or view.count(view.turn) <= _SHORT_HAND
    reluctance = _RELUCTANCE_WHEN_TEMPTED if tempted else _RELUCTANCE
    percent: int = 100 * other_hands // max(other_hands + reluctance * honest_hands, 1)
    return percent


def suspects_a_bluff(view: View, luck: Luck) -> bool:
    """Whether to challenge: as often as it seems a bluff, so that a rival cannot count on it."""
    return view.challengeable and luck.below(100) < bluff_percent(view)
