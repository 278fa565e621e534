"""The cup's boards and twists, and the tour's last stage."""

from collections import Counter
from itertools import chain
from statistics import median

from snakes_uno_tui import Setup
from snakes_uno_tui.analysis.workers import core_count, map_in_order
from snakes_uno_tui.boards.catalogue import built_in_board
from snakes_uno_tui.boards.cup import TWISTS
from snakes_uno_tui.engine.events import TokenCarried
from snakes_uno_tui.match.bot_seats import BotSeats
from snakes_uno_tui.match.plan import Plan
from snakes_uno_tui.match.playthrough import Playthrough
from snakes_uno_tui.match.seating import parse_players
from snakes_uno_tui.text.board_names import CUP_BOARDS
from tests.benchmarks.report import LONG, finish, report
from tests.benchmarks.sampling import FRESH_SEED

GAMES = 400 if LONG else 120


def played(job):
    setup, bots, seed = job
    game = Playthrough(Plan(setup=setup, players=parse_players(bots), seed=seed))
    seats = BotSeats(game)
    while not game.ended:
        game.play(seats.thinking()())
    winner, rides = game.state.winner, Counter()
    for event in chain.from_iterable(game.events):
        if isinstance(event, TokenCarried) and event.seat == winner:
            rides[min(event.link[1:]), max(event.link[1:])] += event.link.end - event.link.start
    # A link decides a game if the winner owes it a quarter of the board.
    tricks = [link for link, gain in rides.items() if gain >= setup.board.size / 4]
    return winner, game.state.turn_number / setup.seats, tricks


def boards():
    for name in CUP_BOARDS:
        setup = Setup(seats=4, board=built_in_board(name, 0))
        jobs = [(setup, ["bot:medium"] * 4, FRESH_SEED + n) for n in range(GAMES)]
        _, turns, tricks = zip(*map_in_order(played, jobs, core_count()), strict=True)
        each, most = median(turns), max(Counter(chain(*tricks)).values(), default=0) / GAMES
        measured = f"{each:.1f} turns each; one link in {most:.0%} of wins"
        report(name, measured, "8 to 20; under half", 8 <= each <= 20 and most < 0.5)


def twists():
    for twist in TWISTS:
        bots = ["bot:medium", "bot:easy"]
        jobs = [
            (Setup(rules=[twist]), bots[:: 1 - n % 2 * 2], FRESH_SEED + n) for n in range(4 * GAMES)
        ]
        results = map_in_order(played, jobs, core_count())
        rate = sum(winner == n % 2 for n, (winner, *_) in enumerate(results)) / len(jobs)
        report(f"medium beats easy, {twist}", f"{rate:.1%} of {len(jobs)}", "70%", rate >= 0.7)


if __name__ == "__main__":
    boards()
    twists()
    finish()
