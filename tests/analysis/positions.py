"""Seeded positions of every kind for the coach to speak about, and what it says of them."""

from snakes_uno_tui import Luck, Setup, apply, deal, legal_moves, view_for
from snakes_uno_tui.analysis.coach import hint, reason
from snakes_uno_tui.analysis.coach.advice import completed
from snakes_uno_tui.bots.baseline import EasyBot
from snakes_uno_tui.bots.training.boards import scattered_board
from tests.analysis.claims import NAMES, check_hint, check_reason
from tests.bots.games import AWKWARD

SETUPS = {
    "snakes": Setup(),
    "snakes-four-bounce": Setup(seats=4, rules={"bounce"}),
    "snakes-awkward": Setup(seats=3, board=AWKWARD, rules={"any-finish"}),
    "snakes-small": Setup(seats=3, board=scattered_board(30, Luck(30))),
    "snakes-large": Setup(board=scattered_board(144, Luck(144))),
    "uno": Setup(game="uno"),
    "uno-strict": Setup(game="uno", seats=4, rules={"strict-four", "draw-to-match"}),
    "uno-official": Setup(game="uno", rules={"official"}),
    "uno-party": Setup(game="uno", seats=3, rules={"stacking", "seven-zero", "challenge"}),
}


def positions(setup, luck):
    """Every state of game after game, played mostly as `easy` would and sometimes at random."""
    while True:
        state = deal(setup, luck.below(10**9)).state
        while state.winner is None:
            yield state
            view = view_for(state, state.turn)
            careless = luck.random() < 0.25
            move = luck.choice(legal_moves(view)) if careless else EasyBot().choose(view, luck)
            state = apply(state, move).state


def check_all_that_is_said(state, luck):
    """Check a hint, a hint on a random idea, and two reasons. Returns the sentences and claims."""
    view, names = view_for(state, state.turn), NAMES[: state.setup.seats]
    idea = luck.choice(legal_moves(view))
    plain, compared = hint(view, luck, names), hint(view, luck, names, idea)
    private, public = (reason(seen, idea, names) for seen in (view, view_for(state, ())))
    claims = [
        *check_hint(state, plain),
        *check_hint(state, compared, completed(view, idea)),
        *check_reason(state, idea, private),
        *check_reason(state, idea, public),
    ]
    return [plain.reason, compared.reason, private, public], claims
