"""A person's best and worst moves, judged only on what they could see at the time."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from snakes_uno_tui.analysis.coach.advice import deeds, obvious, why
from snakes_uno_tui.analysis.coach.trial import Names, in_sentences, sentences
from snakes_uno_tui.analysis.review.decisions import Decision
from snakes_uno_tui.engine.cards import Card
from snakes_uno_tui.engine.moves import Move
from snakes_uno_tui.engine.views import View
from snakes_uno_tui.match.playthrough import Playthrough

_MOST_COSTLY = 2
# Two plays nearer than this in chance of winning are not worth a second look.
SMALLEST_GAP = 0.03


class Play(NamedTuple):
    """A move that was made, or one that could have been."""

    label: str
    move: Move
    # Its player's chance of winning after it, as they could judge it. None in hindsight.
    chance: float | None = None


class Moment(NamedTuple):
    """A position worth a second look."""

    title: str
    number: int
    view: View
    good: Play
    bad: Play | None
    words: str


def best_and_worst(game: Playthrough, decisions: Sequence[Decision]) -> list[Moment]:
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
    for moment in _explained(game, "Costly move", badly):
        costly.setdefault(frozenset(moment.good.move.cards), moment)
        if len(costly) == _MOST_COSTLY:
            break
    return [*islice(_explained(game, "Best move", well), 1), *costly.values()]


def names_for(game: Playthrough, seat: int | None) -> Names:
    return in_sentences((player.name for player in game.plan.players), seat)


def _explained(
    game: Playthrough, title: str, pairs: Iterable[tuple[float, Decision, Move, Move]]
) -> Iterator[Moment]:
    """Each pair is a gap in chance, a decision, and its better and worse play. Widest first."""
    for gap, made, good, bad in sorted(pairs, key=lambda pair: -pair[0]):
        options, view = made.options, made.options.view
        names, chose_well = names_for(game, view.turn), made.played == good
        called = "the tempting play" if chose_well else "your play"
        if gap >= SMALLEST_GAP and (verdict := why(options, good, bad, names, called)):
            better = Play("You played" if chose_well else "Better", good, options.chance(good))
            worse = Play("Tempting" if chose_well else "You played", bad, options.chance(bad))
            words = sentences(deeds(view, good, names), verdict)
            yield Moment(title, made.number, view, better, worse, words)
