"""What the bots expect of a move, held to the engine under every set-up that it accepts."""

from collections import Counter

import pytest

from snakes_uno_tui import Luck, Move, apply, legal_moves, view_for
from snakes_uno_tui.bots.aftermath import aftermaths
from snakes_uno_tui.bots.route import spot_of
from snakes_uno_tui.engine.events import CardsDrawn, HandsPassed, HandsSwapped
from snakes_uno_tui.engine.setup import Game, Rule
from tests.bots.games import AWKWARD, every_setup, with_hands_of
from tests.engine.playing import of_kind
from tests.mixes import allowed_mixes
from tests.states import table


def check_against_the_engine(state, moves):
    view = view_for(state, state.turn)
    for move, aftermath in zip(moves, aftermaths(view, moves, view.hand), strict=True):
        real, events = apply(state, move)
        assert aftermath.winner == real.winner, move
        assert (aftermath.top, aftermath.colour) == (real.top, real.colour), move
        assert list(aftermath.spots) == [spot_of(square, real.flipped) for square in real.squares]
        gave_away = of_kind(HandsSwapped | HandsPassed, events)
        kept = Counter() if gave_away else Counter(state.hand) - Counter(move.cards)
        assert Counter(aftermath.known) == kept
        finds_bluff = move.action == "challenge" and state.bluff
        if real.winner is None and not draw_goes_on(state, move) and not finds_bluff:
            check_cards_and_turn(aftermath, real, of_kind(CardsDrawn, events))


def draw_goes_on(state, move):
    return move.action == "draw" and {Rule.PLAY_DRAWN, Rule.DRAW_TO_MATCH} & state.setup.rules


def check_cards_and_turn(aftermath, real, draws):
    counts = [len(hand) for hand in real.hands]
    for drawn in draws:
        # An aftermath stops before the next turn's draw, and trusts the piles not to run out.
        counts[drawn.seat] += -drawn.count if drawn.cause == "turn" else drawn.owed - drawn.count
    assert list(aftermath.counts) == counts
    assert (aftermath.direction, aftermath.penalty) == (real.direction, real.penalty)
    if real.setup.game is Game.SNAKES:
        assert aftermath.waits()[real.turn] == min(aftermath.waits())
    else:
        assert aftermath.turn == real.turn


@pytest.mark.parametrize("game", Game)
def test_aftermaths_agree_with_the_engine_under_every_setup(game):
    luck = Luck(game)
    for seed, setup in enumerate(every_setup(game)):
        # Short hands, so that a few moves reach the end of a game too.
        state = with_hands_of(3, setup, seed)
        for _ in range(5):
            moves = luck.shuffled(legal_moves(state))[:4]
            if moves:
                check_against_the_engine(state, moves)
                state = apply(state, moves[0]).state


@pytest.mark.parametrize("rules", list(allowed_mixes(Game.SNAKES)))
@pytest.mark.parametrize(
    ("squares", "flipped"), [([97, 93, 3], False), ([48, 53, 92], False), ([99, 90, 50], True)]
)
def test_aftermaths_agree_with_the_engine_near_the_goal(squares, flipped, rules):
    hands = "B2 B3 G5 R8 R3 BR GR BS GS W W", "Y1", ""
    state = table(*hands, board=AWKWARD, rules=rules, squares=squares, flipped=flipped)
    check_against_the_engine(state, legal_moves(state))


def test_a_hidden_hand_leaves_no_card_known():
    state = table("B3 BD", "G1")
    (aftermath,) = aftermaths(view_for(state, ()), [Move.parse("BD B3")], ())
    assert (aftermath.known, aftermath.counts, aftermath.spots) == (
        (),
        [2, 1],
        [spot_of(3, False), 0],
    )
