"""The bots' win rates and thinking time, and how true the win chances are, on fresh deals.

Name parts to run only those: `python -m tests.benchmarks.bench_bots medium hard time chances`.
"""

import sys
from collections import Counter, defaultdict
from functools import partial
from statistics import mean
from time import process_time

from snakes_uno_tui import Luck, Setup, State, view_for
from snakes_uno_tui.analysis.arena import Arena
from snakes_uno_tui.analysis.chances import chances
from snakes_uno_tui.analysis.tally import Tally
from snakes_uno_tui.analysis.workers import core_count, map_in_order
from snakes_uno_tui.bots.roster import make_bot
from snakes_uno_tui.engine.setup import Game
from tests.benchmarks.report import finish, report
from tests.bots.games import bot_game, with_hands_of

FRESH_SEED = 2010
# Game, rivals, games played, and the share to win.
DUELS = {
    "medium": [
        ("snakes", ["easy"], 20_000, 0.75),
        ("snakes", ["easy"] * 3, 20_000, 0.48),
        ("uno", ["easy"], 20_000, 0.55),
        ("uno", ["easy"] * 3, 20_000, 0.265),
    ],
    # An Uno rate needs more games before its interval is narrow beside the bots' differences.
    "hard": [
        ("snakes", ["easy"], 4000, 0.84),
        ("snakes", ["easy"] * 3, 2000, 0.57),
        ("snakes", ["medium"], 2000, 0.5),
        ("uno", ["easy"], 10_000, 0.59),
        ("uno", ["easy"] * 3, 10_000, 0.28),
        ("uno", ["medium"], 10_000, 0.5),
    ],
}
FORECAST_GAMES = 2000
# The forecasts of one game share a result, so a tenth needs this many games to show 5 points.
ENOUGH_GAMES = 400


def win_rates(bot):
    for game, rivals, games, target in DUELS[bot]:
        setup = Setup(game=game, seats=1 + len(rivals))
        tally = Tally(setup.seats)
        arena = Arena(setup=setup, bots=(bot, *rivals), seed=FRESH_SEED)
        for result in arena.results(games, core_count()):
            tally.add(result)
        rate, (low, high) = tally.win_rate(0), tally.interval(0)
        measured = f"{rate:.1%} ({low:.1%} to {high:.1%}) of {games}"
        name = f"{game}, {bot} against {len(rivals)} {rivals[0]}"
        report(name, measured, f"{target:.1%}", rate >= target)


def thinking_time():
    for game in Game:
        two, six = Setup(game=game), Setup(game=game, seats=6)
        tables = {
            "two players": [state for seed in range(20) for state in bot_game(two, seed, "hard")],
            "six players": [state for seed in range(5) for state in bot_game(six, seed, "hard")],
            "six players, 20 cards": [with_hands_of(20, six, seed) for seed in range(100)],
        }
        for table, states in tables.items():
            taken = [_thought(state) for state in states if state.winner is None]
            measured = f"mean {mean(taken):.1f} ms, worst {max(taken):.0f} ms"
            met = mean(taken) <= 100 and max(taken) <= 1000
            report(f"{game}, hard thinks, {table}", measured, "100 ms, 1000 ms", met)


def _thought(state: State):
    view, began = view_for(state, state.turn), process_time()
    make_bot("hard").choose(view, Luck(0))
    return 1000 * (process_time() - began)


def calibration():
    for setup in [Setup(game=game, seats=seats) for game in Game for seats in (2, 4)]:
        totals = defaultdict(Counter)
        seeds = range(FRESH_SEED, FRESH_SEED + FORECAST_GAMES)
        for tenths in map_in_order(partial(forecasts, setup), seeds, core_count()):
            for key, sums in tenths.items():
                totals[key].update(sums, games=1)
        for hands in ("hidden", "open"):
            gaps = [
                100 * abs(sums["wins"] - sums["forecast"]) / sums["cases"]
                for (shown, _), sums in totals.items()
                if shown == hands and sums["games"] >= ENOUGH_GAMES
            ]
            name = f"{setup.game} chances, {setup.seats} players, hands {hands}"
            measured = f"{max(gaps):.1f} points, worst of {len(gaps)} tenths"
            report(name, measured, "within 5", max(gaps) <= 5)


def forecasts(setup, seed):
    """One game's forecasts and what came of them, summed by tenth of the scale."""
    *states, last = bot_game(setup, seed, "medium")
    tenths = defaultdict(Counter)
    for hands, viewer in (("hidden", ()), ("open", range(setup.seats))):
        for state in states:
            for seat, chance in enumerate(chances(view_for(state, viewer))):
                sums = tenths[hands, min(int(10 * chance), 9)]
                sums.update(cases=1, forecast=chance, wins=int(seat == last.winner))
    return tenths


PARTS = {
    "medium": partial(win_rates, "medium"),
    "hard": partial(win_rates, "hard"),
    "time": thinking_time,
    "chances": calibration,
}

if __name__ == "__main__":
    for part in sys.argv[1:] or PARTS:
        PARTS[part]()
    finish()
