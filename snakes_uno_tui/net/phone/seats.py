"""How each player stands. All of it is public, so every browser is shown the same."""

from snakes_uno_tui.engine.model import shared
from snakes_uno_tui.engine.views import View
from snakes_uno_tui.match.messages import Status, TableInfo
from snakes_uno_tui.match.score import Score
from snakes_uno_tui.net.phone.messages import Seat
from snakes_uno_tui.text.narration import counted


def seats_of(
    view: View, info: TableInfo, score: Score, status: Status, *, dealt: bool
) -> list[Seat]:
    has_board, scored = view.setup.game.facts.has_board, info.score.is_kept
    active = view.turn if view.winner is None else view.winner
    return [
        _seat(
            player.name,
            cards=view.counts[seat],
            square=view.squares[seat] if has_board else None,
            score=str(score.total(seat)) if scored else "",
            flag=_flag(view, seat, status),
            active=dealt and seat == active,
            away=seat in status.away,
        )
        for seat, player in enumerate(info.players)
    ]


@shared
def _seat(
    name: str, *, cards: int, square: int | None, score: str, flag: str, active: bool, away: bool
) -> Seat:
    place = "" if square is None else f"on {square}"
    facts = (name, place, counted(cards, "card"), score and f"score {score}", flag)
    return Seat(
        label=", ".join(filter(None, facts)),
        cards=cards,
        square=square,
        score=score,
        flag=flag,
        active=active,
        away=away,
        urgent=square is None and cards == 1,
    )


def _flag(view: View, seat: int, status: Status) -> str:
    seconds = f"{status.seconds_left} s" if status.seconds_left and seat == view.turn else ""
    if seat in status.stand_ins:
        return "bot plays"
    if seat in status.away:
        return f"away {seconds}".strip()
    return seconds or ("skip" if view.skips and view.skips[seat] else "")
