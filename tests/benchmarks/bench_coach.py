"""How true the win chances and the coach's sentences are, and how fast the puzzles come.

Name parts to run only those: `python -m tests.benchmarks.bench_coach chances claims puzzles time`.
"""

from collections import Counter, defaultdict
from functools import partial
from itertools import chain, islice
from math import sqrt
from statistics import mean, median
from time import process_time

from snakes_uno_tui import Luck, Setup, view_for
from snakes_uno_tui.analysis.chances import chances
from snakes_uno_tui.analysis.coach import hint
from snakes_uno_tui.analysis.puzzles.book import graded_puzzle, numbers_of
from snakes_uno_tui.analysis.workers import core_count, map_in_order
from snakes_uno_tui.boards.generator import random_board_of
from snakes_uno_tui.bots.hard import HardBot
from snakes_uno_tui.engine.board import CLASSIC
from snakes_uno_tui.engine.setup import Game
from tests.analysis.claims.play import FalseClaimError
from tests.analysis.claims.reasons import NO_REASON
from tests.analysis.positions import (
    SETUPS,
    check_a_review,
    check_all_that_is_said,
    games,
    positions,
)
from tests.analysis.puzzle_proof import check_puzzle
from tests.benchmarks.report import LONG, report, report_time, run
from tests.bots.games import bot_game
from tests.mixes import allowed_mixes

FRESH_SEED = 2010
GAMES, GAMES_A_SETUP, STATES_A_GAME = 3000, 50, 10
# A tenth of the scale is judged only where the share that won is known to within this.
LARGEST_STANDARD_ERROR = 0.017
POSITIONS, REVIEWS = 400, 10
# About what the note holds beside six players at 80x24.
NOTE_ROOM = 200

FEW = (2, 3, 4)


def snakes(luck, seats=FEW, sizes=(), rules=()):
    board = random_board_of(luck.choice(sizes), None, luck.below(10**6)) if sizes else CLASSIC
    return Setup(seats=luck.choice(seats), board=board, rules=rules)


def uno(luck, seats=FEW, mixes=((),)):
    return Setup(game=Game.UNO, seats=luck.choice(seats), rules=luck.choice(mixes))


FAMILIES = {
    "snakes, 2 players": partial(snakes, seats=[2]),
    "snakes, 3 to 6 players": partial(snakes, seats=range(3, 7)),
    "snakes, 20 to 34 squares": partial(snakes, sizes=range(20, 35)),
    "snakes, 35 to 49 squares": partial(snakes, sizes=range(35, 50)),
    "snakes, 50 to 100 squares": partial(snakes, sizes=range(50, 101)),
    "snakes, 101 to 144 squares": partial(snakes, sizes=range(101, 145)),
    "snakes, bounce": partial(snakes, rules=["bounce"]),
    "snakes, any-finish": partial(snakes, rules=["any-finish"]),
    "uno, 2 players": partial(uno, seats=[2]),
    "uno, 3 to 10 players": partial(uno, seats=range(3, 11)),
    "uno, official": partial(uno, mixes=[["official"]]),
    "uno, stacking and seven-zero": partial(uno, mixes=[["stacking", "seven-zero"]]),
    "uno, any mix of rules": partial(uno, mixes=list(allowed_mixes(Game.UNO))),
}


def calibration(families=FAMILIES):
    for family in families:
        tenths = defaultdict(list)
        batches = range(GAMES // GAMES_A_SETUP)
        for batch in map_in_order(partial(forecasts, family), batches, core_count()):
            for game in batch:
                for key, sums in game.items():
                    tenths[key].append(sums)
        for hands in ("hidden", "open"):
            judged = [gap_and_error(sums) for key, sums in tenths.items() if key[0] == hands]
            gaps = [100 * abs(gap) for gap, error in judged if error <= LARGEST_STANDARD_ERROR]
            measured = f"{max(gaps):.1f} points, worst of {len(gaps)} tenths"
            report(f"{family}, {hands}", measured, "within 5", max(gaps) <= 5)


def forecasts(family, batch):
    """For each game, by tenth of the scale: how many forecasts, and the wins beyond them."""
    luck, by_game = Luck(FRESH_SEED, family, batch), []
    setup = FAMILIES[family](luck)
    for _ in range(GAMES_A_SETUP):
        *states, last = bot_game(setup, luck.below(10**9), "medium")
        tenths = defaultdict(lambda: [0, 0.0])
        # Every position is as likely to be taken as any other, so long games give more.
        share = STATES_A_GAME / (15 * setup.seats)
        for state in (state for state in states if luck.random() < share):
            for hands, viewer in (("hidden", ()), ("open", range(setup.seats))):
                for seat, chance in enumerate(chances(view_for(state, viewer))):
                    sums = tenths[hands, min(int(10 * chance), 9)]
                    sums[0] += 1
                    sums[1] += (seat == last.winner) - chance
        if last.winner is not None:
            by_game.append(dict(tenths))
    return by_game


def gap_and_error(by_game):
    """The forecasts of one game share its result, so the error is taken over games."""
    cases = sum(count for count, _ in by_game)
    gap = sum(surplus for _, surplus in by_game) / cases
    spread = sum((surplus - gap * count) ** 2 for count, surplus in by_game)
    return gap, sqrt(spread + 1) / cases


def claims():
    results = list(map_in_order(claims_at, SETUPS, core_count()))
    checked, false, lengths = ([*chain(*column)] for column in zip(*results, strict=True))
    for claim in false[:5]:
        print(claim)
    where = f"{POSITIONS * len(SETUPS)} positions and {REVIEWS * len(SETUPS)} reviews"
    report(f"false claims in {where}", f"{len(false)} of {len(checked)}", "none", not false)
    for game in Game:
        own = [
            met
            for name, (met, *_) in zip(SETUPS, results, strict=True)
            if SETUPS[name].game is game
        ]
        share = Counter(chain(*own))[NO_REASON] / (3 * POSITIONS * len(own))
        report(f"hints with no reason, {game}", f"{share:.0%}", "10%", share <= 0.1)
    report("longest hint", f"{max(lengths)} characters", str(NOTE_ROOM), max(lengths) <= NOTE_ROOM)


def claims_at(name):
    luck, checked, false, lengths = Luck(FRESH_SEED, name), [], [], []
    for state in islice(positions(SETUPS[name], luck), POSITIONS):
        try:
            said, met = check_all_that_is_said(state, luck)
        except FalseClaimError as error:
            false.append(str(error))
        else:
            checked += met
            lengths += map(len, said)
    for game in islice(games(SETUPS[name], luck), REVIEWS):
        try:
            checked += check_a_review(game)
        except FalseClaimError as error:
            false.append(str(error))
    return checked, false, lengths


def puzzles():
    taken = []
    for grade in range(1, 6):
        book = []
        for place in range(len(numbers_of(grade)) if LONG else 20):
            began = process_time()
            book.append(graded_puzzle(grade, place))
            taken.append(1000 * (process_time() - began))
            check_puzzle(book[-1])
        # The bot sees no other hand, so this shows how far a puzzle is from a matter of habit.
        found = [HardBot().choose(view_for(p.state, 0), Luck()) in p.solutions for p in book]
        traps = median(puzzle.traps for puzzle in book)
        measured = f"{len(book)} proved, median {traps} traps, hard finds {mean(found):.0%}"
        report(f"grade {grade}", measured, "all of that grade", {p.grade for p in book} == {grade})
    report_time("setting a puzzle, at worst", max(taken) / 1000, 10)


def hint_time():
    for name in ("snakes-four-bounce", "uno-official"):
        taken, luck = [], Luck(FRESH_SEED, name)
        for state in islice(positions(SETUPS[name], luck), 300):
            began = process_time()
            hint(view_for(state, state.turn))
            taken.append(1000 * (process_time() - began))
        report_time(f"a hint, {name}, at worst", max(taken) / 1000, 100)


PARTS = {"chances": calibration, "claims": claims, "puzzles": puzzles, "time": hint_time}

if __name__ == "__main__":
    run(PARTS, only_long=["chances", "claims"])
