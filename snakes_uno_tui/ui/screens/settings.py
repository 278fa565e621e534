"""The settings dialog."""

from functools import partial

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.widgets import Static

from snakes_uno_tui.text.catalogues import language_codes, name_of_language
from snakes_uno_tui.text.language import tr
from snakes_uno_tui.ui.game.pace import SPEEDS, speed_label
from snakes_uno_tui.ui.screens.base import Dialog
from snakes_uno_tui.ui.widgets.fields import Form, PushButton, Switch

_SWITCHES = {
    "motion": tr("Motion: tokens hop and slide"),
    "preview": tr("Landing preview"),
    "bell": tr("A bell for your turn"),
    "ascii": tr("Plain ASCII drawing"),
}


class SettingsDialog(Dialog[None]):
    """Each change takes effect, and is saved, at once."""

    def __init__(self) -> None:
        super().__init__()
        self._theme = PushButton("", self._next_theme, classes="line")
        self._speed = PushButton("", self._next_speed, classes="line")
        self._language = PushButton("", self._next_language, classes="line")
        self._tips = PushButton("", partial(self._change, tips_seen=()), classes="line")
        self._switches = {
            name: Switch(label, partial(self._flip, name)) for name, label in _SWITCHES.items()
        }

    def compose(self) -> ComposeResult:
        with Form(classes="box"):
            yield Static(tr("Settings"), classes="heading")
            yield from (self._theme, self._speed, *self._switches.values())
            yield from (self._tips, self._language)
            with Horizontal(classes="buttons"):
                yield PushButton(tr("Close"), self.close)

    def on_mount(self) -> None:
        self._show()

    def _next_theme(self) -> None:
        self._change(theme="light" if self.app.settings.theme == "dark" else "dark")

    def _next_speed(self) -> None:
        speeds = list(SPEEDS)
        self._change(speed=speeds[(speeds.index(self.app.settings.speed) + 1) % len(speeds)])

    def _next_language(self) -> None:
        codes, now = [None, *language_codes()], self.app.settings.language
        self._change(language=codes[(codes.index(now) + 1) % len(codes)] if now in codes else None)

    def _flip(self, name: str) -> None:
        self._change(**{name: not getattr(self.app.settings, name)})

    def _change(self, **changes: object) -> None:
        self.app.change_settings(**changes)
        self._show()

    def _show(self) -> None:
        settings = self.app.settings
        self._theme.show(tr("Theme: dark") if settings.theme == "dark" else tr("Theme: light"))
        language = name_of_language(settings.language) if settings.language else tr("automatic")
        self._language.show(tr("Language, from the next start: {name}", name=language))
        self._speed.show(tr("Speed: {speed}", speed=speed_label(settings.speed)))
        self._tips.show(
            tr("Show the tips again") if settings.tips_seen else tr("Tips will be shown")
        )
        for name, switch in self._switches.items():
            switch.value = getattr(settings, name)
