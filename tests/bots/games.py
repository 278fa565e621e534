"""Games and tables for trying the bots and the coach on."""

from snakes_uno_tui import Board, Luck, Setup, State, apply, deal, view_for
from snakes_uno_tui.bots.roster import ask, make_bot
from snakes_uno_tui.engine.setup import Game, rules_of
from snakes_uno_tui.match.playthrough import TURN_CAP

# Two links that end on one square, two ladders to 100, and a snake from 99 to 1.
AWKWARD = Board(
    name="awkward", ladders={2: 40, 30: 40, 50: 100, 90: 100}, snakes={60: 40, 99: 1, 45: 44}
)
SETUPS = {
    "snakes": Setup(),
    "snakes-six-bounce": Setup(seats=6, rules={"bounce"}),
    "snakes-awkward-any-finish": Setup(seats=3, board=AWKWARD, rules={"any-finish"}),
    "uno": Setup(game="uno"),
    "uno-ten": Setup(game="uno", seats=10),
    "uno-stacking": Setup(game="uno", seats=3, rules={"stacking", "free-draw"}),
    "uno-every-rule": Setup(game="uno", rules=rules_of(Game.UNO)),
}


def bot_game(setup, seed, name):
    """Every state of a game among bots of one kind."""
    bot, luck, states = make_bot(name), Luck(seed, "bots"), [deal(setup, seed).state]
    while (state := states[-1]).winner is None and len(states) < TURN_CAP:
        states.append(apply(state, ask(bot, name, view_for(state, state.turn), luck)).state)
    return states


def with_hands_of(size, setup, seed):
    """A deal in which the first to play holds `size` cards, and any tokens are spread out."""
    state, luck = deal(setup, seed).state, Luck(seed, "big hand")
    position, extra = state.position(), size - len(state.hand)
    position["hands"][state.turn] += position["draw"][:extra]
    position["draw"] = position["draw"][extra:]
    free = [square for square in range(60) if square not in setup.board.live(False)]
    position["squares"] = [luck.choice(free) for _ in state.squares]
    return State.from_position(position, board=setup.board, rules=setup.rules)
