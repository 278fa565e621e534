"""A band across the table, with a word in large letters, for the big moments of a game."""

import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from snakes_uno_tui.engine import events as ev
from snakes_uno_tui.engine.cards import Colour
from snakes_uno_tui.match.messages import GameInfo
from snakes_uno_tui.text.language import Words, tr
from snakes_uno_tui.text.narration import sentence, shown_hand, verdict
from snakes_uno_tui.ui.art.canvas import Canvas
from snakes_uno_tui.ui.art.confetti import draw_confetti
from snakes_uno_tui.ui.art.lettering import cells_of, doubled, pixels, stamp
from snakes_uno_tui.ui.art.palette import Look, Palette, ink_on
from snakes_uno_tui.ui.art.player_styles import styles_for
from snakes_uno_tui.ui.art.text import Span, wrap

_DOUBLE_FROM_ROWS = 36
_FULL_BAND_ROWS = 5


class _Headline(NamedTuple):
    # The first that can be drawn in the room is used.
    words: Sequence[str]
    colour: str


def draw_headline(
    canvas: Canvas,
    look: Look,
    info: GameInfo,
    event: ev.Event,
    opened: float,
    rows: range | None = None,
) -> None:
    """The band keeps within `rows`, and spreads from their middle as `opened` goes from 0 to 1."""
    palette, rows = look.palette, range(canvas.height) if rows is None else rows
    styles = styles_for(info.players, look)
    caption = [
        line
        for told in _told(event, info)
        for line in wrap(styles.spans(told, bold=True), canvas.width - 2)
    ]
    large = canvas.height >= _DOUBLE_FROM_ROWS
    words = _band(
        look, _headline(event, info, palette), canvas.width, len(rows) - len(caption), large
    )
    band = Canvas(canvas.width, min(len(rows), words.height + len(caption)), palette.paper)
    band.paste(0, 0, words)
    for y, line in enumerate(caption, words.height):
        band.centre(band.box, y, line)
    hidden = round((1 - opened) * band.height / 2)
    band.rows = band.rows[hidden : band.height - hidden]
    canvas.paste(0, rows.start + (len(rows) - band.height) // 2 + hidden, band)


def winner_band(
    look: Look, info: GameInfo, seat: int, width: int, rows: int, champion: bool
) -> Canvas:
    """The winner's name in their colour. That of a whole match is set in gold, between stars."""
    headline = _headline(ev.GameWon(seat=seat), info, look.palette)
    if not champion:
        return _band(look, headline, width, rows, large=rows >= 2 * _FULL_BAND_ROWS + 4)
    name, gold = info.players[seat].name.upper(), look.palette.accent_fill
    words = [tr("CHAMPION {name}", name=name), tr("CHAMPION!")][info.players[seat].is_unnamed :]
    band = _band(look, _Headline(words, gold), width, rows, large=False)
    for y in (0, band.height - 1) if band.height == _FULL_BAND_ROWS else ():
        band.centre(band.box, y, [Span("★   " * (width // 4), ink_on(gold))])
    return band


def draw_turn_sign(canvas: Canvas, look: Look, name: str, colour: str) -> None:
    """For a room to read: as much of the name as fits is large, with all of it underneath."""
    plain = unicodedata.normalize("NFD", name.upper()).encode("ascii", "ignore").decode()
    words = [
        tr("{name}'S TURN", name=plain or name),
        *(plain[:end] for end in range(len(plain), 0, -1)),
    ]
    band = _band(look, _Headline(words, colour), canvas.width, canvas.height - 1, large=True)
    top = (canvas.height - band.height) // 2
    canvas.fill(canvas.box, colour)
    canvas.paste(0, top, band)
    canvas.centre(
        canvas.box, top + band.height, [Span(tr("{name}'s turn", name=name), ink_on(colour))]
    )


def _band(look: Look, headline: _Headline, width: int, rows: int, large: bool) -> Canvas:
    """The first of the words that fits, as large as it can be, in no more than `rows`."""
    words, colour = headline
    shapes = [] if look.ascii else list(filter(None, map(pixels, words)))
    if large:
        shapes = [size for shape in shapes for size in (doubled(shape), shape)]
    if shapes:
        shapes += filter(None, [pixels(words[-1], small=True)])
    shape = next((s for s in shapes if cells_of(s)[0] < width - 2 and cells_of(s)[1] <= rows), [])
    across, down = cells_of(shape)
    band = Canvas(width, max(0, min(rows, max(down, 1) + 2)), colour)
    if shape:
        stamp(band, (width - across) // 2, (band.height - down) // 2, shape, ink_on(colour))
    else:
        band.centre(band.box, band.height // 2, [Span(words[0], ink_on(colour), bold=True)])
    return band


def draw_victory(
    canvas: Canvas, look: Look, info: GameInfo, winner: int | None, progress: float
) -> None:
    """Confetti round the winner's name. At 1 both are gone, and the table is in sight again."""
    if winner is not None and progress < 1:
        draw_confetti(canvas, look.palette, progress)
        opened = min(1, 10 * progress, 10 * (1 - progress))
        draw_headline(canvas, look, info, ev.GameWon(seat=winner), opened)


def _headline(event: ev.Event, info: GameInfo, palette: Palette) -> _Headline:
    good, bad = palette.colour_ink(Colour.GREEN), palette.alarm
    match event:
        case ev.BoardFlipped():
            return _Headline([tr("FLIP!")], palette.flipped)
        case ev.TokenCarried(link=link):
            gain = link.end - link.start
            return _Headline([f"{gain:+}"], good if gain > 0 else bad)
        case ev.CardsDrawn(cause=cause, count=count):
            return _Headline([f"+{count}"], good if cause == "card" else bad)
        case ev.Challenged(upheld=upheld):
            return _Headline([tr("BLUFF!") if upheld else tr("NO BLUFF")], palette.accent_fill)
        case ev.Caught():
            return _Headline([tr("CAUGHT!")], bad)
        case ev.GameWon(seat=seat):
            name = info.players[seat].name.upper()
            wins = tr("YOU WIN") if info.players[seat].is_unnamed else tr("{name} WINS", name=name)
            token = info.players[seat].token
            colour = palette.tokens[token] if token else palette.accent_fill
            return _Headline([f"{wins}!", wins, tr("WINNER!")], colour)
    return _Headline([tr("UNO!")], palette.accent_fill)


def _told(event: ev.Event, info: GameInfo) -> list[Words]:
    """The log's own words for the event."""
    if isinstance(event, ev.CardsDrawn):
        event = event.changed(cards=None)
    if isinstance(event, ev.Challenged):
        return list(filter(None, [verdict(event), shown_hand(event)]))
    return [sentence(event, info.reminder)]
