"""The title screen."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import ClassVar, NamedTuple

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.widgets import OptionList, Static

from snakes_uno_tui.engine.setup import Game, Setup
from snakes_uno_tui.match.plan import Plan, fresh_seed
from snakes_uno_tui.match.seating import default_players, is_default_name
from snakes_uno_tui.storage.history import Summary, latest_to_continue
from snakes_uno_tui.ui.art.canvas import Canvas
from snakes_uno_tui.ui.art.logo import draw_title, logo_height
from snakes_uno_tui.ui.screens.base import Page
from snakes_uno_tui.ui.widgets.fields import KeyFooter, Menu
from snakes_uno_tui.ui.widgets.painted import Painted

_MENU_WIDTH, _MENU_HEIGHT = 44, 11


class Entry(NamedTuple):
    """One line of the title's menu. Its `detail`, up to 38 columns, is shown under the menu."""

    label: str
    detail: str
    open: Callable[[], object]


def _top_margin(height: int) -> int:
    return max(0, (height - logo_height(height) - _MENU_HEIGHT) // 3)


class TitleArt(Painted):
    """The logo and scenery behind the menu."""

    def paint(self, canvas: Canvas) -> None:
        draw_title(canvas, self.app.look, _top_margin(canvas.height))


class TitleScreen(Page):
    """A menu in two columns: the ways to play, and everything else."""

    # These have priority so that keys typed in one burst act in order.
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "previous", show=False, priority=True, id="title.previous"),
        Binding("down,tab", "next", "Choose", key_display="←↑↓→", priority=True, id="title.next"),
        Binding("left,right", "other_column", show=False, priority=True, id="title.column"),
        Binding("enter,space", "open", "Go", key_display="enter", priority=True, id="title.open"),
        Binding("question_mark", "help", "How to play", priority=True, id="title.help"),
        Binding("q", "app.quit", "Quit", priority=True, id="title.quit"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._unfinished = latest_to_continue()
        self._columns = (self._ways_to_play(), self._other_entries())
        self._menus = [Menu(f" {entry.label}" for entry in column) for column in self._columns]
        self._detail = Static(markup=False, id="detail", classes="muted")
        self._column = 0

    def _ways_to_play(self) -> list[Entry]:
        entries = [
            Entry(
                "Quick game",
                "Snakes Uno Ladders against three bots",
                partial(self._quick, Game.SNAKES),
            ),
            Entry("Quick Uno", "Classic Uno against three bots", partial(self._quick, Game.UNO)),
            Entry("New game", "Choose players, rules and a match", self.app.go.set_up),
            Entry("Host a table", "Everyone plays from their own device", self.app.go.host),
            Entry("Join a table", "Play at a table on another machine", self.app.go.join),
            Entry(
                "Watch bots", "Choose a game and its bots; sit back", self.app.go.set_up_watching
            ),
        ]
        if game := self._unfinished:
            entries.insert(0, Entry("Continue", _describe(game), partial(self._resume, game)))
        return entries

    def _other_entries(self) -> list[Entry]:
        return [
            Entry("Learn to play", "A first game, in three minutes", self.app.go.lesson),
            Entry("Puzzles", "One a day, and more of every grade", self.app.go.puzzles),
            Entry("How to play", "The rules of both games", self.action_help),
            Entry("History", "Resume, replay or review a game", self.app.go.history),
            Entry("Settings", "Theme, speed, motion and bell", self.app.go.settings),
            Entry("Quit", "Back to the terminal", self.app.exit),
        ]

    def compose(self) -> ComposeResult:
        with TitleArt(), Vertical(id="menu") as menu:
            if not (self.app.settings.tips_seen or self._unfinished):
                menu.border_title = "New here? Try Learn to play"
            yield Horizontal(*self._menus)
            yield self._detail
        yield KeyFooter()

    def on_mount(self) -> None:
        self._place_menu(*self.app.size)
        self._point_at(0, 0)

    def on_resize(self, event: events.Resize) -> None:
        self._place_menu(*event.size)

    def on_option_list_option_highlighted(self) -> None:
        # Home, End and the page keys are the list's own.
        self._show_detail()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if self.is_on_top:
            self._point_at(int(event.option_list is self._menus[1]), event.option_index)
            self.action_open()

    def action_previous(self) -> None:
        self._step(-1)

    def action_next(self) -> None:
        self._step(1)

    def action_other_column(self) -> None:
        other = 1 - self._column
        self._point_at(other, min(self._row, len(self._columns[other]) - 1))

    def action_open(self) -> None:
        self._columns[self._column][self._row].open()

    def action_help(self) -> None:
        from snakes_uno_tui.ui.screens.help import HelpDialog

        self.app.push_screen(HelpDialog([Setup(game=game) for game in Game]))

    @property
    def _row(self) -> int:
        return self._menus[self._column].highlighted or 0

    def _step(self, by: int) -> None:
        """Down from the foot of one column leads to the head of the other."""
        places = [(n, row) for n, column in enumerate(self._columns) for row in range(len(column))]
        self._point_at(*places[(places.index((self._column, self._row)) + by) % len(places)])

    def _point_at(self, column: int, row: int) -> None:
        self._column = column
        self._menus[column].highlighted, self._menus[1 - column].highlighted = row, None
        self.set_focus(self._menus[column])
        self._show_detail()

    def _show_detail(self) -> None:
        self._detail.update(self._columns[self._column][self._row].detail, layout=False)

    def _resume(self, game: Summary | Path) -> None:
        self.app.go.resume(game if isinstance(game, Path) else game.path)
        if self.is_on_top:
            self.app.go.title()  # The game would not open, so it is offered no more.

    def _quick(self, game: Game) -> None:
        last = self.app.settings.last_setup
        people = [player for player in last.players if not player.bot] if last else []
        named = [person for person in people[:1] if not is_default_name(person.name)]
        players = default_players(people=1 - len(named), bots=3, seated=named)
        setup = Setup(game=game, seats=len(players))
        self.app.go.start(Plan(setup=setup, players=players, seed=fresh_seed()))

    def _place_menu(self, width: int, height: int) -> None:
        top = _top_margin(height - 1) + logo_height(height - 1)
        styles = self.query_one("#menu").styles
        styles.width, styles.offset = _MENU_WIDTH, ((width - _MENU_WIDTH) // 2, top)


def _describe(game: Summary | Path) -> str:
    if isinstance(game, Path):
        return "Reopen the table that you hosted"
    kind = f"{game.game} match" if game.score else str(game.game)
    return f"{kind.capitalize()}: {game.players_and_totals}"
