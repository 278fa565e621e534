"""Putting the coach's clauses together: a move's reason, and a whole hint."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple, Protocol

from snakes_uno_tui.analysis.certainty import winning_run
from snakes_uno_tui.analysis.coach import snakes, uno
from snakes_uno_tui.analysis.coach.trial import Drawback, Names, Trial, named
from snakes_uno_tui.bots.hard import HardBot, best_among, scores
from snakes_uno_tui.bots.medium import worth_considering
from snakes_uno_tui.bots.network import chance_of
from snakes_uno_tui.engine.game import legal_moves
from snakes_uno_tui.engine.luck import Luck
from snakes_uno_tui.engine.moves import Move
from snakes_uno_tui.engine.secrecy import narrowed
from snakes_uno_tui.engine.setup import Game
from snakes_uno_tui.engine.state import State
from snakes_uno_tui.engine.views import View
from snakes_uno_tui.text.narration import as_object

# Remarks are left out past these lengths: the message line's, and the note's at 80x24.
LONGEST_REASON, LONGEST_HINT = 69, 150
# Two plays nearer than this in chance of winning are too close for `hard` to tell apart.
_TOO_CLOSE = 0.02


class Hint(NamedTuple):
    """The move that the coach would make, and the note that explains it."""

    move: Move
    reason: str


class Wording(Protocol):
    """What each game's module of sentences provides."""

    def idle_reason(self, view: View, move: Move, names: Names) -> str:
        """The reason for a move that lays no card."""

    def deeds(self, trial: Trial, names: Names) -> list[str]: ...

    def remarks(self, trial: Trial, names: Names) -> Iterator[str]: ...

    def threat(self, trial: Trial, rivals: Sequence[int], names: Names) -> str | None: ...

    def prospects(self, state: State, seat: int, names: Names) -> str | None: ...

    def obvious(self, view: View, best: Move, others: Sequence[Move]) -> Move | None:
        """The move that a person might make instead. `others` has the best first."""

    def drawbacks(self, best: Trial, other: Trial, names: Names) -> Iterator[Drawback]: ...


_WORDINGS: dict[Game, Wording] = {Game.SNAKES: snakes, Game.UNO: uno}


def reason(view: View, move: Move, names: Sequence[str]) -> str:
    """What a move does for its player. `view` is from before it, and need not show the hand."""
    return _reason(view, move, in_sentences(names), LONGEST_REASON)


def hint(view: View, luck: Luck, names: Sequence[str], idea: Move | None = None) -> Hint:
    """What `hard` would play, why that beats `idea` or the obvious play, and any danger.

    `idea` is the play picked so far. Where it lacks a target or a colour, it gets the best one.
    """
    view, names = narrowed(view, view.turn), in_sentences(names)
    run = winning_run(view)
    best = run[0] if run else HardBot().choose(view, luck)
    own = completed(view, idea) if idea and len(legal_moves(view)) > 1 else None
    if own and cost_of(view, own, best) <= 0:
        best = own
    danger = None if run else threat(view, best, names)
    warning, least = danger and f"Careful: {danger}", deeds(view, best, names)
    if own:
        verdicts = [f"Your play {words}" for words in _shortfalls(view, best, own, names)]
    elif not run and (other := _obvious(view, best)):
        subject = named(other, view.setup, names)
        verdicts = [f"{subject} {words}" for words in _shortfalls(view, best, other, names)]
    else:
        verdicts = []
    fitting = (each for each in verdicts if len(_note(least, each, warning)) <= LONGEST_HINT)
    # A player who asked about their own play is answered, however little room there is.
    verdict = next(fitting, min(verdicts, key=len) if own else None)
    room = LONGEST_HINT - len(_note(least, verdict, warning)) + len(least)
    return Hint(best, _note(_reason(view, best, names, room), verdict, warning))


def cost_of(view: View, move: Move, best: Move) -> float:
    """The chance of winning that `move` gives up beside `best`, as `hard` rates the two."""
    if move == best:
        return 0
    good, bad = (
        1.0 if winning_run(view, first=each) else chance_of(score)
        for each, score in zip((best, move), scores(view, [best, move]), strict=True)
    )
    return good - bad


def threat(view: View, move: Move, names: Names, of: int | None = None) -> str | None:
    """How a rival, or the one given, is within reach of a win after a move."""
    trial = Trial.of(view, move)
    if trial.after.winner is not None:
        return None
    return _WORDINGS[view.setup.game].threat(trial, trial.rivals if of is None else [of], names)


def prospects(state: State, seat: int, names: Names) -> str | None:
    """What the real cards promise a seat. This sees every hand, so it is for a finished game."""
    return (
        None
        if state.winner is not None
        else _WORDINGS[state.setup.game].prospects(state, seat, names)
    )


def deeds(view: View, move: Move, names: Names) -> str:
    """What a move's cards do, with no remark."""
    return _reason(view, move, names, room=0)


def in_sentences(names: Iterable[str]) -> list[str]:
    # A name never takes a verb that must agree with it, so "you" can stand anywhere.
    return [as_object(name) for name in names]


def _note(*sentences: str | None) -> str:
    return " ".join(f"{sentence}." for sentence in sentences if sentence)


def _shortfalls(view: View, best: Move, other: Move, names: Names) -> list[str]:
    """How `other` compares with `best`, the most telling first, each to follow its name."""
    if other == best:
        return ["is as good as any"]
    good, bad = Trial.of(view, best), Trial.of(view, other)
    if bad.after.winner is not None and bad.after.winner != view.turn:
        return [f"would hand {names[bad.after.winner]} the win"]
    if winning_run(view, first=best):
        return ["would miss a sure win"]
    found = sorted(_WORDINGS[view.setup.game].drawbacks(good, bad, names), reverse=True)
    cost = cost_of(view, other, best)
    opinion = "is nearly as good" if cost < _TOO_CLOSE else f"would cost {cost:.0%} in win chance"
    return [*(f"would {words}" for _, words in found), opinion]


def _reason(view: View, move: Move, names: Names, room: int) -> str:
    wording = _WORDINGS[view.setup.game]
    if not move.cards:
        return wording.idle_reason(view, move, names)
    trial = Trial.of(view, move)
    sentence = "; ".join(wording.deeds(trial, names))
    for remark in wording.remarks(trial, names):
        if len(longer := f"{sentence}; {remark}") <= room:
            sentence = longer
    return sentence


def ranked(view: View, moves: Sequence[Move]) -> list[Move]:
    """The moves from best to worst, as `hard` rates them."""
    scored = sorted(zip(scores(view, moves), moves, strict=True), key=lambda pair: -pair[0])
    return [move for _, move in scored]


def _obvious(view: View, best: Move) -> Move | None:
    others = [move for move in ranked(view, worth_considering(view)) if move != best]
    return _WORDINGS[view.setup.game].obvious(view, best, others)


def completed(view: View, idea: Move) -> Move | None:
    """The best legal move that agrees with all that has been chosen so far."""
    fits = [
        move
        for move in legal_moves(view)
        if (move.action, move.cards) == (idea.action, idea.cards)
        and idea.colour in (None, move.colour)
        and all(aim in (None, got) for aim, got in zip(idea.targets, move.targets, strict=True))
    ]
    return best_among(view, fits)[0] if fits else None
