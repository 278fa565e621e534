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

    turn: int
    sentence: Sentence
    personal: bool


class News:
    """It begins with the reader's own latest turn, whose outcome may be news to them too."""

    def __init__(self, players: Sequence[Named], reader: int | None) -> None:
        self._players, self._reader = players, reader
        self._items: tuple[Item, ...] = ()
        self._turn_number = 0
        self._this_turn: list[ev.Event] = []
        self._is_stale = False

    def add(self, event: ev.Event) -> None:
        if isinstance(event, ev.TurnBegan):
            self._catch_up()
            self._turn_number, self._this_turn = event.number, [event]
        else:
            self._this_turn.append(event)
            self._is_stale = True

    def items(self) -> tuple[Item, ...]:
        """The oldest first."""
        self._catch_up()
        return self._items

    def _catch_up(self) -> None:
        if not self._is_stale:
            return
        self._is_stale = False
        turn = next(recaps(self._this_turn, self._players, self._reader), None)
        if not turn or not turn.clauses:
            return
        verb = " played " if turn.clauses[0].weight is Weight.CARDS else " "
        sentence = (Name(turn.seat), verb, *turn.sentence())
        earlier = [item for item in self._items if item.turn != self._turn_number]
        if turn.seat == self._reader:
            earlier = []
        elif self._reader is None:
            earlier = earlier[1 - _MOST_FOR_ONLOOKER :]
        self._items = (*earlier, Item(self._turn_number, sentence, self._is_personal(turn)))

    def _is_personal(self, turn: Recap) -> bool:
        if self._reader is None:
            return False
        if any(isinstance(event, ev.HandsPassed) for event in turn.events):
            return True
        if turn.seat == self._reader:
            return any(isinstance(event, ev.Challenged) for event in turn.events)
        named = object_name(self._players, self._reader)
        return any(one.seat == self._reader or named in one.words for one in turn.clauses)
