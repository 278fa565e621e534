"""The table's two lines of text: the banner above, and the message below."""

from functools import lru_cache

from rich.cells import cell_len

from snakes_uno_tui.engine.board import START
from snakes_uno_tui.engine.events import TokenMoved, TurnBegan
from snakes_uno_tui.match.messages import Status
from snakes_uno_tui.text import cup
from snakes_uno_tui.text.board_names import board_label
from snakes_uno_tui.text.language import tr
from snakes_uno_tui.text.rules import game_title
from snakes_uno_tui.ui.art.canvas import Box, Canvas
from snakes_uno_tui.ui.art.palette import ink_on
from snakes_uno_tui.ui.art.player_styles import PlayerStyles
from snakes_uno_tui.ui.art.text import Span, width_of, wrap
from snakes_uno_tui.ui.control import Control
from snakes_uno_tui.ui.game.feed import Feed
from snakes_uno_tui.ui.game.news import ControlsShown, MessageShown, PointedAt, Reset, TokenHopped
from snakes_uno_tui.ui.game.prompts import HURRY
from snakes_uno_tui.ui.widgets.subscriber import SidePanel, Subscriber

_SHOW_HAND_COLUMN = 49
_LEAST_ROOM_FOR_TOKENS = 8
_FEW_SECONDS = 10
_MOST_SEATS_WITH_THREE_ROWS = 5


def _label_width(button: Control) -> int:
    return len(button.key) + cell_len(button.label) + 3


def paint_aside(widget: Subscriber, canvas: Canvas, button: Control | None) -> int:
    """In the canvas's top row; returns where it starts. Skip ahead has the row's end to itself, so
    that a late click on it cannot lift the curtain."""
    if not button:
        return canvas.width
    palette, x = widget.palette, canvas.width - _label_width(button)
    if button != HURRY:
        x = min(x - _label_width(HURRY), _SHOW_HAND_COLUMN)
    ground = palette.button_ground(button.primary, widget.hovered == button.binding)
    key = Span(f" {button.key} ", ink_on(ground) if button.primary else palette.accent, ground)
    canvas.spans(x, 0, [key, Span(f"{button.label} ", ink_on(ground), ground, button.primary)])
    canvas.on_click(Box(x, 0, _label_width(button), 1), button.binding)
    return x


class Banner(Subscriber):
    """The top row, where there is one to spare: the game, the turn and the house rules."""

    SUBSCRIBES_TO = (TurnBegan,)

    def paint(self, canvas: Canvas) -> None:
        info, palette = self.feed.info, self.palette
        setup = info.setup
        facts = [str(board_label(setup.board.name))] if setup.game.facts.has_board else []
        facts.append(tr("turn {n}", n=max(1, self.feed.view.turn_number)))
        if (goal := self.feed.score.goal) and info.score.is_cup:
            facts.append(str(cup.before_race(info.score.game_number, goal.target)))
        elif goal:
            facts += [tr("game {n}", n=info.score.game_number), str(goal)]
        spans = [
            Span(f" {game_title(setup.game)}  ", palette.ink, bold=True),
            Span(" · ".join(facts) + "  ", palette.muted),
            Span(" ".join(info.conditions), palette.accent),
        ]
        if width_of(spans) > canvas.width:
            spans[0] = Span(" ", palette.ink)
        canvas.spans(0, 0, spans)


class Message(SidePanel):
    """The prompt, after any lasting warning and square 0, which lies just below square 1."""

    SUBSCRIBES_TO = (MessageShown, ControlsShown, PointedAt, TokenHopped, TokenMoved, Status)

    def __init__(self, feed: Feed) -> None:
        super().__init__(feed)
        self._said = MessageShown(())
        self._pointed = PointedAt()
        self._walking: int | None = None
        self._button: Control | None = None

    def ignores(self, news: object) -> bool:
        return isinstance(news, ControlsShown) and news.aside == self._button

    def receive(self, news: object) -> None:
        if isinstance(news, MessageShown):
            self._said, self._pointed = news, PointedAt()
        elif isinstance(news, ControlsShown):
            self._button = news.aside
        elif isinstance(news, PointedAt):
            self._pointed = news
        elif isinstance(news, TokenHopped | TokenMoved | Reset):
            self._walking = news.seat if isinstance(news, TokenHopped) else None
        if isinstance(news, Reset):
            self._pointed = PointedAt()  # It may name a card that is now hidden.

    @property
    def least_rows(self) -> int:
        """Of a message beside the board."""
        return 2 if self.feed.info.setup.seats > _MOST_SEATS_WITH_THREE_ROWS else 3

    def rows_needed(self, width: int) -> int:
        if not self._is_at_side:
            return 1
        return max(self.least_rows, len(wrap([*self._warnings(), *self._words()], width - 1)))

    def paint(self, canvas: Canvas) -> None:
        warnings, words = self._warnings(), self._words()
        if self._is_at_side:
            # The narrower, if that takes no more lines, leaves no word alone on the last.
            widths = (canvas.width * 3 // 4, canvas.width - 1)
            lines = min((wrap([*warnings, *words], width) for width in widths), key=len)
            canvas.lines(1, (canvas.height - len(lines) + 1) // 2, lines)
            return
        room = paint_aside(self, canvas, self._button) - 1
        start = self._start_square(room - width_of([*warnings, *words]))
        canvas.spans(1, 0, [*warnings, *start, *words], room)

    @property
    def _is_at_side(self) -> bool:
        return self.room.hand_at_side and not self.room.onlooker

    def _words(self) -> list[Span]:
        if lost := self.feed.status.connection_lost:
            return [Span(lost, self.palette.alarm, bold=True)]
        said = MessageShown(self._pointed.sentence) if self._pointed.sentence else self._said
        return _spans_of(said, self.player_styles)

    def _warnings(self) -> list[Span]:
        palette, status = self.palette, self.feed.status
        badges = [(" " + tr("Not saved") + " ", palette.alarm)] if status.unsaved else []
        if status.seconds_left is not None:
            hurry = status.seconds_left <= _FEW_SECONDS
            badges.append(
                (f" {status.seconds_left:2} s ", palette.alarm if hurry else palette.button)
            )
        return [
            span
            for text, ground in badges
            for span in (Span(text, ink_on(ground), ground, bold=True), Span(" ", palette.ink))
        ]

    def _start_square(self, room: int) -> list[Span]:
        squares, muted = self.feed.view.squares, self.palette.muted
        seats = [n for n, square in enumerate(squares) if square == START and n != self._walking]
        if not seats:
            return []
        least = min(3, _LEAST_ROOM_FOR_TOKENS // len(seats))
        label = tr("start").capitalize()
        width = max(least, min(5, (room - cell_len(label) - 3) // len(seats)))
        tokens = [self.player_styles.token(seat, width) for seat in seats]
        return [Span(label + " ", muted), *tokens, Span("  ", muted)]


@lru_cache(maxsize=1)  # A message is measured, and then painted.
def _spans_of(said: MessageShown, styles: PlayerStyles) -> list[Span]:
    if said.tone == "refusal":
        return styles.spans(("× ", said.sentence), styles.palette.alarm, bold=True)
    return styles.spans(said.sentence, styles.palette.accent if said.tone == "call" else None)
