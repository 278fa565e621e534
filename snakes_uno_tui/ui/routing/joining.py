"""Puts a guest's screens together with their visit to a table. Imported only on joining."""

from functools import partial

from snakes_uno_tui.net.address import Address
from snakes_uno_tui.net.protocol import Hello
from snakes_uno_tui.net.remote import RemoteClient
from snakes_uno_tui.net.tickets import HeldTicket, latest_ticket, name_used_at
from snakes_uno_tui.net.visit import Visit, VisitError
from snakes_uno_tui.ui.navigation import Extras
from snakes_uno_tui.ui.routing.tables import TableRouter
from snakes_uno_tui.ui.screens.join import JoinScreen, WaitingScreen
from snakes_uno_tui.ui.screens.play import PlayScreen
from snakes_uno_tui.ui.screens.shared_board import SharedBoardScreen
from snakes_uno_tui.ui.screens.table import TableScreen


def ask_where(router: TableRouter, address: str = "", name: str = "", fault: str = "") -> None:
    """Open the form. Blanks are filled from the table that was joined last."""
    if last := latest_ticket():
        address, name = address or str(last.address), name or last.name
    router.show_only(JoinScreen(partial(join, router), address, name, fault))


def join(router: TableRouter, address: Address, name: str | None) -> None:
    if name := name or name_used_at(address):
        _Joining(router, address, name)
    else:
        ask_where(router, str(address))


class _Joining:
    """Shows whichever screen suits the visit, until the guest leaves or is sent away."""

    def __init__(self, router: TableRouter, address: Address, name: str) -> None:
        self._router, self._held = router, HeldTicket(address, name)
        hello = Hello(secret=self._held.ticket.secret, name=name)
        self._visit = Visit(address, hello, self._visit_changed)
        self._client: RemoteClient | None = None
        self._waiting = WaitingScreen(address, self._left_lobby)
        router.show_only(self._waiting)
        router.app.run_worker(self._run())
        if fault := self._held.fault:
            router.app.tell(f"If you quit, only the host can give you your seat back: {fault}.")

    async def _run(self) -> None:
        visit, held = self._visit, self._held
        try:
            await visit.run(been_here=not held.is_new)
        except VisitError as error:
            ask_where(self._router, str(visit.address), held.ticket.name, str(error))
        finally:
            # A mistyped address is not worth remembering.
            held.release(discard=held.is_new and not visit.said_hello)

    def _visit_changed(self) -> None:
        visit = self._visit
        if visit.client is None:
            self._waiting.show(visit.lobby, visit.trouble)
        elif visit.client is not self._client:
            self._client = visit.client
            self._router.show_only(self._table_for(visit.client))

    def _table_for(self, client: RemoteClient) -> TableScreen:
        extras = Extras(hints=client.welcome.hints, bell=True)
        if client.seats:
            return PlayScreen(client, extras)
        self._router.app.tell("You are watching. The host can give you a guest's seat.")
        return SharedBoardScreen(client, extras)

    def _left_lobby(self) -> None:
        if self._client is None:
            self._visit.leave()
