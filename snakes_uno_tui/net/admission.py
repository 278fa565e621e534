"""What becomes of a device that says hello at a table."""

from snakes_uno_tui.net.protocol import Hello, RefusedError
from snakes_uno_tui.net.seating import Device, Guest, Waiter, key_of
from snakes_uno_tui.net.table import PAUSED, SENT_AWAY, HostedTable, Phase
from snakes_uno_tui.text.language import say

_LEFT = RefusedError("left", say("You have left the table."))


def admit(table: HostedTable, hello: Hello, device: Device) -> Guest:
    """Give a device its old seat, a free one, or a place to wait or watch in."""
    # These refusals are raised again and again, and would keep every traceback.
    if table.phase is Phase.CLOSED:
        raise PAUSED.with_traceback(None)
    seating, key = table.seating, key_of(hello.secret)
    if hello.leave:
        table.seating.hang_up(key, _LEFT)
        table.give_up_place(key)
        table.changed()
        raise _LEFT.with_traceback(None)
    if key in table.sent_away and not (hello.rename or hello.watch):
        raise SENT_AWAY[table.sent_away[key]].with_traceback(None)
    number = seating.seat_of(key)
    name = _stay_unseated(table, hello, key) if number is None else _sit_again(table, hello, number)
    table.seating.hang_up(key, RefusedError("replaced", say("You joined again in another window.")))
    guest = seating.guests[key] = Guest(key, name, device)
    table.sent_away.pop(key, None)
    table.seen.add(key)
    table.changed()
    return guest


def _sit_again(table: HostedTable, hello: Hello, number: int) -> str:
    seat, in_lobby = table.seating.seats[number], table.phase is Phase.LOBBY
    assert seat.player
    assert seat.key
    name = _name(table, hello) if hello.rename else seat.player.name
    if seat.stand_in == "until back":
        table.seating.change(number, stand_in=None)
    if in_lobby and hello.watch:
        table.give_up_place(seat.key)
    elif in_lobby and name != seat.player.name:
        table.rename(number, name)
    elif hello.rename and not hello.watch:
        table.seating.change(number, next_name=None if name == seat.player.name else name)
    return name


def _stay_unseated(table: HostedTable, hello: Hello, key: str) -> str:
    seating = table.seating
    known = seating.waiter(key) or seating.guests.get(key)
    if not known and len(seating.onlookers) >= table.limits.onlookers:
        raise RefusedError("busy", say("The table has no room for another onlooker."))
    name = known.name if known and not hello.rename else _name(table, hello)
    if hello.watch:
        seating.stop_waiting(key)
    elif hello.rename or not seating.waiter(key):
        waiter = Waiter(key=key, name=name, claims=seating.absent_namesake(hello.name or name))
        seating.waiting = list(({w.key: w for w in seating.waiting} | {key: waiter}).values())
        asleep = [one for one in seating.waiting if one.key not in (key, *seating.guests)]
        for forgotten in asleep[: -table.limits.onlookers]:
            seating.stop_waiting(forgotten.key)
    return name


def _name(table: HostedTable, hello: Hello) -> str:
    key = key_of(hello.secret)
    try:
        return table.seating.free_name(hello.name or ("Onlooker" if hello.watch else ""), key)
    except ValueError as error:
        raise RefusedError("name", say("{cause}.", cause=error.args[0])) from error
