from snakes_uno_tui import Move, view_for
from snakes_uno_tui.presenting.story import story_of
from snakes_uno_tui.text.narration import as_text
from tests.states import table
from tests.ui.driver import rigged


def story(state, *moves):
    game = rigged(state, "You,Ben")
    for move in moves:
        game.play(Move.parse(move))
    history, players = [event for events in game.events for event in events], game.plan.players
    lines = story_of(view_for(game.state, 0), history, players)
    return [f"{label}: {as_text(players, sentence)}" for label, sentence in lines]


def test_a_race_is_told_by_its_climb_its_push_and_its_nearest_loser():
    state = table("B5 R2 B7 B9", "B1 B2", squares=[23, 88], draw="Y6 Y6 Y8 Y8")
    assert story(state, "B5", "B1", "B7 R2@1", "B2", "B9") == [
        "Biggest climb: You went up the ladder from 28 to 84.",
        "Cruellest card: Your Red 2 sent Ben from 89 back to 24.",
        "How close: Ben got as far as 89, but ended on 26.",
    ]


def test_a_flip_can_be_the_cruellest_card():
    state = table("BR B4", "B1", squares=[96, 84], draw="Y6 Y6")
    assert "Blue Reverse sent Ben from 84 back to 28" in story(state, "BR B4")[1]


def test_uno_is_told_by_the_hands():
    state = table("B1 B2", "BD B3 B4 B5 Y9", game="uno", draw="B6 B7")
    assert story(state, "B1", "BD", "B3", "B2", "B4", "B6", "B5", "B7") == [
        "Winning hand: You won after holding 3 cards.",
        "Cruellest card: Ben's Blue Draw 2 made you draw 2.",
        "How close: Ben had 1 card left.",
    ]
