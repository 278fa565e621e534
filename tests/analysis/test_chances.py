from itertools import islice

import pytest

from snakes_uno_tui import Board, Luck, Setup, apply, legal_moves, view_for
from snakes_uno_tui.analysis.certainty import sure_winner, winning_run
from snakes_uno_tui.analysis.chances import chances
from snakes_uno_tui.engine.board import CLASSIC
from tests.analysis import positions
from tests.analysis.real_games import VIPER_WINS
from tests.bots.games import SETUPS, bot_game
from tests.states import table

PUBLIC, OPEN = (), (0, 1)


@pytest.mark.parametrize("name", SETUPS)
def test_any_view_gives_each_seat_a_share_of_one(name):
    setup = SETUPS[name]
    *states, last = bot_game(setup, 3, "medium")
    for state in states[::9]:
        for viewer in (PUBLIC, 1, range(setup.seats)):
            shares = chances(view_for(state, viewer))
            assert len(shares) == setup.seats
            assert sum(shares) == pytest.approx(1)
            assert max(shares) <= 0.99 or set(shares) == {0, 1}
    assert chances(view_for(last, PUBLIC))[last.winner] == 1


def test_hidden_cards_change_nothing_and_shown_ones_do():
    strong, weak = (table(hand, "Y1 Y2", squares=[94, 70]) for hand in ("B6 G1", "R7 G9"))
    assert chances(view_for(strong, PUBLIC)) == chances(view_for(weak, PUBLIC))
    assert chances(view_for(strong, 1)) == chances(view_for(weak, 1))
    assert chances(view_for(strong, OPEN))[0] == 1 > chances(view_for(weak, OPEN))[0]


def test_the_one_ahead_is_the_favourite():
    snakes = table("B1 B2 B3", "G1 G2 G3", squares=[5, 74])
    uno = table("B1 B2 B3 R1 R2 R3 Y1 Y2 Y3", "G1", game="uno")
    assert chances(view_for(snakes, PUBLIC))[1] > 0.6
    assert chances(view_for(uno, PUBLIC))[1] > 0.7


@pytest.mark.parametrize("game", ["snakes", "uno"])
def test_open_forecasts_beat_a_coin(game):
    errors = []
    for seed in range(20):
        *states, last = bot_game(Setup(game=game), seed, "medium")
        errors += [(1 - chances(view_for(state, OPEN))[last.winner]) ** 2 for state in states[::3]]
    assert sum(errors) / len(errors) < 0.23


def test_a_win_in_hand_is_certain_only_to_those_who_see_it():
    state = VIPER_WINS.states[-2]
    assert chances(view_for(state, range(4))) == chances(view_for(state, 3)) == (0, 0, 0, 1)
    assert max(chances(view_for(state, 0))) <= 0.99


@pytest.mark.parametrize(
    ("state", "winner"),
    [
        # Nothing can be laid, or nothing that changes anything.
        (table("G1 G2", "B3", squares=[10, 97]), 1),
        (table("B1 B2", "B3", squares=[10, 97]), 1),
        # A red card, a change of colour, a Skip or a Wild would stop it.
        (table("B1 R2", "B3", squares=[10, 97]), None),
        (table("B1 G2", "B3", squares=[10, 97]), None),
        (table("BS", "B3", squares=[10, 97]), None),
        (table("W", "B3 W4", squares=[10, 97]), None),
        # The player in between has yet to draw.
        (table("G1", "G2", "B3", squares=[10, 10, 97]), None),
        (table("BS G3", "Y1", squares=[97, 10]), 0),
        # The only play lifts the rival home.
        (table("BR", "Y1", squares=[10, 80], flipped=True), 1),
        (table("B1", "G1 G2", game="uno"), 0),
        (table("BS GS GD G1", "Y1", game="uno"), 0),
        (table("BS GS GD G1", "Y1", "Y2", game="uno"), None),
        (table("B1 B2 G3", "B5", game="uno"), 1),
        (table("B1 G8 G3", "B5", game="uno"), None),
        (table("G1 G2", "G3 G4", "B5", game="uno"), 2),
        (table("G1 G2", "B5", game="uno", rules=["play-drawn"]), None),
        # An honest Draw 4 survives a challenge, and a bluff does not.
        (table("W4 G1", "Y1", game="uno", rules=["challenge"]), 0),
        (table("W4 B1", "B2", game="uno", rules=["challenge"]), None),
        # The 7 must be played, and gives the rival a last card that matches.
        (table("B7 B7", "G1 G2", game="uno", rules=["seven-zero"]), 1),
    ],
)
def test_what_open_cards_decide_is_exact_and_no_more(state, winner):
    shares = chances(view_for(state, range(state.setup.seats)))
    assert (shares.index(1) if 1 in shares else None) == winner


@pytest.mark.parametrize("name", ["snakes-small", "uno", "uno-official", "uno-party"])
def test_a_certain_winner_wins_however_the_pile_lies_and_the_others_play(name):
    setup, luck, proved = positions.SETUPS[name], Luck(name), 0
    for state in islice(positions.positions(setup, luck), 250):
        if (winner := sure_winner(view_for(state, range(setup.seats)))) is None:
            continue
        proved += 1
        trial = state.model_copy(update={"draw": luck.shuffled(state.draw)})
        while trial.winner is None:
            run = winning_run(view_for(trial, trial.turn)) if trial.turn == winner else ()
            moves = run[:1] or [m for m in legal_moves(trial) if m.call] or legal_moves(trial)
            trial = apply(trial, luck.choice(moves)).state
        assert trial.winner == winner
    assert proved


@pytest.mark.parametrize(
    ("options", "cautious"),
    [
        ({}, False),
        ({"board": CLASSIC.changed(name="my copy")}, False),
        ({"rules": ["any-finish"]}, True),
        ({"board": Board(name="bare", size=70)}, True),
    ],
)
def test_the_favourite_is_rated_lower_in_an_unfamiliar_set_up(options, cautious, monkeypatch):
    view = view_for(table("B1", "B2", squares=[60, 3], **options), PUBLIC)
    shown = max(chances(view))
    monkeypatch.setattr("snakes_uno_tui.analysis.chances._CAUTION_IF_UNFAMILIAR", 1)
    assert (shown < max(chances(view))) is cautious
