"""Puts a hosted table together with its server and the host's screens. Imported only on hosting."""

import socket
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from snakes_uno_tui.boards.catalogue import dealt_again
from snakes_uno_tui.match.host import Host, Listener
from snakes_uno_tui.match.local import LocalClient
from snakes_uno_tui.match.plan import Plan
from snakes_uno_tui.net.address import LOOPBACK, Address, address_of, fresh_code, interfaces, listen
from snakes_uno_tui.net.seats import seats_for
from snakes_uno_tui.net.server import TableServer
from snakes_uno_tui.net.table import BOT_SECONDS, HostedTable, secret_seed
from snakes_uno_tui.net.table_file import SavedTable, TableSaver, read_table
from snakes_uno_tui.storage.recorder import Recorder
from snakes_uno_tui.ui.routing.host_menu import HostMenu
from snakes_uno_tui.ui.routing.tables import TableRouter
from snakes_uno_tui.ui.screens.lobby import LobbyScreen
from snakes_uno_tui.ui.screens.menu import MenuDialog
from snakes_uno_tui.ui.screens.play import PlayScreen
from snakes_uno_tui.ui.screens.shared_board import SharedBoardScreen
from snakes_uno_tui.ui.table.pace import SPEEDS

# Makes the table once its address is known.
TableMaker = Callable[[Address], HostedTable]


def open_for_all(router: TableRouter, plan: Plan) -> None:
    """A lobby in which every seat is free."""
    seats = seats_for((), plan.setup.game.facts.max_seats)
    make = partial(HostedTable, plan=dealt_again(plan, secret_seed()), seats=seats)
    choose_address(router, None, partial(open_lobby, router, make))


def choose_address(
    router: TableRouter, port: int | None, opened: Callable[[socket.socket], None]
) -> None:
    """Listen on this machine's one address, or on the one that the host picks."""

    def open_at(bind: str | None) -> None:
        if bind is None:
            return
        try:
            listener = listen(bind, port)
        except ValueError as error:
            router.app.tell(f"The table cannot open: {error}.")
        else:
            opened(listener)

    found = interfaces()
    if len(found) == 1:
        open_at(found[0].address)
        return
    choices = {one.address: f"{one.address:<16}{one.name}" for one in found}
    choices[LOOPBACK] = f"{LOOPBACK:<16}this machine only"
    question = "Which network are the guests on?" if found else "This machine is on no network."
    router.app.push_screen(MenuDialog(question, choices), open_at)


def open_lobby(router: TableRouter, make_table: TableMaker, listener: socket.socket) -> None:
    _Hosting(router, make_table(address_of(listener, fresh_code())), listener).show_lobby()


def reopen(router: TableRouter, recorder: Recorder, seats_file: Path) -> None:
    """Go on with a hosted game where its guests are looking for it, or ask what else to do."""
    saved: SavedTable | None = None
    try:
        saved = read_table(seats_file, recorder.playthrough.plan)
        listener = listen(saved.bind, saved.address.port)
    except ValueError as error:
        _ask_how_to_go_on(router, recorder, seats_file, saved, str(error))
    else:
        _carry_on(router, recorder, saved, saved.address, listener)


def _carry_on(
    router: TableRouter,
    recorder: Recorder,
    saved: SavedTable,
    address: Address,
    listener: socket.socket,
) -> None:
    plan = recorder.playthrough.plan
    table = HostedTable(
        address, plan, saved.seats(plan), hints=saved.hints, turn_seconds=saved.turn_seconds
    )
    _Hosting(router, table, listener).play(recorder)
    router.app.tell(f"The table is open again at {address.url}")


def _ask_how_to_go_on(
    router: TableRouter, recorder: Recorder, seats_file: Path, saved: SavedTable | None, cause: str
) -> None:
    def open_elsewhere(saved: SavedTable, listener: socket.socket) -> None:
        _carry_on(router, recorder, saved, address_of(listener, saved.address.code), listener)

    def follow(answer: str | None) -> None:
        if answer == "again":
            reopen(router, recorder, seats_file)
        elif answer == "here":
            router.play(recorder.playthrough, recorder)
        else:
            # This frees the record for others. A recorder takes its file up again when it saves.
            recorder.close()
            if answer == "elsewhere" and saved:
                choose_address(router, None, partial(open_elsewhere, saved))

    answers = {"again": "Try again"}
    if saved:
        answers["elsewhere"] = "Open it at another address"
    answers |= {"here": "Play on at this keyboard alone", "leave": "Leave it for now"}
    if len(router.app.screen_stack) == 1:  # Started by the command, with nothing to go back to.
        router.app.go.title()
    router.app.push_screen(MenuDialog(f"The table cannot reopen: {cause}.", answers), follow)


class _HostsClient(LocalClient):
    """The client of the host's own screen. The table closes when that screen does."""

    def __init__(self, host: Host, server: TableServer) -> None:
        super().__init__(host, server.table.own_seats)
        self._server = server

    def close(self) -> None:
        self._server.close()


class _Hosting:
    """One table, from the opening of its port."""

    def __init__(self, router: TableRouter, table: HostedTable, listener: socket.socket) -> None:
        self._router, self._table = router, table
        self._bind = listener.getsockname()[0]
        self._server = TableServer(table, listener)
        self._menu = HostMenu(router.app, table)
        router.app.run_worker(self._server.open())

    def show_lobby(self) -> None:
        lobby = LobbyScreen(
            self._table, start=self.play, options=self._menu.ask_options, left=self._left_lobby
        )
        self._table.observers.append(lobby.table_changed)
        self._router.show_only(lobby)

    def play(self, recorder: Recorder | None = None) -> None:
        """Deal to those in the lobby, or go on with the recorder's game."""
        router, table = self._router, self._table
        if table.host:
            return  # Enter was pressed twice.
        autosave = router.autosave(recorder)
        listeners: list[Listener] = [autosave, TableSaver(table, self._bind, autosave)]
        bot_seconds = BOT_SECONDS / SPEEDS[router.app.settings.speed]
        if recorder:
            host = table.carry_on(recorder.playthrough, listeners, bot_seconds)
        else:
            host = table.start(listeners, bot_seconds)
        client = _HostsClient(host, self._server)
        extras = replace(router.extras_of(host), hints=table.hints, menu=self._menu.in_play())
        router.show_only((PlayScreen if client.seats else SharedBoardScreen)(client, extras))

    def _left_lobby(self) -> None:
        if not self._table.host:
            self._server.close()
