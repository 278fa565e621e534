"""A hosted table. Its address, its people and its tally last, and games come and go on it."""

import secrets
from collections.abc import Callable
from contextlib import suppress
from enum import Enum, auto
from functools import wraps
from typing import Concatenate, ParamSpec, TypeVar

from snakes_uno_tui.boards.catalogue import dealt_again
from snakes_uno_tui.boards.cup import offers_after
from snakes_uno_tui.engine.setup import MIN_SEATS
from snakes_uno_tui.match.host import Host, Listener
from snakes_uno_tui.match.plan import Plan
from snakes_uno_tui.match.playthrough import Playthrough
from snakes_uno_tui.match.score import Score
from snakes_uno_tui.net.address import Address
from snakes_uno_tui.net.limits import Limits
from snakes_uno_tui.net.protocol import RefusedError
from snakes_uno_tui.net.reactions import Reactions
from snakes_uno_tui.net.seating import Guest, Seat, Seating, SentAway, StandIn, told_apart
from snakes_uno_tui.net.tally import Tally
from snakes_uno_tui.net.turn_timer import TurnTimer
from snakes_uno_tui.people.book import Register
from snakes_uno_tui.text.language import say
from snakes_uno_tui.text.printable import folded

BOT_SECONDS = 1.0
PAUSED = RefusedError("closed", say("The host has closed the table for now."))
_GOODBYE = RefusedError("goodbye", say("The host has closed the table. Thank you for playing."))


SENT_AWAY: dict[SentAway, RefusedError] = {
    "removed": RefusedError("removed", say("The host has removed you from the table.")),
    "moved": RefusedError("removed", say("The host has given your seat to another device.")),
}
# How many devices that were sent away are remembered.
_MOST_SENT_AWAY = 50

P = ParamSpec("P")
T = TypeVar("T")


def secret_seed() -> int:
    """Too long to be found by dealing every seed and looking for one's own hand."""
    return secrets.randbits(128)


class Phase(Enum):
    """From the lobby to playing and its result, and then to any of the four."""

    LOBBY = auto()
    PLAYING = auto()
    RESULT = auto()
    CLOSED = auto()


_WHILE_OPEN = {"give_seat", "refuse_claim", "remove", "set_turn_seconds", "stand_in", "to_lobby"}
COMMANDS = {
    Phase.LOBBY: _WHILE_OPEN
    | {"add_bot", "add_free_seat", "add_person", "set_hints", "start", "carry_on"},
    Phase.PLAYING: _WHILE_OPEN,
    Phase.RESULT: _WHILE_OPEN | {"deal_again"},
    Phase.CLOSED: set(),
}
_NOT_NOW = {
    Phase.LOBBY: say("no game has begun"),
    Phase.PLAYING: say("a game is on"),
    Phase.RESULT: say("go to the lobby first"),
    Phase.CLOSED: say("the table is closed"),
}


def _command(
    act: Callable[Concatenate["HostedTable", P], T],
) -> Callable[Concatenate["HostedTable", P], T]:
    """The gate: raises `ValueError` unless the phase allows the command, then tells everyone."""

    @wraps(act)
    def gated(table: "HostedTable", /, *args: P.args, **kwargs: P.kwargs) -> T:
        if act.__name__ not in COMMANDS[table.phase]:
            raise ValueError(_NOT_NOW[table.phase])
        try:
            return act(table, *args, **kwargs)
        finally:
            table.changed()

    return gated


class HostedTable:
    """Decides who plays what. It knows nothing of sockets or screens."""

    def __init__(
        self,
        address: Address,
        plan: Plan,
        seats: list[Seat],
        *,
        hints: bool = True,
        turn_seconds: int | None = None,
        limits: Limits | None = None,
        people: Register | None = None,
    ) -> None:
        """The plan gives the game's choices. Its players give way to those who take the seats."""
        self.address, self.plan, self.hints = address, plan, hints
        self.limits, self.bot_seconds = limits or Limits(), BOT_SECONDS
        self.people = people or Register()
        self.seating = Seating(seats, plan.setup.game, self.people)
        self.timer = TurnTimer(turn_seconds, self.changed)
        self.reactions = Reactions(self.limits, self.changed)
        # Runs the game, outside the lobby. Other seats get another host, so that no client which
        # was made for the old seats can be shown a hand in the new ones.
        self.host: Host | None = None
        # Without the game that is on the table.
        self.earlier_games = Tally()
        # By key, whether a device lost its seat to another one or was removed. It may be asleep.
        self.sent_away: dict[str, SentAway] = {}
        # Why the table or its game is not on disk.
        self.unsaved: str | None = None
        # Told of every deal and move.
        self.listeners: list[Listener] = []
        # Called when the phase, the seats, the guests or the options change.
        self.observers: list[Callable[[], None]] = []
        self._is_closed = False
        # The keys of the devices that have connected since the table was opened or reopened.
        self.seen: set[str] = set()

    @property
    def phase(self) -> Phase:
        if self._is_closed:
            return Phase.CLOSED
        if not self.host:
            return Phase.LOBBY
        return Phase.RESULT if self.host.game.ended else Phase.PLAYING

    @property
    def tally(self) -> Tally:
        return self.earlier_games.after(self.host.game) if self.host else self.earlier_games

    @property
    def in_match(self) -> bool:
        """Whether a match is under way, which keeps its seats until it is won."""
        return self.host is not None and self.host.game.score.undecided

    def place_of(self, key: str) -> int | None:
        """A guest's seat, unless it was given to them after the game that is on the table."""
        number = self.seating.seat_of(key)
        if number is None or not self.host:
            return number
        player, played = self.seating.seats[number].player, self.host.game.plan.players[number]
        return number if player and not played.bot and player.identity == played.identity else None

    def disconnected(self, guest: Guest, *, leaves: bool = False) -> None:
        """A seat, or a place among the waiting, is kept unless the guest `leaves`."""
        if self.seating.guests.get(guest.key) is guest:
            del self.seating.guests[guest.key]
            if leaves:
                self.give_up_place(guest.key)
            self.changed()

    @_command
    def add_bot(self, bot: str) -> None:
        self.seating.add_bot(bot)

    @_command
    def add_person(self, name: str) -> None:
        self.seating.add_person(name)

    @_command
    def add_free_seat(self) -> None:
        self.seating.add_free_seat()

    @_command
    def remove(self, number: int) -> None:
        """Send a guest away. In the lobby, any other seat can be taken out too."""
        if key := self.seating.seats[number].guest:
            self.give_up_place(key)
            self._send_away(key, "removed")
        elif self.phase is Phase.LOBBY:
            del self.seating.seats[number]

    @_command
    def give_seat(self, number: int, key: str) -> None:
        """Give a waiting guest a bot's seat, under their own name, or another guest's, as them.

        In the lobby, the device may have a seat already, which it gives up.
        """
        seating, seat = self.seating, self.seating.seats[number]
        waiter, own = seating.waiter(key), seating.seat_of(key)
        may_move = seat.guest and self.phase is Phase.LOBBY and own not in (None, number)
        if not (seat.player and (seat.guest or seat.is_a_bots) and (waiter or may_move)):
            raise ValueError(say("that device is no longer waiting"))
        player = seat.player
        if seat.guest:
            self._send_away(seat.guest, "moved")
        elif waiter:
            others = [other.name for other in seating.players if other != player]
            player = seating.named(player, told_apart(waiter.name, others))
        self.give_up_place(key)
        seating.seats[number] = Seat(player=player, key=key)
        if self.host and self._hand_over(self.host.game):
            self.host.load(self.host.game)

    @_command
    def refuse_claim(self, key: str) -> None:
        """The guest who gave an absent one's name is somebody else."""
        self.seating.drop_claims(lambda waiter: waiter.key == key)

    @_command
    def stand_in(self, number: int, wanted: bool) -> None:
        """Let a bot play for a person, or give them their seat back."""
        seat = self.seating.seats[number]
        if seat.player and not seat.is_a_bots:
            until: StandIn = "until back" if number in self.seating.away else "until asked"
            self.seating.change(number, stand_in=until if wanted else None)
            if self.timer.out_of_time == number:
                self.timer.out_of_time = None

    def turn_shown(self, number: int | None) -> None:
        """A seat's device has caught up with the game, and is asking for its move."""
        if self.host and number == self.host.game.state.turn:
            self.timer.turn_shown()

    @_command
    def set_turn_seconds(self, seconds: int | None) -> None:
        self.timer.stop()
        self.timer.seconds = seconds

    @_command
    def set_hints(self, allowed: bool) -> None:
        """Allow or forbid hints and the preview."""
        self.hints = allowed

    @_command
    def start(self) -> Host:
        """Deal to the seats that are filled."""
        return self._start()

    @_command
    def deal_again(self) -> None:
        """Deal the next game of the match; or another, to whoever is here or waiting now.

        If too few are, it raises `ValueError` and the table is left in its lobby.
        """
        assert self.host
        seating = self.seating
        anyone_left = any(seat.stand_in == "for good" for seat in seating.seats)
        if not self.in_match and (anyone_left or seating.next_to_play):
            self._clear(self.plan)
            self._start()
        else:
            self.host.next_game()

    @_command
    def to_lobby(self, plan: Plan | None = None) -> None:
        """Leave any game, for another with the same choices or with those of `plan`."""
        self._clear(plan or self.plan)

    @_command
    def carry_on(self, game: Playthrough) -> Host:
        """Put a saved game on the table, whose seats are those here."""
        self._hand_over(game)
        game.plan = game.plan.changed(score=self._score(game.plan), hosted=True)
        return self._put_on(game)

    def close(self, *, for_good: bool = False) -> None:
        """Unless it is `for_good`, the guests' devices keep trying, as the table may reopen."""
        self._is_closed = True
        for key in list(self.seating.guests):
            self.seating.hang_up(key, _GOODBYE if for_good else PAUSED)
        if self.host:
            self.host.close()

    def changed(self) -> None:
        """Bring the game, the devices and the observers into line with the table."""
        if self._is_closed:
            return
        seating = self.seating
        absent = {seating.seats[number].key for number in seating.away}
        seating.drop_claims(lambda waiter: waiter.claims not in absent)
        if self.phase is not Phase.PLAYING and not (self.host and self.host.status.choosing):
            seating.end_stand_ins()
        if self.host:
            self.update_host(self.host)
        else:
            seating.fill()
        for guest in seating.guests.values():
            guest.device.refresh()
        for observer in self.observers:
            observer()

    def update_host(self, host: Host) -> None:
        seats = list(enumerate(self.seating.seats))
        host.stand_in([n for n, seat in seats if seat.stand_in or n == self.timer.out_of_time])
        host.set_status(
            away=self.seating.away,
            unsaved=self.unsaved,
            reactions=self.reactions.showing,
            reaction_numbers=self.reactions.numbers,
        )
        self.timer.keep_time(host, [n for n, seat in seats if seat.key not in (None, *self.seen)])

    def _start(self) -> Host:
        players = self.seating.players
        if len(players) < MIN_SEATS:
            raise ValueError(
                say("a game needs {n} players: wait for a guest, or add a bot", n=MIN_SEATS)
            )
        if all(player.bot for player in players):
            raise ValueError(say("only bots are seated: wait for a guest"))
        self.seating.seats = [seat for seat in self.seating.seats if seat.player]
        return self._put_on(Playthrough(self._seated(self.plan)))

    def _put_on(self, game: Playthrough) -> Host:
        self.plan = game.plan
        listeners = [*self.listeners, _Follower(self)]
        self.host = Host(
            game,
            listeners,
            next_plan=self._next_plan,
            offers=offers_after,
            bot_seconds=self.bot_seconds,
        )
        self.host.choice_seconds *= self.bot_seconds / BOT_SECONDS
        return self.host

    def _next_plan(self, plan: Plan) -> Plan:
        self._count_game()
        self.plan = self._seated(dealt_again(plan, secret_seed()))
        return self.plan

    def _hand_over(self, game: Playthrough) -> bool:
        """Give each seat of a game that is not over to whoever sits there. True if any changed."""
        seated = () if game.over else zip(self.seating.players, game.plan.players, strict=True)
        changes = [
            (number, now)
            for number, (now, before) in enumerate(seated)
            if (now.identity, now.bot is None) != (before.identity, before.bot is None)
        ]
        for number, player in changes:
            game.hand_over(number, player)
        if changes:
            game.plan = game.plan.changed(score=self._score(game.plan))
        return bool(changes)

    def _count_game(self) -> None:
        self.earlier_games = self.tally
        self.seating.end_stand_ins()
        for number, seat in enumerate(self.seating.seats):
            if seat.next_name and seat.guest:
                self.rename(number, seat.next_name)

    def _clear(self, choices: Plan) -> None:
        self._count_game()
        if self.host:
            self.host.close()
        # A seed that has dealt no game is kept, as the host may have chosen it.
        seed = secret_seed() if self.plan.hosted else self.plan.seed
        fresh = choices.changed(setup=choices.opening, score=Score.towards(choices.score.goal))
        self.plan = dealt_again(fresh, seed)
        self.host = None
        self.seating.regroup(choices.setup.game)

    def _seated(self, plan: Plan) -> Plan:
        """The plan for those in the seats."""
        players = self.seating.players
        setup = plan.setup.changed(seats=len(players))
        score = plan.score if plan.score.goal else Score()
        plan = plan.changed(setup=setup, players=players, score=score, hosted=True)
        return plan.changed(score=self._score(plan))

    def _score(self, plan: Plan) -> Score:
        """Outside a match, the score before a game is its players' tally."""
        if plan.score.goal:
            return plan.score
        tally, people = self.earlier_games, self.people.now
        totals = [tally.of(player, people) for player in plan.players]
        return Score(game_number=tally.games + 1, totals=totals if any(totals) else ())

    def rename(self, number: int, name: str) -> None:
        """Before their first game here, or to a name that is known, they only say who they are."""
        player = self.seating.seats[number].player
        assert player
        name = told_apart(name, [one.name for one in self.seating.players if one != player])
        is_new = folded(name) == folded(player.name) or not self.people.knows(name)
        if player.identity in self.earlier_games.wins and is_new:
            with suppress(ValueError):  # A bot or a stand-in has had that name at their table.
                self.people.rename(self.people.now.name_of(player.identity, player.name), name)
        self.seating.change(number, player=self.seating.named(player, name), next_name=None)

    def give_up_place(self, key: str) -> None:
        self.seating.stop_waiting(key)
        if (number := self.seating.seat_of(key)) is None:
            return
        if self.phase is Phase.LOBBY:
            self.seating.seats[number] = Seat()
        else:
            self.seating.change(number, stand_in="for good", next_name=None)

    def _send_away(self, key: str, why: SentAway) -> None:
        self.sent_away = dict([*self.sent_away.items(), (key, why)][-_MOST_SENT_AWAY:])
        self.seating.hang_up(key, SENT_AWAY[why])


class _Follower:
    """Keeps a table's devices and its timer in step with its game."""

    def __init__(self, table: HostedTable) -> None:
        self._table = table

    def game_changed(self, host: Host) -> None:
        table = self._table
        table.timer.follow(host)
        if host is not table.host:
            return  # It is still being made.
        if host.game.ended or not host.game.moves:
            table.changed()
        else:
            table.update_host(host)

    def close(self) -> None:
        self._table.timer.stop()
