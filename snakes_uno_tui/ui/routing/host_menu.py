"""What the host may do about guests, as menus."""

import asyncio
from collections.abc import Callable, Mapping
from functools import partial

from snakes_uno_tui.net.table import Guest, HostedTable
from snakes_uno_tui.text.errors import explain
from snakes_uno_tui.ui.screens.lobby import AddressDialog
from snakes_uno_tui.ui.screens.menu import MenuDialog
from snakes_uno_tui.ui.shell import Shell

Entries = Mapping[str, Callable[[], None]]

# Longer than a reload, or a phone's waking up.
LONG_ABSENCE_SECONDS = 15
_TIMERS = (15, 30, 60, 120)
_MOST_LISTED = 12


class HostMenu:
    """The options of the lobby, and the host's entries in the table's menu."""

    def __init__(self, app: Shell, table: HostedTable) -> None:
        self._app, self._table = app, table
        self._absences: dict[int, asyncio.TimerHandle] = {}
        table.observers.append(self._watch_for_absences)

    def ask_options(self) -> None:
        table = self._table
        hints = f"Turn hints and the preview {'off' if table.hints else 'on'}"
        switch_hints = partial(table.set_hints, not table.hints)
        self._ask("Options", {"Turn timer": self._ask_timer, hints: switch_hints})

    def in_play(self) -> Entries:
        return {
            "Show the address and code": self._show_address,
            "Let a bot play for a guest": self._ask_stand_in,
            "Give a seat to a new device": self._ask_whose_seat,
            "Turn timer": self._ask_timer,
        }

    def _watch_for_absences(self) -> None:
        away = self._table.away if self._table.host else []
        for seat in self._absences.keys() - away:
            self._absences.pop(seat).cancel()
        for seat in away - self._absences.keys():
            loop = asyncio.get_running_loop()
            self._absences[seat] = loop.call_later(LONG_ABSENCE_SECONDS, self._suggest_bot, seat)

    def _suggest_bot(self, seat: int) -> None:
        player = self._table.seats[seat].player
        if player and not (self._table.closed or self._table.stand_ins.plays_for(seat)):
            self._app.tell(f"{player.name} is away. In the menu (m), a bot can play for them.")

    def _show_address(self) -> None:
        self._app.push_screen(AddressDialog(self._table.address))

    def _ask_stand_in(self) -> None:
        table, entries = self._table, {}
        for seat, name in self._guests_seats().items():
            playing = table.stand_ins.plays_for(seat)
            label = f"Stop playing for {name}" if playing else f"Play for {name}"
            entries[label] = partial(table.stand_ins.set, seat, not playing)
        self._ask("A bot plays until the guest comes back.", entries)

    def _ask_whose_seat(self) -> None:
        if self._table.onlookers:
            seats = self._guests_seats().items()
            self._ask(
                "Whose seat?", {name: partial(self._ask_device, seat) for seat, name in seats}
            )
        else:
            self._show_address()
            self._app.tell("Let the new device join first, under any name. Then come back here.")

    def _ask_device(self, seat: int) -> None:
        newest = self._table.onlookers[::-1][:_MOST_LISTED]
        entries = {guest.name: partial(self._hand_over, seat, guest) for guest in newest}
        self._ask("To whom? They will see that hand.", entries)

    def _hand_over(self, seat: int, onlooker: Guest) -> None:
        try:
            self._table.hand_over(seat, onlooker)
        except ValueError as error:
            self._app.tell(f"{explain(error)}.")

    def _ask_timer(self) -> None:
        table, entries = self._table, {}
        for seconds in (None, *_TIMERS):
            mark = "●" if seconds == table.stand_ins.turn_seconds else " "
            label = f"({mark}) {f'{seconds} seconds' if seconds else 'No timer'}"
            entries[label] = partial(table.set_turn_seconds, seconds)
        self._ask("When time is up, a bot plays that turn.", entries)

    def _guests_seats(self) -> dict[int, str]:
        """Names by seat, with those who are away first."""
        away = self._table.away
        names = {
            number: seat.player.name + " (away)" * (number in away)
            for number, seat in enumerate(self._table.seats)
            if seat.key and seat.player
        }
        return dict(sorted(names.items(), key=lambda item: item[0] not in away))

    def _ask(self, heading: str, entries: Entries) -> None:
        def follow(label: str | None) -> None:
            if label:
                entries[label]()

        labels = {label: label for label in entries} | {"": "Back"}
        self._app.push_screen(MenuDialog(heading, labels), follow)
