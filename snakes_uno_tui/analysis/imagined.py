"""A whole state made up to fit a view, so that the engine can be asked what a move would do.

Only the view goes in, so nothing that comes out can betray a hidden card.
"""

from collections import Counter
from itertools import islice

from snakes_uno_tui.engine.state import MADE_BY_ENGINE, BaseState, Cards, State
from snakes_uno_tui.engine.views import View


def imagine(view: View, holding: Cards = (), *, bluff: bool = False) -> State:
    """The unseen cards fill the hidden hands and the pile.

    A mover whose hand is hidden is given `holding`. `bluff` says what to suppose of a Wild Draw 4
    that can be challenged.
    """
    hidden_mover = view.hands[view.turn] is None
    unseen = (Counter(view.unseen()) - Counter(holding if hidden_mover else ())).elements()
    # The mover is dealt first, and from other colours, so that no house rule bars `holding`.
    spare = iter(sorted(unseen, key=lambda card: card.colour is view.colour))
    hands = list(view.hands)
    if hidden_mover:
        hands[view.turn] = (*holding, *islice(spare, view.counts[view.turn] - len(holding)))
    fields = {name: getattr(view, name) for name in BaseState.model_fields}
    fields["hands"] = [
        tuple(islice(spare, count)) if hand is None else hand
        for hand, count in zip(hands, view.counts, strict=True)
    ]
    fields["draw"] = tuple(spare)
    fields["bluff"] = bluff if view.challengeable else None
    # A view may be from halfway through a move, which the checks on a caller's state would refuse.
    return State.model_validate(fields, context=MADE_BY_ENGINE)
