"""The settings dialog."""

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.widgets import Static

from snakes_uno_tui.ui.screens.base import Dialog
from snakes_uno_tui.ui.table.pace import SPEEDS, speed_label
from snakes_uno_tui.ui.widgets.fields import Field, Form

_SWITCHES = {
    "motion": "Motion: tokens hop and slide",
    "preview": "Landing preview",
    "bell": "A bell for your turn",
    "ascii": "Plain ASCII drawing",
}


class SettingsDialog(Dialog[None]):
    def compose(self) -> ComposeResult:
        with Form(classes="box"):
            yield Static("Settings", classes="heading")
            yield Field("theme", id="theme", classes="line")
            yield Field("speed", id="speed", classes="line")
            for name in _SWITCHES:
                yield Field(f"switch({name!r})", id=name, classes="line")
            yield Field("tips", id="tips", classes="line")
            with Horizontal(classes="buttons"):
                yield Field("close", "Close")

    def on_mount(self) -> None:
        self._change()

    def action_theme(self) -> None:
        self._change(theme="light" if self.app.settings.theme == "dark" else "dark")

    def action_speed(self) -> None:
        speeds = list(SPEEDS)
        self._change(speed=speeds[(speeds.index(self.app.settings.speed) + 1) % len(speeds)])

    def action_switch(self, name: str) -> None:
        self._change(**{name: not getattr(self.app.settings, name)})

    def action_tips(self) -> None:
        self._change(tips_seen=frozenset())

    def _change(self, **changes: object) -> None:
        if changes:
            self.app.change_settings(**changes)
        settings = self.app.settings
        self.query_one("#theme", Field).show(f"Theme: {settings.theme}")
        self.query_one("#speed", Field).show(f"Speed: {speed_label(settings.speed)}")
        for name, label in _SWITCHES.items():
            self.query_one(f"#{name}", Field).show_switch(label, getattr(settings, name))
        tips = "Show the tips again" if settings.tips_seen else "Tips will be shown"
        self.query_one("#tips", Field).show(tips)
