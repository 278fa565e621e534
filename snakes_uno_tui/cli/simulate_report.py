"""What `simulate` shows: a progress bar, and then the results as a table or as JSON."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from rich import box
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn
from rich.table import Table

from snakes_uno_tui.analysis.arena import Arena
from snakes_uno_tui.analysis.tally import Tally
from snakes_uno_tui.match.playthrough import TURN_CAP
from snakes_uno_tui.text.printable import printable


@contextmanager
def progress_bar(games: int, hidden: bool) -> Iterator[Callable[[], None]]:
    """Show a bar on stderr, if that is a terminal, and give the call that adds a game to it."""
    console = Console(stderr=True)
    if hidden or not console.is_terminal:
        yield lambda: None
        return
    columns = ("Playing", BarColumn(), MofNCompleteColumn(), TimeRemainingColumn())
    with Progress(*columns, console=console, transient=True, refresh_per_second=4) as progress:
        task = progress.add_task("games", total=games)
        yield lambda: progress.advance(task)


class SimulateReport(NamedTuple):
    """The results of a run of `simulate`, ready to print."""

    arena: Arena
    tally: Tally
    games_asked: int
    seconds: float

    @property
    def interrupted(self) -> bool:
        return self.tally.games < self.games_asked

    def as_json(self) -> dict[str, Any]:
        setup, tally = self.arena.setup, self.tally
        return {
            "games": tally.games,
            "decisions": tally.decisions,
            "seconds": round(self.seconds, 6),
            "players": [
                {
                    "bot": name,
                    "wins": tally.wins[bot],
                    "win_rate": tally.win_rate(bot),
                    "interval": tally.interval(bot),
                }
                for bot, name in enumerate(self.arena.bots)
            ],
            "unfinished": tally.unfinished,
            "turn_cap": TURN_CAP,
            "interrupted": self.interrupted,
            "game": setup.game,
            "board": setup.board.name if setup.game.facts.has_board else None,
            "rules": setup.rules_in_force,
            "seed": self.arena.seed,
        }

    def show(self) -> None:
        # Bots and boards are named by users, so nothing here is read as markup.
        console = Console(markup=False, emoji=False, highlight=False)
        console.print(printable(self._heading()), style="bold")
        console.print(self._table())
        for note in self._notes():
            console.print(note)

    def _heading(self) -> str:
        setup = self.arena.setup
        parts = [setup.game.facts.title]
        if setup.game.facts.has_board:
            parts.append(f"board {setup.board.name}")
        return ", ".join([*parts, *setup.rules_in_force, f"seed {self.arena.seed}"])

    def _table(self) -> Table:
        table = Table(box=box.SIMPLE_HEAD)
        table.add_column("Bot", overflow="fold")
        for heading in ("Wins", "Win rate", "95% interval"):
            table.add_column(heading, justify="right", no_wrap=True)
        for bot, name in enumerate(self.arena.bots):
            low, high = self.tally.interval(bot)
            wins, rate = self.tally.wins[bot], self.tally.win_rate(bot)
            table.add_row(printable(name), f"{wins:,}", f"{rate:.1%}", f"{low:.1%} to {high:.1%}")
        return table

    def _notes(self) -> Iterator[str]:
        tally = self.tally
        games = f"{tally.games:,} game{'' if tally.games == 1 else 's'}"
        yield f"{games} and {tally.decisions:,} decisions in {self.seconds:.1f} s."
        if tally.unfinished:
            yield f"{tally.unfinished:,} unfinished: stopped after {TURN_CAP:,} turns."
        if self.interrupted:
            yield f"Interrupted after {tally.games:,} of {self.games_asked:,} games."
