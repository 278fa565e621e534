"""The way to every screen. Each is imported on the way to it, to keep start-up short."""

from collections.abc import Sequence
from pathlib import Path

from snakes_uno_tui.engine.setup import Game
from snakes_uno_tui.match.host import Host
from snakes_uno_tui.match.local import LocalClient
from snakes_uno_tui.match.plan import Plan
from snakes_uno_tui.match.playthrough import Playthrough
from snakes_uno_tui.storage.folders import TABLE_SUFFIX
from snakes_uno_tui.storage.history import Summary
from snakes_uno_tui.storage.recorder import Resumed, resume
from snakes_uno_tui.storage.records import RecordError, read_record
from snakes_uno_tui.ui.navigation import ScreenOptions
from snakes_uno_tui.ui.routing.games import GameRouter


class Router(GameRouter):
    """The app's `Navigator`, and the ways in that the commands use."""

    def title(self) -> None:
        from snakes_uno_tui.ui.screens.title import TitleScreen

        self.after_leaving(lambda: self.show_only(TitleScreen()))

    def quit(self) -> None:
        self.after_leaving(self.app.exit)

    def set_up(self, like: Plan | None = None) -> None:
        from snakes_uno_tui.ui.screens.setup import SetupScreen

        self.after_leaving(lambda: self.show_only(SetupScreen(like)))

    def set_up_watching(self) -> None:
        from snakes_uno_tui.ui.screens.watch_setup import WatchSetupScreen

        self.show_only(WatchSetupScreen())

    def host(self, plan: Plan | None = None) -> None:
        if plan:
            from snakes_uno_tui.ui.routing import hosting

            hosting.open_for_all(self, plan)
        else:
            from snakes_uno_tui.ui.screens.host_setup import HostSetupScreen

            self.show_only(HostSetupScreen(self.host))

    def join(self) -> None:
        from snakes_uno_tui.ui.routing import joining

        joining.ask_where(self)

    def history(self) -> None:
        from snakes_uno_tui.ui.screens.history import HistoryScreen

        self.show_only(HistoryScreen())

    def league(self, games: Sequence[Summary]) -> None:
        from snakes_uno_tui.ui.screens.league import LeagueScreen

        self.show_only(LeagueScreen(games))

    def tour(self, beaten: str | None = None) -> None:
        from snakes_uno_tui.ui.screens.tour import TourScreen

        self.show_only(TourScreen(beaten))

    def quick(self, game: Game) -> None:
        from snakes_uno_tui.ui.routing.series import start_quick

        start_quick(self.app, game, self.app.settings.lone_player)

    def settings(self) -> None:
        from snakes_uno_tui.ui.screens.settings import SettingsDialog

        self.app.push_screen(SettingsDialog())

    def back(self) -> None:
        if len(self.app.screen_stack) > 2:
            self.app.pop_screen()
        else:
            self.title()

    def start(self, plan: Plan, games: int | None = None) -> None:
        if plan.people:
            players = list(map(self.app.people.now.identified, plan.players))
            self.play(Playthrough(plan.changed(players=players)))
        else:
            self.watch(Playthrough(plan), games)

    def resume(self, path: Path) -> None:
        if path.suffix == TABLE_SUFFIX:
            from snakes_uno_tui.ui.routing import reopening

            reopening.reopen(self, path)
            return
        try:
            resumed = resume(path)
        except RecordError as error:
            self.app.tell(str(error))
            return
        self.carry_on(resumed)

    def carry_on(self, resumed: Resumed) -> None:
        """Go on with a game that is already on disk."""
        game, recorder = resumed.playthrough, resumed.recorder
        if game.plan.hosted or recorder.path.with_suffix(TABLE_SUFFIX).exists():
            from snakes_uno_tui.ui.routing import reopening

            recorder.close()
            reopening.resume_hosted(self, recorder.path)
            return
        if game.plan.people:
            self.play(game, recorder)
        else:
            self.watch(game, None if game.plan.score.goal else 1, recorder)
        for notice in resumed.notices:
            self.app.tell(notice)

    def lesson(self) -> None:
        """The exercises in turn, none of them saved, and then a real game."""
        from snakes_uno_tui.match.lesson import EXERCISES, LEARNER
        from snakes_uno_tui.ui.screens.lesson import LessonScreen

        games = (exercise.game() for exercise in EXERCISES)
        host = Host(next(games))

        def go_on() -> None:
            if game := next(games, None):
                host.load(game)
            else:
                self.quick(Game.SNAKES)

        self.app.change_settings(tips_seen=self.app.settings.tips_seen | {"lesson"})
        client = LocalClient(host, [LEARNER], closes_host=True)
        self.show_only(LessonScreen(client, ScreenOptions(next_game=go_on, hints=False)))

    def puzzles(self) -> None:
        from snakes_uno_tui.ui.screens.puzzle_menu import PuzzleMenuScreen

        self.show_only(PuzzleMenuScreen())

    def puzzle(self, grade: int | None = None, seed: int | None = None) -> None:
        from snakes_uno_tui.ui.routing.puzzles import puzzle_screen

        self.show_only(puzzle_screen(self.app, grade, seed))

    def look_back(self, path: Path, review: bool = False) -> None:
        try:
            record = read_record(path)
        except RecordError as error:
            self.app.tell(str(error))
            return
        game = record.playthrough
        (self.review if review and game.over else self.replay)(game)
        for notice in record.notices:
            self.app.tell(notice)
