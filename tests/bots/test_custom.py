"""Users' own bots: loading them, and naming what they did wrong."""

import sys

import pytest

from snakes_uno_tui import Luck, Move, view_for
from snakes_uno_tui.bots.roster import BotError, ask, make_bot
from tests.states import table

VIEW = view_for(table("B1 G2", "R1"), 0)


def choosing(body):
    return f"class Mine:\n    def choose(self, view, luck):\n        {body}\n"


@pytest.fixture
def answer(tmp_path, monkeypatch):
    """Save a source as my bot.py in the current folder, and ask its bot for a move."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())

    def answer(source, name="my bot.py:Mine"):
        (tmp_path / "my bot.py").write_text(source, encoding="utf-8")
        return ask(make_bot(name), name, VIEW, Luck(1))

    return answer


def test_a_bot_may_answer_in_notation(answer):
    assert answer(choosing("return 'B1 G2'")) == Move.parse("B1 G2")


def test_the_file_is_an_ordinary_module(answer, tmp_path):
    (tmp_path / "beside_my_bot.py").write_text("MOVE = 'B1'")
    source = (
        "\ufefffrom __future__ import annotations\n"
        "import dataclasses, beside_my_bot\n"
        f"@dataclasses.dataclass\n{choosing('return self.move')}"
        "    move: str = beside_my_bot.MOVE\n"
        "if __name__ == '__main__': raise SystemExit\n"
    )
    assert str(answer(source)) == "B1"


def test_the_file_runs_once_and_each_bot_is_new(answer, capsys):
    answer("print('loaded')\n" + choosing("return 'B1'"))
    assert make_bot("my bot.py:Mine") is not make_bot("./my bot.py:Mine")
    assert capsys.readouterr().out == "loaded\n"


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("x = 1\ndef (", "loading the file raised SyntaxError: invalid syntax (my bot.py, line 2)"),
        ("\0", "null bytes"),
        ("import nowhere", "No module named 'nowhere' (my bot.py, line 1)"),
        ("import sys; sys.exit(0)", "loading the file raised SystemExit: 0"),
        ("class Mine: pass", "no class Mine with a method choose(self, view, luck); add one"),
        ("def Mine(view, luck): pass", "no class Mine"),
        (choosing("pass").replace("Mine", "Other"), "it has Other"),
        (choosing("pass") + "    def __init__(self, depth): pass", "Mine() raised TypeError"),
        (choosing("1 / 0"), "raised ZeroDivisionError: division by zero (my bot.py, line 3)"),
        (choosing("raise SystemExit"), "raised SystemExit (my bot.py, line 3)"),
        (
            choosing("view.count(9)"),
            "raised ValueError: there is no seat 9: they run from 0 to 1 (my bot.py, line",
        ),
        (choosing("pass"), "returned None; it must return one of legal_moves(view)"),
        (choosing("return 'blue one'"), "'blue one' is not a move"),
        (choosing("return 'G2'"), "the illegal move G2: Green 2 does not match Blue or 8."),
    ],
)
def test_a_faulty_bot_is_named_with_the_cause(answer, source, cause):
    with pytest.raises(BotError, match=r"^bot my bot\.py:Mine") as caught:
        answer(source)
    assert cause in str(caught.value)


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("clever", "there is no bot 'clever'; choose from random, easy"),
        ("my bot.py", "as path/to/file.py:Name"),
        ("my bot.py:", "as path/to/file.py:Name"),
        ("gone.py:Mine", "there is no file gone.py"),
        (".:Mine", "there is no file ."),
    ],
)
def test_a_bad_name_says_how_to_name_a_bot(answer, name, cause):
    with pytest.raises(BotError) as caught:
        answer(choosing("pass"), name)
    assert cause in str(caught.value)


def test_ctrl_c_is_not_the_bots_fault(answer):
    with pytest.raises(KeyboardInterrupt):
        answer(choosing("raise KeyboardInterrupt"))
