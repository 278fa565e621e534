"""Hints, and the reason for a move in one short sentence."""

from collections.abc import Sequence
from typing import NamedTuple

from snakes_uno_tui.analysis import coach_snakes, coach_uno
from snakes_uno_tui.bots.hard import HardBot
from snakes_uno_tui.engine.luck import Luck
from snakes_uno_tui.engine.moves import Move
from snakes_uno_tui.engine.setup import Game
from snakes_uno_tui.engine.views import View
from snakes_uno_tui.text.narration import as_object

LONGEST_REASON = 69


class Hint(NamedTuple):
    move: Move
    reason: str


def hint(view: View, luck: Luck, names: Sequence[str]) -> Hint:
    """What `hard` would play from the view of the seat whose turn it is."""
    move = HardBot().choose(view, luck)
    extras = coach_snakes.distance_left(view, move) if view.setup.game is Game.SNAKES else []
    return Hint(move, joined(reason(view, move, names), *extras))


def reason(view: View, move: Move, names: Sequence[str]) -> str:
    """What a move does for its player. `view` is from before it, and need not show the hand."""
    clauses = coach_snakes.clauses if view.setup.game is Game.SNAKES else coach_uno.clauses
    # Names are never the subject of a clause, so "you" needs no verb of its own.
    return joined(*clauses(view, move, [as_object(name) for name in names]))


def joined(sentence: str, *extras: str) -> str:
    """A sentence with as many of the extra clauses as fit."""
    for extra in extras:
        if len(longer := f"{sentence}; {extra}") <= LONGEST_REASON:
            sentence = longer
    return sentence
