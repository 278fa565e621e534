"""The log and the news of one game at one browser. Only what has changed is sent."""

from itertools import islice
from typing import Any

from snakes_uno_tui.engine import events as ev
from snakes_uno_tui.engine.account import Account, begins_account
from snakes_uno_tui.match.messages import GameInfo
from snakes_uno_tui.net.phone.drawable import PageWriter
from snakes_uno_tui.net.phone.messages import LogLine, NewsLine, Spans
from snakes_uno_tui.presenting.happenings import since_last_turn
from snakes_uno_tui.text.language import Name, Words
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
        changed = self._turns[self._stale :] if self._has_changed else []
        logs = list(map(self._log_of, changed))
        story = {
            "news_from": recent[-1].number if recent else 0,
            "news": [self._news_of(turn) for turn in changed if turn in recent],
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

    def _news_of(self, turn: Account) -> NewsLine:
        seat = self._writer.reader.seat
        personal = seat is not None and turn.affects(seat)
        return NewsLine(turn=turn.number, words=self._spans(turn, news_of(turn)), personal=personal)

    def _log_of(self, turn: Account) -> list[LogLine]:
        lines = [
            LogLine(words=self._spans(turn, line)) for line in log_of(turn, self._info.reminder)
        ]
        heading = LogLine(words=self._spans(turn, Name(turn.seat)), turn=turn.number)
        return [heading, *lines] if turn.number else lines

    def _spans(self, turn: Account, words: Words) -> Spans:
        return self._writer.spans(self._info.at_turn(turn.number, words))
