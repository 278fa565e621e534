"""The end of a game, as the page's score sheet, and in a cup the choice of the next."""

from collections.abc import Sequence

from snakes_uno_tui.engine.events import Event
from snakes_uno_tui.match.messages import GameInfo, GameOver
from snakes_uno_tui.net.phone.drawable import PageWriter, shape_of
from snakes_uno_tui.net.phone.messages import (
    RaceCard,
    RaceChoice,
    Reacted,
    Result,
    Standing,
    StoryLine,
)
from snakes_uno_tui.presenting.cup import ShownChoice
from snakes_uno_tui.presenting.standings import result_of, story_lines
from snakes_uno_tui.presenting.talk import Remark
from snakes_uno_tui.text.language import listed, say, sentences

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
        best = max(1, *over.score.totals, 0)
        if over.score.is_cup:
            detail = listed([f"+{row.gain}", row.need or row.ending], " · ")
        total = str(row.total) if info.score.is_kept else ""
        cards = list(map(writer.face, row.cards))
        standings.append(
            Standing(
                seat=row.seat,
                place=row.place,
                detail=writer.text(detail),
                cards=cards,
                total=total,
                bar=((row.total - row.gain) / best, row.total / best)
                if over.score.is_cup
                else None,
            )
        )
    story = story_lines(over, info, history)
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
        podium=over.score.is_cup and over.score.winner is not None,
        what_next=writer.text(_IN_MATCH if over.score.undecided else _AFTERWARDS),
    )


def choice_message(race: int, shown: ShownChoice, writer: PageWriter) -> RaceChoice:
    offers = [
        RaceCard(
            name=one.board.name,
            board=shape_of(one.board, False, writer),
            flipped=one.flipped,
            line=writer.text(one.line),
            twist=writer.text(one.twist),
            label=writer.text(one.label),
            is_open=one.is_open,
            is_struck=one.is_struck,
        )
        for one in shown.offers
    ]
    words = writer.spans(sentences(shown.news, shown.prompt))
    return RaceChoice(race=race, title=writer.text(shown.title), words=words, offers=offers)
