"""The shipped boards' lengths on deals that no tuning saw, and the speed of saved games."""

import shutil
import subprocess
import sys
from pathlib import Path
from statistics import median, quantiles
from time import perf_counter

from snakes_uno_tui.boards.card_lengths import card_turns
from snakes_uno_tui.boards.catalogue import load_board
from snakes_uno_tui.match.playthrough import Playthrough
from snakes_uno_tui.storage.folders import games_folder, passed_over_file
from snakes_uno_tui.storage.recorder import Recorder
from snakes_uno_tui.storage.records import read_record
from tests.benchmarks.report import report, report_time, run
from tests.benchmarks.sampling import margin

FRESH_SEED = 2024
TURNS = {"medium": 20_000, "hard": 8000}
RECORDS = 1000
RUNS = 5
# Whole games. The later fixtures include a match that could be continued.
FIXTURES = sorted((Path(__file__).parents[1] / "fixtures").glob("*-v1.jsonl"))

# A first call in a new process, as the app makes it.
FIRST_CALL = """
from time import perf_counter
from snakes_uno_tui.storage import history
began = perf_counter()
history.{}()
print(1000 * (perf_counter() - began))
"""


def board_lengths():
    for bot, turns in TURNS.items():
        classic, gentle, little, long = (
            card_turns(load_board(name, 0), bot, FRESH_SEED, turns)
            for name in ("classic", "gentle", "little", "long")
        )
        aims = [
            ("classic", classic, "about 9", 8 <= classic.mean <= 10),
            ("gentle", gentle, "at most 15", gentle.mean + margin(gentle) <= 15),
            ("little", little, "under classic's", little.mean + margin(little) < classic.mean),
            ("long", long, "at least 20", long.mean - margin(long) >= 20),
        ]
        for name, lengths, target, met in aims:
            measured = f"{lengths.mean:.1f} ± {margin(lengths):.1f} in {lengths.games} games"
            report(f"{name} board, two {bot} bots, turns each", measured, target, met)


def board_command():
    def seconds():
        began = perf_counter()
        command = [sys.executable, "-m", "snakes_uno_tui", "board", "classic"]
        subprocess.run(command, check=True, capture_output=True)
        return perf_counter() - began

    report_time("snakes-uno board classic", median(seconds() for _ in range(RUNS)), 300)


def saving():
    played, costs = read_record(FIXTURES[-1]).playthrough, []
    playthrough = Playthrough(played.plan)
    recorder = Recorder(playthrough)
    for move in played.moves:
        playthrough.play(move)
        began = perf_counter()
        recorder.save()
        costs.append(perf_counter() - began)
    recorder.path.unlink()
    report_time("save after a move, 95th percentile", quantiles(costs, n=20)[-1], 0.05)


def first_call(name, before=lambda: None):
    def milliseconds():
        before()
        return float(subprocess.check_output([sys.executable, "-c", FIRST_CALL.format(name)]))

    return median(milliseconds() for _ in range(RUNS))


def history():
    games_folder().mkdir(exist_ok=True)
    for number in range(RECORDS):
        shutil.copy(FIXTURES[number % len(FIXTURES)], games_folder() / f"{number}.jsonl")
    unseen = first_call("latest_unfinished", lambda: passed_over_file().unlink(missing_ok=True))
    figures = [
        (f"list {RECORDS:,} records", first_call("list_games"), 30),
        (f"find no game to continue in {RECORDS:,}", first_call("latest_unfinished"), 1.5),
        ("the same, once, after all were copied in", unseen, 30),
    ]
    for name, taken, target in figures:
        report_time(name, taken / 1000, target)


if __name__ == "__main__":
    parts = {
        "saving": saving,
        "history": history,
        "command": board_command,
        "lengths": board_lengths,
    }
    run(parts, only_long=["lengths"])
