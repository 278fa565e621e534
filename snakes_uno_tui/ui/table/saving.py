"""Saving that never gets in the way of play."""

from snakes_uno_tui.storage.recorder import Recorder
from snakes_uno_tui.ui.shell import Shell


class Autosave:
    def __init__(self, app: Shell, recorder: Recorder) -> None:
        self._app, self.recorder = app, recorder
        self._told = False

    def save(self) -> None:
        self.recorder.save()
        if self.recorder.fault and not self._told:
            self._told = True
            self._app.tell(f"This game is not being saved: {self.recorder.fault}. Play goes on.")
