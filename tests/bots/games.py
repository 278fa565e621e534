"""Games and set-ups for trying the bots and the coach on."""

from itertools import chain, cycle, product

from snakes_uno_tui import Board, Luck, Setup, State, apply, deal, view_for
from snakes_uno_tui.bots.roster import ask, make_bot
from snakes_uno_tui.bots.training.boards import scattered_board
from snakes_uno_tui.engine.board import CLASSIC, SIZES
from snakes_uno_tui.engine.setup import Game
from snakes_uno_tui.match.playthrough import TURN_CAP
from tests.mixes import allowed_mixes

# Two links that end on one square, two ladders to 100, and a snake from 99 to 1.
AWKWARD = Board(
    name="awkward", ladders={2: 40, 30: 40, 50: 100, 90: 100}, snakes={60: 40, 99: 1, 45: 44}
)


def every_setup(game):
    """Each mix of house rules, number of seats and size of board, at least once."""
    sizes = SIZES if game.facts.has_board else [CLASSIC.size]
    mixes, seats = list(allowed_mixes(game)), range(2, game.facts.max_seats + 1)
    pairs = [*product(mixes, dict.fromkeys([sizes[0], sizes[-1]])), *zip(cycle(mixes), sizes)]
    for (rules, size), count in zip(pairs, cycle(seats)):
        yield Setup(game=game, seats=count, rules=rules, board=scattered_board(size, Luck(size)))


SETUPS = {
    "snakes": Setup(),
    "snakes-six-bounce": Setup(seats=6, rules={"bounce"}),
    "snakes-awkward-any-finish": Setup(seats=3, board=AWKWARD, rules={"any-finish"}),
    "uno": Setup(game="uno"),
    "uno-ten": Setup(game="uno", seats=10),
    "uno-stacking": Setup(game="uno", seats=3, rules={"stacking", "free-draw"}),
    "uno-every-rule": Setup(game="uno", rules=max(allowed_mixes(Game.UNO), key=len)),
}


def bot_game(setup, seed, name):
    """Every state of a game among bots of one kind."""
    bot, luck, states = make_bot(name), Luck(seed, "bots"), [deal(setup, seed).state]
    while (state := states[-1]).winner is None and len(states) < TURN_CAP:
        states.append(apply(state, ask(bot, name, view_for(state, state.turn), luck)).state)
    return states


def with_hands_of(size, setup, seed):
    """A deal in which the first to play holds `size` cards and nobody more, with tokens spread."""
    state, luck = deal(setup, seed).state, Luck(seed, "big hand")
    position, seats = state.position(), range(setup.seats)
    pile = [*chain(*position["hands"]), *position["draw"]]
    sizes = [size if seat == state.turn else min(size, state.count(seat)) for seat in seats]
    position["hands"] = [[pile.pop() for _ in range(count)] for count in sizes]
    position["draw"] = pile
    free = [
        square
        for square in range(setup.board.size)
        if square not in setup.board.live(state.flipped)
    ]
    position["squares"] = [luck.choice(free) for _ in state.squares]
    return State.from_position(position, board=setup.board, rules=setup.rules)
