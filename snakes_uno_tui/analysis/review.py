"""A game looked back on: how the chances ran, where they turned, and which plays cost most."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from snakes_uno_tui.analysis.chances import chances
from snakes_uno_tui.analysis.coach import joined, reason
from snakes_uno_tui.bots.hard import best_among, scores
from snakes_uno_tui.bots.medium import worth_considering
from snakes_uno_tui.bots.network import chance_of
from snakes_uno_tui.engine.events import CardsDrawn, Event
from snakes_uno_tui.engine.moves import Move
from snakes_uno_tui.engine.secrecy import view_for
from snakes_uno_tui.match.playthrough import Playthrough
from snakes_uno_tui.text.narration import as_object

MOST_LISTED = 3
SMALLEST_SWING = 0.05
# Below this, two plays are too close for `hard` to be trusted on which is better.
SMALLEST_COST = 0.03

Chances = tuple[float, ...]


class TurningPoint(NamedTuple):
    move_number: int
    turn_number: int
    seat: int
    move: Move
    gainer: int
    # The gainer's chance.
    before: float
    after: float
    reason: str


class Mistake(NamedTuple):
    move_number: int
    turn_number: int
    seat: int
    played: Move
    better: Move
    # The chance of winning that was given up.
    cost: float
    # Why the better play is good.
    reason: str


class Review(NamedTuple):
    # A row for each of the match's states, knowing every hand.
    chances: tuple[Chances, ...]
    turning_points: tuple[TurningPoint, ...]
    # By seat, and for each the costliest first.
    mistakes: tuple[Mistake, ...]


def review(playthrough: Playthrough, progress: Callable[[float], None]) -> Review:
    """`progress` is told the share done after every move, and may raise to cancel."""
    names = [player.name for player in playthrough.plan.players]
    rows: list[Chances] = []
    mistakes: dict[int, list[Mistake]] = {seat: [] for seat in playthrough.plan.people}
    for number, state in enumerate(playthrough.states):
        rows.append(chances(view_for(state, range(len(names)))))
        judged = number < len(playthrough.moves) and state.turn in mistakes
        if judged and (mistake := _mistake(playthrough, number, names)):
            mistakes[state.turn].append(mistake)
        progress((number + 1) / len(playthrough.states))
    costliest = [
        mistake
        for own in mistakes.values()
        for mistake in sorted(own, key=lambda mistake: -mistake.cost)[:MOST_LISTED]
    ]
    return Review(tuple(rows), _turning_points(playthrough, rows, names), tuple(costliest))


def _mistake(playthrough: Playthrough, number: int, names: Sequence[str]) -> Mistake | None:
    state, played = playthrough.states[number], playthrough.moves[number]
    view = view_for(state, state.turn)
    better, best = best_among(view, worth_considering(view))
    cost = chance_of(best) - chance_of(scores(view, [played])[0])
    if played == better or cost < SMALLEST_COST:
        return None
    why = reason(view, better, names)
    return Mistake(number, state.turn_number, state.turn, played, better, cost, why)


def _turning_points(
    playthrough: Playthrough, rows: Sequence[Chances], names: Sequence[str]
) -> tuple[TurningPoint, ...]:
    swings = []
    for number in range(len(playthrough.moves)):
        gains = [after - before for before, after in zip(*rows[number : number + 2], strict=True)]
        if max(gains) >= SMALLEST_SWING:
            swings.append((max(gains), number, gains.index(max(gains))))
    points = []
    for _, number, gainer in sorted(swings, reverse=True)[:MOST_LISTED]:
        state = playthrough.states[number]
        why = reason(view_for(state, state.turn), playthrough.moves[number], names)
        why = joined(why, *_lucky_draw(playthrough.events[number + 1], gainer, names[gainer]))
        before, after = rows[number][gainer], rows[number + 1][gainer]
        points.append(
            TurningPoint(
                number,
                state.turn_number,
                state.turn,
                playthrough.moves[number],
                gainer,
                before,
                after,
                why,
            )
        )
    return tuple(sorted(points))


def _lucky_draw(events: Sequence[Event], seat: int, name: str) -> list[str]:
    """A swing can be owed to the one card that someone drew, and not to the move."""
    draws = [event for event in events if isinstance(event, CardsDrawn) and event.seat == seat]
    cards = [card for draw in draws for card in draw.cards or ()]
    return [f"a {cards[0].full_name} then comes to {as_object(name)}"] if len(cards) == 1 else []
