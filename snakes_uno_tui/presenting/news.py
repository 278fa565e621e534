"""What has happened since a player's latest turn, kept up to date one event at a time."""

from collections.abc import Sequence
from typing import NamedTuple

from snakes_uno_tui.engine import events as ev
from snakes_uno_tui.text.narration import Name, Named, Sentence, object_name
from snakes_uno_tui.text.recap import Recap, Weight, recaps

# An onlooker never has a turn, so theirs would grow for ever.
_MOST_FOR_ONLOOKER = 6


class Item(NamedTuple):
    """One turn. It is `personal` if it did something to the reader, who must not miss it."""

    sentence: Sentence
    personal: bool


class News:
    """It begins with the reader's own latest turn, whose outcome may be news to them too."""

    def __init__(self, players: Sequence[Named], reader: int | None) -> None:
        self._players, self._reader = players, reader
        self._earlier: tuple[Item, ...] = ()
        self._this_turn: list[ev.Event] = []

    def add(self, event: ev.Event) -> None:
        if isinstance(event, ev.TurnBegan):
            self._earlier, self._this_turn = self.items(), []
        self._this_turn.append(event)

    def items(self) -> tuple[Item, ...]:
        """The oldest first."""
        turn = next(recaps(self._this_turn, self._players, self._reader), None)
        if not turn or not turn.clauses:
            return self._earlier
        verb = " played " if turn.clauses[0].weight is Weight.CARDS else " "
        item = Item((Name(turn.seat), verb, *turn.sentence()), self._is_personal(turn))
        if self._reader is None:
            return (*self._earlier, item)[-_MOST_FOR_ONLOOKER:]
        return (item,) if turn.seat == self._reader else (*self._earlier, item)

    def _is_personal(self, turn: Recap) -> bool:
        if self._reader is None:
            return False
        if any(isinstance(event, ev.HandsPassed) for event in turn.events):
            return True
        if turn.seat == self._reader:
            return any(isinstance(event, ev.Challenged) for event in turn.events)
        named = object_name(self._players, self._reader)
        return any(one.seat == self._reader or named in one.words for one in turn.clauses)
