"""How each player stands. All of it is public, so every browser is shown the same."""

from snakes_uno_tui.engine.model import shared
from snakes_uno_tui.engine.views import View
from snakes_uno_tui.match.messages import GameInfo, Status
from snakes_uno_tui.match.score import Score
from snakes_uno_tui.net.phone.messages import SeatPlate
from snakes_uno_tui.presenting.standings import active_seat, flag, is_on_last_card
from snakes_uno_tui.text.narration import counted

_ROOM_FOR_FLAG = 9


def seats_of(view: View, info: GameInfo, score: Score, status: Status) -> list[SeatPlate]:
    has_board, scored = view.setup.game.facts.has_board, info.score.is_kept
    return [
        _plate(
            player.name,
            cards=view.counts[seat],
            square=view.squares[seat] if has_board else None,
            score=str(score.total(seat)) if scored else "",
            flag=flag(view, status, seat, _ROOM_FOR_FLAG),
            active=seat == active_seat(view),
            away=seat in status.away,
            urgent=is_on_last_card(view, seat),
        )
        for seat, player in enumerate(info.players)
    ]


@shared
def _plate(
    name: str, *, cards: int, square: int | None, score: str, flag: str, **marks: bool
) -> SeatPlate:
    place = "" if square is None else f"on {square}"
    facts = (name, place, counted(cards, "card"), score and f"score {score}", flag)
    label = ", ".join(filter(None, facts))
    return SeatPlate(label=label, cards=cards, square=square, score=score, flag=flag, **marks)
