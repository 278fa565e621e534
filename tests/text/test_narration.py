import pytest

from snakes_uno_tui import Move, Setup, apply, event_for
from snakes_uno_tui.match.seating import parse_players
from snakes_uno_tui.presenting.happenings import gained
from snakes_uno_tui.text.narration import Narrator, as_text, told_move
from tests.states import table

PLAYERS = parse_players(["Ana", "Ben"])


def told(state, move, viewer=(), players=PLAYERS):
    events = [event_for(event, viewer) for event in apply(state, move).events]
    entries = Narrator(players, events, turn=0).entries
    return [as_text(players, entry.sentence) for entry in entries if entry.turn is None]


@pytest.mark.parametrize(
    ("squares", "move", "sentence"),
    [
        ([23, 0], "Y8 R3@0", "8 − 3: forward 5 to 28, climbs to 84"),
        ([8, 0], "Y8", "Forward 8 to 16, slides down to 6"),
        ([97, 0], "Y8", "Forward 8 would pass 100, so no move from 97"),
        ([5, 52], "R8@1 R3@1", "Ben, 8 + 3: back 11 to 41"),
        ([5, 3], "R8@1", "Ben: back 8 to the start"),
        ([5, 0], "R8@1", "Ben: no move from the start"),
        ([5, 0], "Y8 R8@0", "8 − 8: no move from 5"),
        ([5, 84], "BR", "Ben slips down the ladder from 84 to 28"),
        ([5, 0], "W@1=G", "Takes a card from Ben"),
        ([92, 0], "Y8", "Ana wins!"),
    ],
)
def test_a_move_is_told_with_its_arithmetic(squares, move, sentence):
    assert told(table("Y8 R3 R8 BR W", "B5", squares=squares), move)[-1] == sentence


@pytest.mark.parametrize(
    ("setup", "sentence"),
    [
        (Setup(), "Red 7 on Ben"),
        (Setup(game="uno", rules=["seven-zero"]), "Red 7 to swap with Ben"),
    ],
)
def test_a_seven_sends_back_on_a_board_and_swaps_in_uno(setup, sentence):
    assert as_text(PLAYERS, told_move(Move.parse("R7@1"), setup, PLAYERS, 0)) == sentence


@pytest.mark.parametrize(
    ("move", "seat", "sentence"),
    [
        ("R7@0", 0, "Red 7 on yourself"),
        ("R7@0", 1, "Red 7 on you"),
        ("W G4", 0, "Wild from nobody + Green 4"),
    ],
)
def test_a_move_says_whom_it_is_aimed_at(move, seat, sentence):
    players = parse_players(["You", "Ben"])
    assert as_text(players, told_move(Move.parse(move), Setup(), players, seat)) == sentence


def test_a_player_called_you_gets_the_right_verbs():
    players = parse_players(["You", "Ben"])
    lines = told(table("Y8", "B5", squares=[92, 0]), "Y8", players=players)
    assert (lines[0], lines[-1]) == ("You play Yellow 8", "You win!")


def test_drawing_to_a_match_is_one_line_and_secret():
    state = table("R1", "B5", game="uno", draw="G1 G2 B3", rules=["draw-to-match"])
    assert told(state, "draw") == ["Draws 3 cards"]
    assert told(state, "draw", viewer=0) == ["Draws Green 1 Green 2 Blue 3"]
    assert gained(apply(state, "draw").events, 0) == ["G1", "G2", "B3"]


def test_cards_drawn_across_a_reshuffle_are_counted_once():
    discard = "Y1 B8"
    state = table(
        "R1", "B5", game="uno", top=discard, draw="G1 G2", rest=1, rules=["draw-to-match"]
    )
    assert told(state, "draw") == [
        "Draws 2 cards",
        "The discards are shuffled into a new pile",
        "Draws 1 card: no more cards are left",
    ]


def test_paying_a_stacked_penalty_is_a_move_of_its_own():
    state, events = table("R1", "BD B5", game="uno", draw="G1 Y2 Y3", rules=["stacking"]), []
    for move in ("draw", "BD", "draw"):
        state, happened = apply(state, move)
        events += happened
    assert gained(events, 0) == ["Y2", "Y3"]


@pytest.mark.parametrize(
    ("rule", "move", "sentence"),
    [
        ("call-uno", "W4=R!", "Plays Wild Draw 4 as Red: Uno!"),
        ("challenge", "W4=R", "Ben must challenge or draw 4"),
        ("seven-zero", "B7@1", "Swaps hands with Ben"),
    ],
)
def test_a_play_under_a_house_rule(rule, move, sentence):
    assert sentence in told(table("W4 B7", "G5", game="uno", rules=[rule]), move)


def test_a_stack_that_can_be_challenged_is_one_line():
    state = table("W4 B7", "G5", game="uno", rules=["challenge", "stacking"])
    assert told(state, "W4=R")[1:] == ["Ben must answer, challenge or draw 4"]


def test_a_catch_is_told():
    state = table("G5 G6", "B7", game="uno", rules=["call-uno"], exposed=1)
    assert told(state, "catch") == ["Catches Ben: no call of Uno", "Ben draws 2 cards"]


def test_only_the_challengers_log_shows_the_hand():
    keys = {"top": "W4", "colour": "R", "penalty": 4, "bluff": True}
    state = table("G5", "B7 R1", game="uno", rules=["challenge"], **keys)
    public = ["Challenges Ben: it was a bluff", "Ben draws 4 cards"]
    assert told(state, "challenge") == public
    assert told(state, "challenge", viewer=0) == [public[0], "Ben shows Red 1 Blue 7", public[1]]


def test_an_empty_pile_is_explained():
    state = table("R1", "B5", game="uno", rest=1)
    assert told(state, "draw") == ["Draws nothing: no more cards are left"]
