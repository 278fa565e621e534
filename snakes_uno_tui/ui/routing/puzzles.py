"""Puts a puzzle on a host, and gives its screen a client."""

from datetime import date
from functools import partial

from snakes_uno_tui.analysis.puzzles import RIVAL, SOLVER, Rival, daily_puzzle, graded_puzzle
from snakes_uno_tui.match.host import Host
from snakes_uno_tui.match.local import LocalClient
from snakes_uno_tui.match.plan import Plan, Player, fresh_seed
from snakes_uno_tui.match.playthrough import Playthrough
from snakes_uno_tui.storage.solved_days import add_solved_day
from snakes_uno_tui.text.narration import counted
from snakes_uno_tui.ui.screens.puzzle import PuzzleScreen, PuzzleSession
from snakes_uno_tui.ui.screens.puzzle_menu import stars
from snakes_uno_tui.ui.shell import Shell

_PLAYERS = (Player(name="You"), Player(name="Cobra", bot="rival", token=1))
# Short enough to show, and to pass on with `--seed`.
_NUMBERS = 100_000


def puzzle_screen(app: Shell, grade: int | None, seed: int | None) -> PuzzleScreen:
    """Today's puzzle if there is no grade. With no seed, a fresh one of that grade."""
    today, number = date.today(), fresh_seed() % _NUMBERS if seed is None else seed
    puzzle = daily_puzzle(today) if grade is None else graded_puzzle(grade, number)
    plan = Plan(setup=puzzle.state.setup, players=_PLAYERS, seed=0)
    bots = {RIVAL: Rival(puzzle)}
    host = Host(Playthrough(plan, start=puzzle.state), bots=bots)
    session = PuzzleSession(
        title=f"{'Today' if grade is None else f'No. {number}'} {stars(puzzle.trick.grade)}",
        trick=puzzle.trick,
        solutions=puzzle.solutions,
        again=lambda: host.load(Playthrough(plan, start=puzzle.state), bots),
        another=partial(app.go.puzzle, puzzle.trick.grade),
        solved=partial(_count_the_day, app, today) if grade is None else lambda: "",
    )
    seen = [SOLVER, RIVAL] if puzzle.trick.stops else [SOLVER]
    return PuzzleScreen(LocalClient(host, [SOLVER], seen, closes_host=True), session)


def _count_the_day(app: Shell, day: date) -> str:
    days, notice = add_solved_day(day)
    if notice:
        app.tell(notice)
    return f"Streak: {counted(days.streak(day), 'day')}."
