import json
import re

import pytest
from click.testing import CliRunner

from snakes_uno_tui.analysis import arena
from snakes_uno_tui.boards.catalogue import load_board
from snakes_uno_tui.cli import board as command
from snakes_uno_tui.cli.main import main
from snakes_uno_tui.cli.options import make_setup
from snakes_uno_tui.engine.board import CLASSIC


@pytest.fixture(autouse=True)
def short_simulations(monkeypatch):
    monkeypatch.setattr(command, "TURNS_SIMULATED", 300)


def run(*words, charset="utf-8"):
    return CliRunner(charset=charset).invoke(main, ["board", *map(str, words)])


def test_json_holds_the_board_and_its_figures():
    figures = json.loads(run("classic", "--json").stdout)
    assert (figures["ladders"]["28"], figures["snakes"]["87"]) == (84, 24)
    assert figures["die_turns"] == pytest.approx(39.225122)
    assert figures["cards"]["turns_each"] > 1


def test_the_json_of_a_board_of_any_size_reads_back_as_that_board(tmp_path):
    path = tmp_path / "again.json"
    path.write_text(run("little", "--json").stdout)
    figures = json.loads(path.read_text())
    assert (figures["size"], figures["columns"]) == (30, 6)
    assert load_board(str(path), 0) == load_board("little", 0)


def test_a_notice_is_printed_apart_from_the_json_and_in_the_list(home):
    (home / "boards").mkdir(parents=True)
    (home / "boards" / "small.txt").write_text("3 to 22")
    result = run("small", "--json")
    assert json.loads(result.stdout)["size"] == 100
    assert "Note: small.txt: its snakes and ladders stop at 22" in result.stderr
    assert "stop at 22" in run().stdout


def test_the_board_is_drawn_above_its_figures():
    picture, _, figures = run("classic", "--ascii").stdout.partition("Board:")
    assert picture.isascii()
    assert all(str(square) in picture for square in (100, 55, 10))
    assert "39.23 throws" in figures
    assert re.search(r"turns each on average, and \d+ to \d+ in most games", figures)


def test_a_random_board_says_how_to_get_it_again():
    first = run("random").stdout
    seed = first.partition("--seed ")[2].split()[0]
    assert run("random", "--seed", seed).stdout == first


def test_games_that_do_not_finish_are_reported_as_such(tmp_path, monkeypatch):
    monkeypatch.setattr(arena, "TURN_CAP", 4)
    path = tmp_path / "wall.toml"
    path.write_text("[snakes]\n" + "".join(f"{head} = 1\n" for head in range(40, 100)))
    figures = json.loads(run(path, "--json").stdout)
    assert figures["die_turns"] is figures["cards"]["turns_each"] is None
    assert figures["cards"]["unfinished"] == figures["cards"]["games"]
    assert "nobody won" in run(path).stdout


def test_a_name_is_shown_as_text_on_any_terminal(tmp_path):
    path = tmp_path / "odd.toml"
    path.write_text('name = "[/] 小"', encoding="utf-8")
    assert "[/] 小" in run(path).stdout
    assert "[/] ?" in run(path, charset="latin-1").stdout


def test_a_bad_board_ends_with_the_cause(tmp_path):
    path = tmp_path / "bad.toml"
    path.write_text("[ladders]\n14 = 4")
    result = run(path, "--json")
    assert (result.exit_code, result.stdout) == (1, "")
    assert f"{path}: line 2, ladder 14 = 4: a ladder must go up" in result.stderr


def test_with_no_name_the_boards_and_their_folder_are_listed(home):
    listing = run().stdout
    assert "gentle" in listing
    assert str(home / "boards") in listing
    assert run("--json").exit_code == 2


def test_other_commands_take_their_board_from_the_option():
    assert make_setup("snakes", 2, None, (), 5).board == CLASSIC
    assert make_setup("snakes", 2, "random", (), 5).board == load_board("random", 5)
