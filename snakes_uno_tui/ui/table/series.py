"""The turn loop of a table with only bots at it, game after game."""

import asyncio
from collections.abc import Callable

from snakes_uno_tui.boards.catalogue import dealt_again
from snakes_uno_tui.match.playthrough import TURN_CAP, Playthrough
from snakes_uno_tui.storage.recorder import Recorder
from snakes_uno_tui.ui.shell import Shell
from snakes_uno_tui.ui.table.bot_seat import bot_move
from snakes_uno_tui.ui.table.commentary import comment, forecast
from snakes_uno_tui.ui.table.news import MessageShown, Tallied
from snakes_uno_tui.ui.table.playback import Playback
from snakes_uno_tui.ui.table.saving import Autosave

_BETWEEN_GAMES_SECONDS = 3


class Series:
    def __init__(
        self,
        app: Shell,
        playthrough: Playthrough,
        playback: Playback,
        games: int | None,
        changed: Callable[[], None],
    ) -> None:
        """`changed` is called when a game begins or ends. With no `games`, it never finishes."""
        self._app, self._playback, self._changed = app, playback, changed
        self._feed, self._pace = playback.feed, playback.pace
        self.playthrough, self.number, self.games = playthrough, 1, games
        self.wins = [0] * playthrough.plan.setup.seats
        self.paused = self.finished = False
        self._may_move = asyncio.Event()
        self._autosave: Autosave | None = None

    async def run(self) -> None:
        while True:
            await self._play_one_game()
            self.finished = self.number == self.games
            self._changed()
            await self._playback.celebrate()
            if self.finished:
                return
            await self._pace.wait(_BETWEEN_GAMES_SECONDS)
            await self._until_unpaused()
            self._deal_again()

    async def run_one_more(self) -> None:
        self.games = self.number + 1
        self._deal_again()
        await self.run()

    def pause_or_go_on(self) -> None:
        self.paused = not self.paused
        if self.paused:
            self._may_move.clear()
        else:
            self._may_move.set()

    def step(self) -> None:
        self.paused = True
        self._may_move.set()
        self._pace.hurry()

    def keep(self, recorder: Recorder | None = None) -> None:
        """Save this game, now and after each move to come."""
        self._autosave = self._autosave or Autosave(
            self._app, recorder or Recorder(self.playthrough)
        )
        self._autosave.save()
        if not self._autosave.recorder.fault:
            self._feed.publish(MessageShown(("This game is kept in the history.",), "call"))

    def stop_saving(self) -> None:
        if self._autosave:
            self._autosave.recorder.close()
        self._autosave = None

    async def _play_one_game(self) -> None:
        playthrough = self.playthrough
        await self._playback.show_any_deal(playthrough)
        while not playthrough.over and playthrough.state.turn_number <= TURN_CAP:
            forecast(self._feed)
            move = await bot_move(self._app, playthrough, self._pace)
            await self._until_unpaused()
            frames = playthrough.play(move)
            if self._autosave:
                self._autosave.save()
            self._playback.follow_the_turn()
            comment(self._feed, playthrough, len(playthrough.moves) - 1)
            await self._playback.show(frames)
        forecast(self._feed)
        if playthrough.state.winner is not None:
            self.wins[playthrough.state.winner] += 1
        self._feed.publish(Tallied(tuple(self.wins)))
        self._playback.announce_result(playthrough)

    async def _until_unpaused(self) -> None:
        if self.paused:
            await self._may_move.wait()
        self._may_move.clear()
        self._pace.calm()

    def _deal_again(self) -> None:
        self.stop_saving()
        self.number, self.finished = self.number + 1, False
        self.playthrough = Playthrough(
            dealt_again(self.playthrough.plan, self.playthrough.plan.seed + 1)
        )
        self._playback.take_up(self.playthrough, self._feed.viewpoint._replace(seat=None))
        forecast(self._feed)
        self._changed()
