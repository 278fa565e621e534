"""The set-up screen: the game, who sits where, the length of a match, the board and the rules."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import ClassVar, Literal, ParamSpec

from rich.cells import set_cell_size
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.widgets import Static

from snakes_uno_tui.boards.catalogue import board_choice
from snakes_uno_tui.boards.play_time import SPANS, in_words, span_words
from snakes_uno_tui.bots.opponents import OPPONENTS
from snakes_uno_tui.bots.roster import BOT_NAMES, bot_label
from snakes_uno_tui.engine.setup import MIN_SEATS, Game
from snakes_uno_tui.match.plan import TOKENS, Plan, fresh_seed
from snakes_uno_tui.match.seating import default_players
from snakes_uno_tui.storage.settings import LastSetup
from snakes_uno_tui.text.board_names import board_label
from snakes_uno_tui.text.language import Reader, capital, listed, shown_name, tr
from snakes_uno_tui.text.results import bot_words
from snakes_uno_tui.text.rules import game_title
from snakes_uno_tui.ui.art.player_styles import PlayerStyles
from snakes_uno_tui.ui.art.text import clip
from snakes_uno_tui.ui.choices import PRESETS, USUAL_GOALS, Choices, length_of, read_goal
from snakes_uno_tui.ui.screens.ask import AskDialog
from snakes_uno_tui.ui.screens.base import Page
from snakes_uno_tui.ui.screens.house_rules import HouseRulesDialog
from snakes_uno_tui.ui.screens.menu import MenuDialog
from snakes_uno_tui.ui.widgets.board_picture import BoardPicture
from snakes_uno_tui.ui.widgets.fields import FaultLine, Form, KeyFooter, PushButton, Switch

P = ParamSpec("P")
Change = Callable[[], object]


class SetupScreen(Page):
    """Shows the `Choices` for a new game. Each field changes one, or says why it cannot."""

    CSS_PATH = "setup.tcss"
    HEADING = tr("New game")
    ABOUT_OPEN_HANDS = tr("No curtain; for small children")
    AUTO_FOCUS = "#start"
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (104, "-wide")]  # noqa: RUF012
    VERTICAL_BREAKPOINTS = [(0, "-short"), (39, "-tall")]  # noqa: RUF012
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "leave", tr("Back"))]

    def __init__(self, like: Plan | None = None) -> None:
        super().__init__()
        settings = self.app.settings
        first = LastSetup(players=default_players(0, 3, [settings.lone_player]))
        self.choices = Choices(settings.last_setup or first, like)

    def compose(self) -> ComposeResult:
        with Form(id="sheet"):
            with Horizontal(id="games"):
                yield Static(self.HEADING, classes="heading")
                for game in Game:
                    yield PushButton("", self._trying(self.choices.choose_game, game), id=game)
            with Horizontal(id="columns"):
                with Vertical(id="seats") as seats:
                    seats.border_title = tr("Players")
                    yield from self.seat_rows()
                    yield BoardPicture()
                with Vertical(id="options") as options:
                    options.border_title = tr("Rules")
                    yield from self._option_rows()
            with Horizontal(id="time"):
                for name, minutes in SPANS.items():
                    yield PushButton("", self._trying(self.choices.choose_span, minutes), id=name)
            yield Static(id="estimate", markup=False, classes="heading")
            yield FaultLine()
            with Horizontal(classes="buttons"):
                yield PushButton("", self._trying(self.start), id="start")
                yield PushButton(tr("Back"), self.action_leave)
        yield KeyFooter()

    def seat_rows(self) -> ComposeResult:
        parts = {
            "token": self.choices.next_token,
            "name": self._ask_name,
            "played-by": self._ask_who_plays,
            "remove": self.choices.remove_seat,
        }
        yield Static(f"{' ' * 7}{set_cell_size(tr('Name'), 12)}{tr('Played by')}", classes="muted")
        for seat in range(len(TOKENS)):
            with Horizontal(classes="seat"):
                for part, change in parts.items():
                    yield PushButton("×", self._trying(self._if_seated, change, seat), classes=part)
        yield PushButton("+ " + tr("Add a player"), self._trying(self.choices.add_seat), id="add")

    def _option_rows(self) -> ComposeResult:
        yield PushButton("", self._ask_length, id="length", classes="chooser")
        yield PushButton("", self._ask_board, id="board", classes="chooser with-board")
        with Vertical(id="presets"):
            for preset in PRESETS:
                choose = self._trying(self.choices.choose_preset, preset)
                yield PushButton("", choose, classes="line preset")
        yield PushButton("", self._ask_rules, id="rules", classes="chooser")
        yield Static(id="in-force", classes="muted")
        yield self._switch(tr("Open hands"), "open_hands")
        yield Static(self.ABOUT_OPEN_HANDS, classes="explanation for-people")
        with Vertical(classes="with-board"):
            yield Switch(tr("Landing preview"), self._trying(self._switch_preview), id="preview")
            yield Static(tr("Shows where cards would land"), classes="explanation for-people")
            yield self._switch(tr("Direction reminder"), "reminder")
            yield Static(tr("Off: remember the flips yourself"), classes="explanation")

    def _switch(self, label: str, option: Literal["open_hands", "reminder"]) -> Switch:
        return Switch(label, self._trying(self.choices.switch, option), id=option)

    def on_mount(self) -> None:
        self._show()

    def start(self) -> None:
        plan = self.choices.plan(fresh_seed())
        remembered = "last_setup" if plan.people else "last_watched"
        self.app.change_settings(**{remembered: self.choices.now})
        self.app.go.start(plan)

    def _switch_preview(self) -> None:
        self.app.change_settings(preview=not self.app.settings.preview)

    def _ask_name(self, seat: int) -> None:
        name = self.choices.now.players[seat].name
        self._ask(AskDialog(tr("What is the name?"), name, partial(self.choices.rename, seat)))

    def _ask_who_plays(self, seat: int) -> None:
        choose = partial(self.choices.choose_player, seat)
        answers: dict[Change, str] = {partial(choose, None): tr("A person")}
        answers |= {partial(choose, bot): bot_label(bot) for bot in BOT_NAMES}
        self._offer(tr("Who plays this seat?"), answers)

    def _ask_length(self) -> None:
        other = {"wins": tr("Another number of wins…")}
        if self.choices.now.game.facts.has_points:
            other["points"] = tr("Another number of points…")
        else:
            other = {"races": tr("Another number of races…")} | other
        answers: dict[Change, str] = {partial(self.choices.choose_goal, None): tr("One game")}
        for kind, label in other.items():
            for goal in USUAL_GOALS:
                if goal.kind == kind:
                    answers[partial(self.choices.choose_goal, goal)] = capital(length_of(goal))
            answers[partial(self._ask_target, kind)] = label
        self._offer(tr("One game, or a match?"), answers)

    def _ask_target(self, kind: str) -> None:
        def choose(text: str) -> None:
            self.choices.choose_goal(read_goal(kind, text))

        self._ask(AskDialog(tr("How many?"), "", choose))

    def _ask_board(self) -> None:
        from snakes_uno_tui.ui.screens.board_picker import BoardPicker

        def choose(board: str | None) -> None:
            self._try(partial(self.choices.choose_board, board) if board else None)
            if board:
                self.button("start").focus()
                for notice in board_choice(board).notices:
                    self.app.tell(tr("About this board: {notice}.", notice=notice))

        self.app.open_dialog(BoardPicker(self.choices.now.board), choose)

    def _ask_rules(self) -> None:
        self._ask(HouseRulesDialog(self.choices))

    def _ask(self, dialog: AskDialog[None] | HouseRulesDialog) -> None:
        """Open a dialog that makes its own change."""
        self.app.open_dialog(dialog, lambda _: self._try(None))

    def _offer(self, question: str, answers: dict[Change, str]) -> None:
        self.app.open_dialog(MenuDialog(question, answers), self._try)

    def _if_seated(self, change: Callable[[int], None], seat: int) -> None:
        # A second click can reach a row that the first has just removed.
        if seat < len(self.choices.now.players):
            change(seat)

    def _trying(self, change: Callable[P, object], *args: P.args, **kwargs: P.kwargs) -> Change:
        return partial(self._try, partial(change, *args, **kwargs))

    def _try(self, change: Change | None) -> None:
        with self.query_one(FaultLine).catching():
            if change:
                change()
        self._show()

    def _show(self) -> None:
        now = self.choices.now
        self.set_class(now.game.facts.has_board, "-on-board")
        for game in Game:
            self.button(game).show_choice(str(game_title(game)), game is now.game)
        watching = all(one.bot for one in now.players)
        self.button("start").show(tr("Watch") if watching else tr("Start"))
        self.query("#open_hands, #preview, .for-people").set(display=not watching)
        self.show_seats()
        self._show_options()
        self._show_time()
        if self.focused not in self.focus_chain:
            self.button("start").focus()

    def show_seats(self) -> None:
        players = self.choices.now.players
        player_styles = PlayerStyles(players, self.app.look)
        self.button("add").display = len(players) < self.choices.now.game.facts.max_seats
        for seat, row in enumerate(self.query(".seat")):
            row.display = seat < len(players)
            if row.display:
                token, name, played_by, remove = row.query(PushButton)
                token.show(" ● ", player_styles.token(seat).style)
                name.show(clip(shown_name(players[seat].name), 9))
                played_by.show(_played_by(players[seat].bot))
                remove.display = len(players) > MIN_SEATS

    def _show_options(self) -> None:
        now = self.choices.now
        self.button("length").show(tr("Length: {length} …", length=length_of(now.goal)))
        self.button("board").show(
            tr("Board: {board} …", board=clip(board_choice(now.board).title, 26))
        )
        if own := self.choices.unlisted_board:
            self.query_one(BoardPicture).show_board(own)
        else:
            self.query_one(BoardPicture).show(now.board)
        buttons = self.query(".preset").results(PushButton)
        for preset, button in zip(PRESETS, buttons, strict=True):
            button.display = preset.game is now.game
            button.show_choice(preset.label, self.choices.follows(preset))
        some = tr("House rules: {n} chosen …", n=len(now.rules))
        self.button("rules").show(some if now.rules else tr("House rules: none chosen …"))
        self.query_one("#in-force", Static).update(", ".join(sorted(now.rules)))
        self.query_one("#open_hands", Switch).value = now.open_hands
        self.query_one("#reminder", Switch).value = now.reminder
        self.query_one("#preview", Switch).value = self.app.settings.preview

    def _show_time(self) -> None:
        for name, minutes in SPANS.items():
            self.button(name).show_choice(
                tr("{span} {n} min", span=span_words(name), n=minutes), minutes == self.choices.span
            )
        estimate = ""
        with suppress(ValueError):  # Start says what is wrong with the board.
            estimate = capital(str(in_words(self.choices.minutes())))
            if expected := self.choices.expected:
                estimate = tr("{time} for {n}", time=estimate, n=len(expected))
        if self.choices.span:
            now = self.choices.now
            board = board_label(now.board) if now.game.facts.has_board else ""
            estimate += f": {Reader().text(listed([length_of(now.goal), board], ', '))}"
        line, fault = self.query_one("#estimate", Static), self.query_one(FaultLine)
        line.update(estimate)
        fault.display = bool(str(fault.content))
        line.display = not fault.display

    def button(self, id: str) -> PushButton:
        return self.query_one(f"#{id}", PushButton)


def _played_by(bot: str | None) -> str:
    if bot in OPPONENTS:
        return OPPONENTS[bot].name
    return str(bot_words(bot)) if bot else tr("a person")
