"""The screen for people at this keyboard, and what a stage or a Quick game leads on to."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from snakes_uno_tui.analysis.quick_game import introduction, next_level, quick_plan
from snakes_uno_tui.bots.opponents import OPPONENTS
from snakes_uno_tui.engine.setup import Game
from snakes_uno_tui.match.host import Host
from snakes_uno_tui.match.local import LocalClient
from snakes_uno_tui.match.plan import Player, fresh_seed
from snakes_uno_tui.match.playthrough import Playthrough
from snakes_uno_tui.storage.history import each_game
from snakes_uno_tui.storage.kept import Kept
from snakes_uno_tui.storage.records import RecordError, read_record
from snakes_uno_tui.storage.tour_progress import TourProgress
from snakes_uno_tui.text.language import Words, say
from snakes_uno_tui.ui.navigation import ScreenOptions
from snakes_uno_tui.ui.screens.play import PlayScreen
from snakes_uno_tui.ui.screens.stage import StageScreen
from snakes_uno_tui.ui.shell import Shell

# In a small window it covers the standings, so it is gone by the end of the deal.
_INTRODUCTION_SECONDS = 4


def start_quick(app: Shell, game: Game, person: Player) -> None:
    level, step = next_level(game, person.name, each_game())
    plan = quick_plan(game, person, level, fresh_seed())
    app.go.start(plan)
    app.notify(introduction(plan, step), timeout=_INTRODUCTION_SECONDS)


def play_screen(app: Shell, host: Host, options: ScreenOptions) -> PlayScreen:
    plan = host.game.plan
    client = LocalClient(host, plan.people, closes_host=True)
    if opponent := OPPONENTS.get(plan.stage):
        return StageScreen(client, _stage_options(app, host, options), opponent)
    return PlayScreen(client, _quick_options(app, host, options) if plan.quick else options)


def _quick_options(app: Shell, host: Host, options: ScreenOptions) -> ScreenOptions:
    """The next game is a rematch only while the level stays."""

    def go_on() -> None:
        plan = host.game.plan
        game, person = plan.setup.game, plan.players[plan.people[0]]
        if next_level(game, person.name, each_game())[0] == plan.quick:
            host.next_game()
        else:
            start_quick(app, game, person)

    return replace(options, next_game=go_on, next_label=lambda: "Next game")


def _stage_options(app: Shell, host: Host, options: ScreenOptions) -> ScreenOptions:
    def go_on() -> None:
        if _champion(host.game):
            app.go.tour(beaten=host.game.plan.stage)
        else:
            host.next_game()

    def label() -> str:
        return "On with the tour" if _champion(host.game) else "Try again"

    return replace(options, next_game=go_on, next_label=label, menu={"The tour": app.go.tour})


class StageKeeper:
    """A host's listener that saves a stage's win with its last move, before any screen shows it."""

    def __init__(self, tour: Kept[TourProgress], tell: Callable[[str], None]) -> None:
        self._tour, self._tell = tour, tell
        # The games of this try at the stage. Its earlier ones are read only when it is resumed.
        self._games: list[Playthrough] = []

    def game_changed(self, host: Host) -> None:
        game = host.game
        if not game.plan.stage:
            return
        if not self._games:
            self._games = [*_saved_games_of_match(game), game]
        elif game is not self._games[-1]:
            goes_on = self._games[-1].score.undecided
            self._games = [*self._games, game] if goes_on else [game]
        if person := _champion(game):
            won = partial(
                TourProgress.with_win, person=person, opponent=game.plan.stage, star=self._unaided
            )
            if notice := self._tour.change(won):
                self._tell(notice)

    def hint_price(self) -> Words:
        if not (self._games and self._unaided):
            return ()
        plan = self._games[-1].plan
        has_star = self._tour.now.of(plan.players[0].name).get(plan.stage) == "star"
        return () if has_star else say("A hint costs this stage's star.")

    def close(self) -> None:
        pass

    @property
    def _unaided(self) -> bool:
        return not any("hint" in game.aids.values() for game in self._games)


def _champion(game: Playthrough) -> str | None:
    """The person, if this game has won them the stage."""
    winner = game.score.winner if game.score.goal else game.state.winner
    return game.plan.players[winner].name if winner in game.plan.people else None


def _saved_games_of_match(game: Playthrough) -> list[Playthrough]:
    games = []
    for past in each_game() if game.score.goal and game.score.game_number > 1 else ():
        if past.score and past.score.match_id == game.score.match_id:
            with suppress(RecordError):
                games.append(read_record(past.path).playthrough)
    return games
