"""Whole games and matches, in which `easy` plays for each person."""

from functools import partial
from math import sqrt
from statistics import fmean, stdev

from snakes_uno_tui import deal
from snakes_uno_tui.analysis.workers import core_count, map_in_order
from snakes_uno_tui.boards import play_time
from snakes_uno_tui.boards.cup import offers_after
from snakes_uno_tui.bots.roster import make_bot
from snakes_uno_tui.engine.cards import score_of
from snakes_uno_tui.engine.game import state_after
from snakes_uno_tui.match.bot_seats import bot_move
from snakes_uno_tui.match.choosing import Choosing
from tests.benchmarks.report import LONG

FRESH_SEED = 2010_000_000


def play_out(plan_for, number):
    """A game or match with `easy` for each person: whether seat 0 won it, and its minutes."""
    plan = plan_for(FRESH_SEED + 100 * number)
    game, score, setup, seconds = plan.setup.game, plan.score, plan.setup, 0
    bots = [make_bot(player.bot or "easy") for player in plan.players]
    while True:
        state, moves, turn = deal(setup, plan.seed + score.game_number - 1).state, 0, 0
        while state.winner is None:
            if state.turn_number != turn:
                turn, is_bot = state.turn_number, plan.players[state.turn].bot
                seconds += (play_time.BOT_TURN if is_bot else play_time.PERSON_TURN)[game]
            state, moves = (
                state_after(state, bot_move(bots[state.turn], "", state, moves)),
                moves + 1,
            )
        seconds += play_time.BETWEEN_GAMES
        prize = sum(map(score_of, state.hands)) if score.in_points else 1
        if score.is_cup:
            score = score.after_race(setup, plan.seed, state.squares, state.winner)
        else:
            score = score.plus([prize if seat == state.winner else 0 for seat in range(len(bots))])
        if not score.undecided:
            return (score.winner if score.goal else state.winner) == 0, seconds / 60
        if score.is_cup:
            choosing = Choosing.after(score, offers_after(score), None)
            setup = choosing.with_bots_choice(score).with_bots_choice(score).set_up(plan.setup)
            seconds += play_time.CHOOSING
        score = score.for_next_game()


def sample(plan_for, count):
    """The share that seat 0 won, and the mean minutes."""
    results = map_in_order(partial(play_out, plan_for), range(count), core_count() if LONG else 1)
    return tuple(map(fmean, zip(*results, strict=True)))


def margin(lengths):
    """Half the width of the 95% interval of a sample's mean length of game."""
    return 1.96 * stdev(lengths.turns_each) / sqrt(len(lengths.turns_each))
