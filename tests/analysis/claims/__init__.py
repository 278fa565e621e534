"""Reads the coach's sentences back, and holds each claim to what the engine really does.

It shares no code with the coach. It sees the real state, where the coach saw only a view, and a
clause that it cannot read counts as false.
"""

import re

from snakes_uno_tui import Card, Move, legal_moves

# Importing these registers their clauses.
from tests.analysis.claims import comparisons, review, snakes, uno  # noqa: F401
from tests.analysis.claims.play import (
    NAMES,
    FalseClaimError,
    Play,
    check_clause,
    goes_out,
    value_of,
)


def check_reason(state, move, sentence):
    """Raise unless every clause is true and every card is told of. Returns the patterns met."""
    play, met, winner = Play(state, move), [], None
    for clause in sentence.split("; "):
        if ending := re.fullmatch(r"(.*\d)(?: to win|: a win for (\w+))", clause):
            clause, winner = ending[1], value_of(ending[2]) if ending[2] else play.seat
        met.append(check_clause(play, clause))
    if play.untold or (state.squares and winner != play.after.winner):
        raise FalseClaimError(f"{sentence!r} leaves out part of {move} in {state.position()}")
    return met


def check_hint(state, hint, idea=None):
    """`idea` must be a whole move."""
    first, *rest = hint.reason.removesuffix(".").split(". ")
    met, best = check_reason(state, hint.move, first), Play(state, hint.move)
    for sentence in rest:
        if sentence.startswith("Careful: "):
            met.append(check_clause(best, sentence.removeprefix("Careful: ")))
            continue
        subject, verdict = re.fullmatch(r"(.*?) ((?:would|is) .*)", sentence).groups()
        other = idea if subject == "Your play" else _move_called(state, subject)
        met.append(check_clause(Play(state, other, preferred=best), verdict))
    warned = "Careful: " in hint.reason or goes_out(best.after, best.seat, 0)
    if state.squares and not warned and not _wins_next(best):
        rivals = set(range(state.setup.seats)) - {best.seat}
        if best.after.winner is None and any(map(best.can_win, rivals)):
            raise FalseClaimError(f"{hint.reason!r} gives no warning in {state.position()}")
    return met


def check_cause(state, move, cause):
    """A turning point's words are about the move, or about another that could have been made."""
    if other := re.fullmatch(r"(\w+) had another move: (.*)", cause.words):
        if NAMES.index(other[1]) != state.turn:
            raise FalseClaimError(f"{cause.words!r} names the wrong player")
        return check_reason(state, cause.instead, other[2])
    play = Play(state, move)
    clauses = (
        re.sub(r"(?<=\d)(?: to win|: a win for \w+)$", "", c) for c in cause.words.split("; ")
    )
    return [check_clause(play, clause) for clause in clauses]


def _wins_next(play):
    return play.after.turn == play.seat and goes_out(play.after, play.seat, 2)


def _move_called(state, subject):
    doing = {"Passing": "pass", "Drawing": "draw", "Catching": "catch", "Challenging": "challenge"}
    if subject in doing:
        return Move.parse(doing[subject])
    spelling = re.sub(
        r" (?:on|from|to swap with) (\w+)", lambda aim: f"@{NAMES.index(aim[1])}", subject
    )
    spelling = re.sub(r" as (\w)\w+", lambda colour: f"={colour[1].upper()}", spelling)
    for card in sorted(Card, key=lambda card: -len(card.full_name)):
        spelling = spelling.replace(card.full_name, card)
    spelling = spelling.replace(" + ", " ")
    return max((m for m in legal_moves(state) if str(m).rstrip("!") == spelling), key=str)
