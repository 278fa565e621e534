"""What a bot keeps, aims for or fears with a move. What the move does is left to the log."""

from collections.abc import Iterator

from snakes_uno_tui.analysis.coach.reach import LONGEST_COUNT, leaps, winning_ways
from snakes_uno_tui.analysis.coach.trial import Trial
from snakes_uno_tui.bots.habits import hurt_by
from snakes_uno_tui.engine.moves import Move
from snakes_uno_tui.engine.views import View
from snakes_uno_tui.text.cards import card_count, together
from snakes_uno_tui.text.language import Name, Words, say

_FEW_CARDS = 2


def caption(view: View, move: Move) -> Words:
    """Empty if there is nothing to add. `view` need not show the hand, and nor then does this."""
    if not move.cards or (trial := Trial.of(view, move)).after.winner is not None:
        return ()
    return next(_on_the_board(trial) if view.squares else _in_uno(trial), ())


def _on_the_board(trial: Trial) -> Iterator[Words]:
    view, after = trial.view, trial.after
    for seat in trial.rivals:
        if after.squares[seat] < view.squares[seat] and winning_ways(view, seat, view.unseen()):
            square = view.squares[seat]
            yield say("Fears {rival}, who could have won from {n}.", rival=Name(seat), n=square)
    for way in leaps(after, trial.seat, trial.kept)[:1]:
        if way.wins:
            yield say("Keeps {cards} to win.", cards=together(way.cards))
        yield say("Keeps {cards} to reach {n}.", cards=together(way.cards), n=way.end)
    here = after.squares[trial.seat]
    lift = view.setup.board.live(not after.flipped).get(here)
    if lift and lift.end > here + LONGEST_COUNT and here != view.squares[trial.seat]:
        yield say("Hopes for a flip, up to {n}.", n=lift.end)


def _in_uno(trial: Trial) -> Iterator[Words]:
    view, colour = trial.view, trial.after.colour
    if view.hands[trial.seat] is not None and trial.after.bluff:
        yield say("It is a bluff.")
    for seat in hurt_by(view, trial.move):
        if (count := view.counts[seat]) <= _FEW_CARDS:
            yield say("Fears {rival}, who had {cards}.", rival=Name(seat), cards=card_count(count))
    if colour != view.colour and (count := sum(card.colour is colour for card in trial.kept)) > 1:
        yield say("Wants {colour}, with {n} more in hand.", colour=colour, n=count)
    wilds = [card for card in trial.kept if not card.colour]
    if wilds and len(trial.kept) <= _FEW_CARDS:
        yield say("Keeps {cards} for the end.", cards=together(wilds))
