from fractions import Fraction

import pytest

from snakes_uno_tui.boards.card_lengths import GameLengths, card_turns
from snakes_uno_tui.boards.catalogue import load_board
from snakes_uno_tui.boards.die_lengths import die_turns
from snakes_uno_tui.engine.board import CLASSIC, Board

# Six snakes in a row, which no die can throw past.
WALL = {head: head - 20 for head in range(51, 57)}


def test_the_classic_board_takes_the_published_number_of_throws():
    """Althoen, King and Schilling (1993) give 39.225122..."""
    assert float(die_turns(CLASSIC)) == pytest.approx(39.2251225, abs=5e-7)


def test_die_turns_are_exact():
    # From 99, five faces in six overshoot: six more throws on average.
    to_the_brink = dict.fromkeys(range(1, 7), 99)
    assert die_turns(Board(name="b", ladders=to_the_brink)) == 7
    assert die_turns(Board(name="b", ladders=to_the_brink | {6: 100})) == 1 + Fraction(5, 6) * 6


@pytest.mark.parametrize("size", [20, 144])
def test_die_turns_follow_the_size(size):
    assert die_turns(Board(name="b", size=size, ladders=dict.fromkeys(range(1, 7), size - 1))) == 7


def test_there_is_no_figure_unless_finishing_is_certain():
    assert die_turns(Board(name="b", snakes=WALL)) is None
    # One face in six leaps the wall, and the rest are shut in behind it for good.
    assert die_turns(Board(name="b", snakes=WALL, ladders={1: 60})) is None


def test_a_trap_that_no_token_reaches_does_not_matter():
    assert die_turns(Board(name="b", snakes=WALL, ladders=dict.fromkeys(range(1, 7), 100))) == 1


def test_card_games_are_seeded_and_stop_once_the_budget_is_spent():
    lengths = card_turns(CLASSIC, "easy", seed=1, budget=200)
    assert lengths == card_turns(CLASSIC, "easy", 1, 200) != card_turns(CLASSIC, "easy", 2, 200)
    turns = [2 * each for each in lengths.turns_each]
    assert sum(turns) - max(turns) < 200 <= sum(turns)


def test_the_figures_of_a_sample():
    lengths = GameLengths([float(turns) for turns in range(11)], unfinished=2)
    assert (lengths.games, lengths.mean, lengths.percentile(90)) == (13, 5, 9)


def test_the_long_board_is_long_for_good_players():
    assert card_turns(load_board("long", 0), "medium", seed=0, budget=1000).mean >= 20
