"""The tables at which the networks practise: mostly the usual ones, and some of every kind."""

from collections.abc import Iterator

from snakes_uno_tui import Luck, Setup, State, deal
from snakes_uno_tui.boards.board_file import read_board
from snakes_uno_tui.boards.catalogue import SHIPPED_FOLDER
from snakes_uno_tui.boards.generator import random_board
from snakes_uno_tui.engine.board import CLASSIC
from snakes_uno_tui.engine.setup import Game, Rule, rules_of

# Every deal used in training has a seed above this, so that benchmarks meet fresh ones.
_FIRST_SEED = 10**12
ANY_SEATS = (2,) * 13 + (4,) * 5 + (3,) * 2
MANY_SEATS = (4,) * 6 + (3,)
_UNUSUAL_SHARE = 0.25
# An early network can wander, and such games teach little.
LONGEST_GAME = 600


def random_setup(game: Game, luck: Luck, usual_seats: tuple[int, ...] = ANY_SEATS) -> Setup:
    crowded = luck.random() < 0.08
    seats = 5 + luck.below(game.facts.max_seats - 4) if crowded else luck.choice(usual_seats)
    if luck.random() >= _UNUSUAL_SHARE:
        return Setup(game=game, seats=seats)
    if game is Game.UNO:
        rules = frozenset(rule for rule in rules_of(game) if luck.random() < 0.35)
        return Setup(game=game, seats=seats, rules=rules)
    shipped = [read_board(path) for path in sorted(SHIPPED_FOLDER.glob("*.toml"))]
    board = luck.choice([CLASSIC, *shipped, *[random_board(_seed(luck))] * 4])
    finish = luck.choice([(), (), (), (), (Rule.BOUNCE,), (Rule.ANY_FINISH,)])
    return Setup(game=game, seats=seats, board=board, rules=frozenset(finish))


def deals(setup: Setup, luck: Luck) -> Iterator[State]:
    while True:
        yield deal(setup, _seed(luck)).state


def _seed(luck: Luck) -> int:
    return _FIRST_SEED + luck.below(_FIRST_SEED)
