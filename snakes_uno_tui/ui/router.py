"""Makes each screen and gives it its client. Only here does the app meet a host or a whole game.

Each screen is imported on the way to it, to keep start-up short.
"""

from dataclasses import replace
from functools import partial
from pathlib import Path

from textual.screen import Screen

from snakes_uno_tui.engine.setup import Setup
from snakes_uno_tui.match.host import Host
from snakes_uno_tui.match.local import LocalClient, ReplayClient
from snakes_uno_tui.match.plan import Plan, fresh_seed
from snakes_uno_tui.match.playthrough import Playthrough
from snakes_uno_tui.match.seating import default_players
from snakes_uno_tui.storage.autosave import Autosave
from snakes_uno_tui.storage.folders import table_file
from snakes_uno_tui.storage.recorder import Recorder, resume
from snakes_uno_tui.storage.records import RecordError, read_record
from snakes_uno_tui.ui.navigation import Extras
from snakes_uno_tui.ui.shell import Shell


class Router:
    """The app's `Navigator`, and the ways in that the commands use."""

    def __init__(self, app: Shell) -> None:
        self.app = app

    def title(self) -> None:
        from snakes_uno_tui.ui.screens.title import TitleScreen

        self.show_only(TitleScreen())

    def set_up(self, like: Plan | None = None) -> None:
        from snakes_uno_tui.ui.screens.setup import SetupScreen

        self.show_only(SetupScreen(like))

    def host(self, plan: Plan | None = None) -> None:
        if plan:
            from snakes_uno_tui.ui import hosting

            hosting.open_for_all(self, plan)
        else:
            from snakes_uno_tui.ui.screens.host_setup import HostSetupScreen

            self.show_only(HostSetupScreen())

    def join(self) -> None:
        from snakes_uno_tui.ui import joining

        joining.ask_where(self)

    def history(self) -> None:
        from snakes_uno_tui.ui.screens.history import HistoryScreen

        self.show_only(HistoryScreen())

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
            self.play(Playthrough(plan))
        else:
            self.watch(Playthrough(plan), games)

    def resume(self, path: Path) -> None:
        try:
            resumed = resume(path)
        except RecordError as error:
            self.app.tell(str(error))
            return
        self.carry_on(resumed.recorder)
        for notice in resumed.notices:
            self.app.tell(notice)

    def carry_on(self, recorder: Recorder) -> None:
        """Go on with a game that is already on disk."""
        game = recorder.playthrough
        if (seats_file := table_file(recorder.copied_from or recorder.path)).exists():
            from snakes_uno_tui.ui import hosting

            hosting.reopen(self, recorder, seats_file)
        elif game.plan.people:
            self.play(game, recorder)
        else:
            self.watch(game, None if game.plan.score.goal else 1, recorder)

    def play(self, game: Playthrough, recorder: Recorder | None = None) -> None:
        from snakes_uno_tui.ui.screens.play import PlayScreen

        host = Host(game, [self.autosave(recorder)], next_plan=_next_plan)
        client = LocalClient(host, game.plan.people, closes_host=True)
        self.show_only(PlayScreen(client, self.extras_of(host)))

    def watch(
        self, game: Playthrough, games: int | None = None, recorder: Recorder | None = None
    ) -> None:
        """A match is saved as it goes; other games only on request."""
        from snakes_uno_tui.ui.screens.watch import WatchScreen

        autosave = self.autosave(recorder, every_game=game.plan.score.goal is not None)
        host = Host(game, [autosave], next_plan=_next_plan)
        client = LocalClient(host, (), range(game.plan.setup.seats), closes_host=True)
        extras = replace(
            self.extras_of(host),
            save=partial(autosave.keep, host),
            set_up_again=lambda: self.set_up(like=host.game.plan),
        )
        self.show_only(WatchScreen(client, extras, games))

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
                players = default_players(people=1, bots=3)
                self.start(Plan(setup=Setup(seats=4), players=players, seed=fresh_seed()))

        self.app.change_settings(tips_seen=self.app.settings.tips_seen | {"lesson"})
        client = LocalClient(host, [LEARNER], closes_host=True)
        self.show_only(LessonScreen(client, Extras(next_game=go_on, hints=False)))

    def puzzles(self) -> None:
        from snakes_uno_tui.ui.screens.puzzle_menu import PuzzleMenuScreen

        self.show_only(PuzzleMenuScreen())

    def puzzle(self, grade: int | None = None, seed: int | None = None) -> None:
        from snakes_uno_tui.ui.puzzle_router import puzzle_screen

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

    def replay(self, game: Playthrough, move_number: int = 0) -> None:
        from snakes_uno_tui.ui.screens.replay import ReplayScreen

        extras = Extras(
            review=partial(self.review, game),
            play_on=lambda move_number: self.play(game.practice_from(move_number)),
        )
        self.app.push_screen(ReplayScreen(ReplayClient(game), extras, move_number))

    def review(self, game: Playthrough) -> None:
        """A review tells of every hand, so it opens only on a game that is over."""
        if not game.over:  # The next game was dealt just before the key came.
            return
        from snakes_uno_tui.analysis.review import review
        from snakes_uno_tui.ui.screens.review import ReviewScreen

        turn_numbers = [state.turn_number for state in game.states]
        self.app.push_screen(
            ReviewScreen(game.plan, turn_numbers, partial(review, game), partial(self.replay, game))
        )

    def autosave(self, recorder: Recorder | None = None, every_game: bool = True) -> Autosave:
        """Saving for a host, which tells the player if a game is left unsaved."""
        return Autosave(recorder, every_game=every_game, on_loss=self.app.report_lost_moves)

    def extras_of(self, host: Host) -> Extras:
        """What the screen at the host's own machine may ask of it."""
        return Extras(
            next_game=host.next_game,
            replay=lambda: self.replay(host.game),
            review=lambda: self.review(host.game),
            replace_slow_bot=host.replace_slow_bot,
        )

    def show_only(self, screen: Screen[None]) -> None:
        """Put a screen in the place of all that are open."""
        app = self.app
        while len(app.screen_stack) > 2:
            app.pop_screen()
        if len(app.screen_stack) == 2:
            app.switch_screen(screen)
        else:
            app.push_screen(screen)


def _next_plan(plan: Plan) -> Plan:
    """One seed repeats a whole match, or a run of watched games. A rematch is a fresh deal."""
    from snakes_uno_tui.boards.catalogue import dealt_again

    runs_on = plan.score.goal is not None or not plan.people
    return dealt_again(plan, plan.seed + 1 if runs_on else fresh_seed())
