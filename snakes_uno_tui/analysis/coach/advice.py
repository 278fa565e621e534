"""A hint: the play, one reason for it, and if asked, how another play compares."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from snakes_uno_tui.analysis.certainty import winning_run
from snakes_uno_tui.analysis.coach import snakes_facts, uno_facts
from snakes_uno_tui.analysis.coach.options import TRIFLE, Options
from snakes_uno_tui.analysis.coach.reach import route
from snakes_uno_tui.analysis.coach.trial import Trial
from snakes_uno_tui.bots.bluffs import bluff_percent
from snakes_uno_tui.engine.game import has_choice, legal_moves, rulebook
from snakes_uno_tui.engine.moves import CATCH, CHALLENGE, DRAW, Move
from snakes_uno_tui.engine.secrecy import narrowed
from snakes_uno_tui.engine.setup import Game
from snakes_uno_tui.engine.views import View
from snakes_uno_tui.text.cards import move_name
from snakes_uno_tui.text.language import Addressed, Name, Reader, Words, say, sentences
from snakes_uno_tui.text.narration import sentence
from snakes_uno_tui.text.recap import in_short

# About what the note holds at 80x24.
LONGEST_HINT = 200
# The most chance of winning that is given up for advice which can be understood.
_WORTH_A_REASON, _MOST_TRIED = 0.06, 40


class Hint(NamedTuple):
    """The move that the coach would make, and the note that explains it."""

    move: Move
    words: Words


class Comparing(Protocol):
    """What each game's module of facts provides."""

    def obvious(self, view: View, best: Move, others: Sequence[Move]) -> Move | None:
        """The move that a person might make instead. `others` has the best first."""

    def reason(self, options: Options, best: Trial, other: Trial) -> Words:
        """It names no other play, and is empty if there is none to give."""

    def is_plain(self, options: Options, best: Trial, other: Trial) -> bool:
        """Whether that reason is the whole story."""

    def contrast(self, best: Trial, other: Trial, name: Words) -> Words:
        """Where the worse play, which has that name, would lead."""


_COMPARING: dict[Game, Comparing] = {Game.SNAKES: snakes_facts, Game.UNO: uno_facts}


def hint(view: View, idea: Move | None = None, *, again: bool = False) -> Hint:
    """A good play, and why. It names another play only if that was the `idea`, or if asked `again`.

    `idea` is the play picked so far. Where it lacks a target or a colour, it gets the best one.
    """
    view = narrowed(view, view.turn)
    options = Options(view)
    best = _plainest(options)
    own = completed(options, idea) if idea and has_choice(view) else None
    openings = [advised(view, best), advised(view, best, briefly=True)]
    if own and (own == best or options.chance(own) >= options.chance(options.best)):
        praise = _instruction(view, own) if again else say("Your play is a good one.")
        best, own, openings = own, None, [praise]
    other = own or obvious(options, best)
    rest = [why(options, best, other) or _no_reason(options, best, other)]
    if other and (own or again):
        name = say("your play") if own else move_name(other, view.setup, view.turn)
        rest.append(compared(options, best, other, name))
        openings.append(_instruction(view, best))
    ways = [sentences(opening, *rest) for opening in openings]
    if len(rest) > 1:
        ways.append(sentences(openings[-1], rest[-1]))
    notes = [Addressed(view.turn, way) for way in ways]
    reader = Reader(("A name",) * view.setup.seats)
    return Hint(best, next((n for n in notes if len(reader.text(n)) <= LONGEST_HINT), notes[-1]))


def _plainest(options: Options) -> Move:
    """`hard`'s choice; or if that has no plain reason, a nearly equal play that has one."""
    view, best = options.view, options.best
    least = options.chance(best) - _WORTH_A_REASON
    near = (move for move in options.ranked[:_MOST_TRIED] if options.chance(move) >= least)
    if options.run:
        return best
    moves = [best, *near]
    if view.setup.game is Game.SNAKES:
        moves = [snakes_facts.with_own_colour(view, move) for move in moves]
    for move in dict.fromkeys(moves):
        other = obvious(options, move)
        trials = other and (Trial.of(view, move), Trial.of(view, other))
        if not trials or _COMPARING[view.setup.game].is_plain(options, *trials):
            return move
    return moves[0]


def _instruction(view: View, move: Move) -> Words:
    name = move_name(move, view.setup, view.turn)
    if move.call:
        return say("Call Uno, and play {move}.", move=name)
    return {
        "lay": say("Play {move}.", move=name),
        "pass": say("Keep it.") if view.drawn else say("Pass."),
        "draw": say("Draw."),
        "catch": say("Catch them."),
        "challenge": say("Challenge it."),
    }[move.action]


def advised(view: View, move: Move, briefly: bool = False) -> Words:
    """The play to make, and what it does."""
    play = _instruction(view, move)
    if not move.cards:
        return play
    account = Trial.of(view, move).account
    deeds = account.effects
    if briefly:
        return sentences(play, in_short(deeds, view.turn))
    return sentences(() if account.is_shown_by_effects(move) else play, *map(sentence, deeds))


def why(options: Options, better: Move, other: Move | None) -> Words:
    """What speaks for `better`, if anything does. It is weighed against `other`, but names none."""
    view = options.view
    if view.challengeable and (better in (DRAW, CHALLENGE) or other == CHALLENGE):
        percent = bluff_percent(view)
        return say("From the cards seen, the chance of a bluff is about {n}%.", n=percent)
    if run := options.run and winning_run(view, first=better):
        if not run[1:]:
            return ()
        rest = route(view, run, start=1)
        return say("You then win with {plays}, and nobody can stop it.", plays=rest)
    if better == CATCH:
        return say("A catch is free: you still have your turn.")
    if other is None:
        return ()
    trials = Trial.of(view, better), Trial.of(view, other)
    return _COMPARING[view.setup.game].reason(options, *trials)


def compared(options: Options, better: Move, other: Move, name: Words) -> Words:
    view = options.view
    good, bad = Trial.of(view, better), Trial.of(view, other)
    if (winner := bad.after.winner) not in (None, view.turn):
        return say("{move} would hand {rival} the win.", move=name, rival=Name(winner or 0))
    if options.is_sure_win(better):
        return say("{move} would miss a sure win.", move=name)
    if _is_close(options, better, other):
        return say("{move} is about as good.", move=name)
    contrast = _COMPARING[view.setup.game].contrast(good, bad, name)
    return contrast or say("{move} is weaker.", move=name)


def _no_reason(options: Options, best: Move, other: Move | None) -> Words:
    view = options.view
    if options.is_sure_win(best):
        return ()
    if not rulebook(view).openers(view):
        return () if view.penalty else say("No card matches.")
    if all(move.cards in ((), best.cards) for move in legal_moves(view)) and best.cards:
        return say("Nothing else can be laid.")
    if other is None or _is_close(options, best, other):
        return say("Little hangs on it: other plays are about as good.")
    return say("No one thing decides, but the coach rates it highest.")


def _is_close(options: Options, best: Move, other: Move) -> bool:
    return options.is_close(best, other) or options.chance(best) - options.chance(other) < TRIFLE


def obvious(options: Options, best: Move) -> Move | None:
    """The move that a person might make instead, unless there is none or `best` wins."""
    if options.is_sure_win(best):
        return None
    others = [move for move in options.ranked if move != best]
    return _COMPARING[options.view.setup.game].obvious(options.view, best, others)


def completed(options: Options, idea: Move) -> Move | None:
    """The best legal move that agrees with all that has been chosen so far."""
    fits = [
        move
        for move in legal_moves(options.view)
        if (move.action, move.cards) == (idea.action, idea.cards)
        and idea.colour in (None, move.colour)
        and all(aim in (None, got) for aim, got in zip(idea.targets, move.targets, strict=True))
    ]
    return max(fits, key=options.score, default=None)
