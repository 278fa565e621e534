"""The set-ups under which the networks practise: mostly the usual ones, and some of every kind."""

from collections.abc import Iterator

from snakes_uno_tui.bots.training.boards import scattered_board
from snakes_uno_tui.bots.training.recipe import Recipe
from snakes_uno_tui.bots.uno_inputs import KNOWN_RULES
from snakes_uno_tui.engine.board import CLASSIC
from snakes_uno_tui.engine.game import deal
from snakes_uno_tui.engine.luck import Luck
from snakes_uno_tui.engine.setup import CLASHES, SHORTHANDS, Game, Rule, Setup
from snakes_uno_tui.engine.state import State

SETUPS_A_ROUND = 8
# Other sizes are left for measuring how well the networks carry over.
TRAINING_SIZES = (20, 30, 48, 64, 80, 100, 100, 100, 120, 144)
# An early network can wander, and such games teach little.
LONGEST_GAME = 600

# Every deal used in training has a seed above this, so that benchmarks meet fresh ones.
_FIRST_SEED = 10**12
_FINISHES = ((), (), (), (), (Rule.BOUNCE,), (Rule.ANY_FINISH,))
_UNO_RULES = (*KNOWN_RULES, Rule.STANDARD_PACK, Rule.CALL_UNO)


def random_setup(recipe: Recipe, luck: Luck) -> Setup:
    seats = luck.choice(recipe.seats)
    if luck.random() < recipe.crowded:
        seats = luck.choice(range(5, recipe.game.facts.max_seats + 1))
    if luck.random() >= recipe.unusual:
        return Setup(game=recipe.game, seats=seats)
    return _UNUSUAL[recipe.game](seats, luck)


def _unusual_snakes(seats: int, luck: Luck) -> Setup:
    board = CLASSIC if luck.random() < 0.08 else scattered_board(luck.choice(TRAINING_SIZES), luck)
    return Setup(seats=seats, board=board, rules=frozenset(luck.choice(_FINISHES)))


def _unusual_uno(seats: int, luck: Luck) -> Setup:
    presets = [SHORTHANDS["official"], {Rule.SEVEN_ZERO}, {Rule.STACKING, Rule.SEVEN_ZERO}]
    while True:
        mix = {rule for rule in _UNO_RULES if luck.random() < 0.35}
        rules = frozenset(luck.choice([mix, mix, mix, *presets]))
        if not any(clash <= rules for clash in CLASHES):
            return Setup(game=Game.UNO, seats=seats, rules=rules)


_UNUSUAL = {Game.SNAKES: _unusual_snakes, Game.UNO: _unusual_uno}


def deals(setup: Setup, luck: Luck) -> Iterator[State]:
    while True:
        yield deal(setup, _FIRST_SEED + luck.below(_FIRST_SEED)).state
