"""The record of how each shipped set of weights was made, kept beside the weights."""

import json
from collections.abc import Iterator
from hashlib import blake2b
from pathlib import Path

from snakes_uno_tui import bots
from snakes_uno_tui.bots.aftermath import aftermaths
from snakes_uno_tui.bots.judge import INPUT_LAYOUTS, inputs_by_seat
from snakes_uno_tui.bots.training.recipe import Recipe
from snakes_uno_tui.bots.training.setups import deals, random_setup
from snakes_uno_tui.bots.uno_traits import Traits, traits_of
from snakes_uno_tui.engine.game import apply, legal_moves
from snakes_uno_tui.engine.luck import Luck
from snakes_uno_tui.engine.moves import Move
from snakes_uno_tui.engine.secrecy import view_for
from snakes_uno_tui.engine.views import View

WEIGHTS = Path(bots.__file__).with_name("weights")
MANIFEST = WEIGHTS / "manifest.json"

_SAMPLE_GAMES, _SAMPLE_MOVES = 6, 40


def entry(recipe: Recipe, contents: bytes) -> dict[str, object]:
    """What the manifest says of a file that the code, as it stands, made from a recipe."""
    imitates = recipe.method == "imitation"
    inputs = len(Traits._fields) if imitates else INPUT_LAYOUTS[recipe.game].inputs.size
    readings = [_reading(recipe, view, move) for view, move in _sample(recipe)]
    return {
        "recipe": recipe._asdict() | {"seats": " ".join(map(str, recipe.seats))},
        "inputs": inputs,
        # This changes when an input changes its meaning, though their number may stay the same.
        "inputs_digest": _digest(json.dumps(readings).encode()),
        "file_digest": _digest(contents),
    }


def read() -> dict[str, dict[str, object]]:
    entries: dict[str, dict[str, object]] = json.loads(MANIFEST.read_bytes())
    return entries


def install(file: str, recipe: Recipe, contents: bytes) -> None:
    """Write a set of weights into the package, and its entry into the manifest."""
    entries = read() | {file: entry(recipe, contents)}
    (WEIGHTS / file).write_bytes(contents)
    MANIFEST.write_bytes((json.dumps(dict(sorted(entries.items())), indent=2) + "\n").encode())


def _sample(recipe: Recipe) -> Iterator[tuple[View, Move]]:
    """Some fixed random play, under the usual set-up and under unusual ones."""
    luck = Luck("manifest", recipe.game)
    for number in range(_SAMPLE_GAMES):
        setup = random_setup(recipe._replace(seats=(2, 3), unusual=number, crowded=0), luck)
        state = next(deals(setup, luck))
        for _ in range(_SAMPLE_MOVES):
            if moves := sorted(legal_moves(state), key=str):
                move = luck.choice(moves)
                yield view_for(state, state.turn), move
                state = apply(state, move).state


def _reading(recipe: Recipe, view: View, move: Move) -> list[int]:
    if recipe.method == "results":
        return [number for seat in inputs_by_seat(view, view.hands) for number in sorted(seat)]
    (after,) = aftermaths(view, [move], view.hand)
    if recipe.method == "imitation":
        return list(map(int, traits_of(view, after)))
    return sorted(INPUT_LAYOUTS[recipe.game].encoder(view, view.hand)(after))


def _digest(data: bytes) -> str:
    return blake2b(data, digest_size=8).hexdigest()
