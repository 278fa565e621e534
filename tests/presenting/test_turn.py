"""The contract between the rules and what a player is offered."""

from copy import copy
from itertools import cycle
from typing import get_args

import pytest

from snakes_uno_tui import Luck, Move, Setup, apply, legal_moves, view_for
from snakes_uno_tui.engine.setup import Game
from snakes_uno_tui.presenting.offer import Action, Verb
from snakes_uno_tui.presenting.turn import Turn
from snakes_uno_tui.text.prompts import CALLED
from tests.analysis.claims.play import english
from tests.mixes import allowed_mixes
from tests.states import table

DECISIONS = 2


def turn_at(state, **options):
    return Turn(view_for(state, state.turn), **options)


def reachable(turn, actions=lambda turn: turn.offer().actions):
    """Every move that some run of presses on what is offered can make."""
    moves, seen, waiting = set(), {(turn.picker, turn.preview)}, [turn]
    while waiting:
        turn = waiting.pop()
        for action in actions(turn):
            after = copy(turn)
            if move := after.act(action):
                moves.add(move)
            elif (after.picker, after.preview) not in seen:
                seen.add((after.picker, after.preview))
                waiting.append(after)
    return moves


def every_action(turn):
    """Whether or not it is on offer, with numbers just out of range too."""
    view = turn.view
    numbers = {
        "card": range(-1, len(view.hand) + 1),
        "answer": range(-1, 5),
        "aim": range(-1, view.setup.seats + 1),
        "reach": [-1, 0, *list(turn.offer().reach)[:2]],
        "step": (-1, 1),
        "jump": (5, 9),
    }
    return [Action(verb, number) for verb in get_args(Verb) for number in numbers.get(verb, [0])]


def eventful(setup, luck):
    """Hands of two or three, from so few kinds of card that twins and house rules come up."""
    cards = luck.shuffled(["B5", "B5", "B7", "B7", "B0", "BD", "BD", "R5", "R5", "W", "W4", "W4"])
    hands = [" ".join(cards[seat * 3 :][: 2 + luck.below(2)]) for seat in range(setup.seats)]
    state = table(*hands, game=setup.game, rules=setup.rules)
    return state.changed(draw=luck.shuffled(state.draw))


@pytest.mark.parametrize("game", Game)
def test_the_offer_reaches_exactly_the_legal_moves_under_every_mix_of_rules(game):
    luck, met = Luck("offer", game), set()
    for mix, seats in zip(allowed_mixes(game), cycle((2, 3, 3))):
        state = eventful(Setup(game=game, seats=seats, rules=mix), luck)
        for _ in range(DECISIONS):
            legal = legal_moves(state)
            assert reachable(turn_at(state, touch=luck.below(2), hints=False)) == set(legal)
            met.update(map(str, legal))
            if (state := apply(state, luck.choice(legal)).state).winner is not None:
                break
    if game is Game.UNO:
        assert met >= {"draw", "pass", "catch", "challenge", "B5!", "B7@1", "W4=R", "B5 B5!"}


POSITIONS = {
    "two reds and a wild": lambda: table("B1 R5 W", "B5", "G2", squares=[3, 10, 0]),
    "no match": lambda: table("G1 G2", "B5"),
    "an empty hand": lambda: table("", "B5"),
    "plain uno": lambda: table("B1 W R2", "B5", game="uno"),
    "every button": lambda: table(
        "B5 B5 B7", "R5", "G1 G2", game="uno", rules=["pairs", "official", "seven-zero"], exposed=1
    ),
    "a drawn card": lambda: table("W R2", "B5", game="uno", rules=["official"], drawn="W"),
    "a challenge": lambda: table(
        "W4 R2",
        "B5",
        game="uno",
        rules=["official", "stacking"],
        top="W4",
        colour="B",
        penalty=4,
        bluff=True,
    ),
}


@pytest.mark.parametrize("touch", [False, True])
@pytest.mark.parametrize("position", POSITIONS)
def test_any_action_in_any_state_of_a_turn_leads_only_to_legal_moves(position, touch):
    state = POSITIONS[position]()
    assert reachable(turn_at(state, touch=touch), every_action) == set(legal_moves(state))


@pytest.mark.parametrize("touch", [False, True])
@pytest.mark.parametrize("first", ["call", "catch"])
def test_a_call_stands_until_the_card_is_laid(touch, first):
    state = table("B1 R2", "B5", game="uno", rules=["call-uno"], exposed=1)
    turn = turn_at(state, touch=touch)
    turn.act(Action("call"))
    if move := turn.act(Action(first)):
        turn = turn_at(apply(state, move).state, touch=touch, previous=turn)
    assert turn.offer().button("call").label == CALLED
    assert (turn.act(Action("card", 1)) or turn.act(Action("go"))) == Move.parse("B1!")
    assert not turn.missed_call


def test_a_call_does_not_outlast_its_turn():
    state = table("B1 R2", "B5 B6", game="uno", rules=["call-uno", "free-draw"])
    turn = turn_at(state)
    turn.act(Action("call"))
    following = turn_at(apply(state, turn.act(Action("idle"))).state, previous=turn)
    assert following.act(Action("go")) == Move.parse("B5")
    assert following.missed_call


def test_a_finger_plays_nothing_before_go():
    turn = turn_at(table("W B1", "B5", game="uno"), touch=True)
    for action in (Action("card", 0), Action("card", 1), Action("answer", 2)):
        assert turn.act(action) is None
    assert english(turn.offer().prompt) == "Which colour?"
    assert turn.act(Action("go")) == Move.parse("W=G")


@pytest.mark.parametrize("touch", [False, True])
def test_a_pair_is_built_beside_every_other_button(touch):
    state = table("B5 B5 B1", "R5", game="uno", rules=["pairs", "official"], exposed=1)
    turn = turn_at(state, touch=touch, hints=False)
    for action in (Action("card", 1), Action("card", 2)):
        assert turn.act(action) is None
    offer = turn.offer()
    assert {"Play", "Draw", "Catch", "Uno!"} <= {str(button.label) for button in offer.buttons}
    assert english(offer.prompt) == 'Ana\'s turn. Ben did not call "Uno". Catch them, or go on.'
    turn.act(Action("call"))
    assert turn.act(Action("go")) == Move.parse("B5 B5!")


def test_a_card_that_cannot_follow_the_picked_one_takes_its_place():
    turn = turn_at(table("B1 B5 B5", "R5", game="uno", rules=["pairs"]))
    assert turn.act(Action("card", 1)) is None
    assert turn.act(Action("card", 0)) == Move.parse("B1")
