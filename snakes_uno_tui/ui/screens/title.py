"""The title screen."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import ClassVar, NamedTuple

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.content import Content
from textual.widgets import OptionList, Static

from snakes_uno_tui.bots.opponents import OPPONENTS
from snakes_uno_tui.engine.setup import Game, Setup
from snakes_uno_tui.storage.history import Summary, latest_to_continue
from snakes_uno_tui.text.language import UNNAMED, capital, tr
from snakes_uno_tui.text.rules import short_title
from snakes_uno_tui.ui.art.canvas import Canvas
from snakes_uno_tui.ui.art.logo import draw_title, logo_height
from snakes_uno_tui.ui.screens.base import Page
from snakes_uno_tui.ui.widgets.fields import KeyFooter, Menu
from snakes_uno_tui.ui.widgets.painted import Painted

_MENU_WIDTH, _MENU_HEIGHT = 44, 13


class Entry(NamedTuple):
    """One line of the title's menu. Its `detail`, up to 38 columns, is shown under the menu."""

    label: str
    detail: str
    open: Callable[[], object]
    # The first entry that is likely is chosen to begin with.
    likely: bool = False


def _top_margin(height: int) -> int:
    return max(0, (height - logo_height(height) - _MENU_HEIGHT) // 3)


class TitleArt(Painted):
    """The logo and scenery behind the menu."""

    def paint(self, canvas: Canvas) -> None:
        draw_title(canvas, self.app.look, _top_margin(canvas.height))


class TitleScreen(Page):
    """At most nine entries, which open on the likeliest next step."""

    # These have priority so that keys typed in one burst act in order.
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "step(-1)", show=False, priority=True),
        Binding("down,tab", "step(1)", tr("Choose"), key_display="↑↓", priority=True),
        Binding("enter,space", "open", tr("Go"), priority=True),
        Binding("p", "person", tr("Player"), priority=True),
        Binding("s", "settings", tr("Settings"), priority=True),
        Binding("question_mark", "help", tr("Rules"), priority=True),
        Binding("q", "app.quit", tr("Quit"), priority=True),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._person = self.app.settings.lone_player.name
        self._entries = self._list_entries()
        self._menu = Menu(f" {entry.label}" for entry in self._entries)
        self._detail = Static(markup=False, id="detail", classes="muted")

    def _list_entries(self) -> list[Entry]:
        go, game, progress = self.app.go, latest_to_continue(), self.app.people.now
        is_new = not (self.app.settings.tips_seen or game or progress.people)
        tour = Entry(tr("The tour"), tr("All beaten. Go back for the stars"), go.tour)
        if key := progress.next_for(self._person):
            number = list(OPPONENTS).index(key) + 1
            detail = tr("Stage {n} of {all}: win to meet the next", n=number, all=len(OPPONENTS))
            tour = Entry(
                tr("The tour: meet {name}", name=OPPONENTS[key].name), detail, go.tour, True
            )
        together = {tr("Host a table"): go.host, tr("Join a table"): go.join}
        quick = {
            tr("Quick game"): partial(go.quick, Game.SNAKES),
            tr("Quick Uno"): partial(go.quick, Game.UNO),
        }
        entries = [
            tour,
            self._group(
                tr("Quick game or Quick Uno…"), tr("One game, against bots that suit you"), quick
            )._replace(likely=True),
            Entry(tr("New game"), tr("Choose the game, players and length"), go.set_up),
            self._group(tr("Host or join…"), tr("Everyone plays from their own device"), together),
            Entry(tr("Watch bots"), tr("Four rivals race, and say why"), go.set_up_watching),
            Entry(tr("The day's puzzle"), tr("Find the win, or try a graded one"), go.puzzles),
            Entry(tr("History"), tr("Past games, and the family's league"), go.history),
        ]
        lesson = Entry(tr("Learn to play"), tr("New here? It takes three minutes"), go.lesson, True)
        entries.insert(0 if is_new else len(entries), lesson)
        if game:
            entries.insert(
                0, Entry(tr("Continue"), _describe(game), partial(self._resume, game), True)
            )
        return entries

    def _group(self, label: str, detail: str, ways: Mapping[str, Callable[[], object]]) -> Entry:
        def offer() -> None:
            from snakes_uno_tui.ui.screens.menu import ask

            ask(self.app, label.rstrip("…"), {**ways, tr("Back"): None})

        return Entry(label, detail, offer)

    def compose(self) -> ComposeResult:
        with TitleArt(), Vertical(id="menu") as menu:
            if self._person != UNNAMED:
                menu.border_title = Content(tr("Playing as {person}", person=self._person))
            yield self._menu
            yield self._detail
        yield KeyFooter()

    def on_mount(self) -> None:
        self._place_menu(*self.app.size)
        self._point_at([entry.likely for entry in self._entries].index(True))

    def on_resize(self, event: events.Resize) -> None:
        self._place_menu(*event.size)

    def on_option_list_option_highlighted(self) -> None:
        # Home, End and the page keys are the list's own.
        self._point_at(self._row)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if self.is_on_top:
            self._entries[event.option_index].open()

    def action_step(self, by: int) -> None:
        self._point_at((self._row + by) % len(self._entries))

    def action_open(self) -> None:
        self._entries[self._row].open()

    def action_person(self) -> None:
        from snakes_uno_tui.ui.screens.person import ask_who_plays

        ask_who_plays(self.app, self.app.go.title)

    def action_settings(self) -> None:
        self.app.go.settings()

    def action_help(self) -> None:
        from snakes_uno_tui.ui.screens.help import HelpDialog

        self.app.push_screen(HelpDialog([Setup(game=game) for game in Game]))

    @property
    def _row(self) -> int:
        return self._menu.highlighted or 0

    def _point_at(self, row: int) -> None:
        self._menu.highlighted = row
        self._detail.update(self._entries[row].detail, layout=False)

    def _resume(self, game: Summary | Path) -> None:
        self.app.go.resume(game if isinstance(game, Path) else game.path)
        if self.is_on_top:
            self.app.go.title()  # The game would not open, so it is offered no more.

    def _place_menu(self, width: int, height: int) -> None:
        top = _top_margin(height - 1) + logo_height(height - 1)
        styles = self.query_one("#menu").styles
        styles.width, styles.offset = _MENU_WIDTH, ((width - _MENU_WIDTH) // 2, top)


def _describe(game: Summary | Path) -> str:
    if isinstance(game, Path):
        return tr("Reopen the table that you hosted")
    kind = capital(short_title(game.game))
    if game.stage or game.score:
        kind = tr("Tour") if game.stage else tr("{game} match", game=kind)
    return f"{kind}: {game.players_and_totals}"
