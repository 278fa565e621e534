"""What only a review says, since it sees every hand."""

from snakes_uno_tui import apply, foresee, legal_moves
from tests.analysis.claims.play import CARDS, claim, goes_out, holds, wins_by


@claim("the draw pile gives <WHO> (.*)")
def _(play, seat, cards):
    drawn = [card for draw in play.of("cards_drawn", seat=seat) for card in draw.cards]
    return holds(drawn, cards)


@claim("on <PILE>, <WHO> can win with (.*)")
def _(play, pile, seat, run):
    route = run if isinstance(run, str) else " + ".join(card.full_name for card in run)
    return play.leaves(pile) and play.after.turn == seat and wins_by(play.after, route, play.you)


@claim("on <PILE>, <WHO> can lay <CARDS>(?:, from a hand of only (.*))?")
def _(play, pile, seat, cards, hand):
    legal = [list(move.cards) for move in legal_moves(play.after)]
    true = play.leaves(pile) and play.after.turn == seat and cards in legal
    return true and (not hand or _holds_only(play, seat, hand))


@claim("with the cards that are held, no play can now stop <WHO>")
def _(play, seat):
    def is_forced(state):
        if state.winner is not None:
            return state.winner == seat
        # As in the chart, nobody is supposed to forget to call Uno.
        afters = (apply(state, move).state for move in legal_moves(state))
        results = (is_forced(after) for after in afters if after.exposed != state.turn)
        return goes_out(state, seat) or all(results)

    return is_forced(play.after)


@claim("none of <WHOSE> cards matches <PILE>")
def _(play, seat, pile):
    return play.leaves(pile) and not play.matches(play.after.hands[seat])


@claim("that leaves <WHO> only (.*)")
def _holds_only(play, seat, cards):
    named = [CARDS[name] for name in cards.split(", ")] if isinstance(cards, str) else cards
    return sorted(play.after.hands[seat]) == named


# The checks of a last chance get a play leading to the winner's turn, the real turn and its move.
STOPS = []


def _could_win(state, cards, **changes):
    state = state.model_copy(update=changes)
    aimed = [move for move in legal_moves(state) if list(move.cards) == cards]
    return any(goes_out(apply(state, move).state, state.turn) for move in aimed)


@claim("<PILE> on the pile, where <WHO> could not lay <CARDS>", STOPS)
def _(play, real, win, pile, seat, cards):
    """With the real pile back, the win is back."""
    barred = all(list(move.cards) != cards for move in legal_moves(play.after))
    pile_back = {"discard": real.discard, "colour": real.colour, "penalty": real.penalty}
    return play.leaves(pile) and barred and _could_win(play.after, cards, **pile_back)


@claim("<WHO> on <N>( with the board flipped)?, where that fails", STOPS)
def _(play, real, win, seat, square, flip):
    now = play.after
    moved = (now.squares[seat], now.flipped) != (real.squares[seat], real.flipped)
    stopped = foresee(now, win).winner is None
    return (
        moved
        and stopped
        and (now.squares[seat], now.flipped != real.flipped) == (square, bool(flip))
    )


@claim("<WHO> <N> cards to get rid of, not <N>", STOPS)
def _(play, real, win, seat, more, fewer):
    return (play.after.count(seat), real.count(seat)) == (more, fewer)
