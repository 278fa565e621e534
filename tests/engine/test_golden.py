"""What a seed deals is fixed for good: if one of these fails, saved games no longer replay."""

import hashlib
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from snakes_uno_tui import Luck, Setup, deal
from snakes_uno_tui.engine.setup import Game, rules_of
from tests.engine.playing import random_game

GAMES = {
    "c81979db735ce07e": (Setup(), 1),
    "c04dffb68fe2ead5": (Setup(seats=6), 2),
    "725c55db90bb7dcd": (Setup(seats=3, rules=["bounce"]), -3),
    "97989616e0a3e48f": (Setup(seats=4, rules=["any-finish"]), 2**70),
    "6c23cfa0a668b3c6": (Setup(game="uno"), 5),
    "80ff173a5f5be72f": (Setup(game="uno", seats=10), 6),
    "5b89c4e2bb127eae": (Setup(game="uno", seats=3, rules=rules_of(Game.UNO)[:6]), 7),
}


def fingerprint(value):
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:16]


def position_of(state):
    """Without the two keys that none of these games uses, and that the fingerprints predate."""
    return {key: part for key, part in state.position().items() if key not in ("exposed", "bluff")}


def fingerprints_of_games():
    games = (random_game(setup, seed, most=400) for setup, seed in GAMES.values())
    return [
        fingerprint([(str(move), position_of(step.state)) for _, move, step in game])
        for game in games
    ]


def test_the_order_of_the_packs():
    assert " ".join(Game.SNAKES.facts.pack[:5]) == "R0 R1 R1 R2 R2"
    packs = [fingerprint(game.facts.pack) for game in (Game.SNAKES, Game.UNO)]
    assert packs == ["d51f1e0d804ec54e", "a83f10303b243119"]


def test_the_generator_and_the_shuffle():
    luck = Luck(1, "deal")
    assert (luck.random(), luck.below(1000), luck.choice("abcdef")) == (0.6690876264300177, 87, "a")
    assert luck.shuffled(range(10)) == (0, 2, 9, 5, 6, 7, 3, 8, 4, 1)


def test_a_choice_of_one_uses_up_a_number_like_any_other():
    luck = Luck(1, "deal")
    assert (luck.choice("z"), luck.below(1000), luck.choice("abcdef")) == ("z", 87, "a")


def test_streams_with_other_names_differ():
    names = [(1, "deal"), (2, "deal"), (-1, "deal"), (1, "game", 1), (1, "game", 2), (1, "bot", 1)]
    assert len({Luck(*name).random() for name in names}) == len(names)


@pytest.mark.parametrize(
    ("game", "hands", "top", "pile"),
    [
        ("snakes", ["B5 R0 B4 R5", "RR R6 G1 B7 R3"], "Y3", "G4 W4 R2 B2"),
        ("uno", ["B3 B2 R3 W R9 R4 YD", "B5 GS G7 Y0 Y9 B6 Y1"], "B4", "W B9 G3 G1"),
    ],
)
def test_a_deal(game, hands, top, pile):
    state = deal(Setup(game=game), 2024).state
    assert [" ".join(hand) for hand in state.hands] == hands
    assert (state.turn, state.top, " ".join(state.draw[:4])) == (1, top, pile)


def test_whole_games():
    assert fingerprints_of_games() == list(GAMES)


@pytest.mark.parametrize("hash_seed", ["1", "2"])
def test_whole_games_do_not_depend_on_the_order_of_sets(hash_seed):
    code = "from tests.engine.test_golden import *; print(*fingerprints_of_games())"
    printed = subprocess.check_output(
        [sys.executable, "-c", code],
        cwd=Path(__file__).parents[2],
        env=os.environ | {"PYTHONHASHSEED": hash_seed},
        text=True,
    )
    assert printed.split() == list(GAMES)
