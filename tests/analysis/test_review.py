import pytest

from snakes_uno_tui import Luck, Move, Setup, legal_moves, view_for
from snakes_uno_tui.analysis.coach import hint
from snakes_uno_tui.analysis.review import SMALLEST_COST, review
from snakes_uno_tui.match.plan import Plan, Player
from snakes_uno_tui.match.playthrough import Playthrough
from tests.tables import table

NAMES = ("Ana", "Ben", "Bot")


def played(game, seed=4, most=1000):
    """Ana plays at random, Ben takes every hint, and the third seat is a careless bot."""
    players = [Player(name="Ana"), Player(name="Ben"), Player(name="Bot", bot="random")]
    playthrough = Playthrough(Plan(setup=Setup(game=game, seats=3), players=players, seed=seed))
    luck = Luck(seed)
    while not playthrough.over and len(playthrough.moves) < most:
        view = view_for(playthrough.state, playthrough.state.turn)
        playthrough.play(
            hint(view, luck, NAMES).move if view.turn == 1 else luck.choice(legal_moves(view))
        )
    return playthrough


@pytest.fixture(scope="module", params=["snakes", "uno"])
def reviewed(request):
    playthrough, shares = played(request.param), []
    return playthrough, review(playthrough, shares.append), shares


def test_there_are_chances_for_every_state_and_progress_to_the_end(reviewed):
    playthrough, result, shares = reviewed
    assert len(result.chances) == len(shares) == len(playthrough.states)
    assert result.chances[-1][playthrough.state.winner] == 1
    assert shares == sorted(shares)
    assert shares[-1] == 1


def test_turning_points_are_the_greatest_swings_in_game_order(reviewed):
    playthrough, (rows, points, _), _ = reviewed
    swings = [
        max(rows[number + 1][seat] - rows[number][seat] for seat in range(3))
        for number in range(len(playthrough.moves))
    ]
    assert sorted(point.after - point.before for point in points) == sorted(swings)[-3:]
    assert [point.move_number for point in points] == sorted(point.move_number for point in points)
    for point in points:
        state = playthrough.states[point.move_number]
        assert (point.seat, point.turn_number) == (state.turn, state.turn_number)
        assert point.before == rows[point.move_number][point.gainer]


def test_a_turning_point_names_the_card_that_its_gainer_drew():
    playthrough = played("snakes", most=0)
    playthrough.states[0] = table("R1", "Y1", "Y2", draw="B6", squares=[0, 94, 60])
    playthrough.play(Move.parse("pass"))
    (point,) = review(playthrough, lambda _: None).turning_points
    assert (point.seat, point.gainer, point.reason) == (
        0,
        1,
        "No card matches; a Blue 6 then comes to Ben",
    )


def test_only_a_person_who_ignored_the_hints_made_mistakes(reviewed):
    playthrough, result, _ = reviewed
    assert 1 <= len(result.mistakes) <= 3
    for mistake in result.mistakes:
        view = view_for(playthrough.states[mistake.move_number], 0)
        assert mistake.seat == view.turn == 0
        assert mistake.played == playthrough.moves[mistake.move_number] != mistake.better
        assert (mistake.better, mistake.reason) == hint(view, Luck(0), NAMES)
        assert SMALLEST_COST <= mistake.cost <= 1


def test_a_game_that_has_not_begun_has_nothing_to_list():
    result = review(played("snakes", most=0), lambda _: None)
    assert (len(result.chances), result.turning_points, result.mistakes) == (1, (), ())


def test_an_error_from_the_progress_callback_cancels_it():
    shares = []

    def cancel(share):
        shares.append(share)
        raise InterruptedError

    with pytest.raises(InterruptedError):
        review(played("uno", most=10), cancel)
    assert len(shares) == 1
