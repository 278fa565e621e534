"""Puts a hosted table together with its server and the host's screens. Imported only on hosting."""

import socket
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from textual.screen import Screen

from snakes_uno_tui.boards.catalogue import dealt_again
from snakes_uno_tui.boards.play_time import fill
from snakes_uno_tui.match.host import Host
from snakes_uno_tui.match.local import LocalClient
from snakes_uno_tui.match.plan import Plan
from snakes_uno_tui.match.score import Score
from snakes_uno_tui.net.address import (
    LOOPBACK,
    Address,
    address_of,
    fresh_code,
    is_loopback,
    listen,
)
from snakes_uno_tui.net.greetings import lobby_of
from snakes_uno_tui.net.interfaces import in_wsl, interfaces, only_home_address
from snakes_uno_tui.net.seating import seats_for
from snakes_uno_tui.net.server import TableServer
from snakes_uno_tui.net.table import BOT_SECONDS, HostedTable, Phase, secret_seed
from snakes_uno_tui.net.table_file import TableSaver
from snakes_uno_tui.storage.recorder import Recorder
from snakes_uno_tui.text.errors import explain
from snakes_uno_tui.text.language import TERMINAL, tr
from snakes_uno_tui.ui.game.pace import SPEEDS
from snakes_uno_tui.ui.routing.games import GameRouter
from snakes_uno_tui.ui.routing.host_menu import HostMenu
from snakes_uno_tui.ui.screens.host_setup import HostSetupScreen
from snakes_uno_tui.ui.screens.lobby import LobbyControls, LobbyScreen
from snakes_uno_tui.ui.screens.menu import ask
from snakes_uno_tui.ui.screens.play import PlayScreen
from snakes_uno_tui.ui.screens.shared_board import SharedBoardScreen

ADDRESS_CHECK_SECONDS = 5
# Makes the table once its address and its `people` are known.
TableMaker = Callable[..., HostedTable]

_REMARKS = {
    "VPN": " " + tr("(a VPN)"),
    "public": " " + tr("(the internet!)"),
    "virtual": " " + tr("(not for phones)"),
}
_WSL = tr("Phones can reach WSL only with networkingMode=mirrored in .wslconfig.")


def open_for_all(router: GameRouter, plan: Plan) -> None:
    """A lobby in which every seat is free."""
    seats = seats_for((), plan.setup.game.facts.max_seats)
    make = partial(HostedTable, plan=dealt_again(plan, secret_seed()), seats=seats)
    opened = partial(open_lobby, router, make)
    if bind := only_home_address():
        _listen_at(router, bind, None, opened)
    else:
        choose_address(router, None, opened)


def choose_address(
    router: GameRouter, port: int | None, opened: Callable[[socket.socket], None]
) -> None:
    """Listen on the address that the host picks."""
    found = interfaces()
    real = [one for one in found if one.kind != "virtual"]
    lines = {one.address: f"{one.name}{_REMARKS.get(one.kind, '')}" for one in found}
    # An address that no phone can reach is never the first on offer.
    lines = {one.address: "" for one in real} | {LOOPBACK: tr("this machine only")} | lines
    question = tr("Which network are the guests on?")
    if not real:
        question = _WSL if in_wsl() else tr("This machine is on no network that phones can reach.")
    answers = {
        f"{bind:<16}{line}": partial(_listen_at, router, bind, port, opened)
        for bind, line in lines.items()
    }
    ask(router.app, question, answers)


def open_lobby(router: GameRouter, make_table: TableMaker, listener: socket.socket) -> None:
    table = make_table(address_of(listener, fresh_code()), people=router.app.people)
    for number in table.seating.own_seats:
        player = table.seating.players[number]
        table.seating.change(number, player=table.seating.named(player, player.name))
    Hosting(router, table, listener)


def _listen_at(
    router: GameRouter, bind: str, port: int | None, opened: Callable[[socket.socket], None]
) -> None:
    try:
        listener = listen(bind, port)
    except ValueError as error:
        router.app.tell(tr("The table cannot open: {cause}.", cause=error))
    else:
        opened(listener)


class Hosting:
    """One table, from the opening of its port. The host's screen follows the table's phase."""

    def __init__(
        self,
        router: GameRouter,
        table: HostedTable,
        listener: socket.socket,
        recorder: Recorder | None = None,
        old_file: Path | None = None,
    ) -> None:
        """A table that is reopened has its `old_file`, and the `recorder` of any game."""
        app = router.app
        self._router, self.table = router, table
        self._server = TableServer(table, listener)
        self._saver = TableSaver(table, self._server.bind, app.report_loss, recorder, old_file)
        self._menu = HostMenu(app, table, self._ask_to_move)
        self._lobby: LobbyScreen | None = None
        # What the screen was made for.
        self._shown: object = None
        self._lost_address: Address | None = None
        self._address_check = app.set_interval(ADDRESS_CHECK_SECONDS, self._check_address)
        router.hosted_table = self
        table.bot_seconds = BOT_SECONDS / SPEEDS[app.settings.speed]
        table.observers.append(self._show)
        app.run_worker(self._server.open())
        if recorder:
            table.carry_on(recorder.playthrough)
        else:
            table.changed()

    def ask_to_leave(self, then: Callable[[], None]) -> None:
        def leave(for_good: bool) -> None:
            self.close(for_good=for_good)
            then()

        seating = self.table.seating
        if not (seating.guests or seating.away):
            leave(for_good=self.table.phase is Phase.LOBBY and not self.table.tally.games)
            return
        answers = {
            tr("Keep it open"): None,
            tr("Close it for now; Continue reopens it"): partial(leave, False),
            tr("Close it for good, and say goodbye"): partial(leave, True),
        }
        ask(self._router.app, tr("Guests are at the table. Close it?"), answers)

    def close(self, *, for_good: bool = False) -> None:
        self._router.hosted_table = None
        self._address_check.stop()
        self.table.close(for_good=for_good)
        self._server.close()
        self._saver.table_closed(for_good=for_good)

    def _show(self) -> None:
        table, host = self.table, self.table.host
        wanted = (host, host.game.plan.players) if host else table.address
        if wanted != self._shown:
            self._shown = wanted
            self._router.show_only(self._game_screen(host) if host else self._lobby_screen())
        if self._lobby and not host:
            seating = table.seating
            self._lobby.show(
                lobby_of(table, TERMINAL), seating.own_seats, len(seating.onlookers), table.unsaved
            )

    def _lobby_screen(self) -> Screen[None]:
        table = self.table
        controls = LobbyControls(
            start=table.start,
            add_bot=table.add_bot,
            add_person=table.add_person,
            add_free_seat=table.add_free_seat,
            remove=self._menu.remove,
            choose_game=self._choose_game,
            fill_time=self._fill_time,
            options=self._menu.ask_options,
        )
        self._lobby = LobbyScreen(table.address, controls)
        return self._lobby

    def _game_screen(self, host: Host) -> Screen[None]:
        table, own = self.table, self.table.seating.own_seats

        def take_back() -> None:
            for seat in own:
                self._menu.attempt(table.stand_in, seat, False)

        def stand_in() -> None:
            for seat in table.seating.away:
                self._menu.attempt(table.stand_in, seat, True)

        options = replace(
            self._router.options_of(host),
            next_game=self._deal_again,
            set_up_again=self._ask_new_game,
            hints=table.hints,
            menu=self._menu.in_play(),
            turn_shown=table.turn_shown,
            take_back=take_back,
            stand_in=stand_in,
            other_game=self._ask_new_game,
        )
        return (PlayScreen if own else SharedBoardScreen)(LocalClient(host, own), options)

    def _deal_again(self) -> None:
        try:
            if self.table.phase is Phase.RESULT:
                self.table.deal_again()
        except ValueError as error:
            self._router.app.tell(tr("Back in the lobby: {cause}.", cause=explain(error)))

    def _ask_new_game(self) -> None:
        table = self.table
        if table.phase is Phase.RESULT and not table.in_match:
            table.to_lobby()
            return
        answers = {
            tr("Play on"): None,
            tr("Give it up, and go to the lobby"): partial(self._menu.attempt, table.to_lobby),
        }
        question = tr("This match is not over.") if table.in_match else tr("This game is not over.")
        ask(self._router.app, question, answers)

    def _fill_time(self, minutes: int) -> None:
        plan = self.table.plan
        setup, goal = fill(minutes, plan.setup, self.table.seating.expected)
        self.table.to_lobby(plan.changed(setup=setup, score=Score.towards(goal)))

    def _choose_game(self) -> None:
        app = self._router.app

        def chosen(plan: Plan) -> None:
            app.pop_screen()
            self.table.to_lobby(plan)

        app.push_screen(HostSetupScreen(chosen, self.table.plan, self.table.seating.expected))

    async def _check_address(self) -> None:
        await self._server.keep_listening()
        address, app = self.table.address, self._router.app
        if is_loopback(address.host) or ":" in address.host:
            return
        if address.host in {one.address for one in interfaces()}:
            self._lost_address = None
        elif address != self._lost_address:
            self._lost_address = address
            answers = {
                tr("Wait for it to come back"): None,
                tr("Move to another address"): self._ask_to_move,
            }
            lost = tr("This machine has lost {host}, so no guest can reach it.", host=address.host)
            ask(app, lost, answers)

    def _ask_to_move(self) -> None:
        choose_address(self._router, None, self._move)

    def _move(self, listener: socket.socket) -> None:
        self._server.close()
        self._server = TableServer(self.table, listener)
        self._router.app.run_worker(self._server.open())
        self.table.address = address_of(listener, self.table.address.code)
        self._saver.bind = self._server.bind
        self.table.changed()
        if self.table.host:
            self._menu.show_address()
