import codecs
import json
from pathlib import Path

import pytest

from snakes_uno_tui.boards.board_file import LARGEST_BOARD_FILE, board_text
from snakes_uno_tui.boards.catalogue import SHIPPED_FOLDER, BoardError, open_board
from snakes_uno_tui.engine.board import CLASSIC, Board
from snakes_uno_tui.text.board_names import LONGEST_BOARD_NAME, board_label

SAMPLES = Path(__file__).parents[2] / "assets" / "boards"
TEXT = 'name = "Zoë 007"\n\n[ladders]\n4 = 14\n9 = 31\n\n[snakes]\n16 = 6\n'
BOARD = Board(name="Zoë 007", ladders={4: 14, 9: 31}, snakes={16: 6})
PAIRS = [(4, 14), (9, 31), (16, 6)]
MISTYPED_LINKS = [
    *("Ladder four 14", "Ladder Four 14", "Snake 16 sixx", "ladder cuatro 14", "Lader four 14"),
    *("four 14", "four to fourteen", "Ladder four fourteen", "Ladder 4 l4", "Ladder 14"),
    *("Lader four fourteen", "14 from 4"),
]


@pytest.fixture
def read(tmp_path):
    def read(content, suffix=".toml"):
        path = tmp_path / f"ours{suffix}"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return open_board(str(path), 0)

    return read


@pytest.fixture
def load(read):
    return lambda content: read(content).board


def brief(value):
    return ascii(value)[:30]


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
        'name = """\nZo\\u00eb \\u0030\\u00307"""\n[ladders]\n4 = 0xE\n9 = 3_1\n[snakes]\n16 = 6',
    ],
    ids=brief,
)
def test_toml_as_editors_save_it_gives_the_same_board(load, content):
    assert load(content) == BOARD


@pytest.mark.parametrize(
    "form",
    [
        *("{} to {}", "{}-{}", "{} – {}", "{}->{}", "{} --> {}", "{} → {}", "{}=>{}", "{}>{}"),
        *("{}:{}", "{} {}", "{},{}", "{}; {}", "{}\t{}", "{}/{}", "{} = {},", "{}.0,{}.0"),
        *("({}, {})", "[{},{}]", "{{{}, {}}}", '"{}": "{}"', "From square {} to square {}."),
        *(
            "{} goes to {}",
            "{}to{}",
            "{}..{}",
            "jumps.put({}, {});",
            "board[{}] = {};",
            '{{"from": {}, "to": {}}}',
        ),
    ],
)
@pytest.mark.parametrize("between", ["\n", "\n\n- ", ", ", "  "])
def test_a_pair_may_be_written_in_many_ways_and_needs_no_heading(load, form, between):
    assert load(between.join(form.format(*pair) for pair in PAIRS)).links == BOARD.links


@pytest.mark.parametrize(
    "text",
    [
        "Ladders\n4 14\n9 31\nSnakes:\n16 6",
        "[ladder]\n4 = 14\n[chute]\n16 = 6\n[ladder]\n9 = 31",
        "**Ladders (2):**\n* 4 to 14\n* 9 to 31 (the long one)\n\n## Snakes\n**Snakes**\n• 16 to 6",
        "Ladders (foot to top): 4-14,\n9-31. Snakes (head, tail): 16-6",
        "Here are our ladders:\n1. 4 to 14\n2) 9 to 31\nThe snakes\n1. 16 down to 6",
        "Ladder 1: 4 to 14\nLadder #2: 9 to 31\nSnake 1: 16 to 6",
        "Ladders (2): 4-14, 9-31\n1 snakes:\n16 (snake) 6",
        "There is a ladder on 4 that leads to 14.\n9 31\nA snake at 16 takes you down to 6.",
        "escaleras:\n4 14\n9 31\nserpientes:\n16 6",
        "Les échelles : 4-14, 9-31\nLes serpents\n16-6",
        "Leitern\n4 14\n9 31\nSchlangen\n16 6",
        "Snakes\n16 6\n[梯子]\n4 = 14\n9 = 31",
        "[escaleras]\n4 = 14\n9 = 31\n[serpientes]\n16 = 6",
        '{"name": null, "size": 100.0, "scale": {"4": 14, "9": 31}, "serpenti": [[16, 6]]}',
        "description: |\n  From 1 to 100\nladders:\n- - 04\n  - 014\n- [9, 31]\nsnakes: {16: 6}",
        "var jumps = [\n {from: 4, to: 14}, // one\n {to: 31, from: 9}, {from: 16, to: 6},\n];",
        '[{"from": 4, "to": 14, "note": "1 of 2"}, {"from": 9, "to": 31}, {"from": 16, "to": 6}]',
        "// Ours\n" + json.dumps([{"to": end, "from": start} for start, end in PAIRS], indent=1),
        "```yaml\nladders:\n\t- from:\xa04\n\t\tto: 14\n\t- 9: 31\nsnakes:\n\t16: 6\n```",
        '// Ours\n{"ladders": [{"from": 4, "to": 14}, {"from": 9, "to": 31}], "snakes": [[16, 6]]}',
        "L 4 14\nS 16 6\n9 31",
        "4-14 (ladder), 16-6 (snake)\n9 31 // the last",
        "🪜 4 ➡️ 14\n🪜 9 ➡️ 31\n🐍 16 ➡️ 6",
        "Snake: tail 6, head 16\nLadder: top 14, bottom 4\nto 31 from 9",
        "Snakes & ladders:\n４：１４，9：31，16：6",
        "from,to\n4,14\n,\n9,31\n\n16,6\n,,",
        "to;from\n14;4\n31;9\n6;16",
        "Ziel;Start\n14;4\n31;9\n6;16",
        "endPos,startPos\n14,4\n31,9\n6,16",
        "Ladders go from bottom to top\n4 14\n9 31\nSnakes, from head to tail\n16 6",
        "End Start\n14 4\n31 9\n6 16",
        'sep=,\n"Type","Start","End"\n"Ladder","4","14"\n"Ladder","9","31"\n"Snake","16","6"',
        "4,14,ladder\n16,6,snake\n9,31,ladder",
        ',from,to,length,name\n0,4,14,10,"Faith, 1st"\n1,9,31,22,\n2,16,6,-10,Greed',
        "```csv\n#,From,To\n1,4,14\n2,9,31\n3,16,6\n```",
        "Name,From,To\nFaith: hers,4,14\nHope,9,31\nGreed,16,6",
        "Ladder foot,Ladder top,Snake head,Snake tail\n4,14,16,6\n9,31,,",
        "Ladders,,Snakes,\nFrom,To,From,To\n4,14,16,6\n9,31,,",
        "Ladders,,\nBottom,Top,\n4,14,\n9,31,\n,,\nSnakes,,\nBottom,Top,\n6,16,",
        "| Square | Goes to |\n|---|---:|\n| 4 | 14 |\n| 9 | 31 |\n| 16 | 6 |",
        "{4: 14, 9: 31, 16: 6}",
        "const LADDERS = {\n  4: 14, 9: 31,\n};\nsnake_positions = {\n  16: 6\n};",
        "SNAKES_AND_LADDERS = {4: 14, 16: 6, 9: 31}",
        json.dumps(PAIRS),
        json.dumps({"ladders": PAIRS[:2], "snakes": PAIRS[2:]}, indent=2),
        json.dumps({"snakes": dict(PAIRS[2:]), "ladders": dict(PAIRS[:2])}),
        json.dumps([{"end": end, "start": start} for start, end in PAIRS], indent=1),
        '{"snakes":[{"head":16,"tail":6}],"ladders":[{"bottom":4,"top":14},{"top":31,"bottom":9}]}',
        "ladders:\n  - from: 4\n    to: 14\n  - to: 31\n    from: 9\nsnakes:\n  16: 6",
        "- from: 4\n  to: 14\n  type: ladder\n- from: 16\n  to: 6\n  type: snake\n- 9: 31",
        "[[ladder]]\nfrom = 4\nto = 14\n[[ladder]]\nfrom = 9\nto = 31\n[[snake]]\nfrom=16\nto=6",
        'author = "Gran, 1 of 2"\nYear: 1979\nurl: http://a/1\n4 14\n9 31\n16 6',
    ],
    ids=brief,
)
def test_lists_tables_and_programs_give_the_same_board(load, text):
    assert load(text) == Board(name="ours", ladders=BOARD.ladders, snakes=BOARD.snakes)


@pytest.mark.parametrize(
    ("top", "name"),
    [
        ("Gran's board", "Gran's board"),
        ("Gran's board,,\nExported 2024-01-05\n,,", "Gran's board"),
        ("Snakes and Ladders", "Snakes and Ladders"),
        ("Chutes and Ladders (1943)", "Chutes and Ladders (1943)"),
        ("Gran's 30-square board\n=====", "Gran's 30-square board"),
        ("Mia's board 2", "Mia's board 2"),
        ("Back to the start again", "Back to the start again"),
        ("Race to the top", "Race to the top"),
        ("To Mia, from Gran", "To Mia, from Gran"),
        ("name,Head start", "Head start"),
        ("Board 2", "Board 2"),
        ("Snake Pit 2", "Snake Pit 2"),
        ("Snake board for two", "Snake board for two"),
        ("Seven", "Seven"),
        ("Two little snakes :(", "Two little snakes :("),
        ("Board:  little", "little"),
        ("Up to the stars", "Up to the stars"),
        ("小明的棋盘", "小明的棋盘"),
        ('title = "From 1 to 100"', "From 1 to 100"),
        ("name = Gran's board  # by Mia", "Gran's board"),
        ("name = Board #2, size 3", "Board #2, size 3"),
        ("name = «Mamie»", "Mamie"),
        ("name = « Mamie »", "Mamie"),
        ("Name: 'Gran's'", "Gran's"),
        ("name,Gran,", "Gran"),
        ('A title\n{"name": "Zo\\u00eb \\"Z\\" #1"}', 'Zoë "Z" #1'),
        ("name = 1979", "1979"),
        ('name = ""', "ours"),
        ("Von;Nach", "ours"),
    ],
)
def test_the_name_is_the_one_given_or_the_title_or_the_files(load, top, name):
    assert load(f"{top}\n4;14") == Board(name=name, ladders={4: 14})


@pytest.mark.parametrize(
    ("text", "size", "columns"),
    [
        ("size = 30\n[ladders]\n4 = 14", 30, 6),
        ("[ladders]\n4 = 14\nSquares = 30\ncolumns = 5", 30, 5),
        ("columns = 5\n4 14", 100, 5),
        ("Size: 30 squares, columns: 5\n4 14", 30, 5),
        ("size 30 columns 5\n4 14", 30, 5),
        ("size,144\nfrom,to\n4,14", 144, 12),
        ("30 squares in 5 columns\n4 14", 30, 5),
        ("Ours (30 squares)\n4 14", 30, 6),
        ("size = 6x6\n4 14", 36, 6),
        ("size 20\nLadders: [4, 14]\nSnakes: [[11, 3], [9, 2]]", 20, 5),
        ("8 × 8\n4 14", 64, 8),
        ('{"rows": 9, "cols": 8, "ladders": [[4, 14]]}', 72, 8),
    ],
    ids=brief,
)
def test_the_size_and_the_columns(load, text, size, columns):
    board = load(text)
    assert (board.size, board.columns, board.ladders) == (size, columns, ((4, 14),))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[ladders]\n4 = 140", "line 2, ladder 4 = 140: square 140 is off the board"),
        ("4 = 140", "add a line such as size = 144"),
        ("size = 30\n4 = 31", "line 2, ladder 4 = 31: square 31 is off the board"),
        ("[ladders]\n0 = 14", "ladder 0 = 14: square 0 is off the board"),
        ("[snakes]\n100 = 3", "snake 100 = 3: nothing may start on 100"),
        ("[ladders]\n4 = 14\n04 = 20", "line 3, ladder 4 = 20: ladder 4 = 14 also starts on 4"),
        ("4 = 14\n\n14 = 2", "line 3, ladder 4 = 14: it ends where snake 14 = 2"),
        ("[ladders]\n14 = 4", "line 2, ladder 14 = 4: a ladder must go up"),
        ("Chutes: 16-6,\n4-14", "line 2, snake 4 = 14: a snake must go down"),
        ("from,to,type\n4,14,snake", "line 2, snake 4 = 14: a snake must go down"),
        ('{\n"snakes": [\n[\n9,\n3\n],\n[\n4,\n14\n],\n[50, 2]]}', "line 8, snake 4 = 14"),
        ("16 up to 6", "a ladder must go up"),
        ("7 7", "snake 7 = 7"),
        ("4 14\n9 31 20", "line 2, 9 31 20: 20 is left over"),
        ("4-14, 7, 9-31", "7 is left over"),
        ("4 = 14 = 20", "20 is left over"),
        ("4 14\n9\n31", "line 2, 9: 9 is left over"),
        ("[ladders]\n4 =", "line 2, 4 =: 4 is left over"),
        ("to,from\n14,4,20", "20 is left over"),
        ("NaN,14\n9,31", "line 1"),
        ("#N/A,14\n9,31", "line 1"),
        ("type,from,to\nladder,#REF!,14", "line 2"),
        ("type,from,to\nladder,4,14\nTotal,4,14", "a total is not a snake or a ladder"),
        ("to,from\n14,", "14 is left over"),
        ("4-14, 9, 21-42, 28", "unclear which numbers belong together"),
        ("4 14, 9, 21 42, 28", "unclear which numbers belong together"),
        ("1. 4", "unclear which numbers belong together"),
        ("from,4,9\nto,14,31", "line 1"),
        ("top,bottom\n14,4", "it does not say which is the start"),
        ("100 99 98 97 96 95 94 93 92 91", "line 1, 100 99 98 97 96 95 94 93 92 91: this looks"),
        ("[[-1,-1,-1,-1],[-1,15,-1,-1]]", "as in 4 = 14"),
        ("-1,-1,-1,38,-1,-1", "a grid"),
        ("1 2 3 14 5 6 7 8", "a grid"),
        ("Ladders: 1, 4, 9, 21, 28, 36", "a grid"),
        ("(1, 4) -> (2, 7)", "rows and columns"),
        ("[[1,4],[2,7]]", "rows and columns"),
        ('{"start": [1, 4], "end": [2, 7]}', "rows and columns"),
        ("start_row,start_col,end_row,end_col\n1,4,2,7", "rows and columns"),
        ("A1 to C4", "rows and columns"),
        *((text, "a distance") for text in ("4 +10", "4 = +10", '[ladders]\n"4" = +10', "4: +10")),
        *((text, "a distance") for text in ("ladders = [[4, +10]]", '{"4": "+10"}', "{4: +10}")),
        *((f"{typo}\n9 31", "line 1") for typo in MISTYPED_LINKS),
        *((f"Ours\n{typo}\n9 31", "line 2") for typo in MISTYPED_LINKS),
        ("2,3\n5,40 12,77\n90,33 64,8 55,20", "line 1, 2,3: this seems to count the links"),
        ("Ours\n3 2\n5 40\n12 77\n90 33\n64 8\n55 20", "for a link write 3 = 2"),
        ("30 2\n3 22\n27 1", "this seems to count the links"),
        ("Escaleras:\n4 14\n16 6", "line 1, Escaleras:: its links run both ways"),
        ('{"portals": [[4, 14], [16, 6]]}', "its links run both ways"),
        ("4 14\nSerpientes", "line 2, Serpientes: it is neither"),
        ("4 14\nPlayers: 2-5", "line 2, Players: 2-5: it is neither"),
        ('{"players": [2, 5], "ladders": [[4, 14]]}', "it is neither"),
        ("Ladders:\n  4 14 20\n  9 31 50", "line 2, 4 14 20: 20 is left over"),
        ("Ladders: (4, 14), (9, 3", "cut short"),
        ('"4","14"\n"88","2', "cut short"),
        ("| 4 | 14 |\n| 88 | 2", "cut short"),
        ('{"4": 14, "4": 20}', "also starts on 4"),
        ("a: &a [4, 14]\nladders: [*a, *a]", '"&" is not understood'),
        ("[snakes]\n16 = -10", "line 2, 16 = -10: this looks like a distance"),
        ("16 -10", "a distance"),
        ("4 up 10", "a distance"),
        ("square,offset\n4,10", "line 1, square,offset: this looks like a distance"),
        ("14 <- 4", '"<" is not understood'),
        ("Laders: 4 to 14", "line 1, Laders: 4 to 14: it is neither a link nor a heading"),
        ("four = 14", '"four" is not understood'),
        ("Ours\nLader from 4\n9 31", '"lader" is not understood'),
        ("4 to fourteen", '"fourteen" is not understood'),
        ("4 fourteen\n9 31", '"fourteen" is not understood'),
        ("4 14\nfour to nine", "line 2, four to nine: it is neither a link nor a heading"),
        ("4 14\nMiss a turn:\n7, 21", "line 2"),
        ("sise = 30\n4 14", "line 1"),
        ("sise: 30\n4 14", "line 1"),
        ("[ladders]\n4 = 14.5", "a square is a whole number"),
        ("size = 10", "line 1, size = 10: a board has 20 to 144 squares, not 10"),
        ("size = 30\ncolumns = 3", "line 2, columns = 3: a board has 4 to 12 columns"),
        ("size = big", "it must be a whole number, as in size = 30"),
        ("size = 30.5", "it must be a whole number"),
        ("size = 6x5", "write size = 30 and columns = 6"),
        ("size = 30\nsquares = 36", "line 2, squares = 36: size = 30 is given already"),
        ("size = 30\ncolumns = 6\nrows = 6", "rows = 6, which needs a size or columns that fit"),
        ("size = 6x6\ncolumns = 5", "line 2"),
        ("[ladders]\n4 = " + "9" * 5000, "line 2 is over 2,000 characters"),
        ("[ladders]\n4 = " + "[\n" * 5000, "cut short"),
        ('name = "\\u001b[2J"', "control character"),
        ("4 14\n\x1b]2J" + " " * 200, "line 2, ?]2J"),
        (b"4 14\n\1\2\3", "not plain text"),
        ("# Nothing yet\n", "it is empty"),
        ("Dear diary", "it has no board in it"),
        (b"PK\x03\x04\x14", "save it as a .txt or .csv file"),
        ("\n" * (LARGEST_BOARD_FILE + 1), "too large"),
    ],
    ids=brief,
)
def test_a_bad_board_is_refused_naming_the_file_the_line_and_the_cause(load, text, message):
    with pytest.raises(BoardError, match=r"ours\.toml: ") as raised:
        load(text)
    assert message in str(raised.value)
    assert str(raised.value).isprintable()


@pytest.mark.parametrize(
    ("content", "notice"),
    [
        ("3 22\n27 1", "stop at 27, but it gives no size, so it has 100 squares"),
        ("3 22\n27 1", "size = 30"),
        ("[ladders]\n[snakes]", "it has no snake or ladder"),
        ("name = Zoë\n4 94".encode("cp1252"), 'Windows-1252; if the name "Zoë" looks wrong'),
        ("4 94\nname = Zoë".encode("cp1252"), 'Windows-1252; if the name "Zoë" looks wrong'),
    ],
    ids=brief,
)
def test_a_doubtful_board_is_read_with_a_notice(read, content, notice):
    [given] = read(content).notices
    assert given.startswith("ours.toml: ")
    assert notice in given


@pytest.mark.parametrize(
    "content",
    ["size = 100\n3 22", "name = Zoë\n4 94", "# Zoë\n4 94".encode("cp1252")],
    ids=brief,
)
def test_a_sure_board_has_no_notice(read, content):
    assert read(content).notices == ()


@pytest.mark.parametrize("suffix", [".json", ".txt", ".yaml"])
@pytest.mark.parametrize("indent", [None, 1])
def test_json_that_is_cut_short_anywhere_is_refused(read, suffix, indent):
    text = json.dumps({"ladders": [[4, 14]], "snakes": [[97, 6], [88, 24]]}, indent=indent)
    for size in range(1, len(text)):
        with pytest.raises(BoardError):
            read(text[:size], suffix)
    with pytest.raises(BoardError, match=r"cut short|end of stream|stream end"):
        read(text[: text.index("24") + 1], suffix)


@pytest.mark.parametrize(
    ("suffix", "text", "message"),
    [
        (
            ".json",
            '{"ladders": [[4, 14]]\n"snakes" [[9, 3], [7]]}',
            "line 2, column 1: it is not JSON",
        ),
        (".json", "\n", "it is empty"),
        (".yaml", "ladders:\n  - from: 4\n   to: 14", "it is not YAML: .* line 3"),
        (".yml", "ladders:\n  - from: 4\n    to: 14\n  - from: 9", "line 4, .* 9 is left over"),
    ],
)
def test_a_file_gets_the_message_of_its_own_parser(read, suffix, text, message):
    with pytest.raises(BoardError, match=message):
        read(text, suffix)


def test_a_name_has_the_escapes_of_its_format(read):
    assert read('{"name": "\\ud83d\\udc0d"}', ".json").board.name == "🐍"
    assert read('name: "Zo\\xEB"\n4: 14', ".yaml").board.name == "Zoë"


def test_a_first_pair_that_is_tied_or_counts_nothing_is_a_link(load):
    for first in ("2 = 3", "2,4"):
        assert len(load(f"{first}\n5,40 12,77\n90,33 64,8 55,20").links) == 6


def test_a_long_name_is_shortened(load):
    assert len(load(f'name = "{"x" * 500}"').name) == LONGEST_BOARD_NAME


def test_a_name_is_called_a_board_only_once():
    assert (str(board_label("long")), board_label("Gran's Board")) == ("long board", "Gran's Board")


def test_snakes_and_chutes_may_both_be_there_and_share_an_end(load):
    board = load("[snakes]\n50 = 10\n[chutes]\n30 = 10")
    assert board.snakes == ((30, 10), (50, 10))
    assert board.live(flipped=True)[10].end == 30


@pytest.mark.parametrize("board", [CLASSIC, Board(name='"A" \\ #1 “小”', size=21, columns=12)])
def test_a_written_board_reads_back(load, board):
    assert load(board_text(board)) == board


def test_the_samples_and_the_shipped_files_are_boards_that_need_no_notice():
    paths = [*SAMPLES.iterdir(), *SHIPPED_FOLDER.iterdir()]
    readings = {path.stem: open_board(str(path), 0) for path in paths}
    assert not any(reading.notices for reading in readings.values())
    assert readings["classic"].board.links == CLASSIC.links
    assert readings["playground"].board.live(flipped=True)[33].end == 53


@pytest.mark.parametrize(
    "more", [{"id": "a"}, {"id": 7}, {"colour": "#ff0000", "label": "Big 1", "shown": True}]
)
@pytest.mark.parametrize("start", ["from", "square"])
def test_keys_that_hold_no_square_are_passed_over(load, more, start):
    more = {key: value for key, value in more.items() if start == "from" or key != "label"}
    snake, ladder = more | {start: 41, "to": 3}, {start: 6, "to": 52} | more
    text = json.dumps({"id": 3, "theme": "jungle", "snakes": [snake], "ladders": [ladder]})
    assert load(text) == Board(name="ours", snakes={41: 3}, ladders={6: 52})


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Board 64; snakes: 61→9; ladders: 3→20", '"Board 64" could be a size or a name'),
        ("snakes: 61→9, 50; ladders: 3→20", "50 is left over"),
        ('{"4": 14, "nine": "thirty"}', "neither a link nor a heading"),
    ],
)
def test_the_part_that_is_at_fault_is_the_one_blamed(load, text, cause):
    with pytest.raises(BoardError, match=cause):
        load(text)
