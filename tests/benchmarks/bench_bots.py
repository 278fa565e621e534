"""The bots' win rates and thinking time, on deals that training never saw.

Name parts to run only those: `python -m tests.benchmarks.bench_bots medium hard sizes rules time`.
"""

from functools import partial
from statistics import mean
from time import process_time

from snakes_uno_tui import Luck, Setup, State, view_for
from snakes_uno_tui.analysis.arena import Arena
from snakes_uno_tui.analysis.tally import Tally
from snakes_uno_tui.analysis.workers import core_count
from snakes_uno_tui.boards.generator import random_board_of
from snakes_uno_tui.bots.roster import make_bot
from snakes_uno_tui.bots.training.setups import TRAINING_SIZES
from snakes_uno_tui.engine.setup import Game
from tests.benchmarks.report import report, report_time, run
from tests.bots.games import bot_game, with_hands_of

FRESH_SEED = 2010
# Game, rivals, games played, and the share to win.
DUELS = {
    "medium": [
        ("snakes", ["easy"], 4000, 0.75),
        ("snakes", ["easy"] * 3, 2000, 0.48),
        ("uno", ["easy"], 10_000, 0.55),
        ("uno", ["easy"] * 3, 10_000, 0.265),
    ],
    # An Uno rate needs more games before its interval is narrow beside the bots' differences.
    "hard": [
        ("snakes", ["easy"], 4000, 0.84),
        ("snakes", ["easy"] * 3, 2000, 0.57),
        ("snakes", ["medium"], 2000, 0.5),
        ("uno", ["easy"], 10_000, 0.62),
        ("uno", ["easy"] * 3, 10_000, 0.28),
        ("uno", ["medium"], 10_000, 0.5),
    ],
}
UNTRAINED_SIZES = (25, 42, 72, 132)
UNO_RULES = ("standard-pack", "call-uno", "challenge", "seven-zero", "official")


def duel(name, setup, bots, games, target):
    tally = Tally(setup.seats)
    for result in Arena(setup=setup, bots=bots, seed=FRESH_SEED).results(games, core_count()):
        tally.add(result)
    rate, (low, high) = tally.win_rate(0), tally.interval(0)
    measured = f"{rate:.1%} ({low:.1%} to {high:.1%}) of {games}"
    report(
        f"{name}, {bots[0]} against {len(bots) - 1} {bots[1]}",
        measured,
        f"{target:.1%}",
        rate >= target,
    )


def win_rates(bot):
    for game, rivals, games, target in DUELS[bot]:
        duel(game, Setup(game=game, seats=1 + len(rivals)), (bot, *rivals), games, target)


def other_sizes():
    assert set(UNTRAINED_SIZES).isdisjoint(TRAINING_SIZES)
    for size in UNTRAINED_SIZES:
        setup = Setup(board=random_board_of(size, None, FRESH_SEED))
        for bot in DUELS:
            duel(f"{size} squares", setup, (bot, "easy"), 400, 0.65)


def house_rules():
    for rule in UNO_RULES:
        for bot in DUELS:
            duel(rule, Setup(game="uno", rules=[rule]), (bot, "easy"), 2000, 0.55)


def thinking_time():
    for game in Game:
        two, six = Setup(game=game), Setup(game=game, seats=6)
        positions = {
            "two players": [state for seed in range(20) for state in bot_game(two, seed, "hard")],
            "six players": [state for seed in range(5) for state in bot_game(six, seed, "hard")],
            "six players, 20 cards": [with_hands_of(20, six, seed) for seed in range(100)],
        }
        for kind, states in positions.items():
            taken = [_thought(state) for state in states if state.winner is None]
            report_time(f"{game}, hard thinks, {kind}", mean(taken) / 1000, 8)
            report_time("  and at worst", max(taken) / 1000, 50)


def _thought(state: State):
    view, began = view_for(state, state.turn), process_time()
    make_bot("hard").choose(view, Luck(0))
    return 1000 * (process_time() - began)


PARTS = {
    "medium": partial(win_rates, "medium"),
    "hard": partial(win_rates, "hard"),
    "sizes": other_sizes,
    "rules": house_rules,
    "time": thinking_time,
}

if __name__ == "__main__":
    run(PARTS, only_long=["medium", "hard", "sizes", "rules"])
