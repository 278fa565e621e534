"""The table for a room to look at, while everyone plays from their own device."""

from typing import ClassVar

from textual.binding import BindingType

from snakes_uno_tui.match.client import Client
from snakes_uno_tui.match.messages import DecisionDue, GameOver, MoveMade, Status
from snakes_uno_tui.presenting.standings import waiting_for
from snakes_uno_tui.text.language import tr
from snakes_uno_tui.ui.control import Control
from snakes_uno_tui.ui.game import keys, prompts
from snakes_uno_tui.ui.game.news import ControlsShown, MessageShown, NoteShown, PersonAwaited, Reset
from snakes_uno_tui.ui.game.onlooking import Onlooking
from snakes_uno_tui.ui.navigation import ScreenOptions
from snakes_uno_tui.ui.screens.onlooker import OnlookerScreen


class _Following(Onlooking):
    async def decision_due(self, due: DecisionDue) -> None:
        players, status = self.feed.info.players, self.feed.status
        if not players[due.seat].bot:
            self.feed.publish(MessageShown(waiting_for(status, due.seat), "call"))
            if due.seat not in status.stand_ins and not self.client.moves_behind:
                self.feed.publish(PersonAwaited(due.seat))
                if self.app.settings.bell:
                    self.app.bell()
        self.forecast()

    async def move_made(self, made: MoveMade) -> None:
        self.feed.publish(PersonAwaited(None))
        await super().move_made(made)

    async def game_over(self, result: GameOver) -> None:
        await super().game_over(result)
        await self.celebrate()


class SharedBoardScreen(OnlookerScreen):
    """Follows a game that others play, for the host with no seat or a guest who came late."""

    BINDINGS: ClassVar[list[BindingType]] = [
        keys.BELL,
        keys.STAND_IN,
        keys.NEXT_GAME,
        keys.OTHER_GAME,
        keys.REPLAY,
        keys.TITLE,
        keys.ESCAPE_TO_MENU,
    ]

    def __init__(self, client: Client, options: ScreenOptions) -> None:
        super().__init__(_Following(self.app, client), options)
        self.feed.subscribe([Reset, GameOver, Status], lambda _: self.offer_controls())

    def on_mount(self) -> None:
        self.feed.publish(NoteShown(tr("Note"), self.options.note))

    def action_bell(self) -> None:
        self.app.change_settings(bell=not self.app.settings.bell)

    def action_replay(self) -> None:
        if self.feed.result:
            super().action_replay()

    def offer_controls(self) -> None:
        if self.feed.result and not self.feed.status.choosing:
            self.feed.publish(prompts.afterwards(self.feed.score, self.options))
        else:
            bell = Control(
                keys.BELL, tr("Bell is on") if self.app.settings.bell else tr("Bell is off")
            )
            status, bar = self.feed.status, [bell, *prompts.HELP_AND_MENU]
            absent = [seat for seat in status.away if seat not in status.stand_ins]
            if absent and self.options.stand_in:
                names = ", ".join(self.feed.info.players[seat].name for seat in absent[:2])
                bar.insert(0, Control(keys.STAND_IN, tr("Let a bot play for {names}", names=names)))
            self.feed.publish(ControlsShown(keys=tuple(bar)))
