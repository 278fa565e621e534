"""What only a review says, since it sees every hand."""

from snakes_uno_tui import Move, apply, foresee, legal_moves
from tests.analysis.claims.play import CARDS, claim, goes_out, holds


@claim("the draw pile gives <WHO> (.*)")
def _(play, seat, cards):
    drawn = [card for draw in play.of("cards_drawn", seat=seat) for card in draw.cards]
    return holds(drawn, cards)


@claim("on <PILE>, <WHO> can win with (.*)")
def _(play, pile, seat, run):
    names = run.replace(", then ", " + ").split(" + ") if isinstance(run, str) else ()
    held = holds(play.after.hand, [CARDS[name] for name in names] or run)
    return play.leaves(pile) and play.after.turn == seat and held and goes_out(play.after, seat)


@claim("on <PILE>, <WHO> can lay <CARDS>")
def _(play, pile, seat, cards):
    legal = [list(move.cards) for move in legal_moves(play.after)]
    return play.leaves(pile) and play.after.turn == seat and cards in legal


@claim("none of <WHOSE> cards matches <PILE>")
def _(play, seat, pile):
    return play.leaves(pile) and not play.matches(play.after.hands[seat])


@claim("that leaves <WHO> only (.*)")
def _(play, seat, cards):
    named = [CARDS[name] for name in cards.split(", ")] if isinstance(cards, str) else cards
    return sorted(play.after.hands[seat]) == named


# The checks of a last chance get a play that leads to the winner's turn, and the real one.
STOPS = []


def _could_win(state, cards, **changes):
    state = state.model_copy(update=changes)
    aimed = [move for move in legal_moves(state) if list(move.cards) == cards]
    return any(goes_out(apply(state, move).state, state.turn) for move in aimed)


@claim("<WHOSE> winning <CARDS> could not then be laid on <PILE>", STOPS)
def _(play, real, seat, cards, pile):
    """With the real pile back, the win is back."""
    barred = all(list(move.cards) != cards for move in legal_moves(play.after))
    pile_back = {"discard": real.discard, "colour": real.colour, "penalty": real.penalty}
    return play.leaves(pile) and barred and _could_win(play.after, cards, **pile_back)


@claim(
    "<WHOSE> win began on <N> with <CARDS>, which fails from <N>( with the board flipped)?", STOPS
)
def _(play, real, seat, was, cards, square, flip):
    now = play.after
    moved = (now.squares[seat], now.flipped) != (real.squares[seat], real.flipped)
    aims = tuple(seat if card.points and card[0] == "R" else None for card in cards)
    stopped = foresee(now, Move(cards=cards, targets=aims)).winner is None
    return (
        moved
        and stopped
        and (now.squares[seat], now.flipped != real.flipped) == (square, bool(flip))
    )


@claim("that leaves <WHO> <N> cards to get rid of, not <N>", STOPS)
def _(play, real, seat, more, fewer):
    return (play.after.count(seat), real.count(seat)) == (more, fewer)
