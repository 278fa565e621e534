"""A band across the table, with a word in large letters, for the big moments of a game."""

from collections.abc import Sequence
from typing import NamedTuple

from snakes_uno_tui.engine import events as ev
from snakes_uno_tui.engine.cards import Colour
from snakes_uno_tui.match.messages import TableInfo
from snakes_uno_tui.text.narration import Narrator, Sentence, is_you
from snakes_uno_tui.ui.art.canvas import Box, Canvas
from snakes_uno_tui.ui.art.confetti import draw_confetti
from snakes_uno_tui.ui.art.lettering import cells_of, doubled, pixels, stamp
from snakes_uno_tui.ui.art.palette import Look, Palette, ink_on
from snakes_uno_tui.ui.art.player_styles import styles_for
from snakes_uno_tui.ui.art.text import Span, wrap

_DOUBLE_FROM_ROWS = 36


class _Headline(NamedTuple):
    # The first that can be drawn in the room is used.
    words: Sequence[str]
    colour: str


def draw_headline(
    canvas: Canvas, look: Look, info: TableInfo, event: ev.Event, opened: float
) -> None:
    """The band spreads from the middle as `opened` goes from 0 to 1."""
    palette = look.palette
    words, colour = _headline(event, info, palette)
    shapes = [] if look.ascii else list(filter(None, map(pixels, words)))
    if canvas.height >= _DOUBLE_FROM_ROWS:
        shapes = [size for shape in shapes for size in (doubled(shape), shape)]
    shape = next((shape for shape in shapes if cells_of(shape)[0] < canvas.width - 2), [])
    width, rows = cells_of(shape)
    styles = styles_for(info.players, look)
    caption = [
        line
        for sentence in _told(event, info)
        for line in wrap(styles.spans(sentence, bold=True), canvas.width - 2)
    ]
    rows = max(rows, 1)
    band = Canvas(canvas.width, rows + 2 + len(caption), palette.paper)
    band.fill(Box(0, 0, band.width, rows + 2), colour)
    if shape:
        stamp(band, (band.width - width) // 2, 1, shape, ink_on(colour))
    else:
        band.centre(band.box, 1, [Span(" ".join(words[0]), ink_on(colour), bold=True)])
    for y, line in enumerate(caption, rows + 2):
        band.centre(band.box, y, line)
    hidden = round((1 - opened) * band.height / 2)
    band.rows = band.rows[hidden : band.height - hidden]
    canvas.paste(0, (canvas.height - band.height) // 2 + hidden, band)


def draw_victory(
    canvas: Canvas, look: Look, info: TableInfo, winner: int | None, progress: float
) -> None:
    """Confetti round the winner's name. At 1 both are gone, and the table is in sight again."""
    if winner is not None and progress < 1:
        draw_confetti(canvas, look.palette, progress)
        opened = min(1, 10 * progress, 10 * (1 - progress))
        draw_headline(canvas, look, info, ev.GameWon(seat=winner), opened)


def _headline(event: ev.Event, info: TableInfo, palette: Palette) -> _Headline:
    good, bad = palette.colour_ink(Colour.GREEN), palette.alarm
    match event:
        case ev.BoardFlipped():
            return _Headline(["FLIP!"], palette.flipped)
        case ev.TokenCarried(link=link):
            gain = link.end - link.start
            return _Headline([f"{gain:+}"], good if gain > 0 else bad)
        case ev.CardsDrawn(cause=cause, count=count):
            return _Headline([f"+{count}"], good if cause == "card" else bad)
        case ev.Challenged(upheld=upheld):
            return _Headline(["BLUFF!" if upheld else "NO BLUFF"], palette.accent_fill)
        case ev.Caught():
            return _Headline(["CAUGHT!"], bad)
        case ev.GameWon(seat=seat):
            name = info.players[seat].name.upper()
            wins = "YOU WIN" if is_you(name) else f"{name} WINS"
            colour = palette.tokens[info.players[seat].token]
            return _Headline([f"{wins}!", wins, "WINNER!"], colour)
    return _Headline(["UNO!"], palette.accent_fill)


def _told(event: ev.Event, info: TableInfo) -> list[Sentence]:
    """The log's own words for the event."""
    if isinstance(event, ev.CardsDrawn):
        event = event.changed(cards=None)
    return [entry.sentence for entry in Narrator(info.players, [event], info.reminder).entries]
