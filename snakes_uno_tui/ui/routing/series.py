"""The screen for people at this keyboard, and what a stage or a Quick game leads on to."""

from dataclasses import replace

from snakes_uno_tui.engine.setup import Game
from snakes_uno_tui.match.host import Host
from snakes_uno_tui.match.local import LocalClient
from snakes_uno_tui.match.plan import Player, fresh_seed
from snakes_uno_tui.people.quick_game import introduction, next_level, quick_plan
from snakes_uno_tui.people.stage_keeper import champion
from snakes_uno_tui.text.language import tr
from snakes_uno_tui.ui.navigation import ScreenOptions
from snakes_uno_tui.ui.screens.play import PlayScreen
from snakes_uno_tui.ui.shell import Shell

# In a small window it covers the standings, so it is gone by the end of the deal.
_INTRODUCTION_SECONDS = 4


def start_quick(app: Shell, game: Game, person: Player) -> None:
    level, step = next_level(game, person.name, app.people.games())
    plan = quick_plan(game, person, level, fresh_seed())
    app.go.start(plan)
    app.notify(introduction(plan, step), timeout=_INTRODUCTION_SECONDS)


def play_screen(app: Shell, host: Host, options: ScreenOptions) -> PlayScreen:
    plan = host.game.plan
    client = LocalClient(host, plan.people, closes_host=True)
    if plan.stage:
        return PlayScreen(client, _stage_options(app, host, options))
    return PlayScreen(client, _quick_options(app, host, options) if plan.quick else options)


def _quick_options(app: Shell, host: Host, options: ScreenOptions) -> ScreenOptions:
    """The next game is a rematch only while the level stays."""

    def go_on() -> None:
        plan = host.game.plan
        game, person = plan.setup.game, plan.players[plan.people[0]]
        person = person.changed(name=app.people.now.name_of(person.identity, person.name))
        if next_level(game, person.name, app.people.games())[0] == plan.quick:
            host.next_game()
        else:
            start_quick(app, game, person)

    return replace(options, next_game=go_on, next_label=lambda: tr("Next game"))


def _stage_options(app: Shell, host: Host, options: ScreenOptions) -> ScreenOptions:
    def go_on() -> None:
        if champion(host.game):
            app.go.tour(beaten=host.game.plan.stage)
        else:
            host.next_game()

    def label() -> str:
        return tr("On with the tour") if champion(host.game) else tr("Try again")

    return replace(options, next_game=go_on, next_label=label, menu={tr("The tour"): app.go.tour})
