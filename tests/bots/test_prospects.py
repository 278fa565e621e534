"""The rough forecast of a go with unknown cards, against hands dealt by the engine."""

import pytest

from snakes_uno_tui import Card, Colour, Luck, Setup, foresee, legal_moves
from snakes_uno_tui.bots.prospects import SURE, prospect_of
from snakes_uno_tui.bots.route import route_for, spot_of
from tests.states import table


@pytest.mark.parametrize(("square", "cards"), [(50, 4), (97, 2), (97, 5)])
def test_the_chance_of_winning_at_once_is_near_the_truth(square, cards):
    luck, wins, deals = Luck(square, cards), 0, 120
    pile = [card for card in Setup().pack if card is not Card.B8]
    for _ in range(deals):
        state = table(" ".join(luck.shuffled(pile)[:cards]), "", squares=[square, 0])
        wins += any(foresee(state, move).winner == 0 for move in legal_moves(state))
    ahead = prospect_of(route_for(Setup()), spot_of(square, False), cards, Card.B8, Colour.BLUE)
    assert ahead.win / SURE == pytest.approx(wins / deals, abs=0.1)
