"""The title screen."""

from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Footer, OptionList
from textual.widgets.option_list import Option

from snakes_uno_tui.engine.setup import Game, Setup
from snakes_uno_tui.match.plan import Plan, Player, fresh_seed
from snakes_uno_tui.match.seating import default_players, is_default_name
from snakes_uno_tui.storage.history import latest_unfinished
from snakes_uno_tui.ui.art.canvas import Canvas
from snakes_uno_tui.ui.art.logo import draw_title, logo_height
from snakes_uno_tui.ui.art.text import clip
from snakes_uno_tui.ui.screens.base import Page
from snakes_uno_tui.ui.widgets.fields import Menu
from snakes_uno_tui.ui.widgets.painted import Painted

_MENU_WIDTH, _MENU_HEIGHT = 44, 11
_ENTRIES = {
    "quick('snakes')": ("Quick game", "you against three bots"),
    "quick('uno')": ("Quick Uno", "the classic, no board"),
    "new_game": ("New game", "players, board, rules"),
    "watch": ("Watch bots", "sit back"),
    "history": ("History", "resume and replay"),
    "lesson": ("Learn to play", "in three minutes"),
    "help": ("How to play", ""),
    "settings": ("Settings", ""),
    "app.quit": ("Quit", ""),
}


def _top_margin(height: int) -> int:
    return max(0, (height - logo_height(height) - _MENU_HEIGHT) // 3)


class TitleArt(Painted):
    def paint(self, canvas: Canvas) -> None:
        draw_title(canvas, self.app.look, _top_margin(canvas.height))


class TitleScreen(Page):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("question_mark", "help", "How to play", id="help"),
        Binding("q", "app.quit", "Quit", id="app.quit"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._unfinished = latest_unfinished()

    def compose(self) -> ComposeResult:
        entries = _ENTRIES
        if not self.app.settings.tips_seen:
            entries = {**entries, "lesson": ("Learn to play", "◀ new here? 3 minutes")}
        if game := self._unfinished:
            detail = f"{game.game}: {', '.join(game.names)}"
            entries = {"resume": ("Continue", clip(detail, _MENU_WIDTH - 20)), **entries}
        with TitleArt():
            yield Menu(
                Option(f" {label:<14}{detail}", id=action)
                for action, (label, detail) in entries.items()
            )
        yield Footer()

    def on_mount(self) -> None:
        self._place_menu(*self.app.size)

    def on_resize(self, event: events.Resize) -> None:
        self._place_menu(*event.size)

    async def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        await self.app.run_action(str(event.option_id), self)

    def action_resume(self) -> None:
        if self._unfinished:
            self.app.go.resume(self._unfinished.path)
            if self.is_on_top:
                self.app.go.title()  # The game would not open, so it is offered no more.

    def action_quick(self, game: str) -> None:
        last = self.app.settings.last_setup
        people = [player for player in last.players if not player.bot] if last else []
        named = [person for person in people[:1] if not is_default_name(person.name)]
        self._start(Game(game), default_players(people=1 - len(named), bots=3, seated=named))

    def action_watch(self) -> None:
        self._start(Game.SNAKES, default_players(people=0, bots=4))

    def action_new_game(self) -> None:
        self.app.go.set_up()

    def action_lesson(self) -> None:
        self.app.go.lesson()

    def action_history(self) -> None:
        self.app.go.history()

    def action_settings(self) -> None:
        self.app.go.settings()

    def action_help(self) -> None:
        from snakes_uno_tui.ui.screens.help import HelpDialog

        self.app.push_screen(HelpDialog([Setup(game=game) for game in Game]))

    def _start(self, game: Game, players: tuple[Player, ...]) -> None:
        setup = Setup(game=game, seats=len(players))
        self.app.go.start(Plan(setup=setup, players=players, seed=fresh_seed()))

    def _place_menu(self, width: int, height: int) -> None:
        top = _top_margin(height - 1) + logo_height(height - 1)
        styles = self.query_one(Menu).styles
        styles.width, styles.offset = _MENU_WIDTH, ((width - _MENU_WIDTH) // 2, top)
