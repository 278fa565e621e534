"""How long games on a board will run, worked out while the editing goes on."""

import asyncio
from functools import partial

from textual.widgets import Static

from snakes_uno_tui.boards.card_lengths import card_turns
from snakes_uno_tui.boards.die_lengths import die_turns
from snakes_uno_tui.bots.roster import DEFAULT_BOT
from snakes_uno_tui.engine.board import Board
from snakes_uno_tui.match.background import in_background
from snakes_uno_tui.text.language import tr

TURNS_SIMULATED = 1000
# Someone who is entering one link after another is not reading this.
PAUSE_SECONDS = 0.8


class GameLength(Static):
    """Measures one board at a time, and only once the changes have paused."""

    def __init__(self) -> None:
        super().__init__(markup=False)
        self._board: Board | None = None
        self._changed = asyncio.Event()

    def on_mount(self) -> None:
        self.run_worker(self._keep_measuring())

    def measure(self, board: Board) -> None:
        if board != self._board:
            self._board = board
            self.update(tr("Timing games on it…"), layout=False)
            self._changed.set()

    async def _keep_measuring(self) -> None:
        while await self._changed.wait():
            self._changed.clear()
            await asyncio.sleep(PAUSE_SECONDS)
            if self._board and not self._changed.is_set():
                words = await in_background(partial(_length_in_words, self._board))
                if not self._changed.is_set():
                    self.update(words, layout=False)


def _length_in_words(board: Board) -> str:
    cards, die = card_turns(board, DEFAULT_BOT, 0, TURNS_SIMULATED), die_turns(board)
    won = tr("About {turns} turns each", turns=f"{cards.mean:,.0f}") if cards.turns_each else ""
    thrown = tr("With a die, a token can get stuck")
    if die is not None:
        thrown = tr("With a die, {throws} throws", throws=f"{float(die):,.0f}")
    return f"{tr('Games may never end') if cards.unfinished else won}\n{thrown}"
