"""What the host may do about guests, as menus, and the notices that suggest it."""

import asyncio
from collections.abc import Callable, Mapping
from functools import partial

from snakes_uno_tui.net.table import HostedTable, Phase
from snakes_uno_tui.text.errors import explain
from snakes_uno_tui.text.language import tr
from snakes_uno_tui.ui.screens.lobby import AddressDialog
from snakes_uno_tui.ui.screens.menu import MenuDialog, ask
from snakes_uno_tui.ui.shell import Shell

Entries = Mapping[str, Callable[[], None]]

# Longer than a reload, or a phone's waking up.
LONG_ABSENCE_SECONDS = 15
_TIMERS = (15, 30, 60, 120)
_MOST_LISTED = 12


class HostMenu:
    """The options of the lobby, and the host's entries in the game's menu."""

    def __init__(self, app: Shell, table: HostedTable, move: Callable[[], None]) -> None:
        """`move` asks for another address to listen on."""
        self._app, self._table, self._seating, self._move = app, table, table.seating, move
        self._absences: dict[int, asyncio.TimerHandle] = {}
        self._news = self._comings_and_goings()
        self._question: MenuDialog[bool] | None = None
        table.observers.append(self._follow_guests)

    def ask_options(self) -> None:
        table = self._table
        off, on = tr("Turn hints and the preview off"), tr("Turn hints and the preview on")
        entries: Entries = {
            tr("Turn timer"): self._ask_timer,
            off if table.hints else on: partial(self.attempt, table.set_hints, not table.hints),
            tr("Give a seat to a new device"): partial(self._ask_whose_seat, of_bots=False),
            tr("Move to another address"): self._move,
        }
        self._ask(tr("Options"), entries)

    def in_play(self) -> Entries:
        return {
            tr("Show the address and code"): self.show_address,
            tr("Guests and seats"): self._ask_about_guests,
            tr("Turn timer"): self._ask_timer,
        }

    def attempt(self, command: Callable[..., object], *arguments: object) -> None:
        """The table may have moved on while a menu was open."""
        try:
            command(*arguments)
        except ValueError as error:
            self._app.tell(tr("That cannot be done: {cause}.", cause=explain(error)))

    def remove(self, number: int) -> None:
        """From the lobby. A guest is not sent away by one key."""

        def send_away(key: str) -> None:
            if (now := self._seating.seat_of(key)) is not None:
                self.attempt(self._table.remove, now)

        seat = self._seating.seats[number]
        if seat.guest and seat.player:
            answers = {
                tr("Let them stay"): None,
                tr("Send them away"): partial(send_away, seat.guest),
            }
            ask(self._app, tr("Take {name} out?", name=seat.player.name), answers)
        else:
            self._table.remove(number)

    def show_address(self) -> None:
        self._app.push_screen(AddressDialog(self._table.address))

    def _follow_guests(self) -> None:
        in_lobby = self._table.phase is Phase.LOBBY
        away = [] if in_lobby else self._seating.away
        for seat in self._absences.keys() - away:
            self._absences.pop(seat).cancel()
        for seat in away - self._absences.keys():
            loop = asyncio.get_running_loop()
            self._absences[seat] = loop.call_later(LONG_ABSENCE_SECONDS, self._suggest_bot, seat)
        told, self._news = self._news, self._comings_and_goings()
        for notice in () if in_lobby else self._news - told:
            self._app.tell(notice)
        # Later, since a change of phase is about to replace every screen.
        self._app.call_later(self._ask_about_namesake)

    def _ask_about_namesake(self) -> None:
        def answered(is_same: bool | None) -> None:
            number = self._seating.seat_of(claims)
            if is_same and number is not None:
                self.attempt(self._table.give_seat, number, waiter.key)
            else:
                self.attempt(self._table.refuse_claim, waiter.key)

        is_free = (
            self._table.phase is not Phase.CLOSED and self._question not in self._app.screen_stack
        )
        asking = [(one, one.claims) for one in self._seating.waiting if one.claims and is_free]
        if asking:
            waiter, claims = asking[0]
            name = next(s.player.name for s in self._seating.seats if s.player and s.key == claims)
            # The first is the one that a stray Enter gives, so it must show no hand.
            answers = {
                False: tr("No, somebody else"),
                True: tr("Yes, give it the seat of {name}", name=name),
            }
            self._question = MenuDialog(
                tr("A new device says that it is {name}. Is it?", name=name), answers
            )
            self._app.open_dialog(self._question, answered)

    def _comings_and_goings(self) -> set[str]:
        seating, table = self._seating, self._table
        left = [seat.player for seat in seating.seats if seat.stand_in == "for good"]
        news = {tr("{name} has left.", name=player.name) for player in left if player}
        dealing = table.phase is Phase.RESULT and not table.in_match
        for guest in (waiter for waiter in seating.waiting if not waiter.claims):
            if dealing and guest in seating.next_to_play:
                news.add(tr("{name} will be dealt in next.", name=guest.name))
            else:
                news.add(tr("{name} has come, and is waiting to play.", name=guest.name))
        return news

    def _suggest_bot(self, number: int) -> None:
        seat = self._seating.seats[number]
        if seat.player and not (self._table.phase is Phase.CLOSED or seat.stand_in):
            self._app.tell(
                tr("{name} is away. Press a, and a bot plays for them.", name=seat.player.name)
            )

    def _ask_about_guests(self) -> None:
        entries: Entries = {
            tr("Let a bot play for a guest"): self._ask_stand_in,
            tr("Take a guest out"): self._ask_whom_to_remove,
            tr("Give a bot's seat to a latecomer"): partial(self._ask_whose_seat, of_bots=True),
            tr("Give a seat to a new device"): partial(self._ask_whose_seat, of_bots=False),
            tr("Move to another address"): self._move,
        }
        self._ask(tr("Guests and seats"), entries)

    def _ask_stand_in(self) -> None:
        entries = {}
        for seat, name in self._names().items():
            playing = self._seating.seats[seat].stand_in is not None
            told = partial(tr, name=name)
            label = told("Stop playing for {name}") if playing else told("Play for {name}")
            entries[label] = partial(self.attempt, self._table.stand_in, seat, not playing)
        self._ask(tr("A bot plays until the guest takes the seat back."), entries)

    def _ask_whom_to_remove(self) -> None:
        entries = {
            name: partial(self.attempt, self._table.remove, seat)
            for seat, name in self._names().items()
        }
        self._ask(tr("Who goes? A bot finishes for them."), entries)

    def _ask_whose_seat(self, of_bots: bool) -> None:
        if self._seating.waiting or (self._table.phase is Phase.LOBBY and len(self._names()) > 1):
            seats = self._names(of_bots).items()
            self._ask(
                tr("Whose seat?"), {name: partial(self._ask_to_whom, seat) for seat, name in seats}
            )
        else:
            self.show_address()
            self._app.tell(tr("Nobody is waiting. Let them join first, and then come back here."))

    def _ask_to_whom(self, seat: int) -> None:
        devices = [(one.name, one.key) for one in self._seating.waiting[::-1]]
        if self._table.phase is Phase.LOBBY:
            others = (one for number, one in enumerate(self._seating.seats) if number != seat)
            devices += [(one.player.name, one.key) for one in others if one.player and one.key]
        give = partial(self.attempt, self._table.give_seat, seat)
        entries = {name: partial(give, key) for name, key in devices[:_MOST_LISTED]}
        self._ask(tr("To whom? They will see that hand."), entries)

    def _ask_timer(self) -> None:
        table, entries = self._table, {}
        for seconds in (None, *_TIMERS):
            mark = "●" if seconds == table.timer.seconds else " "
            label = f"({mark}) " + (tr("{n} seconds", n=seconds) if seconds else tr("No timer"))
            entries[label] = partial(self.attempt, table.set_turn_seconds, seconds)
        self._ask(tr("When time is up, a bot plays that turn."), entries)

    def _names(self, of_bots: bool = False) -> dict[int, str]:
        """The names in the guests' seats or in the bots', with those who are away first."""
        away = self._seating.away
        names = {
            number: tr("{name} (away)", name=seat.player.name)
            if number in away
            else seat.player.name
            for number, seat in enumerate(self._seating.seats)
            if seat.player and (seat.is_a_bots if of_bots else seat.guest)
        }
        return dict(sorted(names.items(), key=lambda item: item[0] not in away))

    def _ask(self, heading: str, entries: Entries) -> None:
        ask(self._app, heading, {**entries, tr("Back"): None})
