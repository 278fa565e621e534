"""What onlookers are told: everyone's chances, and why a bot moved as it did."""

from snakes_uno_tui.analysis.chances import chances
from snakes_uno_tui.analysis.coach import reason
from snakes_uno_tui.engine.secrecy import view_for
from snakes_uno_tui.match.playthrough import Playthrough
from snakes_uno_tui.text.narration import Name, told_move
from snakes_uno_tui.ui.table.feed import Feed
from snakes_uno_tui.ui.table.news import Forecast, MessageShown


def forecast(feed: Feed) -> None:
    feed.publish(Forecast(chances(feed.view)))


def comment(feed: Feed, playthrough: Playthrough, move_number: int) -> None:
    """Say what a move was for, from no more than the onlooker may see."""
    state, move = playthrough.states[move_number], playthrough.moves[move_number]
    players, seat = playthrough.plan.players, state.turn
    if players[seat].bot is None:
        feed.publish(MessageShown((Name(seat), ": ", *told_move(move))))
        return
    view = view_for(state, {seat}.intersection(feed.viewpoint.open_seats))
    feed.publish(
        MessageShown(
            (
                Name(seat),
                f" ({players[seat].level}): ",
                reason(view, move, [player.name for player in players]),
            )
        )
    )
