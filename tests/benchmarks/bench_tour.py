"""The tour's ladder and styles, Quick game's levels, the estimate of time, and the league's speed.

Name any of `PARTS` to run only those: `python -m tests.benchmarks.bench_tour ladder league`.
"""

import sys
import time
from functools import partial
from statistics import fmean, median

from snakes_uno_tui import Board, Setup, deal
from snakes_uno_tui.analysis.quick_game import TOP_LEVEL, quick_plan
from snakes_uno_tui.analysis.workers import core_count, map_in_order
from snakes_uno_tui.boards import play_time
from snakes_uno_tui.boards.catalogue import built_in_board
from snakes_uno_tui.boards.generator import random_board_of
from snakes_uno_tui.bots.roster import make_bot
from snakes_uno_tui.engine.cards import score_of
from snakes_uno_tui.engine.game import state_after
from snakes_uno_tui.engine.setup import Game
from snakes_uno_tui.match.bot_seats import bot_move
from snakes_uno_tui.match.plan import Plan, Player
from snakes_uno_tui.match.score import Goal, Score
from snakes_uno_tui.match.seating import default_players
from snakes_uno_tui.presenting.tour import STAGES, stage_plan
from tests.benchmarks.bench_app import home, time_of
from tests.benchmarks.report import LONG, finish, report
from tests.bots.styles import STYLES, habit_rates
from tests.terminal import DOWN, ENTER, Terminal

FRESH_SEED = 2010_000_000
ANA = Player(name="Ana")


def play_out(plan_for, number):
    """A game or match with `easy` for each person: whether seat 0 won it, and its minutes."""
    plan = plan_for(FRESH_SEED + 100 * number)
    game, score, seconds = plan.setup.game, plan.score, 0
    bots = [make_bot(player.bot or "easy") for player in plan.players]
    while True:
        state, moves, turn = deal(plan.setup, plan.seed + score.game_number).state, 0, 0
        while state.winner is None:
            if state.turn_number != turn:
                turn, is_bot = state.turn_number, plan.players[state.turn].bot
                seconds += (play_time.BOT_TURN if is_bot else play_time.PERSON_TURN)[game]
            state, moves = (
                state_after(state, bot_move(bots[state.turn], "", state, moves)),
                moves + 1,
            )
        seconds += play_time.BETWEEN_GAMES
        prize = sum(map(score_of, state.hands)) if score.in_points else 1
        score = score.plus([prize if seat == state.winner else 0 for seat in range(len(bots))])
        if not score.undecided:
            return state.winner == 0, seconds / 60
        score = score.for_next_game()


def sample(plan_for, count):
    """The share that seat 0 won, and the mean minutes."""
    results = map_in_order(partial(play_out, plan_for), range(count), core_count() if LONG else 1)
    return tuple(map(fmean, zip(*results, strict=True)))


def share(rate, count):
    return f"{rate:.1%} ± {196 * (rate * (1 - rate) / count) ** 0.5:.1f} of {count}"


def ladder():
    # The fewest that tell each stage from the next. The last is a long match, and far harder.
    counts, last = (250, 250, 200, 300, 150, 120, 300, 5), None
    for key, quick in zip(STAGES, counts, strict=True):
        count = quick * 10 if LONG else quick
        rate, _ = sample(partial(stage_plan, key, ANA), count)
        target, met = (f"under {last:.1%}", rate < last) if last else ("75%", rate >= 0.75)
        report(f"easy beats {key}'s stage", share(rate, count), target, met)
        last = rate


def styles():
    choices = 500 if LONG else 30
    for key, (does, always) in STYLES.items():
        own, plain = habit_rates(key, stage_plan(key, ANA, FRESH_SEED).setup, choices)
        name = f"{key}{does.__name__.replace('_', ' ')}"
        measured = f"{own:.0%} of {choices}; medium {plain:.0%}"
        report(name, measured, f"{always:.0%}, unlike medium", own == always != plain)


def quick():
    for game in Game:
        levels = range(1, TOP_LEVEL + 1) if LONG else (1,)
        for level in levels:
            count = 1000 if LONG else 100
            rate, _ = sample(partial(quick_plan, game, ANA, level), count)
            target, met = ("a third", rate >= 1 / 3) if level == 1 else ("under 1/3", rate < 1 / 3)
            report(
                f"easy wins a Quick game of {game}, level {level}", share(rate, count), target, met
            )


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
    count = (20 if plan_for(0).score.goal else 40) * (4 if LONG else 1)
    _, taken = sample(plan_for, count)
    measured = f"{said:.1f} said, {taken:.1f} played"
    report(name, measured, f"within {tolerance:.0%}", abs(said / taken - 1) <= tolerance)


def league_opening(env):
    """From Enter on History, with `l` pressed at once: to the page, and to its last record."""
    with Terminal(env=env) as terminal:
        terminal.until("Quick game")
        terminal.send(DOWN * 6)
        terminal.read(0.3)
        began = time.perf_counter()
        terminal.send(ENTER)
        listed = time_of(terminal, "snakes  ")
        terminal.send("l")
        return (
            time_of(terminal, "Streak") - listed,
            time_of(terminal, "fall") - listed,
            listed - began,
        )


def league():
    times = {}
    for records in (1000, 4000):
        with home(records) as env:
            runs = [league_opening(env) for _ in range(5 if LONG else 1)]
        times[records] = list(map(median, zip(*runs, strict=True)))
    page, whole, _ = times[1000]
    report("league of 1,000 records opens", f"{page * 1000:.0f} ms", "under 500", page < 0.5)
    report("the same, with every move read", f"{whole * 1000:.0f} ms", "under 2000", whole < 2)
    growth = sum(times[4000][1:]) / sum(times[1000][1:])
    report("four times the records, from the title", f"{growth:.1f} times", "4.4", growth <= 4.4)


PARTS = {"ladder": ladder, "styles": styles, "quick": quick, "time": estimates, "league": league}

if __name__ == "__main__":
    for part in sys.argv[1:] or PARTS:
        PARTS[part]()
    finish()
