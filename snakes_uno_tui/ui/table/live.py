"""The turn loop of a game with people in it, and the curtain between them."""

import asyncio
from collections.abc import Sequence
from functools import partial

from snakes_uno_tui.engine.draft import Frame
from snakes_uno_tui.engine.events import TurnBegan
from snakes_uno_tui.engine.luck import Luck
from snakes_uno_tui.engine.moves import Move
from snakes_uno_tui.engine.secrecy import view_for
from snakes_uno_tui.match.playthrough import Playthrough
from snakes_uno_tui.picking.new_cards import gained
from snakes_uno_tui.text.narration import Name, Sentence, listed, whose_turn
from snakes_uno_tui.ui.control import Control
from snakes_uno_tui.ui.shell import Shell
from snakes_uno_tui.ui.table import prompts
from snakes_uno_tui.ui.table.bot_seat import bot_move
from snakes_uno_tui.ui.table.feed import Viewpoint
from snakes_uno_tui.ui.table.gate import Gate
from snakes_uno_tui.ui.table.news import ControlsShown, MessageShown
from snakes_uno_tui.ui.table.playback import Playback
from snakes_uno_tui.ui.table.saving import Autosave
from snakes_uno_tui.ui.table.turn import Turn

_MOST_LISTED = 4
_CURTAIN = Viewpoint(curtain=True)
_LIFT = ControlsShown(keys=(prompts.LIFT, *prompts.HELP_AND_MENU))
_WAITING = ControlsShown(keys=(Control("Skip ahead", "enter", "enter"), *prompts.HELP_AND_MENU))


class LiveGame:
    def __init__(
        self,
        app: Shell,
        playthrough: Playthrough,
        playback: Playback,
        autosave: Autosave,
        gate: Gate,
    ) -> None:
        self._app, self._playthrough, self._playback, self._autosave = (
            app,
            playthrough,
            playback,
            autosave,
        )
        self._feed, self._pace = playback.feed, playback.pace
        self._people = playthrough.plan.people
        self._secret = len(self._people) > 1 and not playthrough.plan.open_hands
        self._gate = gate
        # Whether anyone here has a habit of skipping the motion.
        self._skips = False
        self._turn: Turn | None = None
        self._going_on = asyncio.Event()
        self._going_on.set()
        playback.take_up(
            playthrough, _CURTAIN if self._secret else self._viewpoint_of(self._people[0])
        )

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
            self._feed.publish(MessageShown(only, "refusal"))

    def lift_curtain(self) -> None:
        if self._at_curtain:
            self._going_on.set()

    @property
    def _at_curtain(self) -> bool:
        return self._paused and self._feed.viewpoint.curtain

    @property
    def _paused(self) -> bool:
        return not self._going_on.is_set()

    async def run(self) -> None:
        playthrough = self._playthrough
        self._autosave.save()
        self._feed.publish(_WAITING)
        await self._playback.show_any_deal(playthrough)
        while not playthrough.over:
            seat = playthrough.state.turn
            move = await (self._ask(seat) if seat in self._people else self._ask_bot(seat))
            frames = playthrough.play(move)
            self._autosave.save()
            await self._show(frames, seat)
        self._playback.announce_result(playthrough)

    def _viewpoint_of(self, seat: int) -> Viewpoint:
        return Viewpoint((seat,) if self._secret else self._people, seat)

    async def _ask_bot(self, seat: int) -> Move:
        self._feed.publish(MessageShown((*whose_turn(self._playthrough.plan.players, seat), ".")))
        return await bot_move(self._app, self._playthrough, self._pace)

    async def _ask(self, seat: int) -> Move:
        playthrough = self._playthrough
        self._pace.calm()
        if self._feed.viewpoint.curtain:
            await self._pause(("Over to ", Name(seat), ". Space shows the hand."), _LIFT)
        if self._feed.viewpoint != self._viewpoint_of(seat):
            self._playback.look_as(self._viewpoint_of(seat))
        if self._skips:
            self._gate.shut()  # An Enter meant to skip may already be on its way.
        hint_luck = partial(Luck, playthrough.plan.seed, "hint", len(playthrough.moves))
        self._turn = Turn(self._app, self._feed, view_for(playthrough.state, seat), hint_luck)
        move = await self._turn.decision
        self._feed.publish(MessageShown(()))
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

    async def _pause(self, sentence: Sentence, offer: ControlsShown) -> None:
        self._pace.calm()
        self._feed.publish(MessageShown(sentence, "call"))
        self._feed.publish(offer)
        self._going_on.clear()
        await self._going_on.wait()
        self._feed.publish(MessageShown(()))
        self._feed.publish(_WAITING)
