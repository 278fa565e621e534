"""The end of a game, as the page's score sheet."""

from snakes_uno_tui.engine.cards import score_of
from snakes_uno_tui.match.messages import GameOver, TableInfo
from snakes_uno_tui.net.phone.looks import face_of
from snakes_uno_tui.net.phone.messages import Result, Standing
from snakes_uno_tui.text.narration import as_text, does


def result_of(over: GameOver, info: TableInfo) -> Result:
    view, score = over.view, over.score
    standings: list[Standing] = []
    for seat, place in _places(over).items():
        left = (view.hands[seat] or ()) if score.in_points else ()
        detail = f"worth {score_of(left)}" if left else view.standing(seat)
        if seat == view.winner and score.in_points:
            detail = f"+{score.total(seat) - info.score.total(seat)}"
        standings.append(
            Standing(
                seat=seat,
                place=place,
                detail=detail,
                cards=list(map(face_of, left)),
                total=str(score.total(seat)) if info.score.is_kept else "",
            )
        )
    won = ("Unfinished",) if view.winner is None else (*does(info.players, view.winner, "win"), "!")
    headline, detail = as_text(info.players, won), ""
    if score.goal:
        verdict = as_text(info.players, score.verdict(info.players))
        detail = f"After game {score.game_number} · {score.goal}"
        if score.undecided:
            detail += f"\n{verdict}"
        else:
            headline = verdict
    return Result(headline=headline, detail=detail, winner=view.winner, standings=standings)


def _places(over: GameOver) -> dict[int, int]:
    """Each seat's place, best first: in the match once that is won, and until then in the game."""
    places, score = over.view.places(), over.score
    if score.winner is None:
        return places
    return {
        seat: 1 + sum(total > score.total(seat) for total in score.totals)
        for seat in sorted(places, key=score.total, reverse=True)
    }
