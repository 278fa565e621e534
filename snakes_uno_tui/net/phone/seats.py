"""How each player stands, from what is public."""

from collections.abc import Collection, Iterator
from gettext import NullTranslations

from snakes_uno_tui.engine.model import shared
from snakes_uno_tui.engine.setup import MIN_SEATS
from snakes_uno_tui.engine.views import View
from snakes_uno_tui.match.messages import GameInfo, Status
from snakes_uno_tui.match.score import Score
from snakes_uno_tui.net.phone.messages import SeatPlate
from snakes_uno_tui.presenting.standings import active_seat, flags, is_on_last_card
from snakes_uno_tui.presenting.talk import Talk
from snakes_uno_tui.text.cards import card_count
from snakes_uno_tui.text.language import Reader, listed, say
from snakes_uno_tui.text.results import MAY_WIN

_ROOM_FOR_FLAG = 9
_NEXT = (say("next"),)
_plate = shared(SeatPlate)


def seats_of(
    view: View,
    info: GameInfo,
    score: Score,
    status: Status,
    threats: Collection[int],
    talk: Talk,
    reader: Reader,
) -> Iterator[SeatPlate]:
    has_board, seats = view.setup.game.facts.has_board, view.setup.seats
    is_asked = reader.seat == view.turn and view.winner is None and seats > MIN_SEATS
    active, is_scored = active_seat(view), info.score.is_kept
    for seat, player in enumerate(info.players):
        is_next = is_asked and not has_board and seat == (view.turn + view.direction) % seats
        unusual = MAY_WIN if seat in threats else flags(view, status, seat) or _NEXT * is_next
        cards, square = view.counts[seat], view.squares[seat] if has_board else None
        total = str(score.total(seat)) if is_scored else ""
        flag = reader.fitting(unusual, _ROOM_FOR_FLAG) if unusual else ""
        yield _plate(
            label=_label(reader.language, player.name, square, cards, total, flag),
            cards=cards,
            square=square,
            score=total,
            flag=flag,
            mood=face.mood if (face := talk.face(seat)) else "",
            active=seat == active,
            is_next=is_next,
            away=seat in status.away,
            urgent=is_on_last_card(view, seat) or seat in threats,
        )


@shared
def _label(
    language: NullTranslations, name: str, square: int | None, cards: int, score: str, flag: str
) -> str:
    place = () if square is None else say("on {square}", square=square)
    facts = (name, place, card_count(cards), score and say("score {n}", n=score), flag)
    return Reader(language=language).text(listed(facts, ", "))
