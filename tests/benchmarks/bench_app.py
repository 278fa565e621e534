"""The app through a real pseudo-terminal, beside a bare Textual app. Needs Linux's /proc."""

import os
import re
import sys
import tempfile
import time
from contextlib import contextmanager
from functools import partial
from itertools import cycle
from pathlib import Path
from statistics import median, quantiles

from snakes_uno_tui import Luck
from snakes_uno_tui.storage.folders import games_folder
from tests.benchmarks.report import LONG, report, report_time, run
from tests.terminal import DOWN, ENTER, LEFT, RIGHT, Terminal

BARE = (sys.executable, str(Path(__file__).with_name("bare_app.py")))
RECORD = Path(__file__).parents[1] / "fixtures" / "snakes-v1.jsonl"
PLAY = ("play", "--seed", 5)
STARTS, PRESSES = (45 if LONG else 25), 112


@contextmanager
def home(records=0):
    with tempfile.TemporaryDirectory() as folder:
        os.environ["SNAKES_UNO_HOME"] = folder
        games_folder().mkdir(parents=True)
        for number in range(records):
            # Each has a start of its own, or all would be copies of one game.
            data = RECORD.read_bytes().replace(b'"started": "', f'"started": "{number} '.encode())
            (games_folder() / f"{number}.jsonl").write_bytes(data)
        yield {"SNAKES_UNO_HOME": folder}


def time_of(terminal, words):
    """When words arrive whole, with no emulator in the way. The table sends only what changes."""
    seen, deadline = b"", time.perf_counter() + 900
    while words.encode() not in seen:
        data = terminal.receive(60)
        assert data, f"never saw {words!r}"
        assert time.perf_counter() < deadline, f"never saw {words!r}"
        seen = seen[-100:] + data
    return time.perf_counter()


def first_frame(words, *arguments, **options):
    with Terminal(*arguments, **options) as terminal:
        return time_of(terminal, words) - terminal.started


def ratio(name, ours, theirs, most):
    figures = f"{ours / theirs:.2f}x ({ours * 1000:.1f} / {theirs * 1000:.1f} ms)"
    report(name, figures, f"at most {most}x", ours / theirs <= most)


def start_up():
    with home(records=1000) as full, home() as empty, home() as played:
        starts = {
            "bare": partial(first_frame, "Ready", command=BARE),
            "title": partial(first_frame, "Quick game", env=empty),
            "table": partial(first_frame, "Who starts?", *PLAY, env=played),
            "crowded": partial(first_frame, "Quick game", env=full),
        }
        # In a new order each round, so that none always follows the same one.
        rounds = [
            {name: starts[name]() for name in Luck(n).shuffled(starts)} for n in range(STARTS)
        ]
        bare, title, table, crowded = (median(times[name] for times in rounds) for name in starts)
        ratio("start to the title screen", title, bare, 1.5)
        ratio("start to the table", table, bare, 1.5)
        ratio("title with 1,000 records against none", crowded, title, 1.05)
        openings = []
        for _ in range(5):
            with Terminal(env=full) as terminal:
                openings.append(history_opening(terminal))
        report_time("history of 1,000 records", median(openings), 50)


def history_opening(terminal):
    terminal.until("Quick game")
    terminal.send(DOWN * 7)
    terminal.read(0.3)
    began = time.perf_counter()
    terminal.send(ENTER)
    return time_of(terminal, "snakes  ") - began


def repaint_time(terminal, key):
    """From a key to the last byte that it causes."""
    began = time.perf_counter()
    terminal.send(key)
    assert terminal.receive(5)
    ended = time.perf_counter()
    while terminal.receive(0.04):
        ended = time.perf_counter()
    return ended - began


def pointer_moves(terminal):
    """Square by square along a row with snakes in it, then card by card. Each one repaints."""
    rows = terminal.screen.display
    y, row = next((y, row) for y, row in enumerate(rows) if row.lstrip().startswith("41"))
    places = [(row.index(str(square)), y) for square in range(41, 51)]
    y, row = next((y, row) for y, row in enumerate(rows) if "◀" in row)
    left, right = row.index("▶"), row.index("◀")
    places += [(left + 2, y), (right + 2, y)] * 2
    return [f"\x1b[<35;{x + 1};{y + 1}M" for x, y in places]


def key_to_repaint(size, most):
    """Each press is made twice, and the quicker counts: the slower shows only the scheduler."""
    keys = [RIGHT, LEFT, " ", " "] * (PRESSES // 2)
    with home(), Terminal(command=BARE, size=size) as bare, Terminal(*PLAY, size=size) as ours:
        bare.until("Ready")
        ours.until("Your turn")
        ours.read(0.5)
        times = [
            (repaint_time(ours, key), repaint_time(bare, key), repaint_time(ours, move))
            for key, move in zip(keys, cycle(pointer_moves(ours)))
        ]
    columns = (map(min, each[:PRESSES], each[PRESSES:]) for each in zip(*times, strict=True))
    slow = [quantiles(column, n=20)[-1] for column in columns]
    for name, ours in (("key", slow[0]), ("pointer", slow[2])):
        ratio(f"{name} to repaint at {size[0]}x{size[1]}, 95th percentile", ours, slow[1], most)


def processor_seconds(terminal):
    fields = Path(f"/proc/{terminal.process.pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def idle(seconds=5):
    with home(), Terminal(*PLAY) as terminal:
        terminal.until("Your turn")
        terminal.read(1)
        before = processor_seconds(terminal)
        terminal.read(seconds)
        share = (processor_seconds(terminal) - before) / seconds
    report("waiting for a person", f"{share:.1%} of a core", "under 1%", share < 0.01)


def round_of_bots(game, rounds=6):
    """What a person waits between turns. A watched game also waits at its big moments."""

    def turn():
        return int(re.search(r"turn (\d+) ", terminal.text)[1])

    waited = turns = 0
    with home(), Terminal(*PLAY, "--game", game, size=(120, 40)) as terminal:
        terminal.until("Your turn")
        for _ in range(rounds):
            own = turn()
            terminal.send("h")
            terminal.read(1)
            terminal.until(lambda own=own: turn() > own, pressing=ENTER)
            began = time.perf_counter()
            terminal.until("Your turn")
            waited += time.perf_counter() - began
            turns += turn() - own - 1
    seconds = waited / turns * 3
    report(f"a round of three bots, {game}", f"{seconds:.1f} s", "2.5 to 5 s", 2.5 <= seconds <= 5)


def mebibytes(terminal):
    status = Path(f"/proc/{terminal.process.pid}/status").read_text()
    return int(re.search(r"VmRSS:\s*(\d+)", status)[1]) / 1024


def memory_after(games):
    arguments = ("watch", "--speed", "max", "--seed", 1, "--games", games)
    with home(), Terminal(*arguments, size=(120, 40)) as terminal:
        time_of(terminal, "Again")
        return mebibytes(terminal)


def memory():
    few, many = (20, 200) if LONG else (10, 30)
    early, late = memory_after(few), memory_after(many)
    figures = f"{late:.1f} MiB, {late / early - 1:+.1%} on {few}"
    met = late <= early * 1.1 and late < 100
    report(f"memory after {many} watched games", figures, "within 10%, under 100 MiB", met)


PARTS = {
    "start": start_up,
    "keys": lambda: [key_to_repaint((80, 24), 1.5), key_to_repaint((160, 48), 1.75)],
    "idle": idle,
    "pace": lambda: [round_of_bots(game) for game in ("snakes", "uno")],
    "memory": memory,
}

if __name__ == "__main__":
    run(PARTS)
