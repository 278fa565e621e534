"""A match is kept as one record for each game."""

from contextlib import closing

import pytest

from snakes_uno_tui.match.plan import Player
from snakes_uno_tui.match.playthrough import Playthrough
from snakes_uno_tui.match.score import Score
from snakes_uno_tui.storage.history import by_match, delete_games, latest_unfinished, list_games
from snakes_uno_tui.storage.recorder import Recorder, resume
from snakes_uno_tui.storage.records import RecordError, read_record
from tests.storage.games import edit, games_of_match, new_game, next_game, saved

GAMES = games_of_match()


@pytest.mark.parametrize("games", [GAMES, games_of_match("points", 60, game="uno")])
def test_each_record_gives_back_its_place_in_the_match(games):
    for minute, game in enumerate(games):
        assert read_record(saved(game, minute)).playthrough.plan == game.plan
    [summaries] = by_match(list_games())
    assert [summary.score for summary in summaries] == [game.score for game in games]


def test_the_tally_of_plain_rematches_is_not_kept():
    plan = new_game().plan.changed(score=Score(game_number=3, totals=(2, 0)))
    path = saved(Playthrough(plan))
    assert '"match"' not in path.read_text(encoding="utf-8")
    assert read_record(path).playthrough.plan.score == Score()


def test_continue_follows_a_match_from_game_to_game_until_it_is_won():
    other = saved(new_game(4), minute=0)
    for number, game in enumerate(GAMES[:-1], 1):
        between = saved(game, minute=2 * number)
        assert latest_unfinished().path == between
        dealt = saved(next_game(game), minute=2 * number + 1)
        assert latest_unfinished().path == dealt
        dealt.unlink()
    saved(GAMES[-1], minute=99)
    assert latest_unfinished().path == other


def test_the_order_of_a_match_does_not_depend_on_the_times_of_its_files():
    paths = [saved(game, minute=-number) for number, game in enumerate(GAMES)]
    assert [[game.path for game in games] for games in by_match(list_games())] == [paths]
    assert latest_unfinished() is None


def test_resuming_an_earlier_game_takes_up_the_one_that_the_match_has_reached():
    first = saved(GAMES[0])
    assert resume(first).playthrough.score == GAMES[0].score
    second = saved(next_game(GAMES[0]))
    with closing(resume(first).recorder) as recorder:
        assert recorder.path == second


def test_a_match_among_bots_is_offered_only_for_want_of_another_game():
    bots = (Player(name="One", bot="easy"), Player(name="Two", bot="easy"))
    watched = saved(games_of_match(players=bots)[0], minute=1)
    assert latest_unfinished().path == watched
    real = saved(new_game(4), minute=0)
    assert latest_unfinished().path == real


def test_none_of_a_match_is_deleted_while_it_is_being_played():
    first = saved(GAMES[0])
    with closing(Recorder(next_game(GAMES[0]))) as recorder:
        recorder.save()
        with pytest.raises(RecordError, match="open in another copy"):
            delete_games([first, recorder.path])
    assert len(list_games()) == 2


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"totals": [0, 0]', '"totals": [0]', "one figure for each player"),
        ('"totals": [0, 0]', '"totals": [2, 0]', "won before this game"),
        ('"totals": [0, 0]', '"totals": [1, 1]', "totals after this game should be"),
        ('"totals": [0, 0]', '"totals": [-1, 0]', "match.totals.0"),
        ('"goal": "wins"', '"goal": "points"', "has no points"),
        ('"target": 2', '"target": 0', "target"),
        ('"id": "', '"id": "\\u001b', "match.id"),
    ],
)
def test_an_edited_match_is_refused_with_the_cause(old, new, cause):
    path = saved(GAMES[0])
    edit(path, old, new)
    with pytest.raises(RecordError, match=cause):
        read_record(path)
    assert len(by_match(list_games())) == 1
