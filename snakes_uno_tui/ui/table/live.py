"""The turn loop of a game with people in it, and the curtain between them."""

import asyncio
from collections.abc import Sequence
from functools import partial

from snakes_uno_tui.engine.draft import Frame
from snakes_uno_tui.engine.events import TurnBegan
from snakes_uno_tui.engine.luck import Luck
from snakes_uno_tui.engine.moves import Move
from snakes_uno_tui.engine.views import view_for
from snakes_uno_tui.match.gains import gained
from snakes_uno_tui.match.match import Match
from snakes_uno_tui.match.narration import Name, Sentence, listed, whose_turn
from snakes_uno_tui.ui.control import Control
from snakes_uno_tui.ui.shell import Shell
from snakes_uno_tui.ui.table import prompts
from snakes_uno_tui.ui.table.bot_seat import bot_move
from snakes_uno_tui.ui.table.feed import Sight
from snakes_uno_tui.ui.table.gate import Gate
from snakes_uno_tui.ui.table.news import Offered, Said
from snakes_uno_tui.ui.table.playback import Playback
from snakes_uno_tui.ui.table.saving import Autosave
from snakes_uno_tui.ui.table.turn import Turn

_MOST_LISTED = 4
_CURTAIN = Sight(curtain=True)
_LIFT = Offered(keys=(prompts.LIFT, *prompts.HELP_AND_MENU))
_WAITING = Offered(keys=(Control("Skip ahead", "enter", "enter"), *prompts.HELP_AND_MENU))


class LiveGame:
    def __init__(
        self, app: Shell, match: Match, playback: Playback, autosave: Autosave, gate: Gate
    ) -> None:
        self._app, self._match, self._playback, self._autosave = app, match, playback, autosave
        self._feed, self._pace = playback.feed, playback.pace
        self._people = match.plan.people
        self._secret = len(self._people) > 1 and not match.plan.open_hands
        self._gate = gate
        # Whether anyone here has a habit of skipping the motion.
        self._skips = False
        self._turn: Turn | None = None
        self._going_on = asyncio.Event()
        self._going_on.set()
        playback.take_up(match, _CURTAIN if self._secret else self._sight_of(self._people[0]))

    @property
    def turn(self) -> Turn | None:
        """The decision that a person is making now."""
        return self._turn if self._turn and not self._turn.decision.done() else None

    def go_on(self) -> None:
        """End any pause but the curtain's; or with none, skip to the next person's turn."""
        if not self._paused:
            self._skips = True
            self._pace.hurry()
        elif not self._at_curtain:
            self._going_on.set()

    def go_on_or_lift(self) -> None:
        """One Enter too many from the last player must not show the next one's hand."""
        if not self._at_curtain:
            self.go_on()
        elif self._gate.deliberate:
            self.lift_curtain()
        else:
            only = ("Only ", Name(self._feed.view.turn), " may look now. Space shows the hand.")
            self._feed.publish(Said(only, "refusal"))

    def lift_curtain(self) -> None:
        if self._at_curtain:
            self._going_on.set()

    @property
    def _at_curtain(self) -> bool:
        return self._paused and self._feed.sight.curtain

    @property
    def _paused(self) -> bool:
        return not self._going_on.is_set()

    async def run(self) -> None:
        match = self._match
        self._autosave.save()
        self._feed.publish(_WAITING)
        await self._playback.show_any_deal(match)
        while not match.over:
            seat = match.state.turn
            move = await (self._ask(seat) if seat in self._people else self._ask_bot(seat))
            frames = match.play(move)
            self._autosave.save()
            await self._show(frames, seat)
        self._playback.announce_result(match)

    def _sight_of(self, seat: int) -> Sight:
        return Sight((seat,) if self._secret else self._people, seat)

    async def _ask_bot(self, seat: int) -> Move:
        self._feed.publish(Said((*whose_turn(self._match.plan.players, seat), ".")))
        return await bot_move(self._app, self._match, self._pace)

    async def _ask(self, seat: int) -> Move:
        match = self._match
        self._pace.calm()
        if self._feed.sight.curtain:
            await self._pause(("Over to ", Name(seat), ". Space shows the hand."), _LIFT)
        if self._feed.sight != self._sight_of(seat):
            self._playback.look_as(self._sight_of(seat))
        if self._skips:
            self._gate.shut()  # An Enter meant to skip may already be on its way.
        hint_luck = partial(Luck, match.plan.seed, "hint", len(match.moves))
        self._turn = Turn(self._app, self._feed, view_for(match.state, seat), hint_luck)
        move = await self._turn.decision
        self._feed.publish(Said(()))
        self._feed.publish(_WAITING)
        return move

    async def _show(self, frames: Sequence[Frame], mover: int) -> None:
        for frame in frames:
            passing_on = isinstance(frame.event, TurnBegan) and frame.event.seat != mover
            if passing_on and self._secret and mover in self._people:
                await self._lower_curtain(mover)
            await self._playback.show([frame])

    async def _lower_curtain(self, seat: int) -> None:
        if cards := gained(self._feed.history, seat):
            new = listed(cards) if len(cards) <= _MOST_LISTED else (f"{len(cards)} new cards",)
            sentence = ("You gained ", *new, ". Enter hides your hand.")
            await self._pause(sentence, prompts.only("Hide hand"))
        self._playback.look_as(_CURTAIN)

    async def _pause(self, sentence: Sentence, offer: Offered) -> None:
        self._pace.calm()
        self._feed.publish(Said(sentence, "call"))
        self._feed.publish(offer)
        self._going_on.clear()
        await self._going_on.wait()
        self._feed.publish(Said(()))
        self._feed.publish(_WAITING)
