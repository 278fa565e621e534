import codecs
from pathlib import Path

import pytest

from snakes_uno_tui.boards.board_file import LARGEST_BOARD_FILE, board_text
from snakes_uno_tui.boards.catalogue import BoardError, load_board
from snakes_uno_tui.engine.board import CLASSIC, Board
from snakes_uno_tui.text.board_names import LONGEST_BOARD_NAME

SAMPLES = Path(__file__).parents[2] / "assets" / "boards"
TEXT = 'name = "Zoë 007"\n\n[ladders]\n4 = 14\n9 = 31\n\n[snakes]\n16 = 6\n'
BOARD = Board(name="Zoë 007", ladders={4: 14, 9: 31}, snakes={16: 6})


@pytest.fixture
def load(tmp_path):
    def load(content):
        path = tmp_path / "ours.toml"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return load_board(str(path), 0)

    return load


@pytest.mark.parametrize(
    "content",
    [
        TEXT,
        TEXT.replace("\n", "\r\n"),
        TEXT.replace("\n", "\r"),
        codecs.BOM_UTF8 + TEXT.encode(),
        *(TEXT.encode(codec) for codec in ("utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")),
        TEXT.replace("name", "Name").replace("ladders", " LADDERS ").replace("snakes", "Chutes"),
        TEXT.replace("ë", "e\u0308"),
        TEXT.replace("4 = 14", "04 = 014").replace("16 = 6", "016=06"),
        TEXT.replace("4 = 14", "\" 04\" = '014 '"),
        TEXT.replace("4 = 14", "\t 4\u00a0=\u200b  14  # Gran's \"lucky one, 01"),
        TEXT.replace('"Zoë 007"', "“Zoë 007”").replace("14", "‘14’"),
        'name = " Zoë  007"\nladders = {9 = 031, 4 = 14}\nsnakes.16 = 6',
    ],
    ids=lambda _: "",
)
def test_files_as_people_save_them_give_the_same_board(load, content):
    assert load(content) == BOARD


def test_a_board_is_named_after_its_file_unless_it_says_otherwise(load):
    assert load("[ladders]").name == load('name = ""\n[snakes]').name == "ours"
    assert load("name = 1979").name == "1979"
    assert len(load(f'name = "{"x" * 500}"').name) == LONGEST_BOARD_NAME


def test_snakes_and_chutes_may_both_be_there_and_share_an_end(load):
    board = load("[snakes]\n50 = 10\n[chutes]\n30 = 10")
    assert board.snakes == ((30, 10), (50, 10))
    assert board.live(flipped=True)[10].end == 30


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[ladders]\n4 = 140", "ladder 4 = 140: square 140 is off the board"),
        ("[ladders]\n0 = 14", "ladder 0 = 14: square 0 is off the board"),
        ("[snakes]\n9 = -3", "snake 9 = -3: square -3 is off the board"),
        ("[snakes]\n100 = 3", "snake 100 = 3: nothing may start on 100"),
        ("[ladders]\n4 = 14\n4 = 20", "line 3, 4 = 20: another entry also starts on 4"),
        ("[ladders]\n4 = 14\n04 = 20", "line 3, 04 = 20: another entry also starts on 4"),
        ('[ladders]\n4 = 14\n"04" = 20', "ladder 4 = 20: ladder 4 = 14 also starts on 4"),
        ("[ladders]\n4 = 14\n[snakes]\n4 = 2", "snake 4 = 2: ladder 4 = 14 also starts on 4"),
        ("[ladders]\n4 = 14\n[snakes]\n14 = 2", "ladder 4 = 14: it ends where snake 14 = 2"),
        ("[ladders]\n14 = 4", "ladder 14 = 4: a ladder must go up"),
        ("[chutes]\n4 = 14", "snake 4 = 14: a snake must go down"),
        ("[slides]\n14 = 4", "unknown table [slides]"),
        ("size = 64", "unknown key size"),
        ("4 = 14", "square 4 needs [ladders] or [snakes] above it"),
        ("ladders = [[4, 14]]", "ladders must be a table"),
        ("[ladders]\n[ladders]", "line 2, [ladders]: it is given twice"),
        ("[ladders]\n4 -> 14", "line 2, 4 -> 14: it is not TOML"),
        ("[ladders]\n4 =", "line 2, 4 =: it is not TOML"),
        ("[ladders]\n4 = [", "it is not TOML"),
        ("[ladders]\nfour = 14", "ladder four = 14: a square is a whole number"),
        ("[ladders]\n4 = 14.5", "ladder 4 = 14.5: a square is a whole number"),
        ("[ladders]\n4 = true", "a square is a whole number"),
        ("[ladders]\n4 = 0x" + "f" * 1900, "a square is a whole number"),
        ("[ladders]\n4" + ".a" * 990 + " = 1", "a square is a whole number"),
        ("[ladders]\n4 = " + "9" * 5000, "line 2 is over 2,000 characters"),
        ("[ladders]\n4 = " + "[\n" * 5000, "nested too deeply"),
        ('[ladders]\nname = "x"', "the name must come first"),
        ("name = Our board", "put the name in quotes"),
        ("name = [1]", "the name must be text"),
        ('name = "\\u001b[2J"', "control character"),
        ("\x1b[2J", "line 1, ?[2J"),
        ("# Nothing yet\n", "it is empty"),
        ("\n" * (LARGEST_BOARD_FILE + 1), "too large"),
    ],
    ids=lambda text: ascii(text[:24]),
)
def test_a_bad_board_is_refused_naming_the_file_the_entry_and_the_cause(load, text, message):
    with pytest.raises(BoardError, match=r"ours\.toml: ") as raised:
        load(text)
    assert message in str(raised.value)
    assert str(raised.value).isprintable()


def test_a_written_board_reads_back(load):
    assert load(board_text(CLASSIC)).links == CLASSIC.links


def test_the_samples_are_boards():
    boards = {path.stem: load_board(str(path), 0) for path in SAMPLES.glob("*.toml")}
    assert boards["classic"].links == CLASSIC.links
    assert boards["playground"].live(flipped=True)[33].end == 53
