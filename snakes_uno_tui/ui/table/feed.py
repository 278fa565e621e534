"""The one channel from a game to the widgets. Nothing secret is ever put on it."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from snakes_uno_tui.engine.events import Event
from snakes_uno_tui.engine.setup import Setup
from snakes_uno_tui.engine.views import View
from snakes_uno_tui.match.plan import Player
from snakes_uno_tui.ui.table.news import Reset

Listener = Callable[[Any], None]


class Viewpoint(NamedTuple):
    """Who is looking."""

    # The seats whose hands may be seen.
    open_seats: tuple[int, ...] = ()
    # The seat whose hand is laid out, or None for whoever is to play.
    seat: int | None = None
    curtain: bool = False


class TableInfo(NamedTuple):
    """The public part of a plan: the seed, which would give away every card, is left out."""

    setup: Setup
    players: tuple[Player, ...]
    reminder: bool
    practice: bool

    @property
    def conditions(self) -> list[str]:
        """What sets this game apart, in a word each."""
        return [*["practice"] * self.practice, *self.setup.rules_in_force]


class Feed:
    def __init__(self, info: TableInfo, view: View) -> None:
        self.info, self.view, self.viewpoint = info, view, Viewpoint()
        self.history: list[Event] = []
        self._listeners: dict[type, list[Listener]] = defaultdict(list)

    @property
    def shown_seat(self) -> int:
        return self.view.turn if self.viewpoint.seat is None else self.viewpoint.seat

    @property
    def dealt(self) -> bool:
        """False during the draw for who starts, which is the first event."""
        return len(self.history) > 1

    def subscribe(self, kinds: Iterable[type], listener: Listener) -> None:
        for kind in kinds:
            self._listeners[kind].append(listener)

    def publish(self, news: object) -> None:
        for listener in self._listeners[type(news)]:
            listener(news)

    def deliver(self, event: Event, view: View) -> None:
        self.view = view
        self.history.append(event)
        self.publish(event)

    def reset(self, viewpoint: Viewpoint, view: View, history: list[Event]) -> None:
        self.viewpoint, self.view, self.history = viewpoint, view, history
        self.publish(Reset())
