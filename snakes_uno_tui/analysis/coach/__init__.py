"""Hints, and the reason for a move, in short sentences that the engine bears out."""

from snakes_uno_tui.analysis.coach.advice import Hint, hint
from snakes_uno_tui.analysis.coach.captions import caption

__all__ = ["Hint", "caption", "hint"]
