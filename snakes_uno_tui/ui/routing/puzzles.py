"""Puts a puzzle on a host, and gives its screen a client."""

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import NamedTuple

from snakes_uno_tui.analysis.puzzles.attempt import RIVAL_NAME, Rival
from snakes_uno_tui.analysis.puzzles.book import daily_puzzle, graded_puzzle, numbers_of
from snakes_uno_tui.analysis.puzzles.solving import RIVAL, SOLVER, Task
from snakes_uno_tui.bots.roster import Bot
from snakes_uno_tui.match.host import Host
from snakes_uno_tui.match.local import LocalClient
from snakes_uno_tui.match.plan import Plan, Player, fresh_seed
from snakes_uno_tui.match.playthrough import Playthrough
from snakes_uno_tui.storage.solved_days import SolvedDays
from snakes_uno_tui.text.language import UNNAMED, tr
from snakes_uno_tui.ui.screens.puzzle import PuzzleScreen, PuzzleSession
from snakes_uno_tui.ui.screens.puzzle_menu import stars
from snakes_uno_tui.ui.shell import Shell

_PLAYERS = (Player(name=UNNAMED), Player(name=RIVAL_NAME, bot="rival", token=1))


def puzzle_screen(app: Shell, grade: int | None, seed: int | None) -> PuzzleScreen:
    """Today's puzzle if there is no grade. With no seed, a fresh one of that grade."""
    if grade is None:
        day = _Day(app, date.today())
        puzzle, title, solved, shown = daily_puzzle(day.day), tr("Today"), day.solved, day.shown
    else:
        number = (fresh_seed() if seed is None else seed) % len(numbers_of(grade))
        puzzle, title = graded_puzzle(grade, number), tr("No. {number}", number=number)
        solved, shown = lambda: "", lambda: None

    def set_up() -> tuple[Playthrough, dict[int, Bot]]:
        plan = Plan(setup=puzzle.state.setup, players=_PLAYERS, seed=0)
        game = Playthrough(plan, start=puzzle.state)
        return game, {RIVAL: Rival(game)}

    game, bots = set_up()
    host = Host(game, bots=bots)
    session = PuzzleSession(
        title=f"{title} {stars(puzzle.grade)}",
        puzzle=puzzle,
        again=lambda: host.load(*set_up()),
        another=partial(app.go.puzzle, puzzle.grade),
        solved=solved,
        shown=shown,
    )
    seen = [SOLVER] if puzzle.task is Task.WIN else [SOLVER, RIVAL]
    return PuzzleScreen(LocalClient(host, [SOLVER], seen, closes_host=True), session)


class _Day(NamedTuple):
    """Keeps what becomes of one day's puzzle."""

    app: Shell
    day: date

    def shown(self) -> None:
        self._change(SolvedDays.with_shown)

    def solved(self) -> str:
        days = self._change(SolvedDays.with_solved)
        if self.day not in days.solved:
            return tr("The answer was shown, so the day does not count.")
        return tr(("Streak: {n} day.", "Streak: {n} days."), n=days.streak(self.day))

    def _change(self, change: Callable[[SolvedDays, date], SolvedDays]) -> SolvedDays:
        if notice := self.app.solved_days.change(lambda days: change(days, self.day)):
            self.app.tell(notice)
        return self.app.solved_days.now
