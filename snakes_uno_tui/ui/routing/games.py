"""Opens a game that this machine holds: to play, to watch, to replay or to review."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, Protocol

from textual.screen import Screen

from snakes_uno_tui.engine.moves import Move
from snakes_uno_tui.match.choosing import RaceOffer
from snakes_uno_tui.match.host import Host, Listener
from snakes_uno_tui.match.local import LocalClient, ReplayClient
from snakes_uno_tui.match.plan import Plan, fresh_seed
from snakes_uno_tui.match.playthrough import Playthrough
from snakes_uno_tui.match.score import Score
from snakes_uno_tui.storage.autosave import Autosave
from snakes_uno_tui.storage.recorder import Recorder
from snakes_uno_tui.text.language import Words, tr
from snakes_uno_tui.ui.game.pace import SPEEDS
from snakes_uno_tui.ui.navigation import ScreenOptions
from snakes_uno_tui.ui.shell import Shell


class JoinedTable(Protocol):
    """A hosted table that this app is at, as its host or as a guest."""

    def ask_to_leave(self, then: Callable[[], None]) -> None: ...

    def close(self) -> None:
        """Leave at once, in a way that lets everyone come back."""


class GameRouter:
    """The ways into a game. Hosting and joining build on it, as `Router` does."""

    def __init__(self, app: Shell) -> None:
        self.app = app
        self.hosted_table: JoinedTable | None = None

    def after_leaving(self, go: Callable[[], None]) -> None:
        """Go somewhere that is no part of a hosted table. Anyone who is at one is asked first."""
        if self.hosted_table:
            self.hosted_table.ask_to_leave(go)
        else:
            go()

    def play(self, game: Playthrough, recorder: Recorder | None = None, **more: Any) -> None:
        """`more` are further `ScreenOptions`."""
        from snakes_uno_tui.people.stage_keeper import StageKeeper
        from snakes_uno_tui.ui.routing.series import play_screen

        def begin() -> None:
            stage = StageKeeper(self.app.people, self.app.tell)
            host = self._host(game, self.autosave(recorder), stage)
            options = replace(
                self.options_of(host), hint_price=stage.hint_price, prize=stage.prize, **more
            )
            self.show_only(play_screen(self.app, host, options))

        self.after_leaving(begin)

    def watch(
        self, game: Playthrough, games: int | None = None, recorder: Recorder | None = None
    ) -> None:
        """A match is saved as it goes; other games only on request."""
        from snakes_uno_tui.ui.screens.watch import WatchScreen

        autosave = self.autosave(recorder, every_game=game.plan.score.goal is not None)
        host = self._host(game, autosave)
        client = LocalClient(host, (), range(game.plan.setup.seats), closes_host=True)
        options = replace(self.options_of(host), save=partial(autosave.keep, host))
        self.show_only(WatchScreen(client, options, games))

    def replay(self, game: Playthrough, move_number: int = 0) -> None:
        from snakes_uno_tui.ui.screens.replay import ReplayScreen

        options = ScreenOptions(
            review=partial(self.review, game),
            play_on=lambda move_number: self.play(game.practice_from(move_number)),
        )
        self.app.push_screen(ReplayScreen(ReplayClient(game), options, move_number))

    def review(self, game: Playthrough) -> None:
        """A review tells of every hand, so it opens only on a game that is over."""
        if not game.over:  # The next game was dealt just before the key came.
            return
        from snakes_uno_tui.analysis.review import review
        from snakes_uno_tui.analysis.review.moments import second_try
        from snakes_uno_tui.ui.screens.review import ReviewScreen

        def try_from(move_number: int) -> None:
            # From a bot's move the game could end as it did, before any person had a turn.
            own = (n for n in range(move_number, -1, -1) if game.states[n].turn in game.plan.people)
            back = {tr("Back to the review"): partial(self.review, game)}
            tried = next(own, move_number)

            def remark(number: int, move: Move) -> Words:
                return second_try(game, tried, move) if number == tried else ()

            self.play(game.practice_from(tried), menu=back, remark=remark)

        turn_numbers = [state.turn_number for state in game.states]
        work, replay_from = partial(review, game), partial(self.replay, game)
        self.app.push_screen(ReviewScreen(game.plan, turn_numbers, work, replay_from, try_from))

    def autosave(self, recorder: Recorder | None = None, every_game: bool = True) -> Autosave:
        """Saving for a host, which tells the player if a game is left unsaved."""
        return Autosave(recorder, every_game=every_game, on_loss=self.app.report_loss)

    def options_of(self, host: Host) -> ScreenOptions:
        """What the screen at the host's own machine may ask of it."""
        return ScreenOptions(
            next_game=host.next_game,
            replay=lambda: self.replay(host.game),
            review=lambda: self.review(host.game),
            replace_slow_bot=host.replace_slow_bot,
            set_up_again=lambda: self.app.go.set_up(like=host.game.plan),
        )

    def _host(self, game: Playthrough, *listeners: Listener) -> Host:
        host = Host(game, listeners, next_plan=_next_plan, offers=_offers)
        host.choice_seconds /= SPEEDS[self.app.settings.speed]
        return host

    def show_soon(self, screen: Screen[None]) -> None:
        """For a hosted table, which may change while its last screen is still being built."""
        table = self.hosted_table

        async def show() -> None:
            await self.app.screens_mounted()
            if self.hosted_table is table:
                self.show_only(screen)

        self.app.call_later(show)

    def show_only(self, screen: Screen[None]) -> None:
        """Put a screen in the place of all that are open."""
        app = self.app
        while len(app.screen_stack) > 2:
            app.pop_screen()
        if len(app.screen_stack) == 2:
            app.switch_screen(screen)
        else:
            app.push_screen(screen)


def _offers(score: Score) -> list[RaceOffer]:
    from snakes_uno_tui.boards.cup import offers_after

    return offers_after(score)


def _next_plan(plan: Plan) -> Plan:
    """One seed repeats a whole match, or a run of watched games. A rematch is a fresh deal."""
    from snakes_uno_tui.boards.catalogue import dealt_again
    from snakes_uno_tui.people.tour import with_style_in_hand

    runs_on = plan.score.goal is not None or not plan.people
    plan = dealt_again(plan, plan.seed + 1 if runs_on else fresh_seed())
    return with_style_in_hand(plan)
