"""Who is at a hosted table: who sits where, who waits for a seat, and who only watches."""

import hashlib
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from itertools import chain, count
from typing import Annotated, Literal, Protocol

from pydantic import AfterValidator, Field

from snakes_uno_tui.engine.model import Frozen
from snakes_uno_tui.engine.setup import MIN_SEATS, Game
from snakes_uno_tui.match.plan import LONGEST_NAME, Player, check_name
from snakes_uno_tui.match.seating import check_seats, default_players, newcomer
from snakes_uno_tui.net.protocol import RefusedError
from snakes_uno_tui.people.book import Register
from snakes_uno_tui.text.language import UNNAMED, tr
from snakes_uno_tui.text.printable import folded

Key = Annotated[str, Field(pattern=r"^[0-9a-f]{64}$")]
# How long a bot plays for a guest: until their device is back, until they ask, or since they
# have left, to the end of the game or match.
StandIn = Literal["until back", "until asked", "for good"]


SentAway = Literal["moved", "removed"]


class Seat(Frozen):
    """A bot's, a person's at the host's keyboard, or with a `key`, a guest's. At first, free."""

    player: Player | None = None
    key: Key | None = None
    stand_in: StandIn | None = None
    # One that was asked for too late for the game that is on.
    next_name: Annotated[str, AfterValidator(check_name)] | None = None

    @property
    def guest(self) -> str | None:
        """The key of the guest who holds it now."""
        return None if self.stand_in == "for good" else self.key

    @property
    def is_a_bots(self) -> bool:
        return self.stand_in == "for good" or bool(self.player and self.player.bot)


class Waiter(Frozen):
    """A guest who would like a seat. They keep their place while their device sleeps."""

    key: Key
    name: Annotated[str, AfterValidator(check_name)]
    # The absent guest whose name they gave, until the host has said whether they are the same.
    claims: Key | None = None


class Device(Protocol):
    """The table's end of a guest's connection."""

    def refresh(self) -> None:
        """Tell the guest afresh where they are, if that has changed."""

    def hang_up(self, why: RefusedError) -> None: ...


@dataclass(eq=False)
class Guest:
    """Someone who is connected, with or without a seat."""

    key: str
    name: str
    device: Device


def key_of(secret: str) -> str:
    """What the host keeps of a device's secret: enough to know it again, but not to use it."""
    return hashlib.sha256(secret.encode()).hexdigest()


def seats_for(players: Sequence[Player], guests: int) -> list[Seat]:
    """The host's own people, then free seats for the guests, then the bots."""
    for player in players:
        _check_name_at_host(player.name)
    people = [Seat(player=player) for player in players if player.bot is None]
    bots = [Seat(player=player) for player in players if player.bot]
    return [*people, *(Seat() for _ in range(guests)), *bots]


class Seating:
    """The seats in the order of play, and those who wait in the order of their coming."""

    def __init__(self, seats: Sequence[Seat], game: Game, people: Register) -> None:
        self._game, self._people = game, people
        self.seats, self.waiting = list(seats), list[Waiter]()
        # Those who are connected, by key.
        self.guests: dict[str, Guest] = {}

    @property
    def players(self) -> list[Player]:
        return [seat.player for seat in self.seats if seat.player]

    @property
    def expected(self) -> tuple[Player, ...]:
        """Those who are seated, with made-up people until they are enough for a game."""
        return default_players(MIN_SEATS - len(self.players), 0, self.players)

    @property
    def onlookers(self) -> list[Guest]:
        seated = {seat.guest for seat in self.seats}
        return [guest for guest in self.guests.values() if guest.key not in seated]

    @property
    def next_to_play(self) -> list[Waiter]:
        """Those of the waiting for whom another game would have room."""
        staying = sum(seat.stand_in != "for good" for seat in self.seats)
        settled = [waiter for waiter in self.waiting if not waiter.claims]
        return settled[: self._game.facts.max_seats - staying]

    @property
    def away(self) -> list[int]:
        seats = enumerate(self.seats)
        return [number for number, seat in seats if seat.guest and seat.guest not in self.guests]

    @property
    def own_seats(self) -> list[int]:
        """The seats of the people at the host's keyboard."""
        seats = enumerate(self.seats)
        return [
            number for number, seat in seats if seat.player and not (seat.is_a_bots or seat.key)
        ]

    def seat_of(self, key: str) -> int | None:
        return next((number for number, seat in enumerate(self.seats) if seat.guest == key), None)

    def waiter(self, key: str) -> Waiter | None:
        return next((waiter for waiter in self.waiting if waiter.key == key), None)

    def stop_waiting(self, key: str) -> None:
        self.waiting = [waiter for waiter in self.waiting if waiter.key != key]

    def hang_up(self, key: str, why: RefusedError) -> None:
        if guest := self.guests.pop(key, None):
            guest.device.hang_up(why)

    def absent_namesake(self, name: str) -> str | None:
        """The key of a guest who is away and has that name."""
        absent = (self.seats[number] for number in self.away)
        return next(
            (s.key for s in absent if s.player and folded(s.player.name) == folded(name)), None
        )

    def drop_claims(self, settled: Callable[[Waiter], bool]) -> None:
        self.waiting = [one.changed(claims=None) if settled(one) else one for one in self.waiting]

    def named(self, player: Player, name: str) -> Player:
        """The player, as the person who has that name."""
        return self._people.now.identified(player.changed(name=name, bot=None))

    def end_stand_ins(self) -> None:
        """After a game. A bot goes on only for someone who is not there."""
        for number, seat in enumerate(self.seats):
            if seat.stand_in == "until asked":
                self.change(number, stand_in="until back" if number in self.away else None)

    def change(self, number: int, **changes: object) -> None:
        self.seats[number] = self.seats[number].changed(**changes)

    def free_name(self, wish: str, key: str | None = None) -> str:
        """The name, with a number after it if anyone has it but that guest, or one who has left."""
        seated = [
            seat.player.name
            for seat in self.seats
            if seat.player and (seat.key is None or seat.guest not in (None, key))
        ]
        others = [seat.next_name for seat in self.seats if seat.next_name and seat.key != key]
        others += [name for other, name in self._unseated.items() if other != key]
        # A player called "You" would be spoken to on everyone's screen.
        return told_apart(check_name(wish), [UNNAMED, *seated, *others])

    def add_bot(self, bot: str) -> None:
        names = list(self._unseated.values())
        self._add_at_host(newcomer(self.players, bot, reserved=names))

    def add_person(self, name: str) -> None:
        """Seat someone who plays at the host's keyboard."""
        name = self.free_name(_check_name_at_host(name))
        self._add_at_host(self.named(newcomer(self.players, None), name))

    def add_free_seat(self) -> None:
        self._add(Seat())

    def fill(self) -> None:
        """Give each free seat to whoever has waited longest."""
        free = [number for number, seat in enumerate(self.seats) if not seat.player]
        settled = [waiter for waiter in self.waiting if not waiter.claims]
        for number, waiter in zip(free, settled, strict=False):
            player = self.named(newcomer(self.players, None), waiter.name)
            self.seats[number] = Seat(player=player, key=waiter.key)
            self.waiting.remove(waiter)

    def regroup(self, game: Game) -> None:
        """Make as many seats as a game has, without those who have left.

        If there are too many, the bots give way first, and then the guests who sit last.
        """
        self._game, most = game, game.facts.max_seats
        seats = [seat for seat in self.seats if seat.player and seat.stand_in != "for good"]
        staying = sorted(seats, key=lambda seat: (seat.is_a_bots, seat.key is not None))[:most]
        self.seats = [seat for seat in seats if seat in staying] + [Seat()] * (most - len(staying))
        unseated = (seat for seat in seats if seat not in staying)
        self.waiting[:0] = [
            Waiter(key=s.key, name=s.player.name) for s in unseated if s.key and s.player
        ]
        self.fill()

    @property
    def _unseated(self) -> dict[str, str]:
        """Names by key."""
        return {one.key: one.name for one in self.onlookers} | {w.key: w.name for w in self.waiting}

    def _add_at_host(self, player: Player) -> None:
        """At a table that can grow no larger, this takes the last free seat."""
        free = [number for number, seat in enumerate(self.seats) if not seat.player]
        if free and len(self.seats) == self._game.facts.max_seats:
            del self.seats[free[-1]]
        self._add(Seat(player=player))

    def _add(self, seat: Seat) -> None:
        check_seats(self._game, len(self.seats) + 1)
        self.seats.append(seat)


def _check_name_at_host(name: str) -> str:
    if Player(name=(name := check_name(name))).is_unnamed:
        raise ValueError(
            tr('"{name}" would mean the reader on every device; give a name', name=name)
        )
    return name


def told_apart(name: str, taken: Collection[str]) -> str:
    spellings = {folded(other) for other in taken}
    numbered = (f"{name[: LONGEST_NAME - 3].rstrip()} {number}" for number in count(2))
    return next(free for free in chain([name], numbered) if folded(free) not in spellings)
