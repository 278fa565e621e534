import pytest

from snakes_uno_tui import Board, Setup
from snakes_uno_tui.boards.play_time import SPANS, fill, in_words, minutes_for
from snakes_uno_tui.match.score import HIGHEST_TARGET, Goal, Score
from snakes_uno_tui.match.seating import default_players

TWO = default_players(2, 0)


@pytest.mark.parametrize(("wins", "games"), [(1, 1), (2, 2.5), (3, 4.125)])
def test_a_match_between_equals_takes_the_games_that_it_must(wins, games):
    match = minutes_for(Setup(), TWO, Goal(kind="wins", target=wins))
    assert match / minutes_for(Setup(), TWO, None) == pytest.approx(games, rel=0.03)


def test_the_estimate_follows_a_board_of_ones_own():
    boards = [
        Board(name="tiny", size=30, ladders={3: 25}),
        Board(name="short cuts", ladders={3: 85, 7: 90, 12: 95}),
        Board(name="bare"),
        Board(name="vast", size=144),
    ]
    minutes = [minutes_for(Setup(board=board), TWO, None) for board in boards]
    assert minutes == sorted(set(minutes))


@pytest.mark.parametrize("game", ["snakes", "uno"])
@pytest.mark.parametrize("party", [(1, 1), (1, 3), (2, 0), (4, 0), (6, 0)])
def test_each_span_is_filled_for_any_usual_party(game, party):
    players = default_players(*party)
    for minutes in SPANS.values():
        setup, goal = fill(minutes, Setup(game=game), players)
        taken, is_cup = minutes_for(setup, players, goal), Score(goal=goal).is_cup
        assert is_cup == (game == "snakes" and minutes > SPANS["Short"])
        assert setup.board.name != "long"
        is_least_cup = is_cup and (setup.board.name, goal.target) == ("little", 2)
        assert taken == pytest.approx(minutes, rel=1 / 3) or (is_least_cup and taken > minutes)


def test_the_words_claim_no_more_than_is_known():
    said = [str(in_words(minutes)) for minutes in (0.2, 7.4, 23, 200)]
    assert said == ["about 1 minute", "about 7 minutes", "about 25 minutes", "about 3 hours"]
    endless = minutes_for(Setup(), TWO, Goal(kind="wins", target=HIGHEST_TARGET))
    assert str(in_words(endless)).endswith(" hours")
