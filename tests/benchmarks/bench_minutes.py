"""The estimate of time, held to games that are played and timed turn by turn."""

from functools import partial

from snakes_uno_tui import Board, Setup
from snakes_uno_tui.boards import play_time
from snakes_uno_tui.boards.catalogue import built_in_board
from snakes_uno_tui.boards.generator import random_board_of
from snakes_uno_tui.engine.setup import Game
from snakes_uno_tui.match.plan import Plan
from snakes_uno_tui.match.score import Goal, Score
from snakes_uno_tui.match.seating import default_players
from tests.benchmarks.report import LONG, finish, report
from tests.benchmarks.sampling import sample


def table(people, bots, seed, goal=None, minutes=None, **setup):
    players = default_players(people, bots)
    setup = Setup(seats=len(players), **setup)
    if minutes:
        setup, goal = play_time.fill(minutes, setup, players)
    return Plan(setup=setup, players=players, seed=seed, score=Score(goal=goal))


def estimates():
    """None of these boards of one's own was among those that the estimate was fitted to."""
    snaky = Board(name="snaky", size=60, snakes={58: 5, 55: 20, 49: 9, 40: 3, 33: 12, 27: 2})
    tables = {
        "1 and 3 bots, classic": partial(table, 1, 3),
        "4 people, long": partial(table, 4, 0, board=built_in_board("long", 0)),
        "3 people, own board of snakes": partial(table, 3, 0, board=snaky),
        "2 people, own board of 132": partial(table, 2, 0, board=random_board_of(132, None, 10**6)),
        "2 and 2 bots, Uno": partial(table, 2, 2, game="uno"),
        "3 people, official to 500": partial(
            table, 3, 0, goal=Goal(kind="points", target=500), game="uno", rules=["official"]
        ),
    }
    if LONG:
        little = built_in_board("little", 0)
        tables |= {
            "6 people, little": partial(table, 6, 0, board=little),
            "2 people, classic, any-finish": partial(table, 2, 0, rules=["any-finish"]),
            "1 and 1 bot, own board of 42": partial(
                table, 1, 1, board=random_board_of(42, 6, 10**6)
            ),
            "8 people, party Uno": partial(
                table, 8, 0, game="uno", rules=["stacking", "seven-zero"]
            ),
            "1 and 1 bot, draw-to-match": partial(table, 1, 1, game="uno", rules=["draw-to-match"]),
        }
    for name, plan_for in tables.items():
        plan = plan_for(0)
        said = play_time.minutes_for(plan.setup, plan.players, plan.score.goal)
        hold(name, plan_for, said, 0.25)
    parties = [(1, 3), (2, 0), (4, 0)] if LONG else []
    for game in Game:
        for people, bots in parties:
            for minutes in play_time.SPANS.values():
                plan_for = partial(table, people, bots, minutes=minutes, game=game)
                hold(
                    f"{minutes} minutes of {game}, {people} and {bots} bots", plan_for, minutes, 0.3
                )


def hold(name, plan_for, said, tolerance):
    count = (30 if plan_for(0).score.goal else 40) * (4 if LONG else 1)
    _, taken = sample(plan_for, count)
    measured = f"{said:.1f} said, {taken:.1f} played"
    report(name, measured, f"within {tolerance:.0%}", abs(taken / said - 1) <= tolerance)


if __name__ == "__main__":
    estimates()
    finish()
