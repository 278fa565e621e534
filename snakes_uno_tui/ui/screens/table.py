"""The table, as play, watching and replay all lay it out."""

from collections.abc import Mapping
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.worker import WorkType

from snakes_uno_tui.engine.setup import Game
from snakes_uno_tui.match.playthrough import Playthrough
from snakes_uno_tui.ui import routes
from snakes_uno_tui.ui.screens.base import Page
from snakes_uno_tui.ui.table.layout import Layout
from snakes_uno_tui.ui.table.news import ControlsShown, LinkAskedFor, LogScrolled, MessageShown
from snakes_uno_tui.ui.table.pace import SPEEDS
from snakes_uno_tui.ui.table.playback import Playback
from snakes_uno_tui.ui.widgets.board import BoardView
from snakes_uno_tui.ui.widgets.controls import Controls
from snakes_uno_tui.ui.widgets.discard import Discard
from snakes_uno_tui.ui.widgets.hand import Hand
from snakes_uno_tui.ui.widgets.key_bar import KeyBar
from snakes_uno_tui.ui.widgets.lines import Banner, Message
from snakes_uno_tui.ui.widgets.note import Note
from snakes_uno_tui.ui.widgets.players import Players, Ring
from snakes_uno_tui.ui.widgets.question import QuestionPanel
from snakes_uno_tui.ui.widgets.result import Result
from snakes_uno_tui.ui.widgets.subscriber import Subscriber
from snakes_uno_tui.ui.widgets.turn_log import TurnLog


def key(
    keys: str, action: str, meaning: str = "", shown_as: str | None = None, game: Game | None = None
) -> Binding:
    """A binding that acts in the order of typing.

    With a `meaning`, the help lists it: for one `game`, or for both.
    """
    group = Binding.Group(game.value) if game else None
    return Binding(
        keys, action, key_display=shown_as, tooltip=meaning, priority=True, show=False, group=group
    )


class TableScreen(Page):
    AUTO_FOCUS = ""
    BINDINGS: ClassVar[list[BindingType]] = [
        key(
            "l", "look(1)", "Look at the next snake or ladder (L: the one before)", game=Game.SNAKES
        ),
        key("L", "look(-1)"),
        key("pageup", "scroll_log(-5)", "Scroll the turn log", "pgup pgdn"),
        key("pagedown", "scroll_log(5)"),
        key("left_square_bracket", "page_hand(-1)", "Scroll a long hand", "[ ]"),
        key("right_square_bracket", "page_hand(1)"),
        key("question_mark,f1", "help", "This help", "?"),
        key("m,q", "menu", "The menu", "m"),
        key("ctrl+c", "app.quit", "Quit at once"),
    ]
    MENU: ClassVar[Mapping[str, str]] = {
        "": "Back to the game",
        "help": "Rules and keys",
        "settings": "Settings",
        "new_game": "New game",
        "title": "Title screen",
        "app.quit": "Quit",
    }

    def __init__(self, playthrough: Playthrough) -> None:
        super().__init__()
        self.playthrough = playthrough
        self.playback = Playback(playthrough)
        self.feed, self.pace = self.playback.feed, self.playback.pace
        self._speed_setting = self.app.settings.speed
        self.speed: str = self._speed_setting

    def compose(self) -> ComposeResult:
        feed, on_board = self.feed, self.playthrough.plan.setup.game is Game.SNAKES
        yield Banner(feed)
        with Horizontal(id="middle"):
            yield BoardView(feed) if on_board else Ring(feed)
            with Vertical(id="side"):
                if on_board:
                    yield Players(feed)
                    yield Discard(feed)
                yield Result(feed)
                yield QuestionPanel(feed)
                yield Note(feed)
                yield TurnLog(feed)
        yield Message(feed)
        with Horizontal(id="bottom"):
            yield Hand(feed)
            yield Controls(feed)
        keys = KeyBar()
        feed.subscribe([ControlsShown], lambda offer: keys.show(offer.keys))
        yield keys

    def on_mount(self) -> None:
        self.app.settings_changed.subscribe(self, lambda _: self.follow_settings())
        self.follow_settings()
        self._share_out(*self.app.size)

    def on_resize(self, event: events.Resize) -> None:
        self._share_out(*event.size)

    def on_screen_suspend(self) -> None:
        self.pace.hold()

    def on_screen_resume(self) -> None:
        if self.is_on_top:
            self.pace.release()

    def follow_settings(self) -> None:
        if self._speed_setting != self.app.settings.speed:
            self.speed = self._speed_setting = self.app.settings.speed
        self.pace.speed, self.pace.motion = SPEEDS[self.speed], self.app.motion

    def direct(self, work: WorkType[None], group: str = "game") -> None:
        """Run `work` for as long as this screen lives, in place of any other in its group."""
        self.run_worker(work, group=group, exclusive=True)

    def action_look(self, by: int) -> None:
        self.feed.publish(LinkAskedFor(by))

    def action_scroll_log(self, by: int) -> None:
        self.feed.publish(LogScrolled(by))

    def action_page_hand(self, by: int) -> None:
        self.query_one(Hand).page(by)

    def action_help(self) -> None:
        from snakes_uno_tui.ui.screens.help import HelpDialog

        classes = (kind for kind in type(self).__mro__ if issubclass(kind, TableScreen))
        setup = self.playthrough.plan.setup
        keys = [
            (binding.key_display or binding.key, binding.tooltip)
            for kind in classes
            for binding in kind.BINDINGS
            if isinstance(binding, Binding) and binding.tooltip
            if binding.group is None or binding.group.description == setup.game
        ]
        self.app.push_screen(HelpDialog([setup], keys))

    def action_menu(self) -> None:
        from snakes_uno_tui.ui.screens.menu import MenuDialog

        async def follow(action: str | None) -> None:
            if action:
                await self.app.run_action(action, self)

        self.app.push_screen(MenuDialog("Menu", self.MENU), follow)

    def action_settings(self) -> None:
        routes.settings(self.app)

    def action_new_game(self) -> None:
        routes.set_up(self.app)

    def action_title(self) -> None:
        routes.title(self.app)

    def action_replay(self) -> None:
        routes.replay(self.app, self.playthrough)

    def action_review(self) -> None:
        if self.playthrough.over:
            routes.review(self.app, self.playthrough)
        else:
            self.feed.publish(MessageShown(("Only a finished game can be reviewed.",), "refusal"))

    def _share_out(self, width: int, height: int) -> None:
        layout = Layout.fit(width, height, self.playthrough.plan.setup.game)
        self.query_one(Banner).display = layout.banner
        self.query_one("#side").styles.width = layout.side_width
        self.query_one("#bottom").styles.height = layout.hand_height
        self.query_one(Controls).styles.width = layout.controls_width
        for widget in self.query(Subscriber):
            widget.room = layout
            widget.repaint()
