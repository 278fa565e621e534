"""A guest's way in: the form for the address, and the wait for the host to start."""

from collections.abc import Callable
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.widgets import Input, Static

from snakes_uno_tui.match.plan import check_name
from snakes_uno_tui.net.address import EXAMPLE, Address
from snakes_uno_tui.net.protocol import Lobby
from snakes_uno_tui.text.errors import explain
from snakes_uno_tui.text.language import tr
from snakes_uno_tui.ui.screens.base import Page
from snakes_uno_tui.ui.widgets.fields import Form, KeyFooter, PushButton, as_fault_line
from snakes_uno_tui.ui.widgets.seat_list import SeatList


class JoinScreen(Page):
    """Asks for a table's address and the guest's name, and says why a table was left."""

    CSS_PATH = "lobby.tcss"
    AUTO_FOCUS = ""
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "leave", tr("Back"))]

    def __init__(
        self,
        join: Callable[[Address, str | None, bool], None],
        address: str,
        name: str,
        fault: str = "",
    ) -> None:
        super().__init__()
        self._join, self._fault = join, fault and as_fault_line(fault)
        self._address = Input(address, EXAMPLE, compact=True, max_length=300, id="where")
        self._guest_name = Input(name, compact=True, max_length=64, id="who")

    def compose(self) -> ComposeResult:
        with Form(id="sheet"):
            yield Static(tr("Join a table"), classes="heading")
            yield Static(tr("The address on the host's screen"), classes="muted")
            yield self._address
            yield Static(tr("Your name"), classes="muted")
            yield self._guest_name
            yield Static(self._fault, markup=False, id="fault")
            with Horizontal(classes="buttons"):
                yield PushButton(tr("Join"), self.action_join)
                yield PushButton(tr("Only watch"), partial(self.action_join, watch=True))
                yield PushButton(tr("Back"), self.action_leave)
        yield KeyFooter()

    def on_mount(self) -> None:
        needs_only_name = self._address.value and not self._guest_name.value
        (self._guest_name if needs_only_name else self._address).focus()

    def on_input_submitted(self, event: Input.Submitted) -> None:
        if event.input is self._address and not self._guest_name.value:
            self._guest_name.focus()
        elif self.is_on_top:
            self.action_join()

    def action_join(self, watch: bool = False) -> None:
        field = self._address
        try:
            address = Address.parse(field.value)
            field = self._guest_name
            name = None if watch else check_name(field.value)
        except ValueError as error:
            self.query_one("#fault", Static).update(as_fault_line(explain(error)))
            field.focus()
        else:
            self._join(address, name, watch)


class WaitingScreen(Page):
    """The lobby as a guest sees it."""

    CSS_PATH = "lobby.tcss"
    AUTO_FOCUS = ""
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape,q", "leave", tr("Leave"))]

    def __init__(self, address: Address) -> None:
        super().__init__()
        self._title = Static(tr("Joining a table"), markup=False, id="title", classes="heading")
        self._address = Static(str(address), markup=False, id="address")
        self._seats = SeatList()
        self._seats.can_focus = self._seats.display = False
        self._seats.border_title = tr("Seats")
        self._note = Static(tr("Connecting…"), markup=False, id="note")

    def compose(self) -> ComposeResult:
        yield Vertical(self._title, self._address, self._seats, self._note, id="sheet")
        yield KeyFooter()

    def show(self, lobby: Lobby | None, trouble: str) -> None:
        if lobby:
            self._title.update(lobby.title)
            self._address.update(lobby.summary)
            self._seats.show(lobby.seats, {} if lobby.seat is None else {lobby.seat: tr("you")})
            self._seats.display = True
        self._note.update(trouble or (f"{lobby.note}\n{lobby.tally}" if lobby else ""))
        self._note.set_class(bool(trouble), "-fault")
