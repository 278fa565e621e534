"""Watching bots play game after game, with a pause and single steps."""

import asyncio
from collections import deque
from collections.abc import Callable
from time import monotonic

from snakes_uno_tui.match.client import Client
from snakes_uno_tui.match.messages import DecisionDue, GameOver, MoveMade, Snapshot
from snakes_uno_tui.text.language import Reader
from snakes_uno_tui.ui.game.onlooking import Onlooking
from snakes_uno_tui.ui.navigation import ScreenOptions
from snakes_uno_tui.ui.shell import Shell

_ENDING_SECONDS = 8
_LETTERS_READ_A_SECOND, _LONGEST_READ_SECONDS = 25, 3


class Watching(Onlooking):
    """It stops after `games` games, or when a match is won; with neither, it never does."""

    def __init__(
        self,
        app: Shell,
        client: Client,
        options: ScreenOptions,
        games: int | None,
        changed: Callable[[], None],
    ) -> None:
        """`changed` is called when a game begins or ends."""
        super().__init__(app, client)
        self._options, self._changed = options, changed
        self.number, self.games = self.feed.score.game_number, games
        self.paused = self.finished = False
        self._may_move = asyncio.Event()
        # When the captions of the last two moves will have been read. Any screen has room for two.
        self._read_at = deque([0.0, 0.0], maxlen=2)

    def pause_or_go_on(self) -> None:
        self.paused = not self.paused
        if self.paused:
            self._may_move.clear()
        else:
            self._may_move.set()

    def step(self) -> None:
        self.paused = True
        self._may_move.set()
        self.pace.hurry()

    def one_more(self) -> None:
        self.games = self.games and self.number + 1
        self.pace.hurry()
        self._deal_again()

    def take_up(self, snapshot: Snapshot) -> None:
        super().take_up(snapshot)
        self.pace.calm()
        # With no count of games to reach, the number is the match's own.
        self.number = self.number + 1 if self.games else self.feed.score.game_number
        self.finished = False
        self._changed()

    async def decision_due(self, due: DecisionDue) -> None:
        await super().decision_due(due)
        await self.pace.wait_unscaled(max(0, self._read_at[0] - monotonic()))
        await self._until_unpaused()

    async def move_made(self, made: MoveMade) -> None:
        await self._until_unpaused()  # A slow bot may answer after the pause began.
        self._may_move.clear()
        self.pace.calm()
        await super().move_made(made)
        caption = self.feed.captions.get(made.view.turn, ())
        seconds = (
            len(Reader.at_keyboard(self.feed.info.players).text(caption)) / _LETTERS_READ_A_SECOND
        )
        self._read_at.append(monotonic() + min(seconds, _LONGEST_READ_SECONDS) / self.pace.speed)

    async def game_over(self, result: GameOver) -> None:
        await super().game_over(result)
        match_won = self.games is None and result.score.winner is not None
        self.finished = match_won or self.number == self.games
        self._changed()
        await self.celebrate()
        if not self.finished:
            await self.pace.wait(_ENDING_SECONDS)
            await self._until_unpaused()
            self._may_move.clear()
            self._deal_again()

    async def _until_unpaused(self) -> None:
        if self.paused:
            await self._may_move.wait()
        await self.pace.wait(0)

    def _deal_again(self) -> None:
        if self._options.next_game:
            self._options.next_game()
