"""How each player stands, from what is public."""

from collections.abc import Collection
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


def seats_of(
    view: View,
    info: GameInfo,
    score: Score,
    status: Status,
    threats: Collection[int],
    talk: Talk,
    reader: Reader,
) -> list[SeatPlate]:
    has_board, scored = view.setup.game.facts.has_board, info.score.is_kept
    is_asked = reader.seat == view.turn and view.winner is None and view.setup.seats > MIN_SEATS
    following = (
        (view.turn + view.direction) % view.setup.seats if is_asked and not has_board else None
    )
    return [
        _plate(
            player.name,
            reader.language,
            mood=face.mood if (face := talk.face(seat)) else "",
            cards=view.counts[seat],
            square=view.squares[seat] if has_board else None,
            score=str(score.total(seat)) if scored else "",
            flag=reader.fitting(
                MAY_WIN
                if seat in threats
                else flags(view, status, seat) or _NEXT * (seat == following),
                _ROOM_FOR_FLAG,
            ),
            active=seat == active_seat(view),
            is_next=seat == following,
            away=seat in status.away,
            urgent=is_on_last_card(view, seat) or seat in threats,
        )
        for seat, player in enumerate(info.players)
    ]


@shared
def _plate(
    name: str,
    language: NullTranslations,
    *,
    cards: int,
    square: int | None,
    score: str,
    flag: str,
    mood: str,
    **marks: bool,
) -> SeatPlate:
    place = () if square is None else say("on {square}", square=square)
    facts = (name, place, card_count(cards), score and say("score {n}", n=score), flag)
    label = Reader(language=language).text(listed(facts, ", "))
    return SeatPlate(
        label=label, cards=cards, square=square, score=score, flag=flag, mood=mood, **marks
    )
