"""Between two races of a cup: the three offers, laid over the table."""

from snakes_uno_tui.match.choosing import OFFERS, Choosing
from snakes_uno_tui.match.messages import Status
from snakes_uno_tui.presenting.cup import ShownChoice, ShownOffer, shown_choice
from snakes_uno_tui.text.language import Name, listed, sentences
from snakes_uno_tui.ui.art.board import Facing, draw_board
from snakes_uno_tui.ui.art.board_sketch import SKETCH_ROWS, sketch
from snakes_uno_tui.ui.art.canvas import HEAVY, THIN, Box, Canvas
from snakes_uno_tui.ui.art.grid import Grid
from snakes_uno_tui.ui.art.palette import ink_on
from snakes_uno_tui.ui.art.text import Span, wrap
from snakes_uno_tui.ui.clicks import Choice
from snakes_uno_tui.ui.widgets.subscriber import Subscriber

_WORD_ROWS = 9


class RaceOffers(Subscriber):
    """Each offer is a picture, its line and its twist. `cursor` is the one that Enter chooses."""

    SUBSCRIBES_TO = (Status,)

    cursor = 0
    _choosing: Choosing | None = None

    @property
    def shown(self) -> ShownChoice | None:
        status, goal = self.feed.status, self.feed.score.goal
        if not (status.choosing and goal):
            return None
        return shown_choice(status.choosing, status, goal.target, self.room.own_seats)

    def receive(self, news: object) -> None:
        if (choosing := self.feed.status.choosing) != self._choosing:
            self._choosing, self.cursor = choosing, int(bool(choosing and choosing.struck == 0))
            self.rearrange()

    def step(self, by: int) -> None:
        self.cursor = (self.cursor + by) % OFFERS
        if self._choosing and self.cursor == self._choosing.struck:
            self.step(by)
        self.repaint()

    def paint(self, canvas: Canvas) -> None:
        if not (shown := self.shown):
            return
        styles, palette, score = self.player_styles, self.palette, self.feed.score
        width = canvas.width // OFFERS
        boards = [offer.board for offer in shown.offers]
        is_large = all(
            across <= width - 2 and down <= canvas.height - _WORD_ROWS - 4
            for across, down in map(Grid.least, boards)
        )
        rows = max(Grid.least(board)[1] for board in boards) if is_large else SKETCH_ROWS
        top = max(0, (canvas.height - rows - _WORD_ROWS - 4) // 2)
        totals = listed(((Name(seat), f" {score.total(seat)}") for seat in score.ranking), "  ")
        title = styles.spans((shown.title, "   "), palette.accent, bold=True)
        canvas.centre(canvas.box, top, [*title, *styles.spans(totals)])
        canvas.centre(canvas.box, top + 1, styles.spans(shown.news))
        seconds = self.feed.status.seconds_left
        prompt = sentences(shown.prompt, () if seconds is None else f"{seconds} s")
        canvas.centre(canvas.box, top + 2, styles.spans(prompt, palette.accent, bold=True))
        for place, offer in enumerate(shown.offers):
            box = Box(canvas.width % OFFERS // 2 + place * width, top + 3, width, rows + _WORD_ROWS)
            self._paint_offer(canvas, box, place, offer, is_large)

    def _paint_offer(
        self, canvas: Canvas, box: Box, place: int, offer: ShownOffer, is_large: bool
    ) -> None:
        palette, look, board = self.palette, self.app.look, offer.board
        is_picked = bool(self._choosing and self._choosing.picked == place)
        is_lit = is_picked or (
            offer.is_open and (place == self.cursor or self.hovered == Choice(place))
        )
        ink = palette.muted if offer.is_struck else palette.ink
        title = [Span(f"{place + 1} {board.name}", ink, bold=True)]
        canvas.frame(
            box, palette.accent if is_lit else palette.frame, title, HEAVY if is_lit else THIN
        )
        picture = sketch(board, look, offer.flipped)
        if is_large:
            picture = draw_board(board, Grid.fit(board, 0, 0), look, Facing(offer.flipped))
        area, words = box.inset(1, 1).less_bottom(_WORD_ROWS - 2)
        if offer.is_struck:
            canvas.fill(area.inset(1, 0), palette.paper, "╱", palette.frame)
        else:
            canvas.paste_within(area, picture)
        twist = self.player_styles.spans(offer.twist, ink if offer.is_struck else palette.accent)
        for first, spans in ((0, self.player_styles.spans(offer.line, ink)), (3, twist)):
            for y, line in enumerate(wrap(spans, words.width - 2), words.y + first):
                canvas.centre(words, y, line)
        if label := self.player_styles.reader.text(offer.label):
            is_button = offer.is_open or is_picked
            ground = palette.button_ground(is_lit, False) if is_button else palette.paper
            button = Span(f" {label} ", ink_on(ground), ground, True)
            canvas.centre(words, words.y + words.height - 1, [button])
        if offer.is_open:
            canvas.on_click(box, Choice(place))
