"""`snakes-uno host`."""

from functools import partial
from typing import TYPE_CHECKING, Unpack

import click

from snakes_uno_tui.cli import options
from snakes_uno_tui.cli.fullscreen import look_options, open_app, require_terminal
from snakes_uno_tui.engine.setup import MIN_SEATS, Game
from snakes_uno_tui.match.plan import Player
from snakes_uno_tui.match.seating import default_players, parse_players
from snakes_uno_tui.net.address import USUAL_PORT, listen
from snakes_uno_tui.net.interfaces import only_home_address
from snakes_uno_tui.net.seating import seats_for
from snakes_uno_tui.net.table import HostedTable, secret_seed
from snakes_uno_tui.net.turn_timer import TURN_SECONDS

if TYPE_CHECKING:
    from snakes_uno_tui.ui.routing.router import Router


@click.command()
@click.option(
    "--guests",
    type=click.IntRange(min=1),
    metavar="N",
    help="Seats for people on their own devices.  [default: all that are left]",
)
@click.option(
    "--players", metavar="LIST", help='People at this keyboard, and bots, such as "Ana,bot:hard".'
)
@click.option("--bind", metavar="ADDRESS", help="Which of this machine's addresses to listen on.")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    metavar="N",
    help=f"0 takes any free port.  [default: {USUAL_PORT}, or any if that is busy]",
)
@click.option(
    "--turn-timer",
    type=click.IntRange(TURN_SECONDS[0], TURN_SECONDS[-1]),
    metavar="SECONDS",
    help="A bot plays any turn that takes longer.",
)
@click.option("--no-hints", is_flag=True, help="Nobody gets hints or the preview.")
@click.option("--seed", type=int, help="Fix the first deal. Whoever guesses it knows every card.")
@options.plan_options
@click.option("--open-hands", is_flag=True, help="No curtain between the people at this keyboard.")
@options.reminder_option
@look_options
def host(
    guests: int | None,
    players: str | None,
    bind: str | None,
    port: int | None,
    turn_timer: int | None,
    no_hints: bool,
    seed: int | None,
    open_hands: bool,
    no_reminder: bool,
    **chosen: Unpack[options.PlanOptions],
) -> None:
    """Open a table for guests to join from phones or terminals."""
    with options.plain_errors():
        own = () if players is None else parse_players(options.split_list(players))
        seats = seats_for(own, _guest_seats(Game(chosen["game"]), own, guests))
        # Guests take the place of these stand-by players at the start.
        everyone = default_players(len(seats) - len(own), 0, own)
        seed = secret_seed() if seed is None else seed
        plan = options.make_plan(everyone, seed, chosen)
        plan = plan.changed(open_hands=open_hands, reminder=not no_reminder)
        if bind is None:
            require_terminal()
            bind = only_home_address()
        # Opened now, so that a busy port is reported before the screen is taken over.
        listener = None if bind is None else listen(bind, port)
    make = partial(HostedTable, plan=plan, seats=seats, hints=not no_hints, turn_seconds=turn_timer)

    def opening(router: "Router") -> None:
        from snakes_uno_tui.ui.routing import hosting

        if listener:
            hosting.open_lobby(router, make, listener)
        else:
            router.title()
            hosting.choose_address(router, port, partial(hosting.open_lobby, router, make))

    open_app(opening)


def _guest_seats(game: Game, own: tuple[Player, ...], wanted: int | None) -> int:
    facts = game.facts
    guests = wanted or max(1, facts.max_seats - len(own))
    if not MIN_SEATS <= (seats := guests + len(own)) <= facts.max_seats:
        raise ValueError(
            f"{facts.title} is for {MIN_SEATS} to {facts.max_seats} players, "
            f"and --guests and --players come to {seats}"
        )
    return guests
