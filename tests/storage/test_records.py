import codecs
import os
import re

import pytest

from snakes_uno_tui import Board, legal_moves
from snakes_uno_tui.bots.roster import DEFAULT_BOT
from snakes_uno_tui.match.bot_seats import BotSeats
from snakes_uno_tui.match.plan import Player
from snakes_uno_tui.match.playthrough import Playthrough
from snakes_uno_tui.storage.record_format import LARGEST_RECORD
from snakes_uno_tui.storage.records import RecordError, parse_record, read_record
from tests.storage.games import FIXTURES, edit, finished_game, new_game, posix_only, saved

SNAKES = FIXTURES / "snakes-v1.jsonl"


def hands_of(state):
    return [" ".join(sorted(hand)) for hand in state.hands]


# These files stand for every record that players have. Never write them again.
def test_the_first_snakes_record_always_opens():
    playthrough = read_record(SNAKES).playthrough
    end = playthrough.state
    assert [player.name for player in playthrough.plan.players] == ["Zoë", "Sam", "Robo"]
    assert (playthrough.plan.setup.board.name, playthrough.plan.setup.rules) == (
        "Playground",
        {"bounce"},
    )
    assert (end.turn_number, end.winner, end.squares, end.flipped) == (68, 0, (100, 74, 74), True)
    assert hands_of(end) == ["YD", "B2 B6 B9 YR", "Y2 YD"]
    assert (end.top, " ".join(end.draw[:5])) == ("B5", "R2 B6 RS RS B8")


def test_the_first_uno_record_always_opens():
    playthrough = read_record(FIXTURES / "uno-v1.jsonl").playthrough
    end = playthrough.state
    assert playthrough.plan.setup.rules == {"stacking", "play-drawn"}
    assert (len(playthrough.moves), end.turn_number, end.winner) == (157, 142, 2)
    assert hands_of(end)[0] == "GR R1 R4 R7 R8 R9 W4 Y8"
    assert (end.top, " ".join(end.draw[:5])) == ("B6", "YS B7 GS RD G2")


def test_a_record_with_a_small_board_and_a_match_always_opens():
    game = read_record(FIXTURES / "snakes-v2.jsonl").playthrough
    board, score = game.plan.setup.board, game.score
    assert (board.size, board.columns, game.state.squares) == (30, 5, (30, 25, 27))
    assert (str(score.goal), score.game_number, score.totals) == ("first to 2 wins", 2, (1, 0, 1))


def test_a_record_with_the_official_rules_and_points_always_opens():
    game = read_record(FIXTURES / "uno-v2.jsonl").playthrough
    assert {"catch", "challenge"} <= set(map(str, game.moves))
    assert (game.plan.score.totals, game.score.totals, hands_of(game.state)) == (
        (0, 173, 0),
        (0, 387, 0),
        ["G3 GD GS R1 R3 R4 R9 RR Y3 Y8 Y8", "", "B9 G7 G8 R0 R2 R3 R4 RS RS Y2 YD YD"],
    )


def test_a_record_with_aided_moves_always_opens():
    game = read_record(FIXTURES / "snakes-v3.jsonl").playthrough
    assert (game.aids, game.state.squares) == ({0: "hint", 2: "stand-in", 42: "hint"}, (30, 25, 27))


def test_aids_are_kept_by_a_record_and_by_practice():
    playthrough = new_game()
    for aid in (None, "hint", None, "stand-in"):
        playthrough.play(legal_moves(playthrough.state)[0], aid)
    opened = read_record(saved(playthrough)).playthrough
    assert opened.aids == {1: "hint", 3: "stand-in"}
    assert opened.practice_from(3).aids == {1: "hint"}


def test_a_name_that_shows_as_nothing_does_not_stop_an_old_record():
    record = parse_record(SNAKES, SNAKES.read_bytes().replace(b"Sam", "\u200b".encode()))
    assert [player.name for player in record.playthrough.plan.players] == [
        "Zoë",
        "Player 2",
        "Robo",
    ]


@pytest.mark.parametrize(
    "keys",
    [
        {"board": Board(name="Ours", ladders={3: 20}, snakes={90: 70}), "rules": ["any-finish"]},
        {"board": Board(name="Bare"), "seed": -(10**30), "practice": True},
        {"game": "uno", "rules": ["play-drawn", "stacking"]},
        {"board": Board(name="Large", size=144, columns=10)},
        {"players": (Player(name='"}{[/]\\', token=7), Player(name="小明"))},
    ],
)
def test_a_record_gives_back_the_plan_and_the_game(keys):
    playthrough = new_game(12, **keys)
    record = read_record(saved(playthrough))
    assert (record.playthrough.plan, record.playthrough.states) == (
        playthrough.plan,
        playthrough.states,
    )
    assert (record.cut_short, record.notices) == (False, [])


def test_the_table_options_are_kept():
    plan = new_game().plan.changed(open_hands=True, reminder=False)
    assert read_record(saved(Playthrough(plan))).playthrough.plan == plan


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.replace("\n", "\r").encode(),
        lambda text: codecs.BOM_UTF8 + text.encode(),
        lambda text: text.encode("utf-16"),
        lambda text: text.encode("utf-16-be"),
        lambda text: f"\n{text}\n \r\n\n".encode(),
        lambda text: text.replace("\n", " \n\n").encode(),
        lambda text: text.rstrip().encode(),
    ],
)
def test_a_record_that_came_through_windows_or_mail_opens_as_the_clean_one(resave):
    record = parse_record(SNAKES, resave(SNAKES.read_text(encoding="utf-8")))
    assert (record.playthrough.state, record.notices) == (read_record(SNAKES).playthrough.state, [])


def test_a_cut_at_any_byte_gives_exactly_the_whole_moves_before_it():
    playthrough = new_game(5, players=(Player(name="Zoë"), Player(name="小明")))
    path = saved(playthrough)
    data = path.read_bytes()
    ends = [found.start() for found in re.finditer(b"\n", data)]
    for size in range(1, ends[0]):
        with pytest.raises(RecordError, match="cut short"):
            parse_record(path, data[:size])
    for size in range(ends[0], len(data) + 1):
        record = parse_record(path, data[:size])
        assert record.playthrough.moves == playthrough.moves[: sum(end <= size for end in ends[1:])]
        assert record.cut_short == (size not in ends and size - 1 not in ends)
        assert any("cut short" in notice for notice in record.notices) == record.cut_short


@pytest.mark.parametrize("tail", [b'{"turn": 4, "se\r\n\r\n', b"\0" * 50, b'{"tu\xc3'])
def test_what_a_crash_or_a_mailer_leaves_at_the_end_counts_as_a_cut(tail):
    path = saved(new_game(3))
    record = parse_record(path, path.read_bytes() + tail)
    assert (len(record.playthrough.moves), record.cut_short) == (3, True)


def refusal_of(path):
    with pytest.raises(RecordError) as raised:
        read_record(path)
    message = str(raised.value)
    assert message.startswith(f"{path}: ")
    assert message.isprintable()
    assert len(message) < len(str(path)) + 250
    return message


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (codecs.BOM_UTF8 + b"\r\n", "empty"),
        (b"Dear Ann,\n", "not a record"),
        (b'{"game": "snakes"}\n', "not a record"),
        (b"[1, 2]\n", "not a record"),
        (b"[" * 100_000, "not a record"),
        (b"\x89PNG\r\n\x1a\n", "line 1 is not UTF-8"),
        (b"\n" * (LARGEST_RECORD + 1), "too large"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_is_no_record_is_refused(tmp_path, data, cause):
    path = tmp_path / "bad.jsonl"
    path.write_bytes(data)
    assert cause in refusal_of(path)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"version": 4', '"version": 5', "newer version"),
        ('"version": 4', '"version": true', "no valid version"),
        ('"seed": 1', '"sead": 1', "seed: Field required"),
        ('"seed": 1', '"seed": 1, "seed": 2', "'seed' is given twice"),
        ('"seed": 1', '"seed": ' + "9" * 5000, "far too long"),
        ('"seed": 1', '"seed": ' + "[" * 100_000, "nested too deeply"),
        ('"Ann"', '"\\u001b[2J"', "control character"),
        ('"Ann"', '"robo"', "two players are called"),
        ('"classic"', '"\\u001b]0;x"', "control character"),
        ('"board"', '"bored"', "board is missing"),
        ("[4, 14]", "[4, 140]", "off the board"),
        ('"rules": []', '"rules": ["stacking"]', "stacking is a rule of uno"),
        ('"move": "', '"move": "W4 W4 ', "line 2: W4 W4"),
        ('"move": "', '"move": "\\u001b[2J', "is not a move"),
        ('"turn": 2,', '"turn": 3,', "line 3: turn 2"),
        ('"turn": 2,', '"turn": 2, "aid": "luck",', "line 3 is damaged: aid"),
        ('"turn": 2,', '"turn": 2', "line 3 is damaged"),
        ('"turn": 2,', '"turn": 2, "winner": 0,', "the moves give it to nobody"),
    ],
    ids=lambda value: value[:20],
)
def test_an_edited_record_is_refused_with_the_cause_and_left_alone(old, new, cause):
    path = saved(new_game(4))
    edit(path, old, new)
    before = path.read_bytes()
    assert cause in refusal_of(path)
    assert path.read_bytes() == before


def test_a_move_after_the_end_is_refused():
    path = saved(finished_game())
    path.write_bytes(path.read_bytes() + b'{"turn": 1, "seat": 0, "move": "pass"}\n')
    assert "The game is over" in refusal_of(path)


@posix_only
def test_what_is_not_a_file_is_refused_without_waiting(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    assert "a pipe or a device" in refusal_of(tmp_path / "pipe")
    assert "a pipe or a device" in refusal_of(os.devnull)
    assert "a folder" in refusal_of(tmp_path)
    assert "No such file" in refusal_of(tmp_path / "missing")


@posix_only
def test_a_file_name_cannot_command_the_terminal(tmp_path):
    with pytest.raises(RecordError, match=r"\?\[2J\.jsonl"):
        read_record(tmp_path / "\x1b[2J.jsonl")


def test_a_record_never_loads_the_bot_that_it_names(tmp_path):
    code, trace = tmp_path / "b.py", tmp_path / "ran"
    code.write_text(f"open({str(trace)!r}, 'w')")
    players = (Player(name="Mine", bot=f"{code}:Mine"), Player(name="Odd", bot="\x1b\udcff"))
    record = read_record(saved(new_game(2, players=players)))
    record.playthrough.play(BotSeats(record.playthrough).thinking()())
    assert [player.bot for player in record.playthrough.plan.players] == [DEFAULT_BOT] * 2
    assert [notice.split()[0] for notice in record.notices] == ["Mine", "Odd"]
    assert all(notice.isprintable() for notice in record.notices)
    assert not trace.exists()
