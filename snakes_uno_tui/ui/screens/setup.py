"""The set-up screen: the game, who sits where, the board and the house rules."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.widgets import Footer, Static

from snakes_uno_tui.bots.roster import BOT_NAMES
from snakes_uno_tui.engine.setup import MIN_SEATS, Game, Rule
from snakes_uno_tui.match.plan import TOKENS, Plan, fresh_seed
from snakes_uno_tui.text.errors import explain
from snakes_uno_tui.text.printable import printable
from snakes_uno_tui.ui.art.player_styles import PlayerStyles
from snakes_uno_tui.ui.art.text import clip
from snakes_uno_tui.ui.choices import Choices
from snakes_uno_tui.ui.screens.ask import AskDialog, as_fault_line
from snakes_uno_tui.ui.screens.base import Page
from snakes_uno_tui.ui.screens.menu import MenuDialog
from snakes_uno_tui.ui.widgets.board_picture import BoardPicture
from snakes_uno_tui.ui.widgets.fields import Field, Form

_OPTIONS = {
    "open_hands": ("Open hands", "No curtain; for small children"),
    "preview": ("Landing preview", "Shows where your cards would land"),
    "reminder": ("Direction reminder", "Off: remember the flips yourself"),
}


class SetupScreen(Page):
    CSS_PATH = "setup.tcss"
    AUTO_FOCUS = "#start"
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (104, "-wide")]  # noqa: RUF012
    VERTICAL_BREAKPOINTS = [(0, "-short"), (39, "-tall")]  # noqa: RUF012
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "leave", "Back", id="leave")]

    def __init__(self, like: Plan | None = None) -> None:
        super().__init__()
        self.choices = Choices(self.app.settings.last_setup, like)

    def compose(self) -> ComposeResult:
        with Form(id="sheet"):
            with Horizontal(id="games"):
                yield Static("New game", classes="heading")
                for game in Game:
                    yield Field(f"game({game.value!r})", id=game.value)
            with Horizontal(id="columns"):
                with Vertical(id="seats") as seats:
                    seats.border_title = "Players"
                    yield from self._seat_rows()
                    yield BoardPicture()
                with Vertical(id="options") as options:
                    options.border_title = "Rules"
                    yield from self._option_rows()
            yield Static(markup=False, id="fault")
            with Horizontal(classes="buttons"):
                yield Field("start", id="start")
                yield Field("leave", "Back", id="back")
        yield Footer()

    def _seat_rows(self) -> ComposeResult:
        yield Static("Token Name             Played by", classes="muted")
        for seat in range(len(TOKENS)):
            with Horizontal(id=f"seat{seat}", classes="seat"):
                for part in ("token", "name", "sitter", "remove"):
                    yield Field(f"{part}({seat})", "×", classes=part)
        yield Field("add", "+ Add a player", id="add")

    def _option_rows(self) -> ComposeResult:
        yield Field("board", id="board", classes="snakes")
        switches = {rule.value: (rule.summary, rule.game.value) for rule in Rule}
        switches |= {name: (text, "snakes") for name, (_, text) in _OPTIONS.items()}
        for name, (explanation, game) in switches.items():
            classes = "" if name == "open_hands" else game
            yield Field(f"switch({name!r})", id=name, classes=f"line {classes}")
            yield Static(explanation, classes=f"muted explanation {classes}")

    def on_mount(self) -> None:
        self._show()

    def action_game(self, game: str) -> None:
        self._try(partial(self.choices.choose_game, Game(game)))

    def action_token(self, seat: int) -> None:
        self._try_on_seat(self.choices.next_token, seat)

    def action_sitter(self, seat: int) -> None:
        def choose(sitter: str | None) -> None:
            if sitter:
                bot = sitter if sitter in BOT_NAMES else None
                self._try_on_seat(partial(self.choices.choose_player, bot=bot), seat)

        sitters = {"person": "A person", **{bot: f"The {bot} bot" for bot in BOT_NAMES}}
        self.app.push_screen(MenuDialog("Who plays this seat?", sitters), choose)

    def action_remove(self, seat: int) -> None:
        self._try_on_seat(self.choices.remove_seat, seat)

    def action_add(self) -> None:
        self._try(self.choices.add_seat)

    def action_name(self, seat: int) -> None:
        for player in self.choices.now.players[seat : seat + 1]:
            dialog = AskDialog("What is the name?", player.name, partial(self.choices.rename, seat))
            self.app.push_screen(dialog, lambda _: self._show())

    def action_switch(self, name: str) -> None:
        if name == "preview":
            self._try(partial(self.app.change_settings, preview=not self._is_on(name)))
        elif name in _OPTIONS:
            self._try(partial(self.choices.change, **{name: not self._is_on(name)}))
        else:
            self._try(partial(self.choices.switch_rule, Rule(name)))

    def action_board(self) -> None:
        from snakes_uno_tui.ui.screens.board_picker import BoardPicker

        def choose(board: str | None) -> None:
            self._try(partial(self.choices.change, board=board or self.choices.now.board))

        self.app.push_screen(BoardPicker(self.choices.now.board), choose)

    def action_start(self) -> None:
        def start() -> None:
            plan = self.choices.plan(fresh_seed())
            if plan.people:
                self.app.change_settings(last_setup=self.choices.now)
            self.app.go.start(plan)

        self._try(start)

    def action_leave(self) -> None:
        self.app.go.title()

    def _is_on(self, name: str) -> bool:
        if name in _OPTIONS:
            return bool(getattr(self.app.settings if name == "preview" else self.choices.now, name))
        return name in self.choices.now.rules

    def _try_on_seat(self, change: Callable[[int], None], seat: int) -> None:
        if seat < len(self.choices.now.players):
            self._try(partial(change, seat))

    def _try(self, change: Callable[[], None]) -> None:
        try:
            change()
        except ValueError as error:
            self._show(as_fault_line(explain(error)))
        else:
            self._show()

    def _show(self, fault: str = "") -> None:
        now = self.choices.now
        self.query_one("#fault", Static).update(fault)
        for game in Game:
            mark = "●" if game is now.game else " "
            self.query_one(f"#{game}", Field).show(f"({mark}) {game.facts.title}")
            self.query(f".{game}").set(display=game is now.game)
        labels = {name: label for name, (label, _) in _OPTIONS.items()}
        for name, label in (
            labels | {rule.value: rule.replace("-", " ").capitalize() for rule in Rule}
        ).items():
            self.query_one(f"#{name}", Field).show_switch(label, self._is_on(name))
        self.query_one("#board", Field).show(
            f"Board: {clip(printable(Path(now.board).name), 26)} …"
        )
        watching = all(player.bot for player in now.players)
        self.query_one("#start", Field).show("Watch" if watching else "Start")
        self.query_one("#add").display = len(now.players) < now.game.facts.max_seats
        self.query_one(BoardPicture).show(now.board)
        self.set_class(now.game is Game.SNAKES, "-on-board")
        self._show_seats()
        if self.focused not in self.focus_chain:
            self.query_one("#start").focus()

    def _show_seats(self) -> None:
        players = self.choices.now.players
        player_styles = PlayerStyles(players, self.app.look)
        for seat, row in enumerate(self.query(".seat")):
            row.display = seat < len(players)
            if row.display:
                token = player_styles.token(seat)._replace(text=" ● ")
                row.query_one(".token", Field).show(token.text, token.style)
                row.query_one(".name", Field).show(clip(players[seat].name, 14))
                bot = players[seat].bot
                row.query_one(".sitter", Field).show(f"{bot} bot" if bot else "a person")
                row.query_one(".remove").display = len(players) > MIN_SEATS
