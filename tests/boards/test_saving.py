from dataclasses import replace

import pytest

from snakes_uno_tui.boards.board_file import parse_sketch
from snakes_uno_tui.boards.catalogue import key_of, load_board
from snakes_uno_tui.boards.saving import clash_of, free_name, open_original, save, save_copy
from snakes_uno_tui.storage.folders import boards_folder

GRAN = parse_sketch("Gran's board\nsize = 30\n4 14")


def write(file_name, text):
    boards_folder().mkdir(parents=True, exist_ok=True)
    (boards_folder() / file_name).write_text(text)
    return boards_folder() / file_name


@pytest.mark.parametrize(
    ("name", "file_name"),
    [
        ("Gran's board", "grans-board.toml"),
        ("../小 Zoë/", "小-zoë.toml"),
        ("???", "board.toml"),
        ("Classic", "classic-2.toml"),
        ("NUL", "nul-2.toml"),
    ],
)
def test_a_new_board_gets_a_safe_file_and_reads_back(name, file_name):
    sketch = replace(GRAN, name=name)
    path = save(sketch, over=None)
    assert path == boards_folder() / file_name
    assert load_board(key_of(path), 0) == sketch.board()


def test_a_new_board_leaves_a_file_of_the_same_name_alone():
    other = write("Grans-Board.txt", "Another\n9 31")
    assert clash_of(GRAN, None) is None
    assert save(GRAN, over=None).name == "grans-board-2.toml"
    assert other.read_text() == "Another\n9 31"


def test_a_name_that_is_taken_needs_asking_and_a_copy_gets_another():
    path, mine = save(GRAN, over=None), open_original(save(replace(GRAN, name="Mine"), over=None))
    assert clash_of(replace(GRAN, name="GRAN'S BOARD"), None).path == path
    assert clash_of(GRAN, mine).path == path
    assert load_board(key_of(save_copy(GRAN)), 0).name == "Gran's board 2"
    assert free_name("x" * 32, " copy") == "x" * 27 + " copy"


def test_the_editors_own_file_is_replaced_unasked_until_someone_else_touches_it():
    path = save(GRAN, over=None)
    original = open_original(path)
    assert clash_of(replace(GRAN, name="Renamed"), original) is None
    path.write_text(path.read_text() + "# Mine\n")
    assert "has changed" in clash_of(GRAN, original).reason
    assert "written by hand" in clash_of(GRAN, open_original(path)).reason


def test_a_replaced_spreadsheet_becomes_toml_under_the_same_key():
    path = save(GRAN, over=write("gran.csv", "9,31"))
    assert list(boards_folder().iterdir()) == [path]
    assert load_board("gran", 0) == GRAN.board()


def test_a_board_with_faults_is_kept_whole():
    sketch = parse_sketch("Ours\nsize = 30\ncolumns = 6\n4 14, 4 20, 9 999, 14 2")
    assert open_original(save(sketch, over=None)).sketch == sketch


def test_a_file_with_more_links_than_any_board_is_not_opened():
    with pytest.raises(ValueError, match="line 145: no board has so many"):
        open_original(write("data.csv", "4,14\n" * 200))
