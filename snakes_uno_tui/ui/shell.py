"""What every screen may ask of the app: the look, the settings, and a way to tell the player."""

import asyncio
from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar

from textual.app import App
from textual.binding import Binding
from textual.driver import Driver
from textual.filter import LineFilter
from textual.screen import Screen
from textual.signal import Signal

from snakes_uno_tui.people.book import Register
from snakes_uno_tui.storage.folders import keep_games_private
from snakes_uno_tui.storage.settings import Settings
from snakes_uno_tui.storage.solved_days import kept_days
from snakes_uno_tui.text.language import tr
from snakes_uno_tui.ui.art.palette import Depth, Look, palette_for
from snakes_uno_tui.ui.navigation import Navigator
from snakes_uno_tui.ui.preferences import Preferences
from snakes_uno_tui.ui.theme import AsciiFilter, EmojiFilter, UnboldFilter, theme_of

T = TypeVar("T")

_DEPTHS: dict[str | None, Depth] = {"256": "256", "standard": "16", "windows": "16"}
_ASCII_FILTER, _EMOJI_FILTER, _UNBOLD_FILTER = AsciiFilter(), EmojiFilter(), UnboldFilter()
_NOTICE_SECONDS, _LOSS_NOTICE_SECONDS = 8, 20
_MOUNT_POLL_SECONDS = 0.002
# It has no priority, so that a screen may use the key for undo. So dialogs must list it too.
SUSPEND = Binding("ctrl+z", "app.suspend_process", "Suspend", show=False)


class Shell(App[None]):
    """The part of the app that screens know, as `self.app`."""

    go: Navigator

    def __init__(
        self, flags: Mapping[str, object] | None, driver_class: type[Driver] | None
    ) -> None:
        super().__init__(driver_class)
        keep_games_private()
        self._preferences = Preferences(flags or {})
        self._told_unsaved = False
        # Work that could not be saved. Each is printed at the end, and the exit status is not 0.
        self.losses: list[str] = []
        self.people, self.solved_days = Register(self._follow_new_name), kept_days()
        self.settings_changed: Signal[Settings] = Signal(self, "settings-changed")
        self.look = self._wanted_look()
        for dark in (True, False):
            self.register_theme(theme_of(palette_for(dark, self._depth)))
        self.theme = theme_of(self.look.palette).name

    @property
    def settings(self) -> Settings:
        return self._preferences.now

    @property
    def motion(self) -> bool:
        return self.settings.motion and self.animation_level != "none"

    def change_settings(self, **changes: object) -> None:
        fault = self._preferences.change(**changes)
        # Tips are ticked off unasked, and their loss is not worth a notice.
        if fault and not self._told_unsaved and changes.keys() != {"tips_seen"}:
            self._told_unsaved = True
            self.tell(tr("Your settings are not being saved: {cause}", cause=fault))
        if self.look != self._wanted_look():
            self.look = self._wanted_look()
            self.theme = theme_of(self.look.palette).name
            for screen in self.screen_stack:
                screen.query("*").refresh()
        self.settings_changed.publish(self.settings)

    def tell(self, notice: str) -> None:
        self.notify(notice, markup=False, timeout=_NOTICE_SECONDS)

    def report_loss(self, loss: str) -> None:
        self.losses.append(loss)
        notice = loss[0].upper() + loss[1:]
        self.notify(notice, severity="error", markup=False, timeout=_LOSS_NOTICE_SECONDS)

    async def screens_mounted(self) -> None:
        """Wait until every screen has its widgets. Before that it cannot be used or removed."""
        while not all(screen.is_mounted for screen in self.screen_stack):
            await asyncio.sleep(_MOUNT_POLL_SECONDS)

    def open_dialog(self, dialog: Screen[T], answered: Callable[[T | None], object]) -> None:
        """The answer is dropped if the screen that asked has gone, or the app is ending."""
        asker = self.screen

        def answer(result: T | None) -> Any:
            # Textual awaits what a coroutine function gives.
            return answered(result) if self.is_running and asker in self.screen_stack else None

        self.push_screen(dialog, answer)

    def get_line_filters(self) -> Sequence[LineFilter]:
        ours = {
            _EMOJI_FILTER: True,
            _ASCII_FILTER: self.look.ascii,
            _UNBOLD_FILTER: self._depth == "16",
        }
        return [*super().get_line_filters(), *(kind for kind, wanted in ours.items() if wanted)]

    def on_mount(self) -> None:
        if self._preferences.notice:
            self.tell(self._preferences.notice)

    def on_unmount(self) -> None:
        self.losses += filter(None, (self.people.save(), self.solved_days.save()))

    def _follow_new_name(self, old: str, new: str, notice: str | None) -> None:
        self.change_settings(**self.settings.renamed(old, new))
        if notice:
            self.tell(notice)

    @property
    def _depth(self) -> Depth:
        return "none" if self.no_color else _DEPTHS.get(self.console.color_system, "true")

    def _wanted_look(self) -> Look:
        return Look(palette_for(self.settings.theme == "dark", self._depth), self.settings.ascii)
