"""The end of a game, as the page's score sheet."""

from collections.abc import Sequence

from snakes_uno_tui.engine.events import Event
from snakes_uno_tui.match.messages import GameInfo, GameOver
from snakes_uno_tui.net.phone.drawable import PageWriter
from snakes_uno_tui.net.phone.messages import Reacted, Result, Standing, StoryLine
from snakes_uno_tui.presenting.standings import result_of
from snakes_uno_tui.presenting.talk import Remark
from snakes_uno_tui.text.language import listed, say
from snakes_uno_tui.text.story import story_of

_IN_MATCH = say("Stay here: the host deals the next game of the match.")
_AFTERWARDS = say("Stay here: the host can deal a rematch, or choose another game.")


def result_message(
    over: GameOver,
    info: GameInfo,
    history: Sequence[Event],
    said: Remark | None,
    writer: PageWriter,
) -> Result:
    result, standings = result_of(over, info), []
    for row in result.standings:
        detail = say("worth {n}", n=row.worth) if row.cards else row.ending
        if row.seat == over.view.winner and over.score.in_points:
            detail = f"+{row.gain}"
        total = str(row.total) if info.score.is_kept else ""
        cards = list(map(writer.face, row.cards))
        standings.append(
            Standing(
                seat=row.seat, place=row.place, detail=writer.text(detail), cards=cards, total=total
            )
        )
    story = [] if over.view.winner is None else story_of(over.view, history, info.at_turn)
    return Result(
        headline=writer.text(result.headline),
        detail=writer.text(listed([result.stage, result.verdict], "\n")),
        winner=result.honoured,
        standings=standings,
        story=[
            StoryLine(label=writer.text(label), words=writer.spans(line)) for label, line in story
        ],
        parting=Reacted(seat=said.seat, text=writer.text(said.words))
        if said and said.words
        else None,
        what_next=writer.text(_IN_MATCH if over.score.undecided else _AFTERWARDS),
    )
