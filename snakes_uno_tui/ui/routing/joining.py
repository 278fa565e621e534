"""Puts a guest's screens together with their connection to a table. Imported only on joining."""

from collections.abc import Callable
from functools import partial

from textual.screen import Screen

from snakes_uno_tui.net.address import Address
from snakes_uno_tui.net.guest_connection import (
    GoodbyeError,
    GuestConnection,
    RemovedError,
    TurnedAwayError,
)
from snakes_uno_tui.net.protocol import Hello, TakeBack, TurnShown
from snakes_uno_tui.net.remote import RemoteClient
from snakes_uno_tui.net.tickets import HeldTicket, latest_ticket, name_used_at
from snakes_uno_tui.text.language import tr
from snakes_uno_tui.ui.navigation import ScreenOptions
from snakes_uno_tui.ui.routing.games import GameRouter
from snakes_uno_tui.ui.screens.join import JoinScreen, WaitingScreen
from snakes_uno_tui.ui.screens.menu import ask
from snakes_uno_tui.ui.screens.play import PlayScreen
from snakes_uno_tui.ui.screens.shared_board import SharedBoardScreen


def ask_where(router: GameRouter, address: str = "", name: str = "", fault: str = "") -> None:
    """Open the form. Blanks are filled from the table that was joined last."""
    if last := latest_ticket():
        address, name = address or str(last.address), name or last.name
    router.show_only(JoinScreen(partial(join, router), address, name, fault))


def join(router: GameRouter, address: Address, name: str | None, watch: bool = False) -> None:
    if name := name or ("Onlooker" if watch else name_used_at(address)):
        _Joining(router, address, name, watch)
    else:
        ask_where(router, str(address))


class _Joining:
    """Shows the lobby or the game, as the table goes from one to the other."""

    def __init__(self, router: GameRouter, address: Address, name: str, watch: bool) -> None:
        self._router, self._held = router, HeldTicket(address, name)
        # Each language's file gives its own code for "en".
        hello = Hello(secret=self._held.ticket.secret, name=name, watch=watch, language=tr("en"))
        self._connection = GuestConnection(address, hello, self._show)
        self._client: RemoteClient | None = None
        self._waiting = WaitingScreen(address)
        router.hosted_table = self
        router.show_only(self._waiting)
        router.app.run_worker(self._run())
        if fault := self._held.fault:
            router.app.tell(
                tr("If you quit, only the host can give you your seat back: {cause}.", cause=fault)
            )

    def ask_to_leave(self, then: Callable[[], None]) -> None:
        def leave(for_good: bool) -> None:
            self.close(for_good=for_good)
            then()

        if self._client and self._client.seats and not self._connection.trouble:
            answers = {
                tr("Stay"): None,
                tr("Step away, and keep my seat"): partial(leave, False),
                tr("Leave for good"): partial(leave, True),
            }
            ask(self._router.app, tr("Leave the table? A bot can finish a game for you."), answers)
        else:
            leave(for_good=False)

    def close(self, *, for_good: bool = False) -> None:
        self._router.hosted_table = None
        self._connection.leave(for_good=for_good)

    async def _run(self) -> None:
        connection, held, is_spent = self._connection, self._held, False
        try:
            await connection.run(been_here=not held.is_new)
        except GoodbyeError as goodbye:
            self._router.hosted_table = None
            self._router.app.go.title()
            self._router.app.tell(str(goodbye))
        except TurnedAwayError as error:
            self._router.hosted_table, is_spent = None, isinstance(error, RemovedError)
            ask_where(self._router, str(connection.address), held.ticket.name, str(error))
        finally:
            # A mistyped address is not worth remembering.
            held.release(discard=is_spent or (held.is_new and not connection.said_hello))

    def _show(self) -> None:
        connection, client = self._connection, self._connection.client
        if client is not self._client:
            self._client, self._waiting = client, WaitingScreen(connection.address)
            self._router.show_soon(self._game_screen(client) if client else self._waiting)
        if not client:
            self._waiting.show(connection.lobby, connection.trouble)

    def _game_screen(self, client: RemoteClient) -> Screen[None]:
        send = self._connection.send
        options = ScreenOptions(
            hints=client.welcome.hints,
            bell=True,
            note=client.welcome.note,
            turn_shown=lambda _: send(TurnShown()),
            take_back=lambda: send(TakeBack()),
        )
        return (PlayScreen if client.seats else SharedBoardScreen)(client, options)
