"""A network's opinion of moves and positions, in either game."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from snakes_uno_tui.bots import snakes_inputs, uno_inputs
from snakes_uno_tui.bots.aftermath import Aftermath, as_it_stands
from snakes_uno_tui.bots.network import CERTAIN, Inputs, Network
from snakes_uno_tui.engine.setup import Game
from snakes_uno_tui.engine.state import BaseState, Cards

Encoder = Callable[[Aftermath], list[int]]


class InputLayout(NamedTuple):
    """A game's inputs to a network, and what turns an aftermath into them."""

    inputs: Inputs
    # Given a state and the cards known in one hand.
    encoder: Callable[[BaseState, Cards], Encoder]


INPUT_LAYOUTS = {
    Game.SNAKES: InputLayout(snakes_inputs.INPUTS, snakes_inputs.Encoder),
    Game.UNO: InputLayout(uno_inputs.INPUTS, uno_inputs.Encoder),
}


class Judge:
    """Scores the aftermaths of the seat whose turn it is, as its log-odds of winning."""

    def __init__(self, network: Network, state: BaseState) -> None:
        self._network = network
        self.encode = INPUT_LAYOUTS[state.setup.game].encoder(state, state.hand)

    def score(self, aftermath: Aftermath) -> int:
        if aftermath.winner is not None:
            return CERTAIN if aftermath.winner == aftermath.seat else -CERTAIN
        return self._network.score(self.encode(aftermath))


def inputs_by_seat(state: BaseState, hands: Sequence[Cards | None]) -> list[list[int]]:
    """The position as it stands for each seat, with that seat's hand if it is shown."""
    encoder = INPUT_LAYOUTS[state.setup.game].encoder
    return [
        encoder(state, hand or ())(as_it_stands(state, seat, hand or ()))
        for seat, hand in enumerate(hands)
    ]
