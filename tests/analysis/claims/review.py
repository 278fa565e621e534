"""What only a review says, since it sees every hand."""

from snakes_uno_tui import legal_moves
from tests.analysis.claims.play import claim, goes_out, is_named, spelled


def _holds(play, seat, names):
    left = [card.full_name for card in play.after.hands[seat]]
    return all(name in left and not left.remove(name) for name in names if name)


@claim(r"<WHO> drew (?:<CARD>(?: and <CARD>)?|<N> cards)")
def _(play, seat, first, second, count):
    drawn = [card.full_name for draw in play.of("cards_drawn", seat=seat) for card in draw.cards]
    return len(drawn) == count if count else drawn == [name for name in (first, second) if name]


@claim("<WHO> took <CARD> from <WHO>")
def _(play, seat, words, victim):
    return any(
        is_named(took.card, words) for took in play.of("card_taken", seat=seat, victim=victim)
    )


@claim("<WHO> can (?:win|reach <N>) with <WAY>")
def _(play, seat, square, way):
    cards = spelled(way, play.after.hands[seat])
    end, wins = play.ends(seat, cards) if cards else (None, False)
    return wins if square is None else end == square


@claim("<WHO> can follow with <CARD>")
def _(play, seat, words):
    laid = [move.cards[0].full_name for move in legal_moves(play.after) if move.cards]
    return play.after.turn == seat and words in laid


@claim("<WHO>(?: and <WHO>)? cannot follow")
def _(play, *seats):
    return not any(play.matches(play.after.hands[seat]) for seat in seats if seat is not None)


@claim("that leaves <WHO> only <CARD>(?: and <CARD>)?")
def _(play, seat, *names):
    return _holds(play, seat, names) and play.after.count(seat) == len([*filter(None, names)])


_RUN = r"(?:<CARD>(?: \+ <CARD>)?|a run of \d+ cards)"


@claim(f"Nothing stopped <WHO> from winning with {_RUN}")
@claim(f"<WHO> can then win with {_RUN}")
def _wins_with(play, seat, *names):
    most = 3 if play.state.squares else 12
    return (
        play.after.turn == seat and _holds(play, seat, names) and goes_out(play.after, seat, most)
    )


@claim(f"<CARD> leaves (?:<COLOUR>|its <CARD>) on the pile, and <WHO> can win with {_RUN}")
def _(play, laid, colour, rank, seat, *names):
    top = play.after.top
    left = play.after.colour.name.lower() == colour if colour else top.rank_name == str(rank)
    return is_named(top, laid) and left and _wins_with(play, seat, *names)


@claim(r"That lifts <WHO> from <N> to <N>")
def _(play, seat, start, end):
    return (play.state.squares[seat], play.after.squares[seat]) == (start, end)
