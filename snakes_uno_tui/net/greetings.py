"""What a table says of itself: its lobby, and each guest's place."""

from gettext import NullTranslations

from snakes_uno_tui.boards.play_time import in_words, minutes_for
from snakes_uno_tui.match.messages import GameInfo
from snakes_uno_tui.net.protocol import Lobby, LobbySeat, Welcome
from snakes_uno_tui.net.seating import Guest
from snakes_uno_tui.net.table import HostedTable, Phase
from snakes_uno_tui.text.board_names import board_label
from snakes_uno_tui.text.language import ENGLISH, Reader, Words, listed, say, sentences
from snakes_uno_tui.text.results import bot_words
from snakes_uno_tui.text.rules import game_title

NOT_SAVED = say("the host cannot write to its disk")
_PLAYS_NEXT = say("You are watching. You will play in the next game.")


def greeting(
    table: HostedTable, guest: Guest, language: NullTranslations = ENGLISH
) -> Lobby | Welcome:
    seat, own = table.place_of(guest.key), table.seating.seat_of(guest.key)
    player = None if own is None else table.seating.seats[own].player
    name = player.name if player else guest.name
    note = Reader(language=language).text(_note(table, guest, seat))
    if table.phase is not Phase.LOBBY:
        return Welcome(name=name, seat=seat, hints=table.hints, note=note)
    lobby = lobby_of(table, language)
    return lobby.changed(note=f"{note} {lobby.note}".strip(), name=name, seat=seat)


def tally_words(table: HostedTable) -> Words:
    """Nothing before the first win."""
    wins = table.tally.by_name(table.people.now).most_common()
    lines = listed((f"{name} {count}" for name, count in wins), ", ")
    return say("Games won: {wins}", wins=lines) if wins else ()


def lobby_of(table: HostedTable, language: NullTranslations = ENGLISH) -> Lobby:
    """The lobby as anyone may see it."""
    text, away = Reader(language=language).text, table.seating.away
    unsaved = say("Not saved: {cause}.", cause=NOT_SAVED) if table.unsaved else ()
    seats = []
    for number, seat in enumerate(table.seating.seats):
        if not (who := seat.player):
            seats.append(LobbySeat())
            continue
        detail = say("away, bot plays") if seat.stand_in else say("away") if number in away else ()
        seats.append(
            LobbySeat(
                name=who.name,
                bot=who.level or None,
                token=who.token,
                away=number in away,
                detail=text(bot_words(who.level) if who.bot else detail),
            )
        )
    return Lobby(
        title=text(game_title(table.plan.setup.game)),
        summary=text(_summary(table)),
        note=text(sentences(say("Waiting for the host to start."), unsaved)),
        seats=seats,
        tally=text(tally_words(table)),
        name="",
        seat=None,
    )


def _summary(table: HostedTable) -> Words:
    info, seconds = GameInfo.of(table.plan), table.timer.seconds
    parts = [
        board_label(info.setup.board.name) if info.setup.game.facts.has_board else (),
        info.score.goal.words if info.score.goal else (),
        in_words(minutes_for(info.setup, table.seating.expected, info.score.goal)),
        say("{n} s a turn", n=seconds) if seconds else (),
        () if table.hints else say("no hints"),
        *info.conditions,
    ]
    return listed(parts, " · ")


def _note(table: HostedTable, guest: Guest, seat: int | None) -> Words:
    seating, waiter = table.seating, table.seating.waiter(guest.key)
    if seat is not None:
        name = seating.seats[seat].next_name
        later = say("The game had begun, so you will be {name} from the next one.", name=name or "")
        return later if name else ()
    if seating.seat_of(guest.key) is not None:
        return _PLAYS_NEXT
    if not waiter:
        return say("You are only watching.")
    if waiter.claims:
        return say("Someone with your name is away. The host is asked whether that is you.")
    if table.phase is Phase.LOBBY:
        return say("Every seat is taken, so you will watch.")
    if waiter not in seating.next_to_play:
        return say("You are watching. Every seat is taken; you will play when one is free.")
    if table.in_match:
        return say("You are watching. You will play when this match is over.")
    return _PLAYS_NEXT
