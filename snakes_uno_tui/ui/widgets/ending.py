"""The end of a game, laid over the table: the winner, the standings and the story."""

from rich.cells import cell_len, set_cell_size

from snakes_uno_tui.match.messages import Status
from snakes_uno_tui.presenting.standings import Result, Standing, result_of, story_lines
from snakes_uno_tui.text.language import listed, tr
from snakes_uno_tui.text.results import level_words, reaction_words
from snakes_uno_tui.ui.art.canvas import DOUBLE, THIN, Box, Canvas
from snakes_uno_tui.ui.art.confetti import draw_confetti
from snakes_uno_tui.ui.art.headline import winner_band
from snakes_uno_tui.ui.art.podium import PODIUM_ROWS, podium
from snakes_uno_tui.ui.art.portraits import PORTRAIT_ROWS, PORTRAIT_WIDTH, draw_speech
from snakes_uno_tui.ui.art.text import Line, Span, width_of, wrap
from snakes_uno_tui.ui.game import keys
from snakes_uno_tui.ui.game.news import ConfettiFell, NoteShown, PointsCounted
from snakes_uno_tui.ui.widgets.subscriber import Subscriber

ENDING_WIDTH = 78
_CONFETTI_AT_REST = 0.4
_NAME_WIDTH, _FIGURE_WIDTH, _BAR_WIDTH = 21, 7, 18


class Ending(Subscriber):
    """Opens when the confetti has fallen. Only the winner of a whole match or game gets a band."""

    SUBSCRIBES_TO = (ConfettiFell, NoteShown, Status, PointsCounted)

    is_open = False
    _celebrated = False
    _counted = 1.0

    def ignores(self, news: object) -> bool:
        return isinstance(news, ConfettiFell) and news.progress < 1

    def receive(self, news: object) -> None:
        if isinstance(news, PointsCounted):
            self._counted = news.progress
            return
        if not self.feed.result or self.feed.view.winner is None:
            self._celebrated = self.is_open = False
        elif isinstance(news, ConfettiFell) and not self._celebrated:
            self._celebrated = self.is_open = True
        elif isinstance(news, NoteShown) and news.text:
            self.is_open = False  # A lesson has the last word.
        self.rearrange()

    def toggle(self) -> bool:
        """Put it aside to show the last position, or bring it back, if the game has ended."""
        self.is_open = self._celebrated and not self.is_open
        self.rearrange()
        return self._celebrated

    def paint(self, canvas: Canvas) -> None:
        if self.is_open:
            draw_confetti(canvas, self.palette, _CONFETTI_AT_REST)
            canvas.paste_within(canvas.box, self._sheet(canvas.height))

    def _sheet(self, most_rows: int) -> Canvas:
        """The gaps go first if rows are short, then the band shrinks, and last goes the story."""
        feed, palette, styles = self.feed, self.palette, self.player_styles
        assert feed.result
        result, score = result_of(feed.result, feed.info), feed.result.score
        table = self._cup_table(result) if score.is_cup else self._standings(result)
        story = self._story()
        if result.verdict:
            table += wrap(styles.spans(result.verdict, bold=True), ENDING_WIDTH - 5)
        parting = self._parting(most_rows - 2 - len(table))
        spare = most_rows - 2 - len(table) - len(story) - parting.height
        top = Canvas(0, 0, palette.paper)
        if score.cup and score.winner is not None and spare + parting.height >= PODIUM_ROWS:
            top = podium(self.app.look, styles, score, ENDING_WIDTH - 2)
            parting = self._parting(spare + parting.height - PODIUM_ROWS)
            spare = most_rows - 2 - len(table) - len(story) - parting.height
        elif not score.undecided and spare > 0 and result.honoured is not None:
            champion = score.winner is not None
            top = winner_band(
                self.app.look, feed.info, result.honoured, ENDING_WIDTH - 2, spare, champion
            )
        gap: list[Line] = [[]] if spare - top.height >= 2 else []
        lines = [*[[]] * parting.height, *gap, *table, *gap, *story][: most_rows - 2 - top.height]
        sheet = Canvas(ENDING_WIDTH, top.height + len(lines) + 2, palette.paper)
        title = styles.spans(result.headline, palette.accent, bold=True)
        if result.stage:
            title.append(Span(f" {result.stage}", palette.muted))
        sheet.frame(sheet.box, palette.accent, title, THIN if score.undecided else DOUBLE)
        sheet.paste(1, 1, top)
        sheet.paste(3, 1 + top.height, parting)
        sheet.lines(3, top.height + 1, lines, ENDING_WIDTH - 5)
        label = Span(tr("Look at the table") + " ", palette.ink)
        button = [Span(" l ", palette.accent, bold=True), label]
        box = Box(ENDING_WIDTH - width_of(button) - 2, sheet.height - 1, width_of(button), 1)
        sheet.fill(box, palette.button if self.hovered == keys.LOOK else palette.paper)
        sheet.spans(box.x, box.y, button)
        sheet.on_click(box, keys.LOOK)
        return sheet

    def _parting(self, most_rows: int) -> Canvas:
        """An opponent's last word, and what the win has earned."""
        talk, styles = self.feed.talk, self.player_styles
        is_shown = talk.latest and talk.latest.words and most_rows >= PORTRAIT_ROWS
        canvas = Canvas(ENDING_WIDTH - 5, PORTRAIT_ROWS if is_shown else 0, self.palette.paper)
        draw_speech(canvas, canvas.box, talk, styles)
        prize = styles.spans(self.feed.prize, self.palette.accent, bold=True)
        canvas.spans(PORTRAIT_WIDTH + 2, PORTRAIT_ROWS - 1, prize)
        return canvas

    def _standings(self, result: Result) -> list[Line]:
        palette, score = self.palette, self.feed.score
        lines: list[Line] = []
        # A first plain game has no tally to speak of.
        tallied = score.goal is not None or sum(score.totals) > 1
        room = ENDING_WIDTH - 9 - _NAME_WIDTH - 2 * _FIGURE_WIDTH
        if tallied:
            headings = (
                _figures(tr("Worth"), tr("Total")) if score.in_points else _figures("", tr("Wins"))
            )
            lines.append([Span(" " * (3 + _NAME_WIDTH + room) + headings, palette.muted)])
        for row in result.standings:
            won, level = row.seat == result.honoured, self.feed.info.players[row.seat].level
            name = [self.player_styles.tag(row.seat), Span(f" {level_words(level)}", palette.muted)]
            line = [Span(f"{row.place:<3}", palette.muted), *_padded(name, _NAME_WIDTH)]
            line += _padded(self._how_it_ended(row, won), room)
            if tallied:
                worth = row.worth if score.in_points else ""
                figures = _figures(f"+{row.gain}" if row.gain else worth, row.total)
                line.append(Span(figures, palette.accent if won else palette.ink, bold=won))
            lines.append(line)
        return lines

    def _cup_table(self, result: Result) -> list[Line]:
        """A bar for each: the points from before, and then this race's, as far as counted."""
        palette, styles = self.palette, self.player_styles
        scale = _BAR_WIDTH / max(1, *(row.total for row in result.standings))
        lines: list[Line] = []
        for row in result.standings:
            before, gain = row.total - row.gain, round(row.gain * self._counted)
            old, whole = round(before * scale), round((before + gain) * scale)
            colour, won = styles.colours[row.seat], row.seat == self.feed.view.winner
            bar = [Span("█" * old + "▒" * (whole - old), colour)]
            bar.append(Span(f" {before + gain}", palette.ink, bold=True))
            bar.append(Span(f" +{gain}", palette.accent))
            name = [
                Span(f"{row.place:<2}", palette.muted),
                *_padded([styles.tag(row.seat, 12)], 14),
            ]
            words = styles.spans(row.need) or self._how_it_ended(row, won)
            lines.append([*name, *_padded(bar, _BAR_WIDTH + 10), *words])
        return lines

    def _how_it_ended(self, row: Standing, won: bool) -> Line:
        if reaction := dict(self.feed.status.reactions).get(row.seat):
            return [Span(str(reaction_words(reaction)), self.palette.alarm, bold=True)]
        if won:
            return [Span("★ " + tr("won"), self.palette.accent, bold=True)]
        return self.player_styles.brief(listed(row.cards) or row.ending, chips=True)

    def _story(self) -> list[Line]:
        feed, styles = self.feed, self.player_styles
        assert feed.result
        story = story_lines(feed.result, feed.info, feed.history)
        margin = 2 + max((cell_len(str(label)) for label, _ in story), default=0)
        return [
            [Span(set_cell_size("" if row else str(label), margin), self.palette.muted), *line]
            for label, words in story
            for row, line in enumerate(wrap(styles.brief(words, False), ENDING_WIDTH - 5 - margin))
        ]


def _padded(spans: Line, width: int) -> Line:
    """Exactly so wide. Whole spans are dropped from the end, and an ellipsis says so."""
    kept = list(spans)
    while width_of(kept) >= width - 1:
        kept.pop()
    rest = "…" if len(kept) < len(spans) else ""
    return [*kept, Span(rest.ljust(width - width_of(kept)), spans[-1].ink)]


def _figures(*figures: object) -> str:
    return "".join(f"{figure:>{_FIGURE_WIDTH}}" for figure in figures)
