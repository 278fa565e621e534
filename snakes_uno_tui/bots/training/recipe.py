"""How a set of weights is made. The same recipe and code make the same weights."""

from typing import Literal, NamedTuple

from snakes_uno_tui.engine.setup import Game


class Recipe(NamedTuple):
    """The method, the seed and the amount of training for one set of weights."""

    method: Literal["self-play", "results", "imitation"]
    game: Game
    seed: int
    rounds: int
    # How many examples are gathered under each set-up of a round.
    examples: int
    # The numbers of seats to draw from, the usual ones several times over.
    seats: tuple[int, ...]
    # The share of set-ups with house rules or another board.
    unusual: float = 0
    # The share of set-ups with five seats or more, up to the most that the game allows.
    crowded: float = 0
    # The value to which self-play lowers the lambda of TD(λ).
    last_lambda: float = 0
    # In snakes, self-play weighs only the moves with this many of `medium`'s best marks.
    shortlist: int = 0
