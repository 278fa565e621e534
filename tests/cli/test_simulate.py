import json
import os
import signal
import sys
from itertools import pairwise
from pathlib import Path
from subprocess import PIPE, Popen

import pytest
from click.testing import CliRunner

from snakes_uno_tui import State, legal_moves
from snakes_uno_tui.cli.main import main

CHATTY = """
from snakes_uno_tui import legal_moves
print("loading")
class Chatty:
    turns = 0
    def choose(self, view, luck):
        print("thinking")
        self.turns += 1
        moves = legal_moves(view)
        return moves[self.turns % len(moves)]
"""
# Says so, and then thinks for ever, in the fourth game of its process.
STUCK = """
import sys, time
from snakes_uno_tui import legal_moves
class Stuck:
    made = 0
    def __init__(self):
        Stuck.made += 1
    def choose(self, view, luck):
        if Stuck.made == 4:
            print("stuck", flush=True)
            while True:  # One long sleep would miss a signal that came just before it.
                time.sleep(0.01)
        return luck.choice(legal_moves(view))
"""


@pytest.fixture(autouse=True)
def _in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())


def simulate(words, **env):
    arguments = ["simulate", "--games", "4", "--seed", "1", "--jobs", "1", *words.split()]
    return CliRunner(env=env).invoke(main, arguments, catch_exceptions=False)


def results(words):
    run = simulate(f"{words} --json")
    assert run.exit_code == 0, run.output
    return json.loads(run.stdout) | {"seconds": None}


@pytest.fixture
def start():
    """Run the command in a process group of its own, as a shell would."""
    started = []

    def start(words, as_json=True):
        command = [sys.executable, "-m", "snakes_uno_tui", "simulate", *words.split()]
        command += ["--json"] if as_json else []
        started.append(Popen(command, stdout=PIPE, stderr=PIPE, text=True, start_new_session=True))
        return started[-1]

    # Tests run in the background ignore Ctrl+C, and the command would inherit that.
    handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield start
    signal.signal(signal.SIGINT, handler)
    for process in started:
        if process.poll() is None:
            os.killpg(process.pid, signal.SIGKILL)


def trace(file="trace"):
    return [json.loads(line) for line in Path(file).read_text().splitlines()]


def test_json_has_the_players_in_the_order_given():
    report = results("--game uno --bots random,easy,random --games 9 --rule stacking")
    assert [player["bot"] for player in report["players"]] == ["random", "easy", "random"]
    assert sum(player["wins"] for player in report["players"]) == report["games"] == 9
    for player in report["players"]:
        low, high = player["interval"]
        assert 0 <= low <= player["win_rate"] == player["wins"] / 9 <= high <= 1
    assert (report["rules"], report["unfinished"], report["interrupted"]) == (
        ["stacking"],
        0,
        False,
    )


def test_the_table_says_what_the_json_says():
    easy = results("")["players"][0]
    low, high = easy["interval"]
    printed = " ".join(simulate("").stdout.split())
    assert "Snakes Uno Ladders, board classic, seed 1" in printed
    assert f"easy {easy['wins']} {easy['win_rate']:.1%} {low:.1%} to {high:.1%}" in printed


def test_the_bar_shows_only_on_a_terminal_and_never_with_json():
    terminal = {"TTY_COMPATIBLE": "1", "TERM": "xterm"}
    assert "4/4" in simulate("", **terminal).stderr
    assert simulate("--json", **terminal).stderr == simulate("", TTY_COMPATIBLE="0").stderr == ""


def test_without_a_seed_one_is_drawn_and_reported():
    first = json.loads(CliRunner().invoke(main, ["simulate", "--games", "1", "--json"]).stdout)
    assert results(f"--games 1 --seed {first['seed']}") == first | {"seconds": None}


@pytest.mark.parametrize("game", ["snakes", "uno", "uno --rule official --rule seven-zero"])
def test_the_trace_has_every_decision_and_its_lines_join_up(game):
    report = results(f"--game {game} --bots easy,easy --trace trace")
    lines = trace()
    assert len(lines) == report["decisions"]
    assert sum(line["after"]["winner"] is not None for line in lines) == 4
    for line, following in pairwise(lines):
        assert list(line) == ["before", "legal", "move", "after"]
        state = State.from_position(line["before"], rules=report["rules"])
        assert line["legal"] == list(map(str, legal_moves(state)))
        assert line["move"] in line["legal"]
        assert line["after"] == following["before"] or line["after"]["winner"] is not None


def test_a_board_file_is_played_on():
    Path("short.toml").write_text("[ladders]\n" + "".join(f"{n} = 100\n" for n in range(1, 21)))
    results("--board short.toml --trace trace")
    assert {square for line in trace() for square in line["after"]["squares"]} == {0, 100}


def test_a_game_that_reaches_the_cap_is_reported_unfinished(monkeypatch):
    monkeypatch.setattr("snakes_uno_tui.analysis.arena.TURN_CAP", 5)
    report = results("--game uno")
    assert (report["games"], report["unfinished"], report["players"][0]["wins"]) == (4, 4, 0)
    assert report["decisions"] == 4 * 5
    assert "4 unfinished: stopped after" in simulate("--game uno").stdout


def test_jobs_change_neither_json_nor_trace_even_if_a_bot_remembers_and_prints(start):
    Path("bot.py").write_text(CHATTY)
    words = "--bots bot.py:Chatty,random --game uno --games 7 --seed 1"
    printed, chatter = start(f"{words} --jobs 3 --trace three").communicate()
    assert json.loads(printed) | {"seconds": None} == results(f"{words} --trace one")
    assert trace("three") == trace("one")
    assert "thinking" in chatter


def test_a_name_that_the_output_cannot_encode_does_not_cost_the_results(start, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    Path("board.toml").write_text('name = "Łaka"\n[ladders]\n4 = 94\n', encoding="utf-8")
    out, errors = start("--board board.toml --games 2 --jobs 1", as_json=False).communicate()
    assert ("aka, seed" in out, "2 games" in out, errors) == (True, True, "")


def test_a_bots_name_is_shown_as_text():
    Path("[red]:smile:.py").write_text(CHATTY)
    assert "[red]:smile:.py:Chatty" in simulate("--bots [red]:smile:.py:Chatty,easy").stdout


@pytest.mark.skipif(os.name != "posix", reason="sends a signal to a process group")
@pytest.mark.parametrize("jobs", [1, 2])
def test_ctrl_c_prints_the_results_so_far_without_waiting_for_a_bot(start, jobs):
    Path("bot.py").write_text(STUCK)
    process = start(f"--bots bot.py:Stuck,random --seed 1 --jobs {jobs} --trace trace")
    assert process.stderr.readline().startswith("stuck")
    os.killpg(process.pid, signal.SIGINT)
    printed, errors = process.communicate(timeout=60)
    report = json.loads(printed)
    assert (process.returncode, report["interrupted"]) == (130, True)
    assert report["games"] < 1000
    assert len(trace()) == report["decisions"]
    assert "Traceback" not in errors


@pytest.mark.parametrize(
    ("body", "jobs", "cause"),
    [
        ("return 'R0 R0'", 1, "in game 1 of seed 1, bot bot.py:Bad made the illegal move R0 R0"),
        ("raise SystemExit", 2, "in game 1 of seed 1, bot bot.py:Bad raised SystemExit (bot.py"),
        ("raise ValueError('\\x1b[2J')", 1, "raised ValueError: ?[2J"),
        ("import os; os._exit(1)", 2, "a worker process crashed or was killed; try --jobs 1"),
    ],
)
def test_a_bot_that_fails_ends_the_run_with_the_cause(body, jobs, cause):
    Path("bot.py").write_text(f"class Bad:\n    def choose(self, view, luck): {body}")
    run = simulate(f"--bots easy,bot.py:Bad --jobs {jobs} --json")
    assert (run.exit_code, run.stdout) == (1, "")
    assert cause in run.stderr


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--bots easy", "2 to 6 players, not 1"),
        ("--bots " + ",".join(["easy"] * 7), "2 to 6 players, not 7"),
        ("--bots easy,clever", "there is no bot 'clever'; choose from"),
        ("--bots easy,", "there is no bot ''"),
        ("--games 0", "--games"),
        ("--jobs 0", "--jobs"),
        ("--rule bounce --rule any-finish", "cannot go together"),
        ("--rule stacking", "stacking is a rule of uno"),
        ("--game uno --board classic", "Uno has no board"),
        ("--trace nowhere/trace", "cannot write the trace to nowhere"),
    ],
)
def test_bad_input_gets_its_cause_and_spoils_no_trace(words, cause):
    Path("old").write_text("kept")
    run = simulate(f"--trace old {words}")
    assert run.exit_code != 0
    assert cause in run.stderr
    assert Path("old").read_text() == "kept"
