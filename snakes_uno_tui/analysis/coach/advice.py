"""Putting the coach's clauses together: a move's caption, why one play beats another, a hint."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple, Protocol

from snakes_uno_tui.analysis.certainty import winning_run
from snakes_uno_tui.analysis.coach import snakes, snakes_facts, uno, uno_facts
from snakes_uno_tui.analysis.coach.options import TRIFLE, Fact, Options
from snakes_uno_tui.analysis.coach.reach import leaps, route
from snakes_uno_tui.analysis.coach.trial import (
    Names,
    Trial,
    in_sentences,
    named,
    sentences,
    spelled,
)
from snakes_uno_tui.bots.bluffs import bluff_percent
from snakes_uno_tui.engine.cards import matching
from snakes_uno_tui.engine.game import legal_moves
from snakes_uno_tui.engine.moves import CATCH, CHALLENGE, DRAW, Move, lay
from snakes_uno_tui.engine.race import RED_NUMBERS
from snakes_uno_tui.engine.secrecy import narrowed
from snakes_uno_tui.engine.setup import Game, Setup
from snakes_uno_tui.engine.state import Cards, State
from snakes_uno_tui.engine.views import View

# What the message line and the note hold at 80x24.
LONGEST_REASON, LONGEST_HINT = 69, 200
_MOST_EQUALS = 4


class Hint(NamedTuple):
    """The move that the coach would make, and the note that explains it."""

    move: Move
    reason: str


class Wording(Protocol):
    """What each game's module of sentences provides."""

    def without_cards(self, view: View, move: Move, names: Names) -> str: ...

    def deeds(self, trial: Trial, names: Names) -> list[str]: ...

    def prospects(self, state: State, seat: int, names: Names) -> str | None: ...

    def threat(self, trial: Trial, names: Names) -> str | None: ...


class Comparing(Protocol):
    """What each game's module of facts provides."""

    def obvious(self, view: View, best: Move, others: Sequence[Move]) -> Move | None:
        """The move that a person might make instead. `others` has the best first."""

    def facts(self, best: Trial, other: Trial, names: Names) -> Iterator[Fact]: ...

    def price(self, best: Trial, other: Trial, names: Names) -> str | None:
        """What a person can see that `best` gives up."""


WORDINGS: dict[Game, Wording] = {Game.SNAKES: snakes, Game.UNO: uno}
_COMPARING: dict[Game, Comparing] = {Game.SNAKES: snakes_facts, Game.UNO: uno_facts}


def deeds(view: View, move: Move, names: Names) -> str:
    """What a move does, or nothing if it does nothing worth saying."""
    wording = WORDINGS[view.setup.game]
    if not move.cards:
        return wording.without_cards(view, move, names)
    return "; ".join(wording.deeds(Trial.of(view, move), names))


def reason(view: View, move: Move, names: Sequence[str]) -> str:
    """A caption for a move, empty if there is nothing to say. `view` need not show the hand."""
    names = in_sentences(names)
    said = deeds(view, move, names)
    if view.setup.game.facts.has_board and move.cards:
        trial = Trial.of(view, move)
        found = leaps(trial.after, trial.seat, trial.kept) if trial.after.winner is None else []
        for way in found[:1]:
            longer = f"{said}; keeps {spelled(way.cards)} to reach {way.end}"
            said = longer if len(longer) <= LONGEST_REASON else said
    return said[:1].upper() + said[1:]


def hint(view: View, names: Sequence[str], idea: Move | None = None) -> Hint:
    """What `hard` would play, why that beats `idea` or the obvious play, and any danger.

    `idea` is the play picked so far. Where it lacks a target or a colour, it gets the best one.
    """
    view, names = narrowed(view, view.turn), in_sentences(names, view.turn)
    options, praise = Options(view), None
    best = options.best
    own = completed(options, idea) if idea and len(legal_moves(view)) > 1 else None
    if own and options.chance(own) >= options.chance(best):
        best, own, praise = own, None, "your play is as good as any"
    verdict, trial = _verdict(options, best, own, names), Trial.of(view, best)
    safe = options.run or trial.after.winner is not None
    danger = None if safe else WORDINGS[view.setup.game].threat(trial, names)
    brief = f"play {named(best, view.setup, names)}"
    play = deeds(view, best, names) or brief
    # The other play's name always stays. So do the rides of a flip, for as long as possible.
    shorter = play if trial.after.flipped != view.flipped else brief
    unpriced = re.sub(", though [^:]+", "", verdict or "")
    first_clause = re.split(r", and |\. ", unpriced)[0]
    notes = (
        sentences(praise, play, verdict, danger and f"careful: {danger}"),
        sentences(praise, play, verdict),
        sentences(praise, play, unpriced),
        sentences(praise or shorter, unpriced),
        sentences(praise or shorter, first_clause),
        sentences(praise or brief, first_clause),
    )
    return Hint(best, next((note for note in notes if len(note) <= LONGEST_HINT), notes[-1]))


def _verdict(options: Options, best: Move, own: Move | None, names: Names) -> str | None:
    view, other = options.view, own or obvious(options, best)
    found = why(options, best, other, names, "your play" if own else None)
    if other:
        name = "your play" if own else beside(other, best, view.setup, names)
        equal = [] if own else _as_good(options, best, other, names)
        if found:
            return f"{found}. {' or '.join(equal)} is about as good" if equal else found
        if options.is_close(best, other) or options.chance(best) - options.chance(other) < TRIFLE:
            close = f"it hardly matters: {' or '.join([name, *equal])} is about as good"
            return f"only a red number matches, but {close}" if _must_go_back(view) else close
        return f"{name} rates lower, for no reason that the coach can name"
    forced = best.cards and all(move.cards in ((), best.cards) for move in legal_moves(view))
    return "nothing else can be laid" if forced and not options.run else found


def _must_go_back(view: View) -> bool:
    openers = matching(view.top, view.colour).intersection(view.hand)
    return view.setup.game.facts.has_board and openers.issubset(RED_NUMBERS)


def _as_good(options: Options, best: Move, other: Move, names: Names) -> list[str]:
    """In Uno, the further cards that could as well be laid."""
    if options.view.setup.game.facts.has_board:
        return []
    further: dict[Cards, Move] = {}
    for move in options.ranked:
        if options.is_close(best, move) and move.cards not in ((), best.cards, other.cards):
            further.setdefault(move.cards, move)
    return [named(move, options.view.setup, names) for move in further.values()][:_MOST_EQUALS]


def obvious(options: Options, best: Move) -> Move | None:
    """The move that a person might make instead, unless there is none or `best` wins."""
    if options.is_sure_win(best):
        return None
    others = [move for move in options.ranked if options.score(move) <= options.score(best)]
    others = [move for move in others if move != best]
    return _COMPARING[options.view.setup.game].obvious(options.view, best, others)


def why(
    options: Options, better: Move, other: Move | None, names: Names, called: str | None = None
) -> str | None:
    """What speaks for `better` over `other`, if anything. The answer uses any name in `called`."""
    view = options.view
    if view.challengeable and (better in (DRAW, CHALLENGE) or other == CHALLENGE):
        return f"from the cards seen, the chance of a bluff is about {bluff_percent(view)}%"
    run = winning_run(view, first=better) if options.run else ()
    then = run[1:] and f"you then win with {route(view, run, names, start=1)}"
    if other is None:
        return f"{then}, and nobody can stop it" if then else None
    name = called or beside(other, better, view.setup, names)
    good, bad = Trial.of(view, better), Trial.of(view, other)
    if bad.after.winner not in (None, view.turn):
        return f"{name} would hand {names[bad.after.winner]} the win"
    if run:
        return f"{then}: {name} would miss a sure win" if then else f"{name} would miss a sure win"
    if better == CATCH:
        return f"a catch is free: {name} can still follow it"
    close, comparing = options.is_close(better, other), _COMPARING[view.setup.game]
    found = options.reason(better, other, comparing.facts(good, bad, names))
    if not found or (close and not found.decides):
        return None
    if price := comparing.price(good, bad, names):
        name += f", though {price}"
    if not found.decides:
        return f"on balance better than {name}: above all, {found.fact.words}"
    if found.fact.stands_alone and not called and not price:
        return f"why: {found.fact.words}"
    return f"{'a little better' if close else 'better'} than {name}: {found.fact.words}"


def beside(other: Move, better: Move, setup: Setup, names: Names) -> str:
    """One play's name, as short as it can be after the other's deeds."""
    own, others = (list(zip(move.cards, move.targets, strict=True)) for move in (better, other))
    if len(own) == 1 and len(others) == 2 and own[0] in others:
        card, target = others[1] if others[0] == own[0] else others[0]
        return f"adding {named(lay((card,), (target,), None), setup, names)}"
    name = named(other, setup, names)
    return f"{name} alone" if len(others) == 1 and len(own) == 2 and others[0] in own else name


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
