"""The seats of a lobby."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from rich.cells import set_cell_size
from textual import getters
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets.option_list import Option

from snakes_uno_tui.net.protocol import LobbySeat
from snakes_uno_tui.text.language import tr
from snakes_uno_tui.ui.art.palette import ink_on
from snakes_uno_tui.ui.art.text import clip
from snakes_uno_tui.ui.shell import Shell
from snakes_uno_tui.ui.widgets.fields import Menu

_NAME_WIDTH = 17


class SeatList(Menu):
    """Who has each seat, in the order of play."""

    app = getters.app(Shell)

    # The lobby's own keys need the whole footer.
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("down", "cursor_down", show=False),
        Binding("enter,space", "select", show=False),
    ]

    def show(self, seats: Sequence[LobbySeat], remarks: Mapping[int, str]) -> None:
        """`remarks` are shown beside some seats, such as "you"."""
        highlighted = self.highlighted or 0
        self.set_options(
            Option(self._line(seat, remarks.get(number, ""))) for number, seat in enumerate(seats)
        )
        if seats and self.can_focus:
            self.highlighted = min(highlighted, len(seats) - 1)

    def _line(self, seat: LobbySeat, remark: str) -> Content:
        if seat.name is None:
            return Content("  ·  " + tr("free"))
        colour = self.app.look.palette.tokens[seat.token]
        name = set_cell_size(clip(seat.name, _NAME_WIDTH), _NAME_WIDTH)
        return Content.assemble(
            " ",
            (" ● ", f"{ink_on(colour)} on {colour}"),
            " ",
            (name, "bold"),
            f" {seat.detail or remark}",
        )
