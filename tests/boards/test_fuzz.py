"""Whatever the text, the reader gives a board or a clear error, and invents no number."""

import json
import random
import re

import pytest

from snakes_uno_tui.boards.board_file import board_text, parse_sketch, read_file
from snakes_uno_tui.boards.generator import random_board_of
from snakes_uno_tui.boards.sketch import Sketch
from snakes_uno_tui.text.errors import explain

SEEDS = [
    'name = "Gran"\nsize = 36\n[ladders]\n4 = 14\n9 = 31\n[snakes]\n16 = 6\n',
    "Gran's board\nLadders: 4 to 14, 9-31\nSnakes\n1. 16 -> 6\n",
    'Type,From,To\nladder,4,14\n,,\n"snake",16,6\n',
    json.dumps({"name": "G", "ladders": [{"from": 4, "to": 14}], "snakes": [[16, 6]]}, indent=1),
]
PIECES = [
    *"\n\r\t ,;:=-+>#.\"'[]{}()|\\\0\x1b\x1e«»“²½٤İſ\u202e\ufeff",
    *("0", "7", "100", "145", "9" * 12, "-1", " to ", "name", "size", "rows", "columns", "x"),
    *("ladders", "snake", "top", "head", "cards", "\\u", "\\ud800", '"""', "//", "[" * 50),
]
FORMS = ["{} to {}", "{}-{}", "{}->{}", "{}:{}", "{} {}", "{} = {},", "({}, {})", "{},{}"]


def mangled(luck):
    text = luck.choice(SEEDS)
    for _ in range(luck.randint(1, 5)):
        place = luck.randrange(len(text) + 1)
        text = text[:place] + luck.choice(PIECES) + text[place + luck.choice([0, 0, 1, 4]) :]
    return text


def test_a_mangled_file_gives_a_board_or_a_clear_error(tmp_path):
    luck, path, boards = random.Random(1), tmp_path / "fuzz.txt", 0
    for _ in range(1000):
        text = mangled(luck)
        path.write_bytes(text.encode(luck.choice(["utf-8", "utf-16", "cp1252"]), "replace"))
        try:
            board = read_file(path).board
        except ValueError as error:
            cause = explain(error)
        else:
            cause, boards = None, boards + 1
            assert parse_sketch(board_text(board)) == Sketch.of(board), text
        assert cause is None or re.match(r"line \d+\b|it is|it has|the board's name", cause), text
    assert boards > 100


@pytest.mark.parametrize("seed", range(10))
def test_any_board_typed_any_way_is_read_whole_and_a_lost_number_is_noticed(seed):
    luck = random.Random(seed)
    board = random_board_of(luck.randint(36, 144), None, seed)
    pairs = [luck.choice(FORMS).format(*link[1:]) for link in board.links]
    luck.shuffle(pairs)
    text = "".join(pair + luck.choice(["\n", "\n", "; "]) for pair in pairs)
    assert parse_sketch(f"size = {board.size}\n{text}").board().links == board.links
    for number in re.finditer(r"\d+", text):
        with pytest.raises(ValueError, match=r"line \d"):
            parse_sketch(text[: number.start()] + text[number.end() :])
