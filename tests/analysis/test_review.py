import pytest

from snakes_uno_tui import Luck, Move, Setup, legal_moves, view_for
from snakes_uno_tui.analysis.review import review
from snakes_uno_tui.analysis.review.decisions import accuracies, rate
from snakes_uno_tui.analysis.review.lessons import SMALLEST_COST, mistakes
from snakes_uno_tui.analysis.review.turning_points import cause
from snakes_uno_tui.bots.hard import HardBot
from snakes_uno_tui.match.plan import Plan, Player
from snakes_uno_tui.match.playthrough import Playthrough
from tests.analysis.claims import NAMES, check_cause, check_reason
from tests.analysis.real_games import COBRA_WINS, FOUR, VIPER_WINS
from tests.tables import table


def played(game, rules=(), most=1000):
    """Ana plays at random, Ben as `hard` would, and the third seat is a careless bot."""
    players = [Player(name="Ana"), Player(name="Ben"), Player(name="Cleo", bot="random")]
    setup, luck = Setup(game=game, seats=3, rules=rules), Luck(4)
    game = Playthrough(Plan(setup=setup, players=players, seed=4))
    while not game.over and len(game.moves) < most:
        view = view_for(game.state, game.state.turn)
        game.play(
            HardBot().choose(view, luck) if view.turn == 1 else luck.choice(legal_moves(view))
        )
    return game


def from_position(state, *moves):
    players = [Player(name=name, bot="easy" if seat else None) for seat, name in enumerate(NAMES)]
    plan = Plan(setup=state.setup, players=players[: state.setup.seats], seed=0)
    return Playthrough(plan, map(Move.parse, moves), start=state)


def reviewed_quietly(game):
    return review(game, lambda _: None)


@pytest.fixture(scope="module", params=[("snakes", ()), ("uno", ("official",))], ids=str)
def reviewed(request):
    game, shares = played(*request.param), []
    return game, review(game, shares.append), shares


def test_there_are_chances_for_every_state_and_progress_to_the_end(reviewed):
    game, result, shares = reviewed
    assert len(result.chances) == len(shares) == len(game.states)
    assert result.chances[-1][game.state.winner] == 1
    assert shares == sorted(shares)
    assert shares[-1] == 1


def test_turning_points_are_the_greatest_swings_in_game_order(reviewed):
    game, (rows, points, _), _ = reviewed
    swings = [
        max(rows[number + 1][seat] - rows[number][seat] for seat in range(3))
        for number in range(len(game.moves))
    ]
    assert sorted(point.after - point.before for point in points) == sorted(swings)[-3:]
    assert [point.move_number for point in points] == sorted(point.move_number for point in points)
    for point in points:
        state = game.states[point.move_number]
        assert (point.seat, point.turn_number) == (state.turn, state.turn_number)
        check_cause(state, point.move, point.cause)
        assert point.before == rows[point.move_number][point.gainer]


def test_only_the_careless_person_made_mistakes_and_lost_accuracy(reviewed):
    game, result, _ = reviewed
    careless, careful = result.reports
    assert careless.accuracy < 60 < 95 < careful.accuracy
    assert accuracies(game) == {0: careless.accuracy, 1: careful.accuracy}
    assert (bool(careless.mistakes), careful.mistakes) == (True, ())
    for mistake in careless.mistakes:
        assert mistake.played == game.moves[mistake.move_number] != mistake.better
        assert SMALLEST_COST <= mistake.cost <= 1
        check_reason(game.states[mistake.move_number], mistake.better, mistake.reason)


def test_the_colour_left_on_the_pile_is_named_as_the_cause():
    last = reviewed_quietly(VIPER_WINS).turning_points[-1]
    assert (last.turn_number, last.gainer, last.after) == (29, 3, 1)
    assert last.cause[:2] == (
        "Left open",
        "Red 7 leaves red on the pile, and Viper can win with Red 6 + Blue 8",
    )


def test_a_gain_on_anothers_move_is_put_down_to_the_flip_not_made():
    why = cause(VIPER_WINS, 22, 1, FOUR)
    assert (why.instead, why.words[:22]) == (Move.parse("Y3 BR"), "Viper had another move")
    assert "Reverse drops Cobra from 87 to 24" in why.words


@pytest.mark.parametrize(
    ("state", "move", "gainer", "kind", "words"),
    [
        (
            table("R1", "Y1", draw="B9", squares=[90, 91]),
            "pass",
            1,
            "Luck",
            "Ben drew Blue 9; Ben can then win with Blue 9",
        ),
        (
            table("R1", "B9", draw="Y1", squares=[90, 91]),
            "pass",
            1,
            "No answer",
            "Nothing stopped Ben from winning with Blue 9",
        ),
        (
            table("B6 B9 G2", "Y1", squares=[22, 70]),
            "B6",
            0,
            "Good play",
            "6 lands on 28 and climbs to 84",
        ),
        (
            table("B6", "Y1", squares=[22, 70]),
            "B6",
            0,
            "Good cards",
            "6 lands on 28 and climbs to 84",
        ),
        (
            table("BR B1", "Y1", squares=[70, 24]),
            "BR",
            1,
            "Gift",
            "That lifts Ben from 24 to 87",
        ),
        (
            table("B6 B1", "Y1", squares=[94, 70]),
            "B1",
            1,
            "Missed",
            "Ana had another move: 6 lands on 100 to win",
        ),
    ],
)
def test_skill_is_told_from_luck(state, move, gainer, kind, words):
    why = cause(from_position(state, move), 0, gainer, NAMES[:2])
    check_cause(state, Move.parse(move), why)
    assert (why.kind, why.words[: len(words)]) == (kind, words)


def test_repeated_advice_is_merged():
    advice = {8: ("W4 R8@1", 0.2), 10: ("YS R8@1", 0.3), 11: ("W4 R8@1", 0.1), 6: ("Y4", 0.05)}
    rated = [
        rate(COBRA_WINS, number)._replace(best=Move.parse(best), cost=cost)
        for number, (best, cost) in advice.items()
    ]
    found = mistakes(rated, ["Ana", "Cobra"])
    assert [(slip.turn_number, slip.other_turns) for slip in found] == [(11, (9, 12)), (7, ())]


def test_the_last_chance_is_explained():
    (report,) = reviewed_quietly(COBRA_WINS).reports
    last = report.last_chance
    assert last.turn_number == 14
    assert {"R8", "GR"} & set(last.better.cards)
    assert last.reason.startswith("Cobra can win from 77 by moving 3. Instead: ")


@pytest.mark.parametrize(
    ("hand", "move", "words"),
    [
        ("G1 G2", "pass", "There was no other move to make"),
        ("B1 B2", "B1", "Nothing better was there to see"),
    ],
)
def test_a_loss_that_could_not_be_helped_is_called_so(hand, move, words):
    game = from_position(table(hand, "B3", squares=[10, 97]), move, "B3")
    last = reviewed_quietly(game).reports[0].last_chance
    assert (last.better, last.reason) == (None, words)


def test_a_game_that_has_not_begun_has_nothing_to_list():
    result = reviewed_quietly(played("snakes", most=0))
    assert (len(result.chances), result.turning_points) == (1, ())
    assert result.reports == ((0, None, (), None), (1, None, (), None))


def test_an_error_from_the_progress_callback_cancels_it():
    shares = []

    def cancel(share):
        shares.append(share)
        raise InterruptedError

    with pytest.raises(InterruptedError):
        review(played("uno", most=10), cancel)
    assert len(shares) == 1
