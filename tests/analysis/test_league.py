from datetime import datetime, timedelta
from itertools import count, pairwise
from pathlib import Path

import pytest

from snakes_uno_tui.engine.setup import Game
from snakes_uno_tui.people.league import board_feats, counted_games, members_of, winning_feats
from snakes_uno_tui.people.quick_game import TOP_LEVEL, next_level
from snakes_uno_tui.storage.history import Summary, list_games
from tests.storage.games import edit, finished_game, saved

NUMBERS = count()


def game(winner, *people, **keys):
    """Each is older than the one made before it."""
    names, number = (*people, "Robo"), next(NUMBERS)
    usual = {"finished": winner is not None, "names": names, "game": Game.SNAKES}
    keys = usual | {"bots": (("Robo", "easy"),), "when": datetime.max - timedelta(number)} | keys
    return Summary(Path(), origin=("", number), people=people, winner=winner, **keys)


def test_wins_streaks_and_rivals_come_from_finished_real_games_in_order_of_play():
    results = [
        ("ZOE\u0308", ("ZOE\u0308",), {}),
        ("Zoë", ("Ann", "Zoë"), {}),
        ("Ann", ("Ann", "Zoë"), {"practice": True}),
        (None, ("Ann", "Sam"), {}),
        ("Robo", ("Ann", "Zoë"), {}),
        ("Ben", ("Ann",), {}),  # A stand-in won for Ben.
        ("Zoë", ("Zoë",), {}),
    ]
    games = [
        game(winner, *people, when=datetime.min + timedelta(day), **keys)
        for day, (winner, people, keys) in enumerate(results)
    ]
    zoe, ann = members_of(counted_games(reversed(games)))
    assert (zoe.name, zoe.games, zoe.wins, zoe.streak, zoe.best_streak) == ("Zoë", 4, 3, 1, 2)
    assert (zoe.beat, zoe.lost_to) == ({"easy bots": 3, "Ann": 1}, {"easy bots": 1})
    assert (ann.games, ann.wins, ann.beat, ann.lost_to) == (3, 0, {}, {"Zoë": 1, "easy bots": 1})


def test_the_quickest_win_is_a_persons_and_the_first_of_equals():
    games = [game(who, "Ann", "Ben", turns=turns) for who, turns in [("Robo", 4), ("Ann", 13)]]
    games += [game("Ben", "Ann", "Ben", turns=turns) for turns in (14, 31)]
    assert [feat[:2] for feat in winning_feats(games)] == [
        ("Quickest win", "Ann won in 5 turns each"),
        ("Longest battle", "Ben won in 11 turns each"),
    ]


def test_the_longest_fall_and_leap_are_those_of_the_games_played_in_full():
    played = [finished_game(seed=seed, rules=["bounce"]) for seed in (1, 2)]
    paths = [saved(one, minute) for minute, one in enumerate([*played, played[0]])]
    edit(paths[2], '"move": "', '"move": "R5@9 nonsense')
    steps = [(a.squares[0], b.squares[0]) for one in played for a, b in pairwise(one.states)]
    fall, leap = (max(steps, key=lambda step: way * (step[1] - step[0])) for way in (-1, 1))
    assert [feat[:2] for feat in board_feats(counted_games(list_games()))] == [
        ("Longest fall", "Ann fell from {} to {}".format(*fall)),
        ("Biggest leap", "Ann went from {} to {}".format(*leap)),
    ]


@pytest.mark.parametrize(
    ("level", "latest_first", "expected"),
    [
        (3, [], (1, 0)),
        (3, ["Ann", "Robo"], (4, 1)),
        (3, ["Robo"], (3, 0)),
        (3, ["Robo", "Ann"], (3, 0)),
        (3, ["Robo", "Robo", "Ann"], (2, -1)),
        (1, ["Robo", "Robo"], (1, 0)),
        (TOP_LEVEL, ["Ann"], (TOP_LEVEL, 0)),
    ],
)
def test_quick_game_follows_that_persons_own_results(level, latest_first, expected):
    others = [
        game("Ben", "Ben", quick=5),
        game("Ann", "Ann"),
        game(None, "Ann", quick=5),
        game("Ann", "Ann", quick=5, game=Game.UNO),
    ]
    own = [game(winner, "Ann", quick=level) for winner in latest_first]
    assert next_level(Game.SNAKES, "ANN", others + own) == expected


def test_a_bot_sets_no_record_on_the_board():
    for seed in range(6):
        saved(finished_game(seed=seed, rules=["bounce"]), seed)
    for one in counted_games(list_games()):
        assert {feat.deed.split()[0] for feat in board_feats([one])} == {"Ann"}
