import pytest

from snakes_uno_tui import Setup, view_for
from snakes_uno_tui.analysis.chances import chances
from tests.bots.games import SETUPS, bot_game
from tests.tables import table

PUBLIC, OPEN = (), (0, 1)


@pytest.mark.parametrize("name", SETUPS)
def test_any_view_gives_each_seat_a_share_of_one(name):
    setup = SETUPS[name]
    *states, last = bot_game(setup, 3, "medium")
    for state in states[::4]:
        for viewer in (PUBLIC, 1, range(setup.seats)):
            shares = chances(view_for(state, viewer))
            assert len(shares) == setup.seats
            assert sum(shares) == pytest.approx(1)
            assert all(0 < share < 1 for share in shares)
    assert chances(view_for(last, PUBLIC))[last.winner] == sum(chances(view_for(last, 0))) == 1


def test_hidden_cards_change_nothing_and_shown_ones_do():
    strong, weak = (table(hand, "Y1 Y2", squares=[94, 70]) for hand in ("B6 G1", "R7 G9"))
    assert chances(view_for(strong, PUBLIC)) == chances(view_for(weak, PUBLIC))
    assert chances(view_for(strong, 1)) == chances(view_for(weak, 1))
    assert chances(view_for(strong, OPEN))[0] > 0.9 > chances(view_for(weak, OPEN))[0]


def test_the_one_ahead_is_the_favourite():
    snakes = table("B1 B2 B3", "G1 G2 G3", squares=[5, 74])
    uno = table("B1 B2 B3 R1 R2 R3 Y1 Y2 Y3", "G1", game="uno")
    assert chances(view_for(snakes, PUBLIC))[1] > 0.6
    assert chances(view_for(uno, PUBLIC))[1] > 0.7


@pytest.mark.parametrize("game", ["snakes", "uno"])
def test_open_forecasts_beat_a_coin(game):
    errors = []
    for seed in range(30):
        *states, last = bot_game(Setup(game=game), seed, "medium")
        errors += [(1 - chances(view_for(state, OPEN))[last.winner]) ** 2 for state in states[::3]]
    assert sum(errors) / len(errors) < 0.23
