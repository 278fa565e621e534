"""What a bot has in mind with a move. What the move does is left to the log."""

from snakes_uno_tui.analysis.coach.reach import leaps
from snakes_uno_tui.analysis.coach.trial import Trial
from snakes_uno_tui.engine.moves import Move
from snakes_uno_tui.engine.views import View
from snakes_uno_tui.text.cards import together
from snakes_uno_tui.text.language import Words, say


def caption(view: View, move: Move) -> Words:
    """Empty if there is nothing to add. `view` need not show the hand, and nor then does this."""
    if not move.cards or view.hands[view.turn] is None:
        return ()
    trial = Trial.of(view, move)
    if trial.after.winner is not None:
        return ()
    if trial.after.bluff:
        return say("It is a bluff.")
    for way in leaps(trial.after, trial.seat, trial.kept)[:1] if view.squares else ():
        return say("Keeps {cards} to reach {n}.", cards=together(way.cards), n=way.end)
    return ()
