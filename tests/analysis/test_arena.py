import json
from collections import Counter

import pytest

from snakes_uno_tui import Setup
from snakes_uno_tui.analysis.arena import Arena, GameResult
from snakes_uno_tui.analysis.tally import Tally, wilson_interval
from snakes_uno_tui.match.bot_seats import BotSeats
from snakes_uno_tui.match.plan import Plan, Player
from snakes_uno_tui.match.playthrough import Playthrough


def tally_of(game, bots, games):
    tally = Tally(len(bots))
    for result in Arena(setup=Setup(game=game), bots=bots, seed=1).results(games):
        tally.add(result)
    return tally


def test_every_bot_has_every_seat_equally_often():
    arena = Arena(setup=Setup(seats=3), bots=["easy"] * 3, seed=1)
    seatings = Counter((arena.bot_at(seat, game), seat) for seat in range(3) for game in range(6))
    assert list(seatings.values()) == [2] * 9


def test_there_is_a_bot_for_each_seat():
    with pytest.raises(ValueError, match="3 seats cannot take 2 bots"):
        Arena(setup=Setup(seats=3), bots=["easy"] * 2, seed=1)


def test_neighbouring_seeds_share_no_deals():
    arenas = [Arena(setup=Setup(), bots=["easy"] * 2, seed=seed) for seed in (1, 2)]
    assert len({arena.deal_seed(game) for arena in arenas for game in range(50)}) == 100


def test_a_game_goes_as_the_match_with_its_seats_and_seed_would():
    arena = Arena(setup=Setup(), bots=["easy", "random"], seed=1, traced=True)
    players = [Player(name="A", bot="random"), Player(name="B", bot="easy")]
    playthrough = Playthrough(Plan(setup=Setup(), players=players, seed=arena.deal_seed(1)))
    result = arena.play(1)
    for line in result.trace.splitlines():
        move = BotSeats(playthrough).thinking()()
        assert json.loads(line)["move"] == str(move)
        playthrough.play(move)
    assert (result.winner, result.decisions) == (
        1 - playthrough.state.winner,
        len(playthrough.moves),
    )


@pytest.mark.parametrize(("game", "games", "rate"), [("snakes", 100, 0.95), ("uno", 300, 0.69)])
def test_easy_beats_random_as_often_as_in_other_implementations(game, games, rate):
    low, high = tally_of(game, ["easy", "random"], games).interval(0)
    assert low < rate < high


def test_random_games_of_snakes_last_as_long_as_in_other_implementations():
    assert tally_of("snakes", ["random", "random"], 150).decisions / 150 == pytest.approx(78, abs=9)


def test_an_unfinished_game_counts_and_no_one_wins_it():
    tally = Tally(2)
    for winner in (0, None, 0, 1):
        tally.add(GameResult(winner, 10, ""))
    assert (tally.games, tally.decisions, tally.wins, tally.unfinished) == (4, 40, [2, 1], 1)
    assert tally.win_rate(0) == 0.5


@pytest.mark.parametrize(
    ("wins", "games", "interval"),
    [
        (50, 100, (0.4038, 0.5962)),
        (81, 263, (0.2553, 0.3662)),
        (0, 20, (0, 0.1611)),
        (20, 20, (0.8389, 1)),
        (0, 0, (0, 1)),
    ],
)
def test_the_interval(wins, games, interval):
    assert wilson_interval(wins, games) == pytest.approx(interval, abs=1e-4)
