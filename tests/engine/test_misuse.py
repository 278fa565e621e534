"""A slip in calling the public API gets an error that names it, never a wrong result."""

import pytest

from snakes_uno_tui import (
    Card,
    Colour,
    IllegalMoveError,
    Luck,
    Move,
    Setup,
    UnreadableMoveError,
    apply,
    deal,
    event_for,
    foresee,
    legal_moves,
    view_for,
)
from snakes_uno_tui.engine.board import CLASSIC
from snakes_uno_tui.engine.setup import Game, Rule
from tests.states import table

STATE = table("B3 R8", "G2")
VIEW, STEP = view_for(STATE, 0), apply(STATE, "B3")


@pytest.mark.parametrize(
    ("call", "error", "cause"),
    [
        ((view_for, STATE, 5), ValueError, "there is no seat 5: they run from 0 to 1"),
        ((view_for, STATE, [0, 2]), ValueError, "there is no seat 2"),
        ((view_for, STATE, -1), ValueError, "there is no seat -1"),
        ((view_for, STATE, None), TypeError, "a seat's number, .* not NoneType"),
        ((view_for, STATE, "0"), TypeError, "a seat's number, .* not str"),
        ((view_for, STATE, True), TypeError, "a seat's number, .* not bool"),
        ((view_for, STATE, 1.0), TypeError, "a seat's number, .* not float"),
        ((view_for, VIEW, 0), TypeError, "a State, not View"),
        ((event_for, STEP.events[0], -1), ValueError, "there is no seat -1"),
        ((event_for, STEP.events, 0), TypeError, "an event .* not tuple"),
        ((apply, VIEW, "B3"), TypeError, "a State, .* not View"),
        ((apply, STEP, "B3"), TypeError, "a State, .* not Step"),
        ((apply, STATE, None), TypeError, "a Move or its notation, not NoneType"),
        ((apply, STATE, ["B3"]), TypeError, "a Move or its notation, not list"),
        ((legal_moves, STEP), TypeError, "a State or a View, not Step"),
        ((foresee, STEP, "B3"), TypeError, "a State or a View, not Step"),
        ((foresee, VIEW, "b3"), UnreadableMoveError, "is not a move"),
        ((foresee, VIEW, "R8@2"), IllegalMoveError, "no seat 2"),
        ((deal, Setup(), 1.0), TypeError, "the seed, not float"),
        ((deal, Setup(), True), TypeError, "the seed, not bool"),
        ((deal, Setup(), None), TypeError, "the seed, not NoneType"),
        ((deal, "uno", 1), TypeError, "a Setup, not str"),
        ((STATE.count, 2), ValueError, "there is no seat 2"),
        ((VIEW.count, 2), ValueError, "there is no seat 2"),
        ((Luck().below, 0), ValueError, "below 0"),
        ((Luck().choice, []), ValueError, "nothing to choose from"),
    ],
)
def test_a_slip_is_named(call, error, cause):
    function, *arguments = call
    with pytest.raises(error, match=cause):
        function(*arguments)


def test_foresee_takes_notation():
    assert foresee(VIEW, "B3") == foresee(VIEW, Move.parse("B3"))
    assert foresee(VIEW, "B3").squares == (3, 0)


def test_seats_may_come_from_an_iterator():
    assert view_for(STATE, reversed(range(2))) == view_for(STATE, {0, 1})


@pytest.mark.parametrize(
    ("value", "name"),
    [
        *((Card.G7, "points"), (Card.W, "colour"), (Card.G7, "mine"), (Colour.RED, "mine")),
        *((Rule.BOUNCE, "game"), (Game.UNO, "facts"), (CLASSIC, "links"), (CLASSIC, "size")),
    ],
)
def test_what_every_game_shares_cannot_be_changed(value, name):
    with pytest.raises((AttributeError, ValueError)):
        setattr(value, name, 99)
    with pytest.raises((AttributeError, ValueError)):
        delattr(value, name)
    assert getattr(value, name, None) != 99
