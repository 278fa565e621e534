"""The settings in force: what is stored, under this run's flags."""

from collections.abc import Mapping

from snakes_uno_tui.storage.settings import load_settings, save_settings


class Preferences:
    """The settings now in force, and why the stored ones could not be read, if so."""

    def __init__(self, flags: Mapping[str, object]) -> None:
        self._stored, self.notice = load_settings()
        self.now = self._stored.changed(**flags)

    def change(self, **changes: object) -> str | None:
        """Apply and remember changes, but never the flags. Returns why saving failed, if it did."""
        self.now = self.now.changed(**changes)
        self._stored = self._stored.changed(**changes)
        return save_settings(self._stored)
