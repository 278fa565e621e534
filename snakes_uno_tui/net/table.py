"""A hosted table: its seats, the guests who are connected, and once it starts, its game."""

import secrets
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

from snakes_uno_tui.boards.catalogue import dealt_again
from snakes_uno_tui.engine.setup import MIN_SEATS
from snakes_uno_tui.match.host import Host, Listener
from snakes_uno_tui.match.messages import TableInfo
from snakes_uno_tui.match.plan import Plan, Player, check_name
from snakes_uno_tui.match.playthrough import Playthrough
from snakes_uno_tui.match.seating import YOU, newcomer
from snakes_uno_tui.net.address import Address
from snakes_uno_tui.net.limits import Limits
from snakes_uno_tui.net.protocol import Hello, Lobby, LobbySeat, RefusedError
from snakes_uno_tui.net.seats import Seat, check_name_at_host, key_of, players_in, told_apart
from snakes_uno_tui.net.stand_ins import StandIns
from snakes_uno_tui.text.board_names import board_label
from snakes_uno_tui.text.errors import explain

BOT_SECONDS = 1.0
_CLOSED = "The host has closed the table."


def secret_seed() -> int:
    """Too long to be found by dealing every seed and looking for one's own hand."""
    return secrets.randbits(128)


class Device(Protocol):
    """The table's end of a guest's connection."""

    def refresh(self) -> None:
        """Tell the guest afresh where they are: the lobby or their place has changed."""

    def hang_up(self, why: RefusedError) -> None: ...


@dataclass(eq=False)
class Guest:
    """Someone who is connected, with or without a seat."""

    key: str
    name: str
    device: Device


class HostedTable:
    """Decides who sits and who watches. It knows nothing of sockets or screens."""

    def __init__(
        self,
        address: Address,
        plan: Plan,
        seats: Sequence[Seat],
        *,
        hints: bool = True,
        turn_seconds: int | None = None,
        limits: Limits | None = None,
    ) -> None:
        """The plan gives the game's choices. Its players give way to those who take the seats."""
        self.address, self.plan, self.seats = address, plan, list(seats)
        self.hints, self.limits = hints, limits or Limits()
        self.stand_ins = StandIns(turn_seconds)
        self.guests: dict[str, Guest] = {}
        # None in the lobby.
        self.host: Host | None = None
        self.closed = False
        # Called when the seats, the guests or the table's options change.
        self.observers: list[Callable[[], None]] = []

    @property
    def onlookers(self) -> list[Guest]:
        return [guest for guest in self.guests.values() if self.seat_of(guest.key) is None]

    @property
    def away(self) -> list[int]:
        return [n for n, seat in enumerate(self.seats) if seat.key and seat.key not in self.guests]

    @property
    def own_seats(self) -> list[int]:
        """The seats of the people at the host's keyboard."""
        return [
            number
            for number, seat in enumerate(self.seats)
            if seat.player and not seat.player.bot and not seat.key
        ]

    @property
    def visitors(self) -> int:
        return len(self.guests)

    @property
    def summary(self) -> str:
        """The game and its options, in a line."""
        info, seconds = TableInfo.of(self.plan), self.stand_ins.turn_seconds
        facts = info.setup.game.facts
        board = facts.has_board and board_label(info.setup.board.name)
        parts = [facts.title, board, info.score.goal, seconds and f"{seconds} s a turn"]
        parts += ["no hints" * (not self.hints), *info.conditions]
        return " · ".join(str(part) for part in parts if part)

    def seat_of(self, key: str) -> int | None:
        return next((n for n, seat in enumerate(self.seats) if seat.key == key), None)

    def admit(self, hello: Hello, device: Device) -> Guest:
        """Give a device its old seat, an empty one, or a place to watch from."""
        if self.closed:
            raise RefusedError("closed", _CLOSED)
        key = key_of(hello.secret)
        seat, earlier = self.seat_of(key), self.guests.get(key)
        known = earlier if seat is None else self.seats[seat].player
        name = known.name if known else self._name_for_newcomer(hello.name)
        guest = self.guests[key] = Guest(key, name, device)
        if earlier:
            earlier.device.hang_up(RefusedError("replaced", "You joined again in another window."))
        if self.host and seat is not None:
            self.stand_ins.set(seat, False)
        self._changed()
        return guest

    def disconnected(self, guest: Guest, *, for_good: bool = False) -> None:
        if self.guests.get(guest.key) is guest:
            del self.guests[guest.key]
            if for_good and not self.host and (seat := self.seat_of(guest.key)) is not None:
                self.seats[seat] = Seat()
            self._changed()

    def lobby_seats(self) -> list[LobbySeat]:
        away = self.away
        return [
            LobbySeat(name=who.name, bot=who.level or None, token=who.token, away=number in away)
            if (who := seat.player)
            else LobbySeat()
            for number, seat in enumerate(self.seats)
        ]

    def lobby_for(self, guest: Guest) -> Lobby:
        seat = self.seat_of(guest.key)
        note = "Every seat is taken, so you will watch. " * (seat is None)
        return Lobby(
            title=self.plan.setup.game.facts.title,
            note=f"{note}Waiting for the host to start.",
            seats=self.lobby_seats(),
            name=guest.name,
            seat=seat,
        )

    def add_bot(self, bot: str) -> None:
        self._seat_at_host(newcomer(players_in(self.seats), bot, self._names_in_use()))

    def add_person(self, name: str) -> None:
        """Seat someone who plays at the host's keyboard."""
        name = told_apart(check_name_at_host(name), self._names_in_use())
        self._seat_at_host(newcomer(players_in(self.seats), None).changed(name=name))

    def add_free_seat(self) -> None:
        self._add(Seat())

    def remove(self, number: int) -> None:
        """In the lobby, send a guest away and leave the seat empty, or take any other seat out."""
        if key := self.seats[number].key:
            self.seats[number] = Seat()
            self._send_away(key, "The host has removed you from the table.")
        else:
            del self.seats[number]
        self._changed()

    def start(self, listeners: Sequence[Listener] = (), bot_seconds: float = BOT_SECONDS) -> Host:
        """Deal to the seats that are filled."""
        players = players_in(self.seats)
        if len(players) < MIN_SEATS:
            raise ValueError(f"a game needs {MIN_SEATS} players: wait for a guest, or add a bot")
        if all(player.bot for player in players):
            raise ValueError("only bots are seated: wait for a guest")
        plan = self.plan.changed(setup=self.plan.setup.changed(seats=len(players)), players=players)
        self.seats = [seat for seat in self.seats if seat.player]
        return self.carry_on(Playthrough(plan), listeners, bot_seconds)

    def carry_on(
        self,
        game: Playthrough,
        listeners: Sequence[Listener] = (),
        bot_seconds: float = BOT_SECONDS,
    ) -> Host:
        """Put a game on the table whose players are those in the seats."""
        self.host = Host(
            game,
            [*listeners, self.stand_ins],
            next_plan=lambda plan: dealt_again(plan, secret_seed()),
            bot_seconds=bot_seconds,
        )
        self._changed()
        self._refresh_everyone()
        return self.host

    def hand_over(self, number: int, onlooker: Guest) -> None:
        """Give a guest's seat to a device that is watching. The old secret stops working."""
        seat = self.seats[number]
        if not (seat.key and seat.player) or onlooker not in self.onlookers:
            raise ValueError(f"{onlooker.name} is no longer watching")
        self._send_away(seat.key, "The host has given your seat to another device.")
        seat.key, onlooker.name = onlooker.key, seat.player.name
        self.stand_ins.set(number, False)
        self._changed()
        onlooker.device.refresh()

    def set_turn_seconds(self, seconds: int | None) -> None:
        self.stand_ins.set_turn_seconds(seconds)
        self._changed()

    def set_hints(self, allowed: bool) -> None:
        """In the lobby, allow or forbid hints and the preview."""
        self.hints = allowed
        self._changed()

    def close(self) -> None:
        self.closed = True
        guests, self.guests = self.guests, {}
        for guest in guests.values():
            guest.device.hang_up(RefusedError("closed", _CLOSED))
        if self.host:
            self.host.close()

    def _name_for_newcomer(self, wish: str | None) -> str:
        if len(self.onlookers) >= self.limits.onlookers:
            raise RefusedError("busy", "The table has no room for another onlooker.")
        try:
            name = check_name(wish or "")
        except ValueError as error:
            cause = explain(error)
            raise RefusedError("name", f"{cause[:1].upper()}{cause[1:]}.") from error
        # A player called "You" would be spoken to on everyone's screen.
        return told_apart(name, [YOU, *self._names_in_use()])

    def _names_in_use(self) -> list[str]:
        seated = [player.name for player in players_in(self.seats)]
        return [*seated, *(guest.name for guest in self.onlookers)]

    def _seat_at_host(self, player: Player) -> None:
        """At a table that can grow no larger, this takes the last free seat."""
        free = [seat for seat in self.seats if not seat.player]
        if free and len(self.seats) == self.plan.setup.game.facts.max_seats:
            self.seats.remove(free[-1])
        self._add(Seat(player))

    def _add(self, seat: Seat) -> None:
        facts = self.plan.setup.game.facts
        if len(self.seats) >= facts.max_seats:
            raise ValueError(f"{facts.title} has no more than {facts.max_seats} seats")
        self.seats.append(seat)
        self._changed()

    def _send_away(self, key: str, why: str) -> None:
        if guest := self.guests.pop(key, None):
            guest.device.hang_up(RefusedError("removed", why))

    def _changed(self) -> None:
        if self.host:
            self.host.set_status(away=self.away)
        else:
            self._fill_empty_seats()
            self._refresh_everyone()
        for observer in self.observers:
            observer()

    def _fill_empty_seats(self) -> None:
        empty = [seat for seat in self.seats if not seat.player]
        for seat, guest in zip(empty, self.onlookers, strict=False):
            seat.player = newcomer(players_in(self.seats), None).changed(name=guest.name)
            seat.key = guest.key

    def _refresh_everyone(self) -> None:
        for guest in self.guests.values():
            guest.device.refresh()
