import os

import pytest

from snakes_uno_tui.boards.catalogue import BoardError, list_boards, load_board
from snakes_uno_tui.boards.die_lengths import die_turns
from snakes_uno_tui.boards.generator import is_readable, random_board
from snakes_uno_tui.engine.board import CLASSIC, Board
from snakes_uno_tui.storage.folders import boards_folder

BUILT_IN = ["classic", "gentle", "long", "random"]


def add_board(file_name, text="[ladders]\n4 = 14"):
    boards_folder().mkdir(parents=True, exist_ok=True)
    (boards_folder() / file_name).write_text(text)


def test_the_built_in_boards_are_listed_and_found_in_any_letter_case():
    choices = list_boards()
    assert [choice.key for choice in choices] == [choice.title for choice in choices] == BUILT_IN
    assert [choice.board is None for choice in choices] == [False, False, False, True]
    assert not any(choice.fault for choice in choices)
    assert load_board(" Classic", 0) == CLASSIC


@pytest.mark.parametrize("name", ["gran", "GRAN", "Gran.toml"])
def test_a_file_in_the_boards_folder_is_found_by_name(name):
    add_board("Gran.TOML")
    assert load_board(name, 0) == Board(name="Gran", ladders={4: 14})


def test_every_listed_key_loads_its_own_board_even_under_a_taken_name():
    for number, name in enumerate(["classic.toml", "b.toml", "b .toml", "\x1b[2J.toml"], 10):
        add_board(name, f"[ladders]\n4 = {number}")
    own = list_boards()[len(BUILT_IN) :]
    assert len({choice.board for choice in own}) == 4
    assert all(load_board(choice.key, 0) == choice.board for choice in own)
    assert all(f"{choice.title}{choice.blurb}".isprintable() for choice in own)


@pytest.mark.skipif(os.name != "posix", reason="needs pipes")
def test_bad_files_are_listed_with_their_faults_and_stop_nothing():
    add_board("bad.toml", "[snakes]\n4 = 14")
    add_board("good.toml")
    os.mkfifo(boards_folder() / "pipe.toml")
    bad, good, pipe = list_boards()[len(BUILT_IN) :]
    assert (bad.title, bad.board, good.fault) == ("bad", None, None)
    assert "must go down" in bad.fault
    assert "a pipe" in pipe.fault


@pytest.mark.parametrize("name", ["clasic", "", "~nobody-at-all/x", "a\0b", "x" * 5000])
def test_an_unknown_board_is_answered_with_the_choices(name):
    add_board("gran.toml")
    with pytest.raises(BoardError, match="choose from classic, gentle, long, random, gran"):
        load_board(name, 0)


def test_a_folder_is_no_board(tmp_path):
    with pytest.raises(BoardError, match="a folder"):
        load_board(str(tmp_path), 0)


def test_a_random_board_depends_on_the_seed_alone():
    assert load_board("random", 7) == load_board("random", 7) != load_board("random", 8)


@pytest.mark.parametrize(
    "name_and_seed", [("gentle", 0), ("long", 0), *(("random", seed) for seed in range(12))]
)
def test_our_boards_are_readable_and_can_be_finished(name_and_seed):
    board = load_board(*name_and_seed)
    ends = [square for link in board.links for square in (link.start, link.end)]
    assert is_readable(board)
    assert len(set(ends)) == len(ends)
    assert all((link.start - 1) // 10 != (link.end - 1) // 10 for link in board.links)
    assert die_turns(board) is not None


def test_a_tangled_or_lopsided_board_is_not_readable():
    board = random_board(0)
    assert not is_readable(CLASSIC)
    assert not is_readable(Board(name="half", ladders=board.ladders))
