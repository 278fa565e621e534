import pytest

from snakes_uno_tui import Move, apply
from snakes_uno_tui.engine.board import CLASSIC
from snakes_uno_tui.engine.setup import Rule
from snakes_uno_tui.match.playthrough import TURN_CAP
from tests.docs.pages import Page, quoted
from tests.states import table

PAGE = Page("rules.md")


@pytest.mark.parametrize("row", PAGE.rows("Squares"), ids=lambda row: row[2])
def test_an_example_play(row):
    before, board, play, after, _ = row
    move = Move.parse(play.strip("`"))
    keys = {"squares": list(map(int, before.split())), "flipped": board == "flipped"}
    state = table(" ".join(move.cards), "", top="W", colour=move.cards[0].colour, **keys)
    assert " ".join(map(str, apply(state, move).state.squares)) == after


def test_the_board_is_the_classic_one():
    for kind, links in PAGE.rows("Kind"):
        assert links == ", ".join(f"{a}→{b}" for a, b in getattr(CLASSIC, kind.lower()))


def test_every_house_rule_is_explained_and_the_cap_is_stated():
    listed = [(name, game) for name, game, _ in PAGE.rows("Name")]
    assert listed == [(f"`{rule}`", rule.game) for rule in Rule]
    assert f"after {TURN_CAP:,} turns" in PAGE.text


def test_the_examples_of_notation_are_moves():
    for cell, _ in PAGE.rows("Move"):
        [text] = quoted(cell)
        assert str(Move.parse(text)) == text
