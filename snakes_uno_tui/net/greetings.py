"""What a table says of itself: its lobby, and each guest's place."""

from snakes_uno_tui.boards.play_time import in_words, minutes_for
from snakes_uno_tui.match.messages import GameInfo
from snakes_uno_tui.net.protocol import Lobby, LobbySeat, Welcome
from snakes_uno_tui.net.seating import Guest
from snakes_uno_tui.net.table import HostedTable, Phase
from snakes_uno_tui.text.board_names import board_label
from snakes_uno_tui.text.language import Reader, Words, listed, say

NOT_SAVED = "the host cannot write to its disk"


def greeting(table: HostedTable, guest: Guest) -> Lobby | Welcome:
    seat, own = table.place_of(guest.key), table.seating.seat_of(guest.key)
    player = None if own is None else table.seating.seats[own].player
    name, note = player.name if player else guest.name, _note(table, guest, seat)
    if table.phase is not Phase.LOBBY:
        return Welcome(name=name, seat=seat, hints=table.hints, note=note)
    lobby = lobby_of(table)
    return lobby.changed(note=f"{note} {lobby.note}".strip(), name=name, seat=seat)


def tally_words(table: HostedTable) -> Words:
    """Nothing before the first win."""
    wins = table.tally.by_name(table.people.now).most_common()
    lines = listed((f"{name} {count}" for name, count in wins), ", ")
    return say("Games won: {wins}", wins=lines) if wins else ()


def lobby_of(table: HostedTable) -> Lobby:
    """The lobby as anyone may see it."""
    seating, away = table.seating, table.seating.away
    unsaved = f" Not saved: {NOT_SAVED}." if table.unsaved else ""
    return Lobby(
        title=table.plan.setup.game.facts.title,
        summary=_summary(table),
        note=f"Waiting for the host to start.{unsaved}",
        seats=[
            LobbySeat(
                name=who.name,
                bot=who.level or None,
                token=who.token,
                away=number in away,
                stand_in=bool(seat.stand_in),
            )
            if (who := seat.player)
            else LobbySeat()
            for number, seat in enumerate(seating.seats)
        ],
        tally=Reader().text(tally_words(table)),
        name="",
        seat=None,
    )


def _summary(table: HostedTable) -> str:
    info, seconds = GameInfo.of(table.plan), table.timer.seconds
    parts = [
        board_label(info.setup.board.name) if info.setup.game.facts.has_board else "",
        str(info.score.goal or ""),
        in_words(minutes_for(info.setup, table.seating.expected, info.score.goal)),
        f"{seconds} s a turn" if seconds else "",
        "" if table.hints else "no hints",
        *info.conditions,
    ]
    return " · ".join(filter(None, parts))


def _note(table: HostedTable, guest: Guest, seat: int | None) -> str:
    seating, waiter = table.seating, table.seating.waiter(guest.key)
    if seat is not None:
        name = seating.seats[seat].next_name
        return f"The game had begun, so you will be {name} from the next one." if name else ""
    if seating.seat_of(guest.key) is not None:
        return "You are watching. You will play in the next game."
    if not waiter:
        return "You are only watching."
    if waiter.claims:
        return "Someone with your name is away. The host is asked whether that is you."
    if table.phase is Phase.LOBBY:
        return "Every seat is taken, so you will watch."
    if waiter not in seating.next_to_play:
        return "You are watching. Every seat is taken; you will play when one is free."
    if table.in_match:
        return "You are watching. You will play when this match is over."
    return "You are watching. You will play in the next game."
