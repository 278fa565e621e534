"""Hints, and the reason for a move, in short sentences that the engine bears out."""

from snakes_uno_tui.analysis.coach.advice import Hint, hint, reason

__all__ = ["Hint", "hint", "reason"]
