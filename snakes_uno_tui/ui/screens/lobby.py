"""The host's lobby, where guests arrive and the seats are settled."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import ClassVar, Protocol

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.widgets import Static

from snakes_uno_tui.bots.roster import BOT_NAMES
from snakes_uno_tui.net.address import Address, is_loopback
from snakes_uno_tui.net.protocol import LobbySeat
from snakes_uno_tui.text.errors import explain
from snakes_uno_tui.ui.screens.ask import AskDialog
from snakes_uno_tui.ui.screens.base import Dialog, Page
from snakes_uno_tui.ui.screens.menu import MenuDialog
from snakes_uno_tui.ui.widgets.fields import KeyFooter, PushButton, as_fault_line
from snakes_uno_tui.ui.widgets.qr_code import QrCode
from snakes_uno_tui.ui.widgets.seat_list import SeatList

QUIET_SECONDS = 20
_HOW_TO_JOIN = (
    "Point a phone's camera at the code, or open the address in a browser. "
    "From a terminal: snakes-uno join ADDRESS"
)
_WHAT_TO_CHECK = (
    "Nobody yet? Check that everyone is on the same Wi-Fi, not a guest network that keeps "
    "devices apart, and that this machine's firewall lets port {port} in."
)
_ONLY_HERE = (
    "Nobody yet? Only this machine can reach this address. For phones, host on the address "
    "of their Wi-Fi, and check that the firewall lets port {port} in."
)


class LobbyControls(Protocol):
    """What the lobby reads and does. Whatever cannot be done raises `ValueError` with why."""

    @property
    def address(self) -> Address: ...

    @property
    def summary(self) -> str:
        """The game and its options, in a line."""

    @property
    def own_seats(self) -> Sequence[int]: ...

    @property
    def visitors(self) -> int:
        """How many guests are connected, with or without a seat."""

    def lobby_seats(self) -> Sequence[LobbySeat]: ...

    def add_bot(self, bot: str) -> None: ...

    def add_person(self, name: str) -> None: ...

    def add_free_seat(self) -> None: ...

    def remove(self, number: int) -> None: ...


class LobbyScreen(Page):
    """Shows the address and its QR code beside the seats as they fill."""

    CSS_PATH = "lobby.tcss"
    AUTO_FOCUS = "SeatList"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "start", "Start", priority=True, key_display="enter", id="lobby.start"),
        Binding("b", "add_bot", "Bot", id="lobby.add_bot"),
        Binding("s", "add_seat", "Seat", id="lobby.add_seat"),
        Binding("p", "play_here", "Play here", id="lobby.play_here"),
        Binding("x,delete,backspace", "remove", "Remove", id="lobby.remove"),
        Binding("o", "options", "Options", id="lobby.options"),
        Binding("escape", "cancel", "Cancel", id="lobby.cancel"),
    ]

    def __init__(
        self,
        table: LobbyControls,
        *,
        start: Callable[[], None],
        options: Callable[[], None],
        left: Callable[[], None],
    ) -> None:
        """`left` is called when this screen goes, for whatever reason."""
        super().__init__()
        self._table, self._start, self._options, self._left = table, start, options, left
        self._advice = _HOW_TO_JOIN
        self._anyone_came = False

    def compose(self) -> ComposeResult:
        url = self._table.address.url
        with Vertical(id="sheet"):
            yield Static(markup=False, id="summary", classes="muted")
            yield Static(url, markup=False, id="address")
            with Horizontal():
                yield QrCode(url)
                with Vertical(id="side"):
                    yield SeatList()
                    yield Static(markup=False, id="advice")
                    yield PushButton("Start the game", self.action_start, id="start")
        yield KeyFooter()

    def on_mount(self) -> None:
        self.query_one("#start").can_focus = False
        self.query_one(SeatList).border_title = "Seats"
        self.set_timer(QUIET_SECONDS, self._say_what_to_check)
        self.table_changed()

    def on_unmount(self) -> None:
        self._left()

    def table_changed(self, fault: str = "") -> None:
        if not self.query(SeatList):
            return  # Not yet mounted, or no longer.
        table, seats = self._table, self._table.lobby_seats()
        if table.visitors and not self._anyone_came:
            self._anyone_came, self._advice = True, _HOW_TO_JOIN
        seat_list = self.query_one(SeatList)
        seat_list.show(seats, dict.fromkeys(table.own_seats, "plays here"))
        present = sum(bool(seat.name and not seat.bot and not seat.away) for seat in seats)
        onlookers = table.visitors - present + len(table.own_seats)
        seat_list.border_subtitle = f"{onlookers} more watching" if onlookers else None
        self.query_one("#summary", Static).update(table.summary)
        advice = self.query_one("#advice", Static)
        advice.update(fault or self._advice)
        advice.set_class(bool(fault), "-fault")

    def action_start(self) -> None:
        self._try(self._start)

    def action_add_bot(self) -> None:
        def add(bot: str | None) -> None:
            if bot:
                self._try(partial(self._table.add_bot, bot))

        bots = {bot: f"The {bot} bot" for bot in BOT_NAMES}
        self.app.push_screen(MenuDialog("Add which bot?", bots), add)

    def action_add_seat(self) -> None:
        self._try(self._table.add_free_seat)

    def action_play_here(self) -> None:
        self.app.push_screen(AskDialog("Who plays at this keyboard?", "", self._table.add_person))

    def action_remove(self) -> None:
        if (number := self.query_one(SeatList).highlighted) is not None:
            self._try(partial(self._table.remove, number))

    def action_options(self) -> None:
        self._options()

    def action_cancel(self) -> None:
        def cancel(sure: bool | None) -> None:
            if sure:
                self.app.go.title()

        if self._table.visitors:
            answers = {False: "Keep it open", True: "Close it, and send them away"}
            self.app.push_screen(
                MenuDialog("Guests are waiting. Close the table?", answers), cancel
            )
        else:
            cancel(True)

    def _say_what_to_check(self) -> None:
        if not self._anyone_came:
            address = self._table.address
            advice = _ONLY_HERE if is_loopback(address.host) else _WHAT_TO_CHECK
            self._advice = advice.format(port=address.port)
            self.table_changed()

    def _try(self, change: Callable[[], None]) -> None:
        try:
            change()
        except ValueError as error:
            self.table_changed(as_fault_line(explain(error)))


class AddressDialog(Dialog[None]):
    """The address and its QR code again, during play."""

    CSS_PATH = "lobby.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter,space", "close", show=False)]

    def __init__(self, address: Address) -> None:
        super().__init__()
        self._address = address

    def compose(self) -> ComposeResult:
        with Vertical(classes="box") as box:
            box.border_subtitle = "esc closes"
            yield Static(self._address.url, markup=False, id="address")
            with Horizontal():
                yield QrCode(self._address.url)

    def on_click(self) -> None:
        self.close()
