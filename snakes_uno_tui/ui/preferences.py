"""The settings in force: what is stored, under this run's flags."""

from collections.abc import Mapping

from snakes_uno_tui.storage.folders import settings_file
from snakes_uno_tui.storage.settings import Settings, load_settings
from snakes_uno_tui.text.errors import explain


class Preferences:
    """The settings now in force, and why the stored ones could not be read, if so.

    Only what was changed here is saved, because another copy of the app may have changed the rest.
    """

    def __init__(self, flags: Mapping[str, object]) -> None:
        stored, self.notice = load_settings()
        self.now = stored.changed(**flags)
        self._unsaved: dict[str, object] = {}
        self._saved_tips = stored.tips_seen

    def change(self, **changes: object) -> str | None:
        """Apply and remember changes, but never the flags. Returns why saving failed, if it did."""
        self.now = self.now.changed(**changes)
        self._unsaved |= changes
        try:
            Settings.update(settings_file(), self._with_unsaved)
        except (OSError, ValueError) as error:
            return explain(error, settings_file())
        self._unsaved, self._saved_tips = {}, self.now.tips_seen
        return None

    def _with_unsaved(self, stored: Settings) -> Settings:
        changes = self._unsaved.copy()
        # Tips are added to the stored ones. Having none is the wish to see them all again.
        if changes.get("tips_seen"):
            changes["tips_seen"] = stored.tips_seen | (self.now.tips_seen - self._saved_tips)
        return stored.changed(**changes)
