"""Reads the game's sentences back, and holds each claim to what the engine really does.

It shares no code with the speakers. It sees the real state, where they saw only a view, and a
sentence that it cannot read counts as false.
"""

import re
from itertools import takewhile

from snakes_uno_tui.analysis.review.hindsight import LAST_CHANCE
from snakes_uno_tui.engine.game import refusal

# Importing these registers their sentences.
from tests.analysis.claims import deeds, reasons  # noqa: F401
from tests.analysis.claims.play import FalseClaimError, Play, check, english


def check_whole(play, text):
    """As `check`, and no flip or ride may be left out."""
    met = check(play, text)
    if play.untold:
        raise FalseClaimError(f"{text!r} leaves out {play.untold}")
    return met


def check_hint(state, hint, idea=None, brief=False):
    """`idea` must be a whole move. A `brief` hint compares, and leaves out what the play does."""
    play = Play(state, hint.move, you=state.turn, other=idea)
    return (check if brief or idea else check_whole)(play, english(hint.words))


def check_moment(game, moment, you):
    """`you` is the seat that the words are addressed to."""
    state, other = game.states[moment.number], moment.bad and moment.bad.move
    play, text = Play(state, moment.good.move, you, not other, other), english(moment.words)
    if moment.title != LAST_CHANCE:
        # The chances are held to the chart's by the review's own tests.
        return check_whole(play, re.sub(r"[\w']+ chance goes from .*", "", text))
    winner, later = game.state.winner, list(zip(game.states, game.moves, strict=False))
    later = later[moment.number + 1 :]
    real, win = next(step for step in later if step[0].turn == winner)
    if real.squares or play.after.count(winner) <= real.count(winner):
        for state, move in takewhile(lambda step: step[0] is not real, later):
            if play.after.turn == state.turn and not refusal(play.after, move):
                play = Play(play.after, move, play.you)
    play.real, play.win = real, win
    return check(play, text)
