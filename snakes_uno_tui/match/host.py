"""The host: the one owner of a table's game, its turn loop and its bots."""

import asyncio
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from typing import Protocol

from snakes_uno_tui.bots.roster import DEFAULT_BOT, Bot, BotError
from snakes_uno_tui.engine.moves import IllegalMoveError, Move
from snakes_uno_tui.engine.setup import Setup
from snakes_uno_tui.match.background import in_background
from snakes_uno_tui.match.bot_seats import BotSeats
from snakes_uno_tui.match.choosing import Choosing, RaceOffer
from snakes_uno_tui.match.messages import Status
from snakes_uno_tui.match.plan import Plan, fresh_seed
from snakes_uno_tui.match.playthrough import Aid, Playthrough
from snakes_uno_tui.match.score import Score
from snakes_uno_tui.text.errors import explain
from snakes_uno_tui.text.language import tr

SLOW_BOT_SECONDS = 4.0
# In a cup: how long a bot looks at the offers, and everyone at the one that was picked.
CHOICE_SECONDS = 4.0


class Listener(Protocol):
    """Follows every game at a table, as saving does."""

    def game_changed(self, host: "Host") -> None:
        """Called after each deal, hint and move, before any client hears of it."""

    def close(self) -> None: ...


def _with_fresh_seed(plan: Plan) -> Plan:
    return plan.rematch(fresh_seed())


class Host:
    """Runs game after game. Moves come from clients and from bots, all through `submit`.

    It waits for nobody's animation, but bots move only while some client has caught up and
    wants more. So a game stands still when its only screen is paused or under a dialog.
    """

    def __init__(
        self,
        game: Playthrough,
        listeners: Sequence[Listener] = (),
        *,
        next_plan: Callable[[Plan], Plan] = _with_fresh_seed,
        offers: Callable[[Score], Sequence[RaceOffer]] | None = None,
        bot_seconds: float = 0,
        bots: Mapping[int, Bot] | None = None,
    ) -> None:
        """`bot_seconds` is the least that a bot's move takes; `bots` replace the plan's own.

        `next_plan` gives each later game its seed. A cup needs `offers` for its next race.
        """
        self.status = Status()
        self.bot_seconds, self.choice_seconds, self._offers = bot_seconds, CHOICE_SECONDS, offers
        self._listeners, self._next_plan = list(listeners), next_plan
        self._changed, self._move_wanted = asyncio.Event(), asyncio.Event()
        self._clients_waiting = 0
        self._bot_turn: asyncio.Task[None] | None = None
        self._failure: BaseException | None = None
        self._started = self._closed = False
        self.load(game, bots)

    @property
    def due_seat(self) -> int | None:
        """Who is to move, or to choose."""
        if self.status.choosing:
            return self.status.choosing.seat
        return None if self.game.ended else self.game.state.turn

    def submit(self, seat: int, move_number: int, move: Move, aid: Aid | None = None) -> None:
        """Make a move, or raise `IllegalMoveError` and change nothing."""
        if self._closed:
            raise IllegalMoveError("The table is closed.")
        if self.game.ended:
            raise IllegalMoveError("The game is over.")
        if move_number != len(self.game.moves):
            raise IllegalMoveError("The game has moved on since that move was chosen.")
        if seat != self.game.state.turn:
            raise IllegalMoveError("It is not your turn.")
        self.game.play(move, aid)
        self._game_changed()

    def hint_shown(self, seat: int, move_number: int) -> None:
        """It is saved at once, so that quitting before the move does not wipe it out."""
        if (seat, move_number) == (self.game.state.turn, len(self.game.moves)):
            self.game.note_hint()
            for listener in self._listeners:
                listener.game_changed(self)

    def next_game(self) -> None:
        """After a game's end, deal a rematch or the next of the match. In a cup, offer it first."""
        game, score = self.game, self.game.score
        if not game.ended or self.status.choosing:
            return
        if self._offers and game.over and score.is_cup and score.undecided:
            self._show_choosing(Choosing.after(score, self._offers(score), game.struck))
        else:
            self._deal_next(game.plan.opening)

    def choose(self, seat: int, race: int, place: int) -> None:
        """Strike out or pick an offer for that race. If that is not allowed, do nothing."""
        if (choosing := self.status.choosing) and choosing.race == race and not self._closed:
            with suppress(IllegalMoveError):
                self._show_choosing(choosing.with_choice(seat, place))

    def load(self, game: Playthrough, bots: Mapping[int, Bot] | None = None) -> None:
        """Put another game on the table. Clients see the last one to its end first."""
        self.game, self._bots = game, BotSeats(game, bots)
        for seat in self.status.stand_ins:
            self._bots.replace(seat, DEFAULT_BOT)
        # Without a fresh notice, the same news in this game would not count as new.
        self.set_status(notice="", choosing=None)
        self._game_changed()

    def stand_in(self, seats: Collection[int]) -> None:
        """Let a bot play for the people in these seats, and give any others their seats back."""
        changed = set(seats).symmetric_difference(self.status.stand_ins)
        for seat in changed:
            self._bots.replace(seat, DEFAULT_BOT if seat in seats else None)
        self.set_status(stand_ins=sorted(seats))
        if self.due_seat in changed:
            self._restart_bot_turn()

    def replace_slow_bot(self) -> None:
        if (seat := self.status.slow_bot) is not None:
            name = self.game.plan.players[seat].name
            self._replace_bot(seat, tr("{name} took too long.", name=name))
            self._restart_bot_turn()

    def set_status(self, **changes: object) -> None:
        status = self.status.changed(**changes)
        if status != self.status:
            self.status = status
            self._wake_clients()

    async def wait_for_change(self) -> None:
        """For a client that has caught up. While one waits here, bots may move."""
        if not self._started:
            self._started = True
            self._restart_bot_turn()
        self._clients_waiting += 1
        self._move_wanted.set()
        changed = self._changed
        try:
            await changed.wait()
        finally:
            if changed is self._changed:  # Cancelled, so not yet counted out.
                self._clients_waiting -= 1
                if not self._clients_waiting:
                    self._move_wanted.clear()
        if self._failure:
            raise self._failure

    def close(self) -> None:
        self._closed = True
        self._restart_bot_turn()
        for listener in self._listeners:
            listener.close()

    def _game_changed(self) -> None:
        for listener in self._listeners:
            listener.game_changed(self)
        self._restart_bot_turn()
        self._wake_clients()

    def _wake_clients(self) -> None:
        self._changed.set()
        self._changed, self._clients_waiting = asyncio.Event(), 0
        self._move_wanted.clear()

    def _restart_bot_turn(self) -> None:
        """Drop any thinking under way, and begin again if a bot is to move."""
        if self._bot_turn:
            self._bot_turn.cancel()
        self._bot_turn = None
        self.set_status(slow_bot=None)
        seat, choosing = self.due_seat, self.status.choosing
        if self._closed or (seat is not None and not self._bots.plays_for(seat)):
            return
        if choosing:
            self._bot_turn = asyncio.create_task(self._go_on_choosing(choosing))
        elif self._started and seat is not None:
            self._bot_turn = asyncio.create_task(self._take_bot_turn())

    async def _go_on_choosing(self, choosing: Choosing) -> None:
        await asyncio.sleep(self.choice_seconds)
        if choosing.picked is None:
            self._show_choosing(choosing.with_bots_choice(self.game.score))
        else:
            self._deal_next(choosing.set_up(self.game.plan.opening))

    def _show_choosing(self, choosing: Choosing) -> None:
        self.game.struck = choosing.struck
        self.set_status(choosing=choosing)
        self._game_changed()

    def _deal_next(self, setup: Setup) -> None:
        plan = self.game.plan.changed(setup=setup, score=self.game.score.for_next_game())
        self.load(Playthrough(self._next_plan(plan)))

    async def _take_bot_turn(self) -> None:
        seat, move_number = self.game.state.turn, len(self.game.moves)
        try:
            move, _ = await asyncio.gather(self._think(seat), asyncio.sleep(self.bot_seconds))
            await self._move_wanted.wait()
            self.submit(
                seat, move_number, move, "stand-in" if seat in self.game.plan.people else None
            )
        except Exception as error:
            # Nobody awaits this task, so a bug here would stall the table in silence.
            self._failure = error
            self._wake_clients()

    async def _think(self, seat: int) -> Move:
        loop = asyncio.get_running_loop()
        alarm = loop.call_later(SLOW_BOT_SECONDS, lambda: self.set_status(slow_bot=seat))
        try:
            return await in_background(self._bots.thinking())
        except BotError as error:
            self._replace_bot(
                seat, tr("A bot has failed: {cause}.", cause=explain(error).rstrip("."))
            )
            return await in_background(self._bots.thinking())
        finally:
            alarm.cancel()

    def _replace_bot(self, seat: int, reason: str) -> None:
        self._bots.replace(seat, DEFAULT_BOT)
        self.set_status(notice=f"{reason} {tr('The medium bot takes over its seat.')}")
