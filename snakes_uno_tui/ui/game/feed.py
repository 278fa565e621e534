"""The one channel from a game to the widgets. Nothing secret is ever put on it."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from snakes_uno_tui.engine.events import Event
from snakes_uno_tui.match.messages import GameOver, Snapshot, Status, Update
from snakes_uno_tui.presenting.talk import Talk
from snakes_uno_tui.text.language import Words
from snakes_uno_tui.ui.game.news import Captioned, MessageShown, Reset

USUAL_HAND = 8

Listener = Callable[[Any], None]


class Viewpoint(NamedTuple):
    """Who is looking."""

    # The seats whose hands may be seen.
    open_seats: tuple[int, ...] = ()
    # The seat whose hand is laid out, or None for whoever is to play.
    seat: int | None = None
    curtain: bool = False


class Feed:
    """What the table shows now. Widgets read it, and subscribe to the news that changes it."""

    def __init__(self, viewpoint: Viewpoint, snapshot: Snapshot) -> None:
        self._listeners: dict[type, list[Listener]] = defaultdict(list)
        self.status, self.talk = Status(), Talk(snapshot.info)
        # What the win has earned on the tour.
        self.prize: Words = ()
        self.reset(viewpoint, snapshot)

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

    def refuse(self, why: Words) -> None:
        self.publish(MessageShown(why, "refusal"))

    def reset(
        self, viewpoint: Viewpoint, snapshot: Snapshot, result: GameOver | None = None
    ) -> None:
        self.viewpoint, self.info, self.view = viewpoint, snapshot.info, snapshot.view
        self.history: list[Event] = list(snapshot.history)
        # Set once the game's end has been announced. The score then counts this game.
        self.result = result
        self.score = result.score if result else snapshot.info.score
        # What each bot said of its latest move, the newest last.
        self.captions: dict[int, Words] = {}
        # Open hands are all drawn at the size that suits so many cards.
        self.most_cards = max(USUAL_HAND, *self.view.counts)
        # A curtain or a look at another hand does not start the talk again.
        if self.talk.info != self.info or not self.dealt:
            self.talk = Talk(self.info)
        self.publish(Reset())

    def caption(self, seat: int, words: Words) -> None:
        self.captions.pop(seat, None)
        if words:
            self.captions[seat] = words
        self.publish(Captioned())

    def deliver(self, update: Update) -> None:
        self.view = update.view
        self.history.append(update.event)
        self.most_cards = max(self.most_cards, *self.view.counts)
        self.publish(update.event)

    def end(self, result: GameOver) -> None:
        self.result, self.score = result, result.score
        self.publish(result)

    def set_status(self, status: Status) -> None:
        self.status = status
        self.publish(status)

    def choose_hand(self, seat: int | None) -> None:
        """Lay out another seat's hand, as far as it is open."""
        self.viewpoint = self.viewpoint._replace(seat=seat)
        self.publish(Reset())
