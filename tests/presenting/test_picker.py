import pytest

from snakes_uno_tui import Colour, Move, legal_moves, view_for
from snakes_uno_tui.engine.moves import IllegalMoveError
from snakes_uno_tui.presenting.picker import Picker
from tests.states import table


def picker_for(*hands, **keys):
    return Picker.begin(view_for(table(*hands, **keys), 0))


def test_a_hint_leads_to_its_own_move():
    picker = picker_for("R8 R3 W B1", "B5", "B6")
    for move in legal_moves(picker.view):
        advised = picker.advised(move).confirm()
        while advised.question:
            advised = advised.answer(advised.choice)
        assert advised.move == move


def test_a_hint_that_calls_uno_makes_the_call():
    picker = picker_for("B1 G2", "B5", game="uno", rules=["call-uno"])
    assert picker.advised(Move.parse("B1!")).confirm().move == Move.parse("B1!")


def test_a_target_question_opens_with_nothing_chosen_unless_a_hint_chose():
    picker = picker_for("R8", "B5", "B6", squares=[90, 10, 88]).toggle()
    asked = picker.confirm()
    assert (asked.question.options, asked.choice) == ((1, 2, 0), None)
    with pytest.raises(IllegalMoveError, match="Choose a player"):
        asked.gone_on()
    assert (asked.step(1).choice, asked.step(-1).choice) == (0, 2)
    for advised in (
        asked.advised(Move.parse("R8@1")),
        picker.advised(Move.parse("R8@1")).confirm(),
    ):
        assert advised.gone_on().move == Move.parse("R8@1")


def test_a_hint_adds_to_the_picked_cards_but_never_replaces_them():
    picker = picker_for("R8 B1 B2", "B5").toggle()
    assert picker.advised(Move.parse("B1 B2")) == picker
    assert picker.advised(Move.parse("R8@1 B2")).cards == ("R8", "B2")
    assert picker.confirm().advised(Move.parse("R8@1 B2")) == picker.confirm()


def test_a_hints_target_is_forgotten_when_the_cards_change():
    picker = picker_for("R8 R1", "B5").advised(Move.parse("R8@1 R1@1"))
    assert picker.back().confirm().choice is None


def test_the_default_colour_is_the_one_most_held():
    picker = picker_for("R1 G1 G2 W4", "B5").toggle().confirm()
    assert picker.question.options[picker.choice] is Colour.GREEN


def test_back_undoes_one_choice_at_a_time():
    start = picker_for("R8 W", "B5")
    picker = start.toggle().step(1).toggle().confirm().answer(1).answer(0)
    steps = []
    while picker.picked:
        picker = picker.back()
        steps.append((picker.answers, len(picker.picked)))
    assert steps == [((0,), 2), ((), 2), (None, 2), (None, 1), (None, 0)]


def test_putting_back_the_first_card_keeps_the_second_only_if_it_matches():
    picker = picker_for("R1 B1 B2", "B5").point_at(1).toggle()
    assert picker.point_at(2).toggle().point_at(1).toggle().cards == ("B2",)
    assert picker.point_at(0).toggle().point_at(1).toggle().cards == ()


def test_a_digit_goes_round_the_cards_of_that_number():
    picker = picker_for("R1 G2 B1", "B5")
    assert [picker.jump("1").cursor, picker.jump("1").jump("1").cursor] == [0, 2]
