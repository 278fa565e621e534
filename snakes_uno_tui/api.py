"""The public names, which the package itself loads from here on first use."""

from snakes_uno_tui.engine import game, race
from snakes_uno_tui.engine.board import Board
from snakes_uno_tui.engine.cards import Card, Colour
from snakes_uno_tui.engine.game import deal, legal_moves
from snakes_uno_tui.engine.luck import Luck
from snakes_uno_tui.engine.moves import IllegalMoveError, Move, UnreadableMoveError
from snakes_uno_tui.engine.secrecy import event_for, view_for
from snakes_uno_tui.engine.setup import Setup
from snakes_uno_tui.engine.state import State
from snakes_uno_tui.engine.views import View
from snakes_uno_tui.text.refusals import with_worded_refusals

apply, foresee = with_worded_refusals(game.apply), with_worded_refusals(race.foresee)

__all__ = [
    "Board",
    "Card",
    "Colour",
    "IllegalMoveError",
    "Luck",
    "Move",
    "Setup",
    "State",
    "UnreadableMoveError",
    "View",
    "apply",
    "deal",
    "event_for",
    "foresee",
    "legal_moves",
    "view_for",
]
