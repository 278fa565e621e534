import os

import pytest

from snakes_uno_tui.boards.catalogue import BoardError, list_boards, load_board
from snakes_uno_tui.boards.die_lengths import die_turns
from snakes_uno_tui.boards.generator import is_readable, random_board, random_board_of
from snakes_uno_tui.engine.board import CLASSIC, Board
from snakes_uno_tui.storage.folders import boards_folder
from snakes_uno_tui.text.board_names import CUP_BOARDS

BUILT_IN = ["classic", "gentle", "little", "long", *CUP_BOARDS, "random"]


def add_board(file_name, text="[ladders]\n4 = 14"):
    boards_folder().mkdir(parents=True, exist_ok=True)
    (boards_folder() / file_name).write_text(text)


def test_the_built_in_boards_are_listed_and_found_in_any_letter_case():
    choices = list_boards()
    assert [choice.key for choice in choices] == [choice.title for choice in choices] == BUILT_IN
    assert [choice.board is None for choice in choices] == [False] * 9 + [True]
    assert not any(choice.fault for choice in choices)
    assert load_board(" Classic", 0) == CLASSIC


@pytest.mark.parametrize("name", ["gran", "GRAN", "Gran.toml"])
def test_a_file_in_the_boards_folder_is_found_by_name(name):
    add_board("Gran.TOML")
    assert load_board(name, 0) == Board(name="Gran", ladders={4: 14})


@pytest.mark.parametrize(
    "file_name", ["gran.txt", "Gran.CSV", "gran.toml.txt", "gran.json", "gran"]
)
def test_any_text_file_in_the_boards_folder_is_a_board(file_name):
    add_board(file_name, "4,14")
    [choice] = list_boards()[len(BUILT_IN) :]
    assert (choice.key, choice.title.lower()) == ("gran", "gran")
    assert load_board("gran", 0) == load_board(file_name, 0) == choice.board


def test_a_document_is_listed_with_what_to_do_and_a_backup_is_left_out():
    for file_name in ("gran.xlsx", "~$gran.xlsx", "gran.toml~", "gran.bak", "gran.jpg"):
        add_board(file_name, "PK\x03\x04")
    (boards_folder() / "old").mkdir()
    [choice] = list_boards()[len(BUILT_IN) :]
    assert "save it as a .txt or .csv file" in choice.fault


def test_a_toml_file_keeps_its_name_among_newer_kinds_of_file_and_boards():
    add_board("gran.csv", "4,15")
    add_board("gran.toml")
    add_board("little.toml")
    assert load_board("gran", 0).ladders == load_board("little", 0).ladders == ((4, 14),)
    assert load_board("gran.csv", 0).ladders == ((4, 15),)


def test_a_board_is_found_by_its_own_name_too():
    add_board("a.toml", "name = Gran's board\n4 14")
    assert load_board("gran's board", 0).ladders == ((4, 14),)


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
    with pytest.raises(
        BoardError, match=r"choose from classic, gentle, little, long, beanstalk, .* random, gran"
    ):
        load_board(name, 0)


def test_a_folder_is_no_board(tmp_path):
    with pytest.raises(BoardError, match="a folder"):
        load_board(str(tmp_path), 0)


def test_a_random_board_depends_on_the_seed_alone():
    assert load_board("random", 7) == load_board("random", 7) != load_board("random", 8)


@pytest.mark.parametrize(
    "name_and_seed",
    [("gentle", 0), ("little", 0), ("long", 0), *(("random", seed) for seed in range(5))],
)
def test_our_boards_are_readable_and_can_be_finished(name_and_seed):
    board = load_board(*name_and_seed)
    ends = [square for link in board.links for square in (link.start, link.end)]
    assert is_readable(board)
    assert len(set(ends)) == len(ends)
    assert all(board.place_of(start)[1] != board.place_of(end)[1] for _, start, end in board.links)
    assert die_turns(board) is not None


@pytest.mark.parametrize("size", [20, 25, 36, 100, 133])
@pytest.mark.parametrize("columns", [4, 7, 12])
def test_a_random_board_can_have_any_shape(size, columns):
    board = random_board_of(size, columns, seed=1)
    assert (board.size, board.columns) == (size, columns)
    assert len(board.ladders) == len(board.snakes) > 0


def test_a_tangled_or_lopsided_board_is_not_readable():
    board = random_board(0)
    assert not is_readable(CLASSIC)
    assert not is_readable(Board(name="half", ladders=board.ladders))
