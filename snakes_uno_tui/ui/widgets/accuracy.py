"""The history's lines on how well people have been playing."""

import asyncio
from collections.abc import Sequence
from functools import partial
from statistics import fmean

from rich.cells import cell_len, set_cell_size
from textual import getters, work
from textual.widgets import Static

from snakes_uno_tui.match.background import in_background
from snakes_uno_tui.people.trend import AccuracyBook, games_up_to
from snakes_uno_tui.storage.history import Summary
from snakes_uno_tui.text.language import shown_name, tr
from snakes_uno_tui.ui.art.glyphs import EIGHTHS
from snakes_uno_tui.ui.shell import Shell

_MOST_PEOPLE = 6
# Rows that are only passed on the way down the list start no work.
_SETTLE_SECONDS = 0.15
# No bar is full height, so that one person's do not run into the next's.
_BARS, _PLAIN_BARS = EIGHTHS[1:-1], "_.-=*#"


class AccuracyTrend(Static):
    """For each person in one game: their accuracy in it, and in the games that led up to it."""

    DEFAULT_CSS = "AccuracyTrend { height: auto; padding: 0 1 1 1; }"

    app = getters.app(Shell)

    def __init__(self) -> None:
        super().__init__(markup=False)
        self._book: AccuracyBook | None = None

    def on_unmount(self) -> None:
        if self._book:
            self._book.save()

    @work(exclusive=True)
    async def follow(self, chosen: Summary | None, games: Sequence[Summary]) -> None:
        if chosen is None or not chosen.people:
            self.update("")
            return
        book = self._book = self._book or await in_background(AccuracyBook)
        runs = {name: games_up_to(chosen, name, games) for name in chosen.people[:_MOST_PEOPLE]}
        missing = {game for run in runs.values() for game in run if not book.has(game)}
        if missing:
            waits = (tr("{name}: working out the accuracy…", name=shown_name(n)) for n in runs)
            self.update("\n".join(waits))
            await asyncio.sleep(_SETTLE_SECONDS)
        for game in missing:
            await in_background(partial(book.work_out, game))
        width = max(map(cell_len, runs))
        lines = (
            f"{set_cell_size(shown_name(name), width)}  {self._trend(book, name, run, chosen)}"
            for name, run in runs.items()
        )
        self.update("\n".join(lines))

    def _trend(self, book: AccuracyBook, name: str, run: list[Summary], chosen: Summary) -> str:
        figures = [figure for game in run if (figure := book.of(game, name)) is not None]
        if not figures:
            return tr("no accuracy yet: it takes a finished game with five unaided choices")
        own = book.of(chosen, name) if chosen in run else None
        now = tr("accuracy {figure}", figure=f"{'-' if own is None else f'{own}%':>4}")
        if len(figures) == 1 and own is not None:
            return now
        bars = _PLAIN_BARS if self.app.look.ascii else _BARS
        chart = "".join(bars[min(figure * len(bars) // 100, len(bars) - 1)] for figure in figures)
        told = partial(tr, mean=round(fmean(figures)), n=len(figures))
        average = told(("average {mean}% over {n} game", "average {mean}% over {n} games"))
        return f"{now}  {chart}  {average}"
