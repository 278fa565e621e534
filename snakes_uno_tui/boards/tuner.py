"""Make the shipped boards again:  python -m snakes_uno_tui.boards.tuner [NAME]...

Each candidate starts as a readable random board. Its snakes and ladders are moved about, one
at a time, while that takes a quick estimate of a game's length the wanted way. Bots then play
on every candidate, and the best is written into the package.
"""

import sys
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from snakes_uno_tui.boards.board_file import board_text
from snakes_uno_tui.boards.card_lengths import GameLengths, card_turns
from snakes_uno_tui.boards.catalogue import SHIPPED_FOLDER
from snakes_uno_tui.boards.generator import Recipe, is_readable, random_board
from snakes_uno_tui.boards.sketch import Sketch
from snakes_uno_tui.bots.route import Route
from snakes_uno_tui.engine.board import START, Board, Link
from snakes_uno_tui.engine.luck import Luck
from snakes_uno_tui.engine.setup import Setup

CANDIDATES = 5
TRIAL_TURNS = 15_000
TUNING_SEED = 1


class Aim(NamedTuple):
    """What a shipped board is for, and how to tell a better one from a worse."""

    purpose: str
    recipe: Recipe
    # 1 to make games longer, -1 to make them shorter.
    direction: int
    steps: int
    merit: Callable[[GameLengths], float]


AIMS = {
    "gentle": Aim(
        "Many ladders, no snake longer than a row, and few games that drag on.",
        Recipe(ladders=(3, 3, 2, 2, 2, 2, 2, 1), snakes=(1, 1, 1, 1, 1)),
        direction=-1,
        steps=60,
        merit=lambda lengths: -lengths.percentile(90),
    ),
    "little": Aim(
        "For young children: thirty large squares, and games that end soon.",
        Recipe(ladders=(2, 1, 1), snakes=(2, 1), size=30),
        direction=-1,
        # Moving its few links about only bunches them up.
        steps=0,
        merit=lambda lengths: -lengths.percentile(90),
    ),
    "long": Aim(
        "Few short cuts either way up: a flipped snake is a ladder, so the snakes are short too.",
        Recipe(ladders=(1, 1, 1, 1), snakes=(3, 2, 2, 1, 1, 1, 1)),
        direction=1,
        steps=500,
        merit=lambda lengths: lengths.mean,
    ),
}


def moved(board: Board, luck: Luck) -> Board:
    """The board with one link somewhere else, spanning the same number of rows."""
    while True:
        link, shift = luck.choice(board.links), luck.below(2 * board.rows - 1) - (board.rows - 1)
        rows = (board.place_of(square)[1] + shift for square in link[1:])
        start, end = (board.columns * row + 1 + luck.below(board.columns) for row in rows)
        others = [other for other in board.links if other != link]
        try:
            changed = Sketch.of(board).board([*others, Link(link.kind, start, end)])
        except ValueError:
            continue
        if is_readable(changed):
            return changed


def climb(aim: Aim, number: int) -> Board:
    def promise(board: Board) -> int:
        return aim.direction * Route(Setup(board=board)).to_go[START]

    luck = Luck(TUNING_SEED, "tuning", number)
    board = random_board(number, aim.recipe)
    best = promise(board)
    for _ in range(aim.steps):
        rival = moved(board, luck)
        if (promised := promise(rival)) > best:
            board, best = rival, promised
    return board


def tune(name: str) -> None:
    aim, merits = AIMS[name], {}
    for number in range(CANDIDATES):
        board = climb(aim, number)
        lengths = card_turns(board, "medium", TUNING_SEED, TRIAL_TURNS)
        merits[board] = aim.merit(lengths)
        print(f"{name} {number}: {lengths.mean:.1f} turns each, merit {merits[board]:.1f}")
    heading = f"# {aim.purpose}\n# Made by: python -m snakes_uno_tui.boards.tuner {name}\n\n"
    best = replace(Sketch.of(max(merits, key=merits.__getitem__)), name=name)
    text = heading + board_text(best.board())
    (SHIPPED_FOLDER / f"{name}.toml").write_text(text, encoding="utf-8")


if __name__ == "__main__":
    for name in sys.argv[1:] or AIMS:
        tune(name)
