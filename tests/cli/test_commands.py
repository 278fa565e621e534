import json
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from snakes_uno_tui import __version__
from snakes_uno_tui.cli.main import main
from snakes_uno_tui.match.plan import Player
from snakes_uno_tui.storage.recorder import Recorder
from tests.storage.games import games_of_match, new_game, saved
from tests.ui.driver import plan_of, played_out

FIXTURE = Path(__file__).parents[1] / "fixtures" / "snakes-v1.jsonl"


def run(*arguments):
    return CliRunner().invoke(main, [str(argument) for argument in arguments])


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "needs a terminal"),
        (["play"], "needs a terminal"),
        (["resume", FIXTURE], "needs a terminal"),
        (["play", "--players", "A,B,C,D,E,F,G"], "2 to 6 players, not 7"),
        (["play", "--players", ",".join("ABCDEFGHIJKL"), "--game", "uno"], "not 12"),
        (["play", "--players", "Ana,ana"], "two players are called"),
        (["play", "--players", "Ana,"], "needs a name"),
        (["play", "--players", "Ana,B\x1b[2J"], "control character"),
        (["play", "--players", "Ana,bot:clever"], "choose from random, easy"),
        (["play", "--rule", "bounce", "--rule", "any-finish"], "cannot go together"),
        (["play", "--rule", "stacking"], "a rule of uno"),
        (["play", "--game", "uno", "--board", "long"], "Uno has no board"),
        (["play", "--players", "Ana,Bot:Hard"], "needs a terminal"),
        (["watch", "--bots", "Easy,BOT:hard"], "needs a terminal"),
        (["play", "--players", "Ana,Hard"], "For the bot, write bot:hard"),
        (["play", "--points", "500"], "has no points"),
        (["play", "--game", "uno", "--points", "500", "--wins", "2"], "only one of"),
        (["watch", "--wins", "0"], "--wins"),
        (["watch", "--bots", "easy"], "2 to 6 players, not 1"),
        (["watch", "--speed", "3"], "0.5"),
        (["watch", "--board", "nowhere"], "no board or file 'nowhere'"),
        (["resume"], "no unfinished game"),
        (["resume", "missing.jsonl"], "missing.jsonl"),
        (["replay"], "no saved game"),
    ],
)
def test_a_bad_request_gets_its_cause_and_no_traceback(arguments, cause):
    result = run(*arguments)
    assert isinstance(result.exception, SystemExit)
    assert result.exit_code != 0
    assert cause in result.output
    assert "\x1b" not in result.output


def test_simulate_takes_bots_as_play_does():
    result = run("simulate", "--bots", "Bot:Easy,RANDOM", "--games", 1, "--jobs", 1, "--json")
    assert [player["bot"] for player in json.loads(result.output)["players"]] == ["easy", "random"]


def test_help_and_version():
    assert __version__ in run("--version").output
    assert all(name in run("--help").output for name in ("play", "watch", "simulate", "replay"))


def test_the_text_replay_of_a_finished_game_shows_every_draw():
    lines = run("replay", "--text", FIXTURE).output.splitlines()
    assert lines[1] == "  Zoë goes first."
    assert lines[-2].endswith("wins!")
    first_turn = next(n for n, line in enumerate(lines) if line.startswith("Turn 1: "))
    assert lines[first_turn + 1].startswith("  Zoë draws ")


def test_the_text_replay_gives_the_score_and_no_seed_while_the_match_goes_on():
    games = games_of_match()
    first, last = (run("replay", "--text", saved(games[n])).output.splitlines() for n in (0, -1))
    assert first[1] == "Game 1 of a match, first to 2 wins"
    assert first[-1] == "Score: Ann {}, Robo {}".format(*games[0].score.totals)
    assert not any("Seed" in line for line in first)
    assert last[-1] == f"{('Ann', 'Robo')[games[-1].score.winner]} wins the match!"


def test_text_that_the_output_cannot_encode_gets_question_marks():
    path = saved(new_game(2, players=(Player(name="Łódź"), Player(name="小明"))))
    output = CliRunner(charset="cp1252").invoke(main, ["replay", "--text", str(path)]).output
    assert "?ód?" in output
    assert "?? goes first" in output


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
@pytest.mark.parametrize(
    ("redirect", "cause"), [(">/dev/full", "No space left"), (">&-", "it is closed")]
)
def test_output_that_cannot_be_written_ends_in_one_line(redirect, cause):
    command = ["sh", "-c", f'"$@" {redirect}', "sh", sys.executable, "-m", "snakes_uno_tui"]
    result = subprocess.run([*command, "replay", "--text", FIXTURE], capture_output=True, text=True)
    [line] = result.stderr.splitlines()
    assert (result.returncode, cause in line) == (1, True)


def test_the_text_replay_of_an_unfinished_game_shows_no_drawn_card_or_seed():
    Recorder(played_out(plan_of(game="uno", seed=987654), moves=12)).save()
    text = run("replay", "--text").output
    draws = [line for line in text.splitlines() if "draws" in line.lower()]
    assert draws
    assert all(line.endswith(("card.", "cards.")) for line in draws)
    assert "987654" not in text


def test_a_pipe_that_windows_has_closed_ends_quietly():
    closed = """
import errno, sys, click
from snakes_uno_tui.cli.main import main
def echo(*_):
    sys.platform = "win32"
    raise OSError(errno.EINVAL, "Invalid argument")
click.echo = echo
main(["board"])
"""
    result = subprocess.run([sys.executable, "-c", closed], capture_output=True, text=True)
    assert (result.returncode, result.stderr) == (1, "")
