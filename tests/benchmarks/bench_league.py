"""How soon the league opens on a long history, through a real pseudo-terminal."""

import time
from statistics import median

from tests.benchmarks.bench_app import history_opening, home, time_of
from tests.benchmarks.report import LONG, finish, report, report_time
from tests.terminal import Terminal


def opening(env):
    """The seconds to History, from there to the league, and to the records that need every move."""
    with Terminal(env=env) as terminal:
        history, began = history_opening(terminal), time.perf_counter()
        terminal.send("l")
        return history, time_of(terminal, "Streak") - began, time_of(terminal, "fall") - began


def medians(records):
    with home(records) as env:
        runs = [opening(env) for _ in range(7 if LONG else 2)]
    return map(median, zip(*runs, strict=True))


if __name__ == "__main__":
    history, page, whole = medians(1000)
    report_time("league of 1,000 records opens", page, 25)
    report_time("the same, with every move read", whole, 150)
    longer_history, _, longer_whole = medians(3000)
    growth = (longer_history + longer_whole) / (history + whole)
    report("three times the records, from the title", f"{growth:.1f} times", "3.3", growth <= 3.3)
    finish()
