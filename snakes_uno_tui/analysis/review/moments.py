"""A person's best and worst moves, judged only on what they could see at the time."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import islice
from typing import NamedTuple

from snakes_uno_tui.analysis.coach.advice import compared, obvious, why
from snakes_uno_tui.analysis.coach.options import Options
from snakes_uno_tui.analysis.coach.trial import Trial
from snakes_uno_tui.analysis.review.decisions import Decision
from snakes_uno_tui.engine.cards import Card
from snakes_uno_tui.engine.moves import Move
from snakes_uno_tui.engine.secrecy import view_for
from snakes_uno_tui.engine.views import View
from snakes_uno_tui.match.playthrough import Playthrough
from snakes_uno_tui.text.language import Addressed, Words, listed, say, sentences
from snakes_uno_tui.text.narration import sentence

BEST, COSTLY = say("Best move"), say("Costly move")
YOU_PLAYED = say("You played")
_MOST_COSTLY = 2
# Two plays nearer than this in chance of winning are not worth a second look.
SMALLEST_GAP = 0.03


class Play(NamedTuple):
    """A move that was made, or one that could have been."""

    label: Words
    move: Move
    # Its player's chance of winning after it, as they could judge it. None in hindsight.
    chance: float | None = None


class Moment(NamedTuple):
    """A position worth a second look."""

    title: Words
    number: int
    view: View
    good: Play
    bad: Play | None
    words: Words


def best_and_worst(decisions: Sequence[Decision]) -> list[Moment]:
    """The best move and then the costliest, of those for which there is a reason to give."""
    well, badly = [], []
    for made in decisions:
        options, played = made.options, made.played
        if made.cost >= SMALLEST_GAP:
            badly.append((made.cost, made, options.best, played))
        elif other := obvious(options, played):
            well.append((options.chance(played) - options.chance(other), made, played, other))
    # Advice that was passed over turn after turn is given once.
    costly: dict[frozenset[Card], Moment] = {}
    for moment in _explained(COSTLY, badly):
        costly.setdefault(frozenset(moment.good.move.cards), moment)
        if len(costly) == _MOST_COSTLY:
            break
    return [*islice(_explained(BEST, well), 1), *costly.values()]


def _explained(
    title: Words, pairs: Iterable[tuple[float, Decision, Move, Move]]
) -> Iterator[Moment]:
    """Each pair is a gap in chance, a decision, and its better and worse play. Widest first."""
    for gap, made, good, bad in sorted(pairs, key=lambda pair: -pair[0]):
        options, view, chose_well = made.options, made.options.view, made.played == good
        if gap >= SMALLEST_GAP and ((reason := why(options, good, bad)) or options.run):
            better = Play(YOU_PLAYED if chose_well else say("Better"), good, options.chance(good))
            worse = Play(say("Tempting") if chose_well else YOU_PLAYED, bad, options.chance(bad))
            name = say("the tempting play") if chose_well else say("your play")
            words = sentences(outcome(view, good), reason, compared(options, good, bad, name))
            yield Moment(title, made.number, view, better, worse, Addressed(view.turn, words))


def outcome(view: View, move: Move) -> Words:
    return listed(map(sentence, Trial.of(view, move).account.effects)) if move.cards else ()


def second_try(game: Playthrough, number: int, move: Move) -> Words:
    """How another move compares with the one that was made, by what its player could see."""
    state, first = game.states[number], game.moves[number]
    if move == first:
        return say("That is the move you made before.")
    options = Options(view_for(state, state.turn))
    new, old = options.chance(move), options.chance(first)
    told = partial(say, new=round(100 * new), old=round(100 * old))
    if new - old >= SMALLEST_GAP:
        return told("Better! Your chance to win is {new}%, up from {old}%.")
    if old - new >= SMALLEST_GAP:
        return told("Worse: your chance to win is {new}%, down from {old}%.")
    return told("About the same: your chance to win is {new}%, and was {old}%.")
