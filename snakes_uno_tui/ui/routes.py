"""The ways from screen to screen. Each screen is imported on the way, to keep start-up short."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from textual.screen import Screen

    from snakes_uno_tui.match.plan import Plan
    from snakes_uno_tui.match.playthrough import Playthrough
    from snakes_uno_tui.storage.recorder import Recorder
    from snakes_uno_tui.ui.shell import Shell


def title(app: Shell) -> None:
    from snakes_uno_tui.ui.screens.title import TitleScreen

    _replace_all(app, TitleScreen())


def set_up(app: Shell, like: Plan | None = None) -> None:
    from snakes_uno_tui.ui.screens.setup import SetupScreen

    _replace_all(app, SetupScreen(like))


def start(app: Shell, plan: Plan, games: int | None = None) -> None:
    """Deal a new game: to play if it has a person in it, and otherwise to watch."""
    from snakes_uno_tui.match.playthrough import Playthrough

    if plan.people:
        play(app, Playthrough(plan))
    else:
        watch(app, Playthrough(plan), games)


def play(app: Shell, playthrough: Playthrough, recorder: Recorder | None = None) -> None:
    from snakes_uno_tui.storage.recorder import Recorder
    from snakes_uno_tui.ui.screens.play import PlayScreen

    _replace_all(app, PlayScreen(playthrough, recorder or Recorder(playthrough)))


def watch(
    app: Shell, playthrough: Playthrough, games: int | None = None, recorder: Recorder | None = None
) -> None:
    from snakes_uno_tui.ui.screens.watch import WatchScreen

    _replace_all(app, WatchScreen(playthrough, games, recorder))


def carry_on(app: Shell, recorder: Recorder) -> None:
    """Go on with a game that is already on disk."""
    playthrough = recorder.playthrough
    if playthrough.plan.people:
        play(app, playthrough, recorder)
    else:
        watch(app, playthrough, 1, recorder)


def resume(app: Shell, path: Path) -> None:
    from snakes_uno_tui.storage.recorder import resume as resume_record
    from snakes_uno_tui.storage.records import RecordError

    try:
        resumed = resume_record(path)
    except RecordError as error:
        app.tell(str(error))
        return
    carry_on(app, resumed.recorder)
    for notice in resumed.notices:
        app.tell(notice)


def replay(app: Shell, playthrough: Playthrough, move_number: int = 0) -> None:
    from snakes_uno_tui.ui.screens.replay import ReplayScreen

    app.push_screen(ReplayScreen(playthrough, move_number))


def review(app: Shell, playthrough: Playthrough) -> None:
    from snakes_uno_tui.ui.screens.review import ReviewScreen

    app.push_screen(ReviewScreen(playthrough))


def history(app: Shell) -> None:
    from snakes_uno_tui.ui.screens.history import HistoryScreen

    _replace_all(app, HistoryScreen())


def settings(app: Shell) -> None:
    from snakes_uno_tui.ui.screens.settings import SettingsDialog

    app.push_screen(SettingsDialog())


def back(app: Shell) -> None:
    """Return to the screen underneath, or to the title if there is none."""
    if len(app.screen_stack) > 2:
        app.pop_screen()
    else:
        title(app)


def _replace_all(app: Shell, screen: Screen[None]) -> None:
    while len(app.screen_stack) > 2:
        app.pop_screen()
    if len(app.screen_stack) == 2:
        app.switch_screen(screen)
    else:
        app.push_screen(screen)
