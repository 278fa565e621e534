"""The table's two lines of text: the banner above, and the message below."""

from snakes_uno_tui.engine.board import START
from snakes_uno_tui.engine.events import TokenMoved, TurnBegan
from snakes_uno_tui.match.messages import Status
from snakes_uno_tui.text.board_names import board_label
from snakes_uno_tui.ui.art.canvas import Box, Canvas
from snakes_uno_tui.ui.art.palette import ink_on
from snakes_uno_tui.ui.art.text import Span, width_of
from snakes_uno_tui.ui.control import Control
from snakes_uno_tui.ui.table.feed import Feed
from snakes_uno_tui.ui.table.news import ControlsShown, MessageShown, PointedAt, Reset, TokenHopped
from snakes_uno_tui.ui.table.prompts import HURRY
from snakes_uno_tui.ui.widgets.subscriber import Subscriber

_SHOW_HAND_COLUMN = 49
_LEAST_ROOM_FOR_TOKENS = 8
_FEW_SECONDS = 10


def _label_width(button: Control) -> int:
    return len(button.key) + len(button.label) + 3


class Banner(Subscriber):
    """The top row, where there is one to spare: the game, the turn and the house rules."""

    SUBSCRIBES_TO = (TurnBegan,)

    def paint(self, canvas: Canvas) -> None:
        info, palette = self.feed.info, self.palette
        setup = info.setup
        facts = [board_label(setup.board.name)] if setup.game.facts.has_board else []
        facts.append(f"turn {max(1, self.feed.view.turn_number)}")
        if goal := self.feed.score.goal:
            facts += [f"game {info.score.game_number}", str(goal)]
        spans = [
            Span(f" {setup.game.facts.title}  ", palette.ink, bold=True),
            Span(" · ".join(facts) + "  ", palette.muted),
            Span(" ".join(info.conditions), palette.accent),
        ]
        if width_of(spans) > canvas.width:
            spans[0] = Span(" ", palette.ink)
        canvas.spans(0, 0, spans)


class Message(Subscriber):
    """The prompt, after any lasting warning and square 0, which lies just below square 1."""

    SUBSCRIBES_TO = (MessageShown, ControlsShown, PointedAt, TokenHopped, TokenMoved, Status)

    def __init__(self, feed: Feed) -> None:
        super().__init__(feed)
        self._said = MessageShown(())
        self._pointed = PointedAt()
        self._walking: int | None = None
        self._button: Control | None = None

    def receive(self, news: object) -> None:
        if isinstance(news, MessageShown):
            self._said, self._pointed = news, PointedAt()
        elif isinstance(news, ControlsShown):
            self._button = news.aside
        elif isinstance(news, PointedAt):
            self._pointed = news
        elif isinstance(news, TokenHopped | TokenMoved | Reset):
            self._walking = news.seat if isinstance(news, TokenHopped) else None

    def paint(self, canvas: Canvas) -> None:
        palette, player_styles = self.palette, self.player_styles
        said = MessageShown(self._pointed.sentence) if self._pointed.sentence else self._said
        ink = {"plain": palette.ink, "call": palette.accent, "refusal": palette.alarm}[said.tone]
        words = player_styles.spans(said.sentence, ink, bold=said.tone == "refusal")
        if said.tone == "refusal":
            words.insert(0, Span("× ", ink, bold=True))
        if lost := self.feed.status.connection_lost:
            words = [Span(lost, palette.alarm, bold=True)]
        warnings = self._warnings()
        needed = width_of([*warnings, *words])
        room = self._paint_button(canvas) - 1
        canvas.spans(1, 0, [*warnings, *self._start_square(room - needed), *words], room)

    def _warnings(self) -> list[Span]:
        palette, status = self.palette, self.feed.status
        badges = [(" Not saved ", palette.alarm)] if status.unsaved else []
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

    def _paint_button(self, canvas: Canvas) -> int:
        """Returns where it starts. Skip ahead has the row's end to itself, so that a late click
        on it cannot lift the curtain."""
        if not (button := self._button):
            return canvas.width
        palette, x = self.palette, canvas.width - _label_width(button)
        if button != HURRY:
            x = min(x - _label_width(HURRY), _SHOW_HAND_COLUMN)
        ground = palette.accent_fill if button.primary else palette.panel
        key = Span(f" {button.key} ", ink_on(ground) if button.primary else palette.accent, ground)
        label = Span(f"{button.label} ", ink_on(ground), ground, bold=button.primary)
        canvas.spans(x, 0, [key, label])
        canvas.on_click(Box(x, 0, _label_width(button), 1), button.binding)
        return x

    def _start_square(self, room: int) -> list[Span]:
        squares, muted = self.feed.view.squares, self.palette.muted
        seats = [n for n, square in enumerate(squares) if square == START and n != self._walking]
        if not seats:
            return []
        least = min(3, _LEAST_ROOM_FOR_TOKENS // len(seats))
        width = max(least, min(5, (room - len("Start   ")) // len(seats)))
        tokens = [self.player_styles.token(seat, width) for seat in seats]
        return [Span("Start ", muted), *tokens, Span("  ", muted)]
