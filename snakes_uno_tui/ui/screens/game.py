"""The table, as play, watching and replay all lay it out."""

from collections.abc import Callable, Mapping
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.geometry import Region
from textual.strip import Strip
from textual.worker import WorkType

from snakes_uno_tui.match.messages import Status
from snakes_uno_tui.text.language import Name, say, sentences, tr
from snakes_uno_tui.ui.art.canvas import Canvas
from snakes_uno_tui.ui.clicks import Clicked, HandPage, LogLines, Target
from snakes_uno_tui.ui.game import keys
from snakes_uno_tui.ui.game.layout import Layout, least_window
from snakes_uno_tui.ui.game.news import LinkAskedFor, LogScrolled, MessageShown, Reset
from snakes_uno_tui.ui.game.pace import SPEEDS
from snakes_uno_tui.ui.game.playback import Playback
from snakes_uno_tui.ui.navigation import ScreenOptions
from snakes_uno_tui.ui.screens.base import Page
from snakes_uno_tui.ui.widgets.arrangement import Arrangement
from snakes_uno_tui.ui.widgets.hand import Hand
from snakes_uno_tui.ui.widgets.key_bar import KeyBar
from snakes_uno_tui.ui.widgets.painted import strips_of
from snakes_uno_tui.ui.widgets.subscriber import Subscriber


class GameScreen(Page):
    """Lays out the widgets round one playback, and has the keys that every table has."""

    AUTO_FOCUS = ""
    BINDINGS: ClassVar[list[BindingType]] = [*keys.ON_EVERY_SCREEN]
    MENU: ClassVar[Mapping[str, str]] = {
        "": tr("Back to the game"),
        "help": tr("Rules and keys"),
        "settings": tr("Settings"),
        "new_game": tr("New game"),
        "title": tr("Title screen"),
        "quit": tr("Quit"),
    }

    def __init__(self, playback: Playback, options: ScreenOptions) -> None:
        super().__init__()
        self.playback, self.options = playback, options
        self.feed, self.pace = playback.feed, playback.pace
        self.feed.subscribe([Status], self._mention_slow_bot)
        self._speed_setting = self.app.settings.speed
        self.speed: str = self._speed_setting
        self.parts = Arrangement(self.feed)
        self._board = self.feed.info.setup.board
        self.feed.subscribe([Reset], self._follow_board)

    @property
    def layout(self) -> Arrangement:
        return self.parts

    def render_lines(self, crop: Region) -> list[Strip]:
        """Bare paper. Textual's own way takes a tenth of every key's time."""
        paper = Canvas(crop.width, 1, self.app.look.palette.paper)
        return strips_of(self, paper, Region(0, 0, crop.width, 1)) * crop.height

    def compose(self) -> ComposeResult:
        yield from self.parts.widgets()
        yield KeyBar(self.feed)

    def on_mount(self) -> None:
        self.app.settings_changed.subscribe(self, lambda _: self.follow_settings())
        self.follow_settings()
        self._share_out(*self.app.size)
        self.run_playback()

    def on_unmount(self) -> None:
        self.playback.client.close()

    def on_resize(self, event: events.Resize) -> None:
        self._share_out(*event.size)

    def on_clicked(self, event: Clicked) -> None:
        if self.is_on_top:
            self.click(event.target)

    def click(self, target: Target) -> None:
        match target:
            case HandPage(by):
                self.action_page_hand(by)
            case LogLines(by):
                self.action_scroll_log(by)

    def on_screen_suspend(self) -> None:
        self.pace.hold()

    def on_screen_resume(self) -> None:
        if self.is_on_top:
            self.pace.release()

    def follow_settings(self) -> None:
        if self._speed_setting != self.app.settings.speed:
            self.speed = self._speed_setting = self.app.settings.speed
        self.pace.speed, self.pace.motion = SPEEDS[self.speed], self.app.motion

    def run_playback(self) -> None:
        self.run_alone(self.playback.run, "playback")

    def run_alone(self, work: WorkType[None], group: str) -> None:
        """Run `work` for as long as this screen lives, in place of any other in its group."""
        self.run_worker(work, group=group, exclusive=True)

    def action_look(self, by: int) -> None:
        if not self.parts.ending.toggle():
            self.feed.publish(LinkAskedFor(by))

    def action_scroll_log(self, by: int) -> None:
        self.feed.publish(LogScrolled(by))

    def action_page_hand(self, by: int) -> None:
        self.query_one(Hand).page(by)

    def action_help(self) -> None:
        from snakes_uno_tui.ui.screens.help import HelpDialog

        classes = (kind for kind in type(self).__mro__ if issubclass(kind, GameScreen))
        setup = self.feed.info.setup
        listed = [
            (binding.key_display or binding.key, binding.tooltip)
            for kind in classes
            for binding in kind.BINDINGS
            if isinstance(binding, Binding) and binding.tooltip
            if binding.group is None or binding.group.description == setup.game
        ]
        self.app.push_screen(HelpDialog([setup], listed))

    def action_menu(self) -> None:
        from snakes_uno_tui.ui.screens.menu import MenuDialog

        labels, more = dict(self.MENU), self._more_of_menu()

        async def follow(choice: str | None) -> None:
            if choice in more:
                more[choice]()
            elif choice:
                await self.app.run_action(choice, self)

        entries = {"": labels.pop(""), **{label: label for label in more}, **labels}
        self.app.open_dialog(MenuDialog(tr("Menu"), entries), follow)

    def action_settings(self) -> None:
        self.app.go.settings()

    def action_new_game(self) -> None:
        (self.options.set_up_again or self.app.go.set_up)()

    def action_quit(self) -> None:
        self.app.go.quit()

    def action_title(self) -> None:
        self.app.go.title()

    def action_leave(self) -> None:
        if self.feed.result:
            self.action_title()

    def action_next_game(self) -> None:
        if self.feed.result and self.options.next_game:
            self.pace.hurry()
            self.options.next_game()

    def action_other_game(self) -> None:
        if self.feed.result and self.options.other_game:
            self.options.other_game()

    def action_stand_in(self) -> None:
        if self.options.stand_in:
            self.options.stand_in()

    def action_replay(self) -> None:
        if self.options.replay:
            self.options.replay()

    def action_review(self) -> None:
        if not self.game_is_finished:
            self.feed.refuse(say("Only a finished game can be reviewed."))
        elif self.options.review:
            self.options.review()

    def action_replace_slow_bot(self) -> None:
        if self.options.replace_slow_bot:
            self.options.replace_slow_bot()

    @property
    def least_size(self) -> tuple[int, int]:
        return least_window(self.feed.info.setup)

    @property
    def game_is_finished(self) -> bool:
        return self.feed.view.winner is not None

    def _more_of_menu(self) -> dict[str, Callable[[], None]]:
        entries = dict(self.options.menu)
        if self.feed.status.slow_bot is not None and self.options.replace_slow_bot:
            entries[tr("Replace the slow bot")] = self.options.replace_slow_bot
        return entries

    def _mention_slow_bot(self, status: Status) -> None:
        if status.slow_bot is not None:
            offer = say("x or the menu replaces it.") if self.options.replace_slow_bot else ()
            sentence = sentences(
                say("{name} is still thinking.", name=Name(status.slow_bot)), offer
            )
            self.feed.publish(MessageShown(sentence, "call"))

    def _follow_board(self, _: Reset) -> None:
        """The races of a cup are on boards of different shapes."""
        if self._board != self.feed.info.setup.board:
            self._board = self.feed.info.setup.board
            self._share_out(*self.app.size)

    def _share_out(self, width: int, height: int) -> None:
        # A smaller window shows only a notice, and no widget need cope with it.
        width, height = map(max, (width, height), self.least_size)
        layout = Layout.fit(width, height, self.feed.info.setup, self.playback.client.seats)
        self.parts.centre.rearrange()
        for widget in self.query(Subscriber):
            widget.room = layout
            widget.repaint()
