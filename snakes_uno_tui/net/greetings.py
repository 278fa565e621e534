"""What a table says of itself: its lobby, and each guest's place."""

from snakes_uno_tui.boards.play_time import in_words, minutes_for
from snakes_uno_tui.match.messages import GameInfo
from snakes_uno_tui.net.protocol import Lobby, LobbySeat, Welcome
from snakes_uno_tui.net.seating import Guest
from snakes_uno_tui.net.table import HostedTable, Phase
from snakes_uno_tui.text.board_names import board_label

NOT_SAVED = "the host cannot write to its disk"


def greeting(table: HostedTable, guest: Guest) -> Lobby | Welcome:
    seat = table.seating.seat_of(guest.key)
    note = "" if seat is not None else _onlookers_note(table, guest)
    if table.phase is not Phase.LOBBY:
        return Welcome(name=guest.name, seat=seat, hints=table.hints, note=note)
    lobby = lobby_of(table)
    return lobby.changed(note=f"{note} {lobby.note}".strip(), name=guest.name, seat=seat)


def lobby_of(table: HostedTable) -> Lobby:
    """The lobby as anyone may see it."""
    seating, away = table.seating, table.seating.away
    unsaved = f" Not saved: {NOT_SAVED}." if table.unsaved else ""
    return Lobby(
        title=table.plan.setup.game.facts.title,
        summary=_summary(table),
        note=f"Waiting for the host to start.{unsaved}",
        seats=[
            LobbySeat(name=who.name, bot=who.level or None, token=who.token, away=number in away)
            if (who := seat.player)
            else LobbySeat()
            for number, seat in enumerate(seating.seats)
        ],
        tally=table.tally.in_words(seating.seats),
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


def _onlookers_note(table: HostedTable, guest: Guest) -> str:
    if guest.only_watches:
        return "You are only watching."
    if table.phase is Phase.LOBBY:
        return "Every seat is taken, so you will watch."
    if guest not in table.seating.next_to_play:
        return "You are watching. Every seat is taken; you will play when one is free."
    when = "when this match is over" if table.in_match else "in the next game"
    return f"You are watching. You will play {when}."
