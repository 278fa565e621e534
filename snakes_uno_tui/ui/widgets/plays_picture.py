"""The review's picture of a position, with a play and the one that it is compared with."""

from collections.abc import Iterator, Sequence
from functools import partial

from snakes_uno_tui.analysis.review.moments import Moment, Play
from snakes_uno_tui.engine.cards import Colour
from snakes_uno_tui.engine.race import foresee
from snakes_uno_tui.match.plan import Player
from snakes_uno_tui.text.cards import card_count, pile
from snakes_uno_tui.text.language import Name, listed, say
from snakes_uno_tui.ui.art.board import Facing, draw_board
from snakes_uno_tui.ui.art.canvas import Box, Canvas
from snakes_uno_tui.ui.art.cards import CardSize, card_face
from snakes_uno_tui.ui.art.grid import Grid
from snakes_uno_tui.ui.art.palette import Palette, ink_on
from snakes_uno_tui.ui.art.player_styles import PlayerStyles
from snakes_uno_tui.ui.art.text import Span, wrap
from snakes_uno_tui.ui.art.tokens import draw_tokens
from snakes_uno_tui.ui.widgets.painted import Painted

_CARD = CardSize(13, 8)


def signed(moment: Moment, palette: Palette) -> Iterator[tuple[Play, Span]]:
    """Each play, the better first, with the sign that stands for it in the picture."""
    better = ("★", palette.face(Colour.GREEN)) if moment.bad else ("●", palette.accent_fill)
    for play, (sign, fill) in (moment.good, better), (moment.bad, ("×", palette.face(Colour.RED))):
        if play:
            yield play, Span(sign, ink_on(fill), fill, bold=True)


class PlaysPicture(Painted):
    """The board with where each play ends, or in Uno the cards; and under it, the mover's hand."""

    def __init__(self, players: Sequence[Player]) -> None:
        super().__init__()
        self._players = players
        self.moment: Moment | None = None

    def paint(self, canvas: Canvas) -> None:
        if not (moment := self.moment):
            return
        view, styles = moment.view, PlayerStyles(self._players, self.app.look)
        told = partial(say, who=Name(view.turn), cards=listed(view.hand), pile=pile(view))
        held = told("On {pile}, {who} held {cards}", you="On {pile}, you held {cards}")
        lines = wrap(styles.spans(held), canvas.width)
        room = Canvas(canvas.width, canvas.height - len(lines), self.palette.paper)
        (self._board if view.setup.game.facts.has_board else self._cards)(room, moment, styles)
        canvas.paste(0, 0, room)
        canvas.lines(0, room.height, lines)

    def _board(self, canvas: Canvas, moment: Moment, styles: PlayerStyles) -> None:
        view, look = moment.view, self.app.look
        grid = Grid.fit(view.setup.board, canvas.width, canvas.height)
        board = draw_board(view.setup.board, grid, look, Facing(view.flipped)).copy()
        signs = []
        for place, (play, sign) in reversed([*enumerate(signed(moment, self.palette), 1)]):
            outcome = foresee(view, play.move)
            ends = []
            for seat, square in enumerate(outcome.squares):
                if square and square != view.squares[seat]:
                    board.fill(box := grid.box(square), sign.ground or sign.ink)
                    board.write(box.x, box.y, str(square), sign.ink, bold=True)
                    label = sign._replace(text=styles.label(seat))
                    board.centre(box, box.y + box.height // 2, [label])
                    ends.append(square)
            # A play that moves no token has its sign where the mover stays.
            marked = filter(None, ends or [view.squares[view.turn]])
            signs += [(grid.box(square), place, sign) for square in marked]
        draw_tokens(board, grid, look, styles, dict(enumerate(view.squares)), view.turn)
        for box, place, sign in signs:
            board.spans(box.x + box.width - place, box.y, [sign])
        # A board that does not fit is shown around the mover.
        own = grid.box(view.squares[view.turn] or 1)
        wanted = canvas.width // 2 - own.x, canvas.height // 2 - own.y
        canvas.paste(*grid.corner_within(canvas.width, canvas.height, wanted), board)

    def _cards(self, canvas: Canvas, moment: Moment, styles: PlayerStyles) -> None:
        view, look = moment.view, self.app.look
        columns = [(styles.spans(say("The pile")), view.top, view.colour)] + [
            ([sign, *styles.spans((" ", play.label))], play.move.cards[0], play.move.colour)
            for play, sign in signed(moment, self.palette)
            if play.move.cards
        ]
        width = min(canvas.width // 3, 2 * _CARD.width)
        for place, (label, card, colour) in enumerate(columns):
            box = Box(place * width, 1, width, 1)
            canvas.centre(box, box.y, label)
            face = card_face(card, _CARD, look, named=colour)
            canvas.paste(box.x + (width - _CARD.width) // 2, box.y + 2, face)
        for step in range(1, seats := view.setup.seats):
            seat = (view.turn + step * view.direction) % seats
            told = partial(say, name=Name(seat), cards=card_count(view.counts[seat]))
            line = told("Next: {name}, {cards}") if step == 1 else told("Then: {name}, {cards}")
            canvas.spans(2, _CARD.height + 3 + step, styles.spans(line))
