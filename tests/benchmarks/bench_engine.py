"""The engine's speed beside rlcard's, and how `simulate` scales with jobs and games.

Whatever is compared is run in turns, round after round, so that a busy moment costs both sides.
Each figure is the median of the rounds, with a 95% interval for it or, for few rounds, the range.
"""

import json
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from math import comb
from random import Random
from statistics import median
from typing import NamedTuple

import rlcard
from click.testing import CliRunner
from rlcard.agents import RandomAgent
from rlcard.games.uno.game import UnoGame

from snakes_uno_tui import Setup, apply, deal, legal_moves
from snakes_uno_tui.analysis.workers import core_count
from snakes_uno_tui.cli.main import main
from tests.benchmarks.report import LONG, report, run

ROUNDS, GAMES_A_ROUND = (21 if LONG else 9), 150
SIMULATE_ROUNDS, FEW_GAMES = (3 if LONG else 1), 500

# Run from a bare Python, because a child's peak memory starts from that of its parent.
METER = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True)
used = resource.getrusage(resource.RUSAGE_CHILDREN)
print(used.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10))
"""


def our_simulate(seed):
    """The whole command. Like `env.run`, it shows each player its view and asks for a move."""
    return json.loads(CliRunner().invoke(main, arguments(GAMES_A_ROUND, 1, seed)).stdout)[
        "decisions"
    ]


def arguments(games, jobs, seed=1):
    options = f"--seed {seed} --games {games} --jobs {jobs} --json"
    return f"simulate --game uno --bots random,random {options}".split()


def our_bare(seed):
    setup, choose, decisions = Setup(game="uno"), Random(seed).choice, 0
    for game in range(GAMES_A_ROUND):
        state = deal(setup, seed * GAMES_A_ROUND + game).state
        while state.winner is None:
            state = apply(state, choose(legal_moves(state))).state
            decisions += 1
    return decisions


def rlcard_run(seed, is_training=False):
    env = rlcard.make("uno", config={"seed": seed})
    env.set_agents([RandomAgent(env.num_actions)] * 2)
    for _ in range(GAMES_A_ROUND):
        env.run(is_training=is_training)
    return env.timestep


def rlcard_run_training(seed):
    """The quicker way to call `env.run`, in which the agents work out no probabilities."""
    return rlcard_run(seed, is_training=True)


def rlcard_bare(seed):
    game, choose, decisions = UnoGame(), Random(seed).choice, 0
    game.np_random.seed(seed)
    for _ in range(GAMES_A_ROUND):
        state, _ = game.init_game()
        while not game.is_over():
            state, _ = game.step(choose(state["legal_actions"]))
            decisions += 1
    return decisions


def decisions_a_second(loop, seed):
    began = time.process_time()
    return loop(seed) / (time.process_time() - began)


def spread(values, style=".2f"):
    """The median, and the two values that hold the true one between them 95 times in 100."""
    values, n = sorted(values), len(values)
    outside = sum(sum(comb(n, i) for i in range(k + 1)) <= 0.025 * 2**n for k in range(1, n))
    return f"{median(values):{style}} ({values[outside]:{style}} to {values[-1 - outside]:{style}})"


def ratios(tops, bottoms):
    return [top / bottom for top, bottom in zip(tops, bottoms, strict=True)]


def bench_against_rlcard():
    """Two pairs, each like for like: with views and agents on both sides, and with neither."""
    loops = (our_simulate, rlcard_run, rlcard_run_training, our_bare, rlcard_bare)
    rates = {loop: [] for loop in loops}
    for seed in range(ROUNDS):
        for loop, found in rates.items():
            found.append(decisions_a_second(loop, seed))
    for loop, found in rates.items():
        print(f"{loop.__name__}: {spread(found, ',.0f')} decisions a CPU second")
    for ours, theirs in ((our_simulate, rlcard_run_training), (our_bare, rlcard_bare)):
        times = ratios(rates[ours], rates[theirs])
        print(f"{ours.__name__}, times {theirs.__name__}: {spread(times)}")
    times = ratios(rates[our_simulate], rates[rlcard_run])
    report(
        "simulate, times rlcard's env.run()", spread(times), "1.15 or more", median(times) >= 1.15
    )


class Run(NamedTuple):
    seconds: float
    megabytes: float


def simulate(games, jobs):
    ours = [sys.executable, "-m", "snakes_uno_tui", *arguments(games, jobs)]
    command = [sys.executable, "-c", METER, *ours]
    results, megabytes = subprocess.check_output(command, text=True).splitlines()
    return Run(json.loads(results)["seconds"], float(megabytes))


def side_by_side(games):
    """The seconds of two commands at once: all that two of this machine's cores can give."""
    with ThreadPoolExecutor() as threads:
        return max(run.seconds for run in threads.map(simulate, (games, games), (1, 1)))


def bench_simulate():
    """These go by the clock on the wall, so they need a machine that is doing nothing else."""
    many = 10 * FEW_GAMES
    rounds = [
        (simulate(FEW_GAMES, 1), simulate(many, 1), simulate(many, 2), side_by_side(many // 2))
        for _ in range(SIMULATE_ROUNDS)
    ]
    speed = [apart / two.seconds for _, _, two, apart in rounds]
    longer = [one.seconds / few.seconds for few, one, *_ in rounds]
    larger = [one.megabytes / few.megabytes for few, one, *_ in rounds]
    print(
        f"Two jobs, times as fast as one: {spread([r[1].seconds / r[2].seconds for r in rounds])}"
    )
    print(f"Peak memory for {many:,} games: {spread([run[1].megabytes for run in rounds])} MB")
    name = f"two jobs, against two commands ({core_count()} cores)"
    report(name, spread(speed), "0.85 or more", median(speed) >= 0.85)
    report(
        "ten times the games, times the time", spread(longer), "11 or less", median(longer) <= 11
    )
    report(
        "ten times the games, times the memory",
        spread(larger),
        "1.02 or less",
        median(larger) <= 1.02,
    )


if __name__ == "__main__":
    run({"rlcard": bench_against_rlcard, "simulate": bench_simulate})
