"""The end of a game, as the page's score sheet, and in a cup the choice of the next."""

from collections.abc import Sequence

from snakes_uno_tui.engine.events import Event
from snakes_uno_tui.match.messages import GameInfo, GameOver
from snakes_uno_tui.net.phone import messages
from snakes_uno_tui.net.phone.drawable import PageWriter, shape_of
from snakes_uno_tui.presenting.cup import ShownChoice
from snakes_uno_tui.presenting.standings import Standing, result_of, story_lines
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
) -> messages.Result:
    result, text, score = result_of(over, info), writer.text, over.score
    story = story_lines(over, info, history)
    parting = said and messages.Reacted(seat=said.seat, text=text(said.words))
    return messages.Result(
        headline=text(result.headline),
        detail=text(listed([result.stage, result.verdict], "\n")),
        winner=result.honoured,
        standings=[_row(row, over, info.score.is_kept, writer) for row in result.standings],
        story=[
            messages.StoryLine(label=text(one), words=writer.spans(line)) for one, line in story
        ],
        parting=parting if parting and parting.text else None,
        podium=score.is_cup and score.winner is not None,
        what_next=text(_IN_MATCH if score.undecided else _AFTERWARDS),
    )


def _row(row: Standing, over: GameOver, is_scored: bool, writer: PageWriter) -> messages.Standing:
    detail, bar = say("worth {n}", n=row.worth) if row.cards else row.ending, None
    if row.seat == over.view.winner and over.score.in_points:
        detail = f"+{row.gain}"
    if over.score.is_cup:
        best = max(1, *over.score.totals, 0)
        detail = listed([f"+{row.gain}", row.need or row.ending], " · ")
        bar = (row.total - row.gain) / best, row.total / best
    return messages.Standing(
        seat=row.seat,
        place=row.place,
        detail=writer.text(detail),
        cards=map(writer.face, row.cards),
        total=str(row.total) if is_scored else "",
        bar=bar,
    )


def choice_message(race: int, shown: ShownChoice, writer: PageWriter) -> messages.RaceChoice:
    offers = [
        messages.RaceCard(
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
    return messages.RaceChoice(
        race=race, title=writer.text(shown.title), words=words, offers=offers
    )
