from snakes_uno_tui import Move, view_for
from snakes_uno_tui.text.story import story_of
from tests.analysis.claims.play import english
from tests.states import table
from tests.ui.driver import rigged


def story(state, *moves):
    game = rigged(state, "You,Ben")
    for move in moves:
        game.play(Move.parse(move))
    lines = story_of(view_for(game.state, 0), [event for events in game.events for event in events])
    return [f"{label}: {english(words, 0)}" for label, words in lines]


def test_a_race_is_told_by_its_climb_its_push_and_its_nearest_loser():
    state = table("B5 R2 B7 B9", "B1 B2", squares=[23, 88], draw="Y6 Y6 Y8 Y8")
    assert story(state, "B5", "B1", "B7 R2@1", "B2", "B9") == [
        "Turning point: Turn 3: Blue 7 moves you forward 7 to 91. Red 2 sends Ben back 2 to 87. "
        "A snake drops Ben from 87 to 24. You had trailed by 5 squares.",
        "Biggest climb: You went up the ladder from 28 to 84.",
        "Cruellest play: You sent Ben from 89 back to 24 with Red 2.",
        "How close: Ben got as far as 89, but ended on 26.",
    ]


def test_a_flip_can_be_the_cruellest_card():
    state = table("BR B4", "B1", squares=[96, 84], draw="Y6 Y6")
    assert "sent Ben from 84 back to 28 with Blue Reverse" in story(state, "BR B4")[0]


def test_uno_is_told_by_the_hands():
    state = table("B1 B2", "BD B3 B4 B5 Y9", game="uno", draw="B6 B7")
    assert story(state, "B1", "BD", "B3", "B2", "B4", "B6", "B5", "B7") == [
        "Comeback: You won after holding 3 cards.",
        "Cruellest play: Ben made you draw 2 with Blue Draw 2.",
        "How close: Ben had 1 card left.",
    ]


def test_what_did_not_happen_gets_no_line():
    assert story(table("B1", "B2 B3", game="uno"), "B1") == ["How close: Ben had 2 cards left."]


def test_a_failed_challenge_after_a_catch_is_put_down_to_the_draw_four():
    state = table(
        "W4 B7", "R1", game="uno", top="G3", draw="B1 B2" + " Y1 Y2 Y3" * 2, rules=["official"]
    )
    moves = "W4=B", "catch", "challenge", "B7", "draw", "pass", "B1!", "draw", "pass", "B2"
    state = state.changed(
        draw=[*state.draw[:8], *sorted(state.draw[8:], key=lambda c: c[0] != "B")]
    )
    assert "Cruellest play: You made Ben draw 6 with Wild Draw 4." in story(state, *moves)
