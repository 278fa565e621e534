"""The end of a game, as the page's score sheet."""

from snakes_uno_tui.match.messages import GameOver, TableInfo
from snakes_uno_tui.net.phone.drawable import face_of
from snakes_uno_tui.net.phone.messages import Result, Standing
from snakes_uno_tui.presenting.standings import result_of
from snakes_uno_tui.text.narration import as_text


def result_message(over: GameOver, info: TableInfo) -> Result:
    result, standings = result_of(over, info), []
    for row in result.standings:
        detail = f"worth {row.worth}" if row.cards else row.ending
        if row.seat == over.view.winner and over.score.in_points:
            detail = f"+{row.gain}"
        total = str(row.total) if info.score.is_kept else ""
        cards = list(map(face_of, row.cards))
        standings.append(
            Standing(seat=row.seat, place=row.place, detail=detail, cards=cards, total=total)
        )
    lead = as_text(info.players, result.verdict) if over.score.undecided else ""
    return Result(
        headline=as_text(info.players, result.headline),
        detail=f"{result.stage}\n{lead}".strip(),
        winner=over.view.winner,
        standings=standings,
    )
