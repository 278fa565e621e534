"""What a person can learn from a game: the plays that cost most, and the last chance."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from typing import NamedTuple

from snakes_uno_tui.analysis.certainty import wins
from snakes_uno_tui.analysis.coach.advice import cost_of, ranked, reason, threat
from snakes_uno_tui.analysis.coach.trial import Names, capitalised
from snakes_uno_tui.analysis.review.decisions import RatedMove
from snakes_uno_tui.bots.hard import HardBot
from snakes_uno_tui.bots.medium import worth_considering
from snakes_uno_tui.engine.cards import REVERSE
from snakes_uno_tui.engine.game import apply, legal_moves, refusal
from snakes_uno_tui.engine.luck import Luck
from snakes_uno_tui.engine.moves import Move
from snakes_uno_tui.engine.secrecy import view_for
from snakes_uno_tui.match.playthrough import Playthrough

MOST_LISTED = 3
# Below this, two plays are too close for `hard` to be trusted on which is better.
SMALLEST_COST = 0.03
# A move that would have stopped a loss counts as there to be seen if it rates this much better.
_SMALLEST_EDGE = 0.005
_MOST_TRIED, _MOST_MOVES_PLAYED_ON = 20, 60


class Mistake(NamedTuple):
    """A costly play, standing for every turn on which the same better play was missed."""

    move_number: int
    turn_number: int
    played: Move
    better: Move
    # The chance of winning that was given up.
    cost: float
    # Why the better play is good.
    reason: str
    other_turns: tuple[int, ...]


class LastChance(NamedTuple):
    """A loser's last move before the winner went out."""

    move_number: int
    turn_number: int
    played: Move
    # A move that would have stopped that win and that looked better at the time, if any did.
    better: Move | None
    reason: str


def mistakes(decisions: Sequence[RatedMove], names: Names) -> tuple[Mistake, ...]:
    """The costliest first, and one for each piece of advice."""
    by_advice: dict[Hashable, list[RatedMove]] = defaultdict(list)
    for decision in decisions:
        if decision.cost >= SMALLEST_COST:
            by_advice[_gist(decision.best)].append(decision)
    found = []
    for alike in by_advice.values():
        worst = max(alike, key=lambda decision: decision.cost)
        turn, why = worst.view.turn_number, reason(worst.view, worst.best, names)
        others = tuple(sorted({each.view.turn_number for each in alike} - {turn}))
        found.append(Mistake(worst.number, turn, worst.played, worst.best, worst.cost, why, others))
    return tuple(sorted(found, key=lambda mistake: -mistake.cost)[:MOST_LISTED])


def last_chance(
    game: Playthrough, decisions: Sequence[RatedMove], names: Names
) -> LastChance | None:
    """For the person who made these decisions, if they lost."""
    winner = game.state.winner
    if not decisions or winner is None or winner == decisions[-1].view.turn:
        return None
    number, view, played, *_ = decisions[-1]
    if len(legal_moves(view)) == 1:
        return LastChance(number, view.turn_number, played, None, "There was no other move to make")
    hopes = ranked(view, worth_considering(view))[:_MOST_TRIED]
    for move in hopes:
        if cost_of(view, played, move) >= _SMALLEST_EDGE and _stops_the_win(game, number, move):
            danger = threat(view, played, names, of=winner)
            why = reason(view, move, names)
            why = f"{capitalised(danger)}. Instead: {why}" if danger else why
            return LastChance(number, view.turn_number, played, move, why)
    return LastChance(number, view.turn_number, played, None, "Nothing better was there to see")


def _gist(move: Move) -> Hashable:
    """The cards that move tokens, if a play has any: the rest of it only makes the match."""
    aimed = list(zip(move.cards, move.targets, strict=True))
    main = [(card, target) for card, target in aimed if card.points or card.rank == REVERSE]
    return move.action, frozenset(main or aimed)


def _stops_the_win(game: Playthrough, number: int, move: Move) -> bool:
    """Whether no rival wins before the mover's first turn after the real winner's next go.

    The cards fall as they did. Players take a win if they have one, repeat their real moves where
    those are still legal, and otherwise play as `hard` would.
    """
    seat = game.states[number].turn
    state, winner_has_gone = apply(game.states[number], move).state, False
    real = list(zip(game.states[number + 1 :], game.moves[number + 1 :], strict=False))
    for _ in range(_MOST_MOVES_PLAYED_ON):
        if state.winner is not None:
            return state.winner == seat
        if state.turn == seat and winner_has_gone:
            return True
        winner_has_gone |= state.turn == game.state.winner
        same = [made for then, made in real if then.turn == state.turn and not refusal(state, made)]
        choices = [each for each in legal_moves(state) if wins(state, each)] or same
        made = choices[0] if choices else HardBot().choose(view_for(state, state.turn), Luck(0))
        state = apply(state, made).state
    return False
