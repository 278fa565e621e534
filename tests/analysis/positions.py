"""Seeded positions of every kind for the coach to speak about, and what it says of them."""

from snakes_uno_tui import Luck, Setup, legal_moves, view_for
from snakes_uno_tui.analysis.coach import hint
from snakes_uno_tui.analysis.coach.advice import completed
from snakes_uno_tui.analysis.coach.captions import caption
from snakes_uno_tui.analysis.coach.options import Options
from snakes_uno_tui.analysis.review import review
from snakes_uno_tui.bots.baseline import EasyBot
from snakes_uno_tui.bots.training.boards import scattered_board
from snakes_uno_tui.match.plan import Plan, Player
from snakes_uno_tui.match.playthrough import Playthrough
from tests.analysis.claims import check_hint, check_moment
from tests.analysis.claims.play import NAMES, Play, check, english
from tests.bots.games import AWKWARD

SETUPS = {
    "snakes": Setup(),
    "snakes-four-bounce": Setup(seats=4, rules={"bounce", "bump"}),
    "snakes-awkward": Setup(seats=3, board=AWKWARD, rules={"any-finish"}),
    "snakes-small": Setup(seats=3, board=scattered_board(30, Luck(30))),
    "snakes-large": Setup(board=scattered_board(144, Luck(144))),
    "uno": Setup(game="uno"),
    "uno-strict": Setup(game="uno", seats=4, rules={"strict-four", "draw-to-match"}),
    "uno-official": Setup(game="uno", rules={"official"}),
    "uno-pairs": Setup(game="uno", rules={"pairs", "call-uno"}),
    "uno-party": Setup(game="uno", seats=3, rules={"stacking", "seven-zero", "challenge"}),
}


def games(setup, luck):
    """Game after game among people who play mostly as `easy` would, and sometimes at random."""
    players = [Player(name=name) for name in NAMES[: setup.seats]]
    while True:
        game = Playthrough(Plan(setup=setup, players=players, seed=luck.below(10**9)))
        while not game.over:
            view = view_for(game.state, game.state.turn)
            careless = luck.random() < 0.25
            game.play(luck.choice(legal_moves(view)) if careless else EasyBot().choose(view, luck))
        yield game


def positions(setup, luck):
    for game in games(setup, luck):
        yield from game.states[:-1]


def check_a_review(game):
    """Returns the claims in a review of a game among people."""
    found = review(game, lambda _: None)
    moments = [(moment, report.seat) for report in found.reports for moment in report.moments]
    moments.append((found.deciding, None))
    return [claim for moment, you in moments for claim in check_moment(game, moment, you)]


def check_all_that_is_said(state, luck):
    """Check three kinds of hint and a caption. Returns the words and the claims."""
    view, idea = view_for(state, state.turn), luck.choice(legal_moves(state))
    plain, again, compared = hint(view), hint(view, again=True), hint(view, idea)
    said = english(caption(view, idea))
    claims = [
        *check_hint(state, plain),
        *check_hint(state, again, brief=True),
        *check_hint(state, compared, completed(Options(view), idea)),
        *check(Play(state, idea), said),
    ]
    return [*(english(one.words) for one in (plain, again, compared)), said], claims
