"""A hosted table. Its address, its people and its tally last, and games come and go on it."""

import secrets
from collections.abc import Callable
from enum import Enum, auto

from snakes_uno_tui.boards.catalogue import dealt_again
from snakes_uno_tui.engine.setup import MIN_SEATS
from snakes_uno_tui.match.host import Host, Listener
from snakes_uno_tui.match.plan import Plan
from snakes_uno_tui.match.playthrough import Playthrough
from snakes_uno_tui.match.score import Score
from snakes_uno_tui.net.address import Address
from snakes_uno_tui.net.limits import Limits
from snakes_uno_tui.net.protocol import Hello, RefusedError
from snakes_uno_tui.net.reactions import Reactions
from snakes_uno_tui.net.seating import Device, Guest, Seat, Seating, StandIn, key_of, told_apart
from snakes_uno_tui.net.tally import Tally
from snakes_uno_tui.net.turn_timer import TurnTimer
from snakes_uno_tui.text.errors import explain

BOT_SECONDS = 1.0
_PAUSED = RefusedError("closed", "The host has closed the table for now.")
_GOODBYE = RefusedError("goodbye", "The host has closed the table. Thank you for playing.")


def secret_seed() -> int:
    """Too long to be found by dealing every seed and looking for one's own hand."""
    return secrets.randbits(128)


class Phase(Enum):
    """From the lobby to playing and its result, and then to any of the four."""

    LOBBY = auto()
    PLAYING = auto()
    RESULT = auto()
    CLOSED = auto()


class HostedTable:
    """Decides who plays what. It knows nothing of sockets, screens or files."""

    def __init__(
        self,
        address: Address,
        plan: Plan,
        seats: list[Seat],
        *,
        hints: bool = True,
        turn_seconds: int | None = None,
        limits: Limits | None = None,
    ) -> None:
        """The plan gives the game's choices. Its players give way to those who take the seats."""
        self.address, self.plan, self.hints = address, plan, hints
        self.limits, self.bot_seconds = limits or Limits(), BOT_SECONDS
        self.seating = Seating(seats, plan.setup.game, self.changed)
        self.timer = TurnTimer(turn_seconds, self.changed)
        self.reactions = Reactions(self.limits, self.changed)
        self.phase = Phase.LOBBY
        # Runs the game, outside the lobby. Other seats get another host, so that no client which
        # was made for the old seats can be shown a hand in the new ones.
        self.host: Host | None = None
        # Without the game that is on the table.
        self.earlier_games = Tally()
        # Why the table or its game is not on disk.
        self.unsaved: str | None = None
        # Told of every deal and move.
        self.listeners: list[Listener] = []
        # Called when the phase, the seats, the guests or the options change.
        self.observers: list[Callable[[], None]] = []

    @property
    def tally(self) -> Tally:
        if not self.host:
            return self.earlier_games
        game, winner = self.host.game, self.host.game.state.winner
        earned = winner is not None and not game.left_to_stand_in(winner)
        return self.earlier_games.after_game(self.seating.seats[winner or 0] if earned else None)

    @property
    def in_match(self) -> bool:
        """Whether a match is under way, which keeps its seats until it is won."""
        return self.host is not None and self.host.game.score.undecided

    def admit(self, hello: Hello, device: Device) -> Guest:
        """Give a device its old seat, a free one, or a place to watch from."""
        if self.phase is Phase.CLOSED:
            raise _PAUSED
        seating, key = self.seating, key_of(hello.secret)
        number, earlier = seating.seat_of(key), seating.guests.get(key)
        known = earlier if number is None else seating.seats[number].player
        if not known and len(seating.onlookers) >= self.limits.onlookers:
            raise RefusedError("busy", "The table has no room for another onlooker.")
        # In mid-game a seat's name is the record's, and its owner is needed.
        may_change = number is None or self.phase is Phase.LOBBY
        name = known.name if known and not (hello.rename and may_change) else self._name(hello)
        guest = seating.guests[key] = Guest(key, name, device, hello.watch and may_change)
        if earlier:
            earlier.device.hang_up(RefusedError("replaced", "You joined again in another window."))
        if number is not None and (player := seating.seats[number].player):
            seating.change(number, player=player.changed(name=name))
            if guest.only_watches:
                self._vacate(number)
            elif seating.seats[number].stand_in == "until back":
                seating.change(number, stand_in=None)
        self.changed()
        return guest

    def disconnected(self, guest: Guest, *, leaves: bool = False) -> None:
        """A seat is kept for its guest, unless the guest `leaves`."""
        if self.seating.guests.get(guest.key) is guest:
            del self.seating.guests[guest.key]
            if leaves and (number := self.seating.seat_of(guest.key)) is not None:
                self._vacate(number)
            self.changed()

    def remove(self, number: int) -> None:
        """Send a guest away. In the lobby, any other seat can be taken out too."""
        if key := self.seating.seats[number].guest:
            self._vacate(number)
            self._send_away(key, "The host has removed you from the table.")
        elif self.phase is Phase.LOBBY:
            del self.seating.seats[number]
        self.changed()

    def give_seat(self, number: int, guest: Guest) -> None:
        """Give a waiting guest a bot's seat, under their own name, or another guest's."""
        seating, seat = self.seating, self.seating.seats[number]
        if not seat.player or guest not in seating.waiting:
            raise ValueError(f"{guest.name} is no longer waiting")
        player = seat.player
        if seat.guest:
            self._send_away(seat.guest, "The host has given your seat to another device.")
            self.earlier_games = self.earlier_games.moved(seat.guest, guest.key)
        else:
            others = [other.name for other in seating.players if other != player]
            player = player.changed(name=told_apart(guest.name, others), bot=None)
        guest.name, seating.seats[number] = player.name, Seat(player=player, key=guest.key)
        if self.host:
            self.host.game.reseat(self._seated(self.host.game.plan))
            self.host.load(self.host.game)
        self.changed()

    def stand_in(self, number: int, wanted: bool) -> None:
        """Let a bot play for a person, or give them their seat back."""
        if not self.seating.seats[number].is_a_bots:
            until: StandIn = "until back" if number in self.seating.away else "until asked"
            self.seating.change(number, stand_in=until if wanted else None)
            if self.timer.out_of_time == number:
                self.timer.out_of_time = None
            self.changed()

    def turn_shown(self, number: int | None) -> None:
        """A seat's device has caught up with the game, and is asking for its move."""
        if self.host and number == self.host.game.state.turn:
            self.timer.turn_shown()

    def set_turn_seconds(self, seconds: int | None) -> None:
        self.timer.stop()
        self.timer.seconds = seconds
        self.changed()

    def set_hints(self, allowed: bool) -> None:
        """In the lobby, allow or forbid hints and the preview."""
        self.hints = allowed
        self.changed()

    def start(self) -> Host:
        """From the lobby, deal to the seats that are filled."""
        players = self.seating.players
        if len(players) < MIN_SEATS:
            raise ValueError(f"a game needs {MIN_SEATS} players: wait for a guest, or add a bot")
        if all(player.bot for player in players):
            raise ValueError("only bots are seated: wait for a guest")
        self.seating.seats = [seat for seat in self.seating.seats if seat.player]
        return self.carry_on(Playthrough(self._seated(self.plan)))

    def deal_again(self) -> None:
        """After a game, deal the next of its match; or another, to whoever is here now.

        If too few are, it raises `ValueError` and the table is left in its lobby.
        """
        if self.phase is not Phase.RESULT or not self.host:
            return
        plan = dealt_again(self.plan, secret_seed())
        plan = plan.changed(score=self.host.game.score.for_next_game())
        anyone_left = any(seat.stand_in == "for good" for seat in self.seating.seats)
        if self.in_match or not (anyone_left or self.seating.next_to_play):
            self.earlier_games = self.tally
            self.plan = self._seated(plan)
            self.host.load(Playthrough(self.plan))
            return
        self._clear(self.plan)
        try:
            self.start()
        finally:
            self.changed()

    def to_lobby(self, plan: Plan | None = None) -> None:
        """Leave any game, for another with the same choices or with those of `plan`."""
        self._clear(plan or self.plan)
        self.changed()

    def carry_on(self, game: Playthrough) -> Host:
        """Put a game on the table, whose seats are those here."""
        game.reseat(self._seated(game.plan))
        self.plan, self.phase = game.plan, Phase.RESULT if game.ended else Phase.PLAYING
        self.host = Host(game, [*self.listeners, _Follower(self)], bot_seconds=self.bot_seconds)
        self.changed()
        return self.host

    def close(self, *, for_good: bool = False) -> None:
        """Unless it is `for_good`, the guests' devices keep trying, as the table may reopen."""
        self.phase = Phase.CLOSED
        guests, self.seating.guests = self.seating.guests, {}
        for guest in guests.values():
            guest.device.hang_up(_GOODBYE if for_good else _PAUSED)
        if self.host:
            self.host.close()

    def changed(self) -> None:
        """Bring the game, the devices and the observers into line with the table."""
        if self.phase is Phase.CLOSED:
            return
        if self.phase is Phase.LOBBY:
            self.seating.fill()
        elif self.host:
            self.update_host(self.host)
        for guest in self.seating.guests.values():
            guest.device.refresh()
        for observer in self.observers:
            observer()

    def update_host(self, host: Host) -> None:
        seats = enumerate(self.seating.seats)
        host.stand_in([n for n, seat in seats if seat.stand_in or n == self.timer.out_of_time])
        host.set_status(
            away=self.seating.away, unsaved=self.unsaved, reactions=self.reactions.showing
        )
        self.timer.keep_time(host)

    def _clear(self, choices: Plan) -> None:
        self.earlier_games = self.tally
        if self.host:
            self.host.close()
        # A seed that has dealt no game is kept, as the host may have chosen it.
        seed = secret_seed() if self.plan.hosted else self.plan.seed
        self.plan = dealt_again(choices, seed).changed(score=Score.towards(choices.score.goal))
        self.host, self.phase = None, Phase.LOBBY
        self.seating.regroup(choices.setup.game)

    def _seated(self, plan: Plan) -> Plan:
        """The plan for those in the seats. Outside a match, its score is their tally."""
        seats, score, tally = self.seating.seats, plan.score, self.earlier_games
        if score.goal is None:
            totals = [tally.of(seat) for seat in seats] if tally.wins else []
            score = Score(game_number=tally.games + 1, totals=totals)
        setup = plan.setup.changed(seats=len(seats))
        return plan.changed(setup=setup, players=self.seating.players, score=score, hosted=True)

    def _name(self, hello: Hello) -> str:
        try:
            wish = hello.name or ("Onlooker" if hello.watch else "")
            return self.seating.free_name(wish, key_of(hello.secret))
        except ValueError as error:
            cause = explain(error)
            raise RefusedError("name", f"{cause[:1].upper()}{cause[1:]}.") from error

    def _vacate(self, number: int) -> None:
        if self.phase is Phase.LOBBY:
            self.seating.seats[number] = Seat()
        else:
            self.seating.change(number, stand_in="for good")

    def _send_away(self, key: str, why: str) -> None:
        if guest := self.seating.guests.pop(key, None):
            guest.device.hang_up(RefusedError("removed", why))


class _Follower:
    """Keeps a table's phase and its timer in step with its game."""

    def __init__(self, table: HostedTable) -> None:
        self._table = table

    def game_changed(self, host: Host) -> None:
        table = self._table
        table.timer.follow(host)
        if host is not table.host:
            return  # It is still being made.
        before, table.phase = table.phase, Phase.RESULT if host.game.ended else Phase.PLAYING
        if table.phase is before:
            table.update_host(host)
        else:
            table.changed()

    def close(self) -> None:
        self._table.timer.stop()
