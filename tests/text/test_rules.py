import pytest

from snakes_uno_tui import Board, Setup
from snakes_uno_tui.engine.setup import RULE_NAMES, Game
from snakes_uno_tui.text.language import listed
from snakes_uno_tui.text.rules import house_rules_on_offer, how_to_play
from tests.analysis.claims.play import english


def told(**setup):
    return english(listed(how_to_play(Setup(**setup))))


@pytest.mark.parametrize(
    ("rules", "aim"),
    [
        ([], "exactly on 30. Too many, and you stay put."),
        (["bounce"], "exactly on 30. Too many, and you bounce back."),
        (["any-finish"], "reach 30, or to pass it."),
    ],
)
def test_the_aim_follows_the_board_and_the_finish(rules, aim):
    assert aim in told(board=Board(name="small", size=30), rules=rules)


@pytest.mark.parametrize("claim", ["you must", "your turn ends", "Nobody has to call", "no reply"])
def test_what_a_house_rule_overrules_is_not_said(claim):
    assert claim in told(game="uno")
    assert claim not in told(game="uno", rules=["official"])


def test_every_name_of_a_rule_is_on_offer_under_its_own_game():
    assert [name for game in Game for name in house_rules_on_offer(game)] == list(RULE_NAMES)
