import pytest

from snakes_uno_tui import Setup
from snakes_uno_tui.match.plan import Plan, Player
from snakes_uno_tui.match.seating import parse_players
from snakes_uno_tui.text.errors import explain
from snakes_uno_tui.text.printable import printable


def plan_for(*names, **keys):
    return Plan(setup=Setup(), players=[{"name": name} for name in names], seed=1, **keys)


@pytest.mark.parametrize("name", ["Ana", "Zoë", "李雷", "[/]", "x" * 16])
def test_a_name_is_any_short_printable_text(name):
    assert Player(name=f"  {name} ").name == name


@pytest.mark.parametrize(
    ("names", "cause"),
    [
        (["Ana", " "], "a player needs a name"),
        (["Ana", "\u200b"], "a player needs a name"),
        (["Ana", "\u3164\u0301"], "a player needs a name"),
        (["Ana", "x" * 17], "over 16 characters"),
        (["Ana", "B\x1b[2J"], "has a control character"),
        (["Ana", "B\nen"], "has a control character"),
        (["Ana", "B\u202een"], "has a control character"),
        (["Ana", "ANA"], "two players are called Ana"),
        (["Ana"], "2 seats cannot take 1 players"),
    ],
)
def test_a_bad_plan_is_refused_with_a_cause_that_is_safe_to_print(names, cause):
    with pytest.raises(ValueError, match="Plan") as caught:
        plan_for(*names)
    said = explain(caught.value)
    assert cause in said
    assert printable(said) == said


def test_printable_replaces_only_what_could_command_a_terminal():
    assert printable("Zoë\x1b[2J\x9b\u2028\ud800") == "Zoë?[2J???"


def test_the_people_are_the_seats_without_a_bot():
    players = [Player(name="Bo", bot="easy"), Player(name="Ana"), Player(name="Ben")]
    assert Plan(setup=Setup(seats=3), players=players, seed=1).people == (1, 2)


def test_a_rematch_is_a_real_game_on_a_new_deal():
    plan = plan_for("Ana", "Ben", practice=True, open_hands=True)
    again = plan.rematch(2)
    assert (again.seed, again.practice) == (2, False)
    assert (again.setup, again.players, again.open_hands) == (plan.setup, plan.players, True)


def test_a_plain_bot_is_the_default_bot_and_a_plain_level_is_a_person():
    players = parse_players(["bot", "Bot", "hard"])
    assert [player.bot for player in players] == ["medium", "medium", None]
