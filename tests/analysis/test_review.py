import pytest

from snakes_uno_tui import Luck, Move, Setup, legal_moves, view_for
from snakes_uno_tui.analysis.review import review
from snakes_uno_tui.analysis.review.decisions import accuracies, accuracy, decision
from snakes_uno_tui.analysis.review.hindsight import _how_stopped
from snakes_uno_tui.analysis.review.moments import SMALLEST_GAP, second_try
from snakes_uno_tui.bots.hard import HardBot
from snakes_uno_tui.engine.game import apply
from snakes_uno_tui.match.plan import Plan, Player
from snakes_uno_tui.match.playthrough import Playthrough
from snakes_uno_tui.text.language import Reader
from tests.analysis.claims import check_moment
from tests.analysis.claims.play import NAMES, english
from tests.analysis.real_games import COBRA_WINS, MISSED_REASONS, VIPER_WINS
from tests.states import table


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
    players = [Player(name="Ana"), Player(name=NAMES[1], bot="easy")]
    plan = Plan(setup=state.setup, players=players, seed=0)
    return Playthrough(plan, map(Move.parse, moves), start=state)


def told(words, names=("Ana", "Cobra", "Mamba", "Viper")):
    return Reader(names).text(words)


def with_aids(game, aids):
    again = Playthrough(game.plan)
    for number, move in enumerate(game.moves):
        again.play(move, aids.get(number))
    return again


def reviewed_quietly(game):
    return review(game, lambda _: None)


@pytest.fixture(scope="module", params=[("snakes", ()), ("uno", ("official", "pairs"))], ids=str)
def reviewed(request):
    game, shares = played(*request.param), []
    return game, review(game, shares.append), shares


@pytest.fixture(scope="module")
def missed():
    return reviewed_quietly(MISSED_REASONS)


def test_there_are_chances_for_every_state_and_progress_to_the_end(reviewed):
    game, result, shares = reviewed
    assert len(result.chances) == len(shares) == len(game.states)
    assert result.chances[-1][game.state.winner] == 1
    assert shares == sorted(shares)
    assert shares[-1] == 1


def test_only_the_careless_person_made_costly_moves_and_lost_accuracy(reviewed):
    game, result, _ = reviewed
    careless, careful = result.reports
    assert careless.accuracy < 60 < 95 < careful.accuracy
    assert accuracies(game) == {0: careless.accuracy, 1: careful.accuracy}
    titles = [{str(moment.title) for moment in report.moments} for report in result.reports]
    assert ("Costly move" in titles[0], titles[1] - {"Last chance"}) == (True, {"Best move"})
    for report in result.reports:
        for moment in report.moments:
            check_moment(game, moment, report.seat)
            own = moment.good if str(moment.title) == "Best move" else moment.bad
            assert (moment.view.turn, own.move) == (report.seat, game.moves[moment.number])
            assert (
                moment.good.chance is None or moment.good.chance - moment.bad.chance >= SMALLEST_GAP
            )


def test_the_deciding_moment_has_the_charts_own_figures(reviewed):
    game, (_, moment, rows), _ = reviewed
    check_moment(game, moment, None)
    before, after = (row[game.state.winner] for row in rows[moment.number : moment.number + 2])
    assert f"goes from {before:.0%} to {after:.0%}" in told(moment.words)
    assert moment.good.chance is None


def test_a_review_is_the_players_own_moves_and_then_one_moment(missed):
    (report,) = missed.reports
    listed = [
        (str(each.title), each.view.turn_number) for each in (*report.moments, missed.deciding)
    ]
    # Turn 11 was a bot's, and touched nobody else.
    assert listed == [
        ("Best move", 9),
        ("Costly move", 12),
        ("Costly move", 1),
        ("Last chance", 16),
        ("What decided it", 9),
    ]


def test_a_costly_move_has_both_chances_from_the_same_knowledge_and_the_real_reason(missed):
    _, _, _, better, own, words = missed.reports[0].moments[1]
    assert (str(better.move), f"{better.chance:.0%}", f"{own.chance:.0%}") == (
        "BS R1@0",
        "44%",
        "21%",
    )
    assert "Red 4 + Yellow 2 can take you from 30 to 84" in told(words)


def test_the_last_chance_names_the_pile_that_would_have_blocked_the_win(missed):
    last = missed.reports[0].moments[-1]
    assert str(last.good.move) == "W@1 YD"
    assert told(last.words) == (
        "Your play let Cobra win with Red 5 on Cobra + Green 1 (back to 80, up to 100). Red 5 "
        "matched Red 1. Wild from Cobra + Yellow Draw 2 would have left Yellow Draw 2 on the pile, "
        "which Red 5 does not match."
    )


def test_the_deciding_moment_names_the_card_that_the_winner_held(missed):
    assert "Blue 9 can take Cobra from 19 to 84 (to 28, up to 84)." in told(missed.deciding.words)


def test_the_pile_left_by_a_bot_can_be_what_decided_it():
    moment = reviewed_quietly(VIPER_WINS).deciding
    assert moment.view.turn_number == 29
    assert "On Red 7, Viper can win with Red 6 on Viper + Blue 8 (to 100)." in told(moment.words)


def test_advice_that_was_passed_over_again_and_again_is_given_once():
    moments = reviewed_quietly(COBRA_WINS).reports[0].moments
    advice = [set(each.good.move.cards) for each in moments if str(each.title) == "Costly move"]
    assert len(advice) == 2
    assert advice[0] != advice[1]


@pytest.mark.parametrize(
    ("state", "moves", "how"),
    [
        (
            table("B1 BD G2", "B3", game="uno"),
            ("B1", "B3"),
            "Your play let Ben win with Blue 3. "
            "Blue Draw 2 would have left Ben 3 cards to get rid of, not 1.",
        ),
        (
            table("B1 R3", "B0", top="B3", draw="B1", squares=[10, 90]),
            ("B1", "B0"),
            "Your play let Ben win with Blue 0 (to 100). "
            "Red 3 on Ben would have left Ben on 24, where that fails.",
        ),
        (
            table("B1 R3", "R1 G0", top="B3", draw="B2", squares=[10, 90]),
            ("B1", "R1@0 G0"),
            "Your play let Ben win with Red 1 on you + Green 0 (to 100). "
            "Red 3 on Ben would have left Ben on 24, where that fails.",
        ),
    ],
)
def test_a_last_chance_says_what_would_have_stopped_the_win(state, moves, how):
    game = from_position(state, *moves)
    last = reviewed_quietly(game).reports[0].moments[-1]
    check_moment(game, last, 0)
    assert (str(last.title), english(last.words)) == ("Last chance", how)


@pytest.mark.parametrize(("hand", "move"), [("G1 G2", "pass"), ("B1 B2", "B1")])
def test_a_loss_that_could_not_be_helped_has_no_last_chance(hand, move):
    game = from_position(table(hand, "B3", squares=[10, 97]), move, "B3")
    assert "Last chance" not in [
        str(each.title) for each in reviewed_quietly(game).reports[0].moments
    ]


@pytest.mark.parametrize("aid", ["hint", "stand-in"])
def test_a_move_that_was_not_the_persons_own_is_neither_scored_nor_reviewed(missed, aid):
    (report,) = reviewed_quietly(with_aids(MISSED_REASONS, {11: aid, 15: aid})).reports
    assert {moment.view.turn_number for moment in report.moments}.isdisjoint({12, 16})
    assert (report.aided, report.accuracy) == (2, None)  # Too few of her own choices are left.


def test_copying_every_hint_earns_no_accuracy(reviewed):
    game, *_ = reviewed
    hinted = {number: "hint" for number in range(len(game.moves)) if game.states[number].turn == 1}
    assert accuracies(with_aids(game, hinted))[1] is None


def test_a_game_that_has_not_begun_has_nothing_to_list():
    result = reviewed_quietly(played("snakes", most=0))
    assert (len(result.chances), result.deciding) == (1, None)
    assert result.reports == ((0, None, 0, ()), (1, None, 0, ()))


def test_an_error_from_the_progress_callback_cancels_it():
    shares = []

    def cancel(share):
        shares.append(share)
        raise InterruptedError

    with pytest.raises(InterruptedError):
        review(played("uno", most=10), cancel)
    assert len(shares) == 1


def test_no_accuracy_comes_from_fewer_than_five_choices():
    def rated(count):
        return accuracy([decision(MISSED_REASONS, 11)] * count)

    assert (rated(4), rated(5) is not None) == (None, True)


@pytest.mark.parametrize(
    ("move", "verdict"),
    [
        ("BS R1@0", "Better! Your chance to win is 44%, up from 21%."),
        ("B4 R8@3", "That is the move"),
    ],
)
def test_a_second_try_is_compared_with_the_first(move, verdict):
    assert str(second_try(MISSED_REASONS, 11, Move.parse(move))).startswith(verdict)


def test_a_last_chance_names_the_match_that_a_wild_of_the_same_colour_would_have_spoilt():
    state = table("R6 W4 BS", "G6 Y5", top="R0", draw="B3", squares=[32, 75])
    game, wild = from_position(state, "R6@1", "G6 Y5"), apply(state, "R6@1 W4=R").state
    assert english(_how_stopped(game.states[1], wild, game.moves[1], "It")) == (
        "Green 6 matched Red 6. It would have left Red on the pile, which Green 6 does not match."
    )
