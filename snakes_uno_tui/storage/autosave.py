"""Saving that never gets in the way of play."""

from collections.abc import Callable

from snakes_uno_tui.match.host import Host
from snakes_uno_tui.storage.recorder import Recorder


class Autosave:
    """A host's listener that keeps games on disk, and reports in the status when it cannot."""

    def __init__(
        self,
        recorder: Recorder | None = None,
        *,
        every_game: bool = True,
        on_loss: Callable[[str], None] | None = None,
    ) -> None:
        """`recorder` holds a resumed game. Without `every_game`, others are saved by `keep`.

        `on_loss` is told what was lost when a game is left with moves that are not on disk.
        """
        self.recorder, self._every_game, self._on_loss = recorder, every_game, on_loss

    def keep(self, host: Host) -> bool:
        """Save the game on the table, now and after each move to come. False if it fails."""
        self.recorder = self.recorder or Recorder(host.game)
        self.recorder.save()
        host.set_status(unsaved=self.recorder.fault)
        return self.recorder.fault is None

    def game_changed(self, host: Host) -> None:
        if self.recorder and self.recorder.playthrough is not host.game:
            self.close()
            host.set_status(unsaved=None)
        if self.recorder or self._every_game:
            self.keep(host)

    def close(self) -> None:
        recorder, self.recorder = self.recorder, None
        if recorder:
            recorder.close()
            if recorder.fault and recorder.playthrough.moves and self._on_loss:
                self._on_loss(f"a game was not saved to its last move: {recorder.fault}.")
