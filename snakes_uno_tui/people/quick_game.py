"""Opponents for a Quick game, chosen from how the person's latest ones went."""

from collections.abc import Iterable
from functools import partial
from itertools import islice

from snakes_uno_tui.bots.opponents import OPPONENTS
from snakes_uno_tui.engine.setup import Game, Setup
from snakes_uno_tui.match.plan import Plan, Player
from snakes_uno_tui.match.seating import against
from snakes_uno_tui.people.league import counted_games
from snakes_uno_tui.storage.history import Summary
from snakes_uno_tui.text.language import tr
from snakes_uno_tui.text.printable import folded

_MOST_RIVALS = 3
# The first level has two rivals. Each later one brings in the next opponent of the tour.
TOP_LEVEL = len(OPPONENTS) - 1


def quick_plan(game: Game, person: Player, level: int, seed: int) -> Plan:
    players = against(person, list(OPPONENTS)[: level + 1][-_MOST_RIVALS:])
    return Plan(setup=Setup(game=game, seats=len(players)), players=players, seed=seed, quick=level)


def next_level(game: Game, person: str, newest_first: Iterable[Summary]) -> tuple[int, int]:
    """The level to play, from 1, and its step from the last: up after a win, down after two losses.

    Wherever the levels allow, a player then wins about three games in eight.
    """
    own = (
        past
        for past in newest_first
        if past.quick and past.counts and past.game is game
        if folded(person) in map(folded, past.people)
    )
    # A few more are read, since some may be copies of one game.
    if not (latest := counted_games(islice(own, 6))[:-3:-1]):
        return 1, 0
    won = [past.winner in past.people for past in latest]
    step = 1 if won[0] else -1 if won == [False, False] else 0
    level = min(max(latest[0].quick + step, 1), TOP_LEVEL)
    return level, level - latest[0].quick


def introduction(plan: Plan, step: int) -> str:
    *others, last = (player.name for player in plan.players if player.bot)
    told = partial(tr, n=plan.quick, top=TOP_LEVEL, others=", ".join(others), last=last)
    if step > 0:
        return told("Up to level {n} of {top}: you meet {others} and {last}.")
    if step < 0:
        return told("Down to level {n} of {top}: you meet {others} and {last}.")
    return told("Level {n} of {top}: you meet {others} and {last}.")
