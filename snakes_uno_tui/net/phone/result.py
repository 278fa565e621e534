"""The end of a game, as the page's score sheet."""

from collections.abc import Sequence

from snakes_uno_tui.engine.events import Event
from snakes_uno_tui.match.messages import GameInfo, GameOver
from snakes_uno_tui.net.phone.drawable import avatars_of, face_of, words_of
from snakes_uno_tui.net.phone.messages import Result, Standing, StoryLine
from snakes_uno_tui.presenting.standings import result_of
from snakes_uno_tui.presenting.story import story_of
from snakes_uno_tui.text.narration import as_text

_IN_MATCH = "Stay here: the host deals the next game of the match."
_AFTERWARDS = "Stay here: the host can deal a rematch, or choose another game."


def result_message(over: GameOver, info: GameInfo, history: Sequence[Event]) -> Result:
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
    players = avatars_of(info.players)
    story = [] if over.view.winner is None else story_of(over.view, history, players)
    return Result(
        headline=as_text(info.players, result.headline),
        detail=f"{result.stage}\n{lead}".strip(),
        winner=over.view.winner,
        standings=standings,
        story=[StoryLine(label=label, words=words_of(line, players)) for label, line in story],
        what_next=_IN_MATCH if over.score.undecided else _AFTERWARDS,
    )
