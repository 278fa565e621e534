"""The host's lobby, where guests arrive and the seats are settled."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import ClassVar, NamedTuple

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.widgets import Static

from snakes_uno_tui.boards.play_time import SPANS, in_words, span_words
from snakes_uno_tui.bots.roster import BOT_NAMES, bot_label
from snakes_uno_tui.net.address import Address, is_loopback
from snakes_uno_tui.net.protocol import Lobby
from snakes_uno_tui.text.errors import explain
from snakes_uno_tui.text.language import tr
from snakes_uno_tui.ui.screens.ask import AskDialog
from snakes_uno_tui.ui.screens.base import Dialog, Page
from snakes_uno_tui.ui.screens.menu import ask
from snakes_uno_tui.ui.widgets.fields import KeyedButton, KeyFooter, as_fault_line
from snakes_uno_tui.ui.widgets.qr_code import QrCode
from snakes_uno_tui.ui.widgets.seat_list import SeatList

QUIET_SECONDS = 20
# From this size the QR code is drawn large.
_WIDE, _TALL = [(0, "-narrow"), (110, "-wide")], [(0, "-short"), (38, "-tall")]
_HOW_TO_JOIN = tr(
    "Point a phone's camera at the code, or open the address in a browser. "
    "From a terminal: snakes-uno join ADDRESS"
)


class LobbyControls(NamedTuple):
    """What the lobby does. Whatever cannot be done raises `ValueError` with why."""

    start: Callable[[], object]
    add_bot: Callable[[str], None]
    add_person: Callable[[str], None]
    add_free_seat: Callable[[], None]
    remove: Callable[[int], None]
    choose_game: Callable[[], None]
    fill_time: Callable[[int], None]
    options: Callable[[], None]


class LobbyScreen(Page):
    """Shows the address and its QR code beside the seats as they fill."""

    CSS_PATH = "lobby.tcss"
    AUTO_FOCUS = "SeatList"
    HORIZONTAL_BREAKPOINTS = _WIDE
    VERTICAL_BREAKPOINTS = _TALL
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "start", tr("Start"), priority=True, show=False),
        Binding("b", "add_bot", tr("Bot")),
        Binding("s", "add_seat", tr("Seat")),
        Binding("p", "play_here", tr("Person")),
        Binding("x,delete,backspace", "remove", tr("Remove")),
        Binding("g", "game", tr("Game")),
        Binding("t", "time", tr("Time")),
        Binding("o", "options", tr("Options")),
        Binding("escape", "leave", tr("Close")),
    ]

    def __init__(self, address: Address, controls: LobbyControls) -> None:
        super().__init__()
        self._address, self._controls = address, controls
        self._summary = Static(markup=False, id="summary", classes="muted")
        self._seats = SeatList()
        self._advice = Static(_HOW_TO_JOIN, markup=False, id="advice")
        self._anyone_came = False

    def compose(self) -> ComposeResult:
        with Vertical(id="sheet"):
            yield self._summary
            yield Static(self._address.url, markup=False, id="address")
            with Horizontal():
                yield QrCode(self._address.url)
                with Vertical(id="side"):
                    yield self._seats
                    yield self._advice
                    yield KeyedButton(tr("Start the game"), self.action_start, id="start")
        yield KeyFooter(compact=True)

    def on_mount(self) -> None:
        self._seats.border_title = tr("Seats")
        self.set_timer(QUIET_SECONDS, self._say_what_to_check)

    def show(
        self, lobby: Lobby, own_seats: Sequence[int], onlookers: int, unsaved: str | None
    ) -> None:
        people = sum(bool(seat.name and not seat.bot and not seat.away) for seat in lobby.seats)
        self._anyone_came |= people + onlookers > len(own_seats)
        self._seats.show(lobby.seats, dict.fromkeys(own_seats, tr("plays here")))
        self._seats.border_subtitle = (
            tr("{onlookers} more watching", onlookers=onlookers) if onlookers else None
        )
        self._summary.update(" · ".join(filter(None, [lobby.title, lobby.summary])))
        if unsaved:
            self._advise(as_fault_line(tr("Not saved: {cause}", cause=unsaved)), fault=True)
        else:
            self._advise(f"{lobby.tally}\n{_HOW_TO_JOIN}".strip())

    def action_start(self) -> None:
        self._try(self._controls.start)

    def action_add_bot(self) -> None:
        add = self._controls.add_bot
        bots = {bot_label(bot): partial(self._try, partial(add, bot)) for bot in BOT_NAMES}
        ask(self.app, tr("Add which bot?"), bots)

    def action_add_seat(self) -> None:
        self._try(self._controls.add_free_seat)

    def action_play_here(self) -> None:
        question = tr("Who plays at this keyboard?")
        self.app.push_screen(AskDialog(question, "", self._controls.add_person))

    def action_remove(self) -> None:
        if (number := self._seats.highlighted) is not None:
            self._try(partial(self._controls.remove, number))

    def action_game(self) -> None:
        self._controls.choose_game()

    def action_time(self) -> None:
        spans = {
            f"{span_words(name)}: {in_words(minutes)}": partial(self._controls.fill_time, minutes)
            for name, minutes in SPANS.items()
        }
        ask(self.app, tr("How long, for those who are seated?"), spans)

    def action_options(self) -> None:
        self._controls.options()

    def _say_what_to_check(self) -> None:
        if not self._anyone_came:
            advice = tr(
                "Nobody yet? Check that everyone is on the same Wi-Fi, not a guest network that "
                "keeps devices apart, and that this machine's firewall lets port {port} in.",
                port=self._address.port,
            )
            if is_loopback(self._address.host):
                advice = tr(
                    "Nobody yet? Only this machine can reach this address. For phones, host on the "
                    "address of their Wi-Fi, and check that the firewall lets port {port} in.",
                    port=self._address.port,
                )
            self._advise(advice)

    def _advise(self, advice: str, fault: bool = False) -> None:
        self._advice.update(advice)
        self._advice.set_class(fault, "-fault")

    def _try(self, change: Callable[[], object]) -> None:
        try:
            change()
        except ValueError as error:
            self._advise(as_fault_line(explain(error)), fault=True)


class AddressDialog(Dialog[None]):
    """The address and its QR code again, during play."""

    CSS_PATH = "lobby.tcss"
    HORIZONTAL_BREAKPOINTS = _WIDE
    VERTICAL_BREAKPOINTS = _TALL
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter,space", "close", show=False)]

    def __init__(self, address: Address) -> None:
        super().__init__()
        self._address = address

    def compose(self) -> ComposeResult:
        with Vertical(classes="box") as box:
            box.border_subtitle = tr("esc closes")
            yield Static(self._address.url, markup=False, id="address")
            with Horizontal():
                yield QrCode(self._address.url)

    def on_click(self) -> None:
        self.close()
