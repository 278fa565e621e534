"""The shipped weights belong to the code as it stands, and that code can still train."""

import json

import pytest

from snakes_uno_tui import view_for
from snakes_uno_tui.bots.judge import inputs_by_seat
from snakes_uno_tui.bots.network import unpacked
from snakes_uno_tui.bots.training import manifest
from snakes_uno_tui.bots.training.recipes import RECIPES, make
from snakes_uno_tui.bots.uno_traits import Traits
from tests.states import table


def tiny(recipe):
    return recipe._replace(rounds=1, examples=10, seats=(2,), crowded=0)


def test_every_file_of_weights_has_a_recipe_and_an_entry():
    files = {path.name for path in manifest.WEIGHTS.iterdir()} - {manifest.MANIFEST.name}
    assert files == set(RECIPES) == set(manifest.read())


@pytest.mark.parametrize("file", RECIPES)
def test_the_weights_were_made_by_this_recipe_for_these_inputs(file):
    now = manifest.entry(RECIPES[file], (manifest.WEIGHTS / file).read_bytes())
    assert manifest.read()[file] == now, f"run `make train ARGS={file.partition('.')[0]}`"


@pytest.mark.parametrize("file", ["snakes_play.bin", "uno_play.bin", "uno_chances.bin"])
def test_a_seed_makes_the_same_network_again_and_another_seed_does_not(file):
    recipe = tiny(RECIPES[file])._replace(unusual=0)
    made = make(recipe)
    assert len(unpacked(made)) == manifest.read()[file]["inputs"]
    assert made == make(recipe) != make(recipe._replace(seed=recipe.seed + 1))


def test_a_little_training_learns_that_a_short_hand_is_ahead():
    network = unpacked(make(RECIPES["uno_play.bin"]._replace(rounds=4, examples=150)))
    state = table("B1 G2", "Y1 Y2 Y3 R4 R5 R6 G7 G8 G9", game="uno")
    short, long = map(network.score, inputs_by_seat(view_for(state, ()), state.hands))
    assert short > long


def test_a_little_imitation_learns_to_keep_wilds():
    made = json.loads(make(tiny(RECIPES["uno_medium.json"])._replace(rounds=5, examples=150)))
    assert Traits(**made["two players"]).wilds_kept > 0
