from hashlib import blake2b

import pytest

from snakes_uno_tui import Luck, Setup, apply, legal_moves, view_for
from snakes_uno_tui.analysis.arena import Arena
from snakes_uno_tui.bots import hard
from snakes_uno_tui.bots.roster import ask, make_bot
from snakes_uno_tui.engine.setup import Game
from tests.bots.games import SETUPS, bot_game, with_hands_of
from tests.states import table

both = pytest.mark.parametrize("name", ["medium", "hard"])


def choice(name, state):
    return ask(make_bot(name), name, view_for(state, state.turn), Luck(1))


@both
@pytest.mark.parametrize("setup", SETUPS)
def test_they_finish_games_with_any_board_rules_and_seats(name, setup):
    assert bot_game(SETUPS[setup], 1, name)[-1].winner is not None


@both
@pytest.mark.parametrize("game", Game)
def test_they_cope_with_six_players_and_twenty_cards(name, game):
    state = with_hands_of(20, Setup(game=game, seats=6), seed=1)
    assert choice(name, state) in legal_moves(state)


@both
@pytest.mark.parametrize(
    ("hand", "squares", "move"),
    [
        ("B5 R2 G9", [97, 0], "B5 R2@0"),
        ("B7 G1 Y4", [20, 0], "B7 G1"),
        ("R8 Y1", [5, 88], "R8@0"),
    ],
    ids=["win", "great ladder", "send no rival to a win"],
)
def test_they_see_the_plain_play_in_snakes(name, hand, squares, move):
    assert str(choice(name, table(hand, "G2 G3", squares=squares))).startswith(move)


@both
def test_they_flip_a_leader_down_a_ladder(name):
    assert "BR" in choice(name, table("BR B2", "G2 G3 G4", squares=[10, 84])).cards


@both
@pytest.mark.parametrize(
    ("hand", "rival", "move"),
    [
        ("B3 W G4 G5 Y1", "R1 R2 R3 R4 R5", "B3"),
        ("BS B3", "R1 R2 R3", "BS"),
        ("W4 G3", "R1 R2 R3", "W4=G"),
        ("BD B3 B4 G7", "R1", "BD"),
    ],
    ids=["keep a wild", "skip and go out", "draw four and go out", "hit a short hand"],
)
def test_they_see_the_plain_play_in_uno(name, hand, rival, move):
    assert str(choice(name, table(hand, rival, game="uno"))) == move


def test_hard_names_a_colour_that_it_holds_however_its_network_rates_the_others(monkeypatch):
    monkeypatch.setattr(hard, "scores", lambda _, moves: [move.colour == "R" for move in moves])
    assert str(choice("hard", table("W G1 G2", "Y1", game="uno"))) == "W=G"


def test_hard_wins_with_one_card_where_one_will_do():
    assert str(choice("hard", table("B1 G8 R2 Y8", "G2", squares=[92, 0]))) in ("G8", "Y8")


def test_hard_finds_the_one_run_of_extra_goes_that_wins():
    state = table("BD BS GS GR YR Y4", "R1 R2 R3", game="uno")
    run = []
    while state.winner is None and state.turn == 0:
        run.append(choice("hard", state))
        state = apply(state, run[-1]).state
    assert " ".join(map(str, run)) == "BD BS GS GR YR Y4"


@both
def test_they_answer_a_stacked_penalty_and_never_draw_for_nothing(name):
    stacked = table("GD R1 R2", "Y1 Y2", game="uno", top="BD", rules=["stacking"], penalty=4)
    assert str(choice(name, stacked)) == "GD"
    assert choice(name, table("W G1 G2", "Y1 Y2", game="uno", rules=["free-draw"])).cards


@pytest.mark.parametrize(("name", "at_least"), [("medium", 35), ("hard", 38)])
def test_they_beat_easy_at_snakes(name, at_least):
    results = Arena(setup=Setup(), bots=(name, "easy"), seed=1).results(50)
    assert sum(result.winner == 0 for result in results) >= at_least


@pytest.mark.parametrize(
    ("name", "game", "digest"),
    [
        ("medium", "snakes", "d8c8dccc"),
        ("medium", "uno", "3851c9f8"),
        ("hard", "snakes", "e646af01"),
        ("hard", "uno", "1b5559b2"),
    ],
)
def test_a_seed_gives_the_same_choices_on_any_machine(name, game, digest):
    """Pin these again after `make train` or a change to a bot, and measure the bots again."""
    ends = [bot_game(Setup(game=game, seats=seats), 7, name)[-1] for seats in (2, 3, 4)]
    laid = " ".join(card for end in ends for card in end.discard)
    assert blake2b(laid.encode(), digest_size=4).hexdigest() == digest
