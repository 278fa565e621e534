import pytest

from snakes_uno_tui import Move, Setup, apply, event_for
from snakes_uno_tui.engine.account import Account
from snakes_uno_tui.engine.events import BotStoodIn
from snakes_uno_tui.presenting.happenings import gained
from snakes_uno_tui.text.cards import move_name
from snakes_uno_tui.text.narration import log_of, news_of
from tests.analysis.claims.play import english
from tests.states import table


def account_of(state, moves, viewer=()):
    events = []
    for move in moves.split(","):
        state, happened = apply(state, move)
        events += [event_for(event, viewer) for event in happened]
    return Account(0, 1, events)


def told(state, moves, viewer=(), you=None):
    return [english(line, you) for line in log_of(account_of(state, moves, viewer), True)]


@pytest.mark.parametrize(
    ("squares", "move", "lines"),
    [
        (
            [23, 0],
            "Y8 R3@0",
            "Yellow 8 + Red 3 moves Ana forward 5 to 28. A ladder lifts Ana from 28 to 84.",
        ),
        ([8, 0], "Y8", "Yellow 8 moves Ana forward 8 to 16. A snake drops Ana from 16 to 6."),
        ([97, 0], "Y8", "Yellow 8 would pass 100, so Ana stays on 97."),
        ([5, 52], "R8@1 R3@1", "Red 8 + Red 3 sends Ben back 11 to 41."),
        ([5, 3], "R8@1", "Red 8 sends Ben back to the start."),
        ([5, 0], "R8@1", "Red 8 leaves Ben at the start."),
        ([5, 0], "Y8 R8@0", "Yellow 8 + Red 8 leaves Ana on 5."),
        (
            [5, 84],
            "BR",
            "Blue Reverse flips the board: snakes go up, ladders down. "
            "A ladder drops Ben from 84 to 28.",
        ),
        ([5, 0], "W@1=G", "Ana takes a card from Ben."),
        ([92, 0], "Y8", "Yellow 8 moves Ana forward 8 to 100. Ana wins!"),
    ],
)
def test_each_move_of_a_token_names_its_cause(squares, move, lines):
    assert " ".join(told(table("Y8 R3 R8 BR W", "B5", squares=squares), move)[1:]) == lines


def test_a_bump_is_not_put_down_to_a_card():
    state = table("BR B1", "B5", squares=[42, 22], rules=["bump"])
    assert english(news_of(account_of(state, "BR B1")), 1) == (
        "Ana: Blue Reverse flips the board. A ladder drops Ana from 42 to 21. "
        "Blue 1 moves Ana forward 1 to 22. A bump sends you back 5 to 17."
    )


@pytest.mark.parametrize(
    ("setup", "move", "seat", "name"),
    [
        (Setup(), "R7@1", 0, "Red 7 on Ben"),
        (Setup(game="uno", rules=["seven-zero"]), "R7@1", 0, "Red 7 to swap with Ben"),
        (Setup(), "R7@0", 0, "Red 7 on yourself"),
        (Setup(), "R7@0", 1, "Red 7 on you"),
        (Setup(), "W G4", 0, "Wild from nobody + Green 4"),
    ],
)
def test_a_move_says_whom_it_is_aimed_at(setup, move, seat, name):
    assert english(move_name(Move.parse(move), setup, seat), 0) == name


def test_a_card_that_is_drawn_and_played_or_kept_is_told_once():
    state = table("R1 R2", "B5", game="uno", draw="B3", rules=["official"])
    assert told(state, "draw,B3", 0, you=0) == ["You draw a card and play it: Blue 3."]
    assert told(state, "draw,B3") == ["Ana draws a card and plays it: Blue 3."]
    assert told(state, "draw,pass") == ["Ana draws 1 card.", "Ana keeps the card."]


def test_a_stand_in_is_told_once_a_turn_in_a_sentence_of_its_own():
    stood_in = BotStoodIn(seat=0)
    drawn, *_ = apply(
        state := table("R1", "B5", game="uno", draw="BD", rules=["play-drawn"]), "draw"
    ).events
    events = [stood_in, drawn, stood_in, *apply(apply(state, "draw").state, "BD").events]
    assert english(news_of(Account(0, 1, events[:4])), 0) == (
        "A bot plays for you. You draw a card and play it: Blue Draw 2."
    )


def test_drawing_to_a_match_is_one_line_and_secret():
    state = table("R1", "B5", game="uno", draw="G1 G2 B3", rules=["draw-to-match"])
    assert told(state, "draw") == ["Ana draws 3 cards."]
    assert told(state, "draw", viewer=0) == ["Ana draws Green 1, Green 2, Blue 3."]
    assert gained(apply(state, "draw").events, 0) == ["G1", "G2", "B3"]


def test_cards_drawn_across_a_reshuffle_are_counted_once():
    state = table(
        "R1", "B5", game="uno", top="Y1 B8", draw="G1 G2", rest=1, rules=["draw-to-match"]
    )
    assert told(state, "draw") == [
        "The discards are shuffled into a new pile.",
        "Ana draws 3 cards. No more cards are left.",
    ]


def test_paying_a_stacked_penalty_is_a_move_of_its_own():
    state, events = table("R1", "BD B5", game="uno", draw="G1 Y2 Y3", rules=["stacking"]), []
    for move in ("draw", "BD", "draw"):
        state, happened = apply(state, move)
        events += happened
    assert gained(events, 0) == ["Y2", "Y3"]


@pytest.mark.parametrize(
    ("rules", "move", "line"),
    [
        ("call-uno", "W4=R!", "Ana plays Wild Draw 4 as Red. Ana calls Uno!"),
        ("challenge", "W4=R", "Ben must challenge or draw 4."),
        ("challenge stacking", "W4=R", "Ben must answer, challenge or draw 4."),
        ("seven-zero", "B7@1", "Ana swaps hands with Ben."),
    ],
)
def test_a_play_under_a_house_rule(rules, move, line):
    lines = told(table("W4 B7", "G5", game="uno", rules=rules.split()), move)
    assert line in lines
    assert sum("must" in each for each in lines) <= 1


def test_only_the_challengers_log_shows_the_hand():
    keys = {"top": "W4", "colour": "R", "penalty": 4, "bluff": True}
    state = table("G5", "B7 R1", game="uno", rules=["challenge"], **keys)
    public = ["Ana challenges Ben: it was a bluff.", "The challenge gives Ben 4 cards."]
    assert told(state, "challenge") == public
    assert told(state, "challenge", viewer=0) == [f"{public[0]} Ben held Red 1, Blue 7.", public[1]]


def test_a_challenge_after_a_catch_shows_the_hand_that_was_judged():
    state = table("R1 R2", "W4 B7", game="uno", top="G3", draw="G1 G2", rules=["official"], turn=1)
    assert told(apply(state, "W4=R").state, "catch,challenge", 0, you=0)[:3] == [
        "You catch Ben, who did not call Uno.",
        "The catch gives Ben 2 cards.",
        "You challenge Ben: it was no bluff. Ben held Blue 7.",
    ]
