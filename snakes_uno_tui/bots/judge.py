"""A network's opinion of moves and positions, in either game."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from snakes_uno_tui.bots import snakes_inputs, uno_inputs
from snakes_uno_tui.bots.aftermath import Aftermath, outlook_now
from snakes_uno_tui.bots.network import CERTAIN, Inputs, Network
from snakes_uno_tui.engine.setup import Game
from snakes_uno_tui.engine.state import BaseState, Cards

Encoder = Callable[[Aftermath], list[int]]


class InputLayout(NamedTuple):
    inputs: Inputs
    # Given a table and the cards known in one hand.
    encoder: Callable[[BaseState, Cards], Encoder]


INPUT_LAYOUTS = {
    Game.SNAKES: InputLayout(snakes_inputs.INPUTS, snakes_inputs.Encoder),
    Game.UNO: InputLayout(uno_inputs.INPUTS, uno_inputs.Encoder),
}


class Judge:
    """Scores the outlooks of the seat whose turn it is, as its log-odds of winning."""

    def __init__(self, network: Network, table: BaseState) -> None:
        self._network = network
        self.encode = INPUT_LAYOUTS[table.setup.game].encoder(table, table.hand)

    def score(self, aftermath: Aftermath) -> int:
        if aftermath.winner is not None:
            return CERTAIN if aftermath.winner == aftermath.seat else -CERTAIN
        return self._network.score(self.encode(aftermath))


def inputs_by_seat(table: BaseState, hands: Sequence[Cards | None]) -> list[list[int]]:
    """The table as it stands for each seat, with that seat's hand if it is shown."""
    encoder = INPUT_LAYOUTS[table.setup.game].encoder
    return [
        encoder(table, hand or ())(outlook_now(table, seat, hand or ()))
        for seat, hand in enumerate(hands)
    ]
