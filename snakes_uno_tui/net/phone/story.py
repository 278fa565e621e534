"""The log and the news of one game at one browser. Only what has changed is sent."""

from itertools import islice
from typing import Any

from snakes_uno_tui.engine import events as ev
from snakes_uno_tui.engine.account import Account, Deed, begins_account
from snakes_uno_tui.engine.model import shared
from snakes_uno_tui.match.messages import GameInfo
from snakes_uno_tui.net.phone.drawable import PageWriter
from snakes_uno_tui.net.phone.messages import LogLine, NewsLine, Spans
from snakes_uno_tui.presenting.happenings import since_last_turn
from snakes_uno_tui.text.language import Earlier, Name, Names, Words
from snakes_uno_tui.text.narration import log_of, news_of

# An onlooker never has a turn, so their news would grow for ever.
_MOST_FOR_ONLOOKER = 6


class PageStory:
    """Keeps an account of each turn, and how much of it the page has been sent."""

    def __init__(self, writer: PageWriter, info: GameInfo) -> None:
        self._writer, self._info = writer, info
        self._turns: list[Account] = []
        # The first turn that has changed since the last screen, and the lines of the log before it.
        self._stale = self._lines_before = self._lines = 0
        self._has_changed = False

    def add(self, event: ev.Event) -> None:
        self._has_changed = True
        if (account := begins_account(event)) or not self._turns:
            self._turns.append(account or Account(0, 0, [event]))
        else:
            self._turns[-1].add(event)

    def fresh(self) -> dict[str, Any]:
        """The fields of a `Screen` that tell the story."""
        recent = self._recent()
        turns = self._turns[self._stale :] if self._has_changed else []
        changed = {turn: self._lines_of(turn) for turn in turns}
        logs = [log for _, log in changed.values()]
        story = {
            "news_from": recent[-1].number if recent else 0,
            "news": [news for turn, (news, _) in changed.items() if turn in recent],
            "log_kept": self._lines_before if changed else self._lines,
            "log": [line for lines in logs for line in lines],
        }
        if changed:
            self._lines = self._lines_before + sum(map(len, logs))
        self._lines_before += sum(map(len, logs[:-1]))
        self._stale, self._has_changed = max(0, len(self._turns) - 1), False
        return story

    def _recent(self) -> list[Account]:
        """The newest first. The reader's own latest turn may be news to them too."""
        seat = self._writer.reader.seat
        count = _MOST_FOR_ONLOOKER
        if seat is not None:
            count = len(since_last_turn(reversed(self._turns), seat)) + 1
        played = (turn for turn in reversed(self._turns) if turn.number and turn.has_begun)
        return list(islice(played, count))

    def _lines_of(self, turn: Account) -> tuple[NewsLine, tuple[LogLine, ...]]:
        names, reminder = self._info.names_at(turn.number), self._info.reminder
        return _written(self._writer, names, reminder, turn.seat, turn.number, *turn.deeds)


@shared
def _written(
    writer: PageWriter, names: Names, reminder: bool, seat: int, number: int, *deeds: Deed
) -> tuple[NewsLine, tuple[LogLine, ...]]:
    """A turn's news and its log, once for all who saw the same and read alike."""

    def spans(words: Words) -> Spans:
        return writer.spans(Earlier(names, words))

    turn, reader = Account(seat, number), writer.reader.seat
    turn.deeds += deeds
    personal = reader is not None and turn.affects(reader)
    heading = [LogLine(words=spans(Name(seat)), turn=number)] if number else []
    log = (*heading, *(LogLine(words=spans(line)) for line in log_of(turn, reminder)))
    return NewsLine(turn=number, words=spans(news_of(turn)), personal=personal), log
