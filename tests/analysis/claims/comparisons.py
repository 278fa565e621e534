"""Why another move is said to be worse than `play.preferred`."""

from tests.analysis.claims.play import Play, claim, goes_out, spelled


@claim("would hand <WHO> the win")
def _(play, seat):
    return play.after.winner == seat != play.seat


@claim("would miss a sure win")
def _(play):
    return goes_out(play.preferred.after, play.seat, 3 if play.state.squares else 12) and (
        play.after.winner != play.seat
    )


@claim(r"is nearly as good|would cost \d+% in win chance|is as good as any")
def _(play):
    """An opinion, which can be false only of a move that passes up a win."""
    return play.preferred.after.winner != play.seat or play.after.winner == play.seat


@claim("would (?:end on|leave <WHO> on) <N>, not <N>")
def _(play, seat, worse, better):
    seat = play.seat if seat is None else seat
    squares = play.after.squares[seat], play.preferred.after.squares[seat]
    return squares == (worse, better) and (worse < better) == (seat == play.seat)


@claim("would leave <CARDS> in hand, not <N>")
def _(play, worse, better):
    return (play.cards_left(), play.preferred.cards_left()) == (worse, better)


@claim("would cost nobody a go")
def _(play):
    return not any(play.goes_lost()) and any(play.preferred.goes_lost())


@claim("would leave <WHO> within reach of a win")
def _(play, seat):
    return play.can_win(seat) and not play.preferred.can_win(seat)


@claim("would keep nothing that (?:wins|reaches <N>) next turn")
def _(play, square):
    def gets_there(each):
        ends = each.every_end(each.seat, each.kept).values()
        return any(wins if square is None else end == square for end, wins in ends)

    return gets_there(play.preferred) and not gets_there(play)


@claim("would get to <N>, but from <N> <WAY> reaches <N>")
def _(play, further, nearer, way, end):
    best, seat, cards = play.preferred, play.seat, spelled(way, play.unseen)
    squares = play.after.squares[seat], best.after.squares[seat]
    return squares == (further, nearer) and cards and best.ends(seat, cards)[0] == end


@claim("would let <WHO> off")
def _(play, seat):
    return play.preferred.of("caught", culprit=seat) and not play.of("caught")


@claim("would let any bluff go unpunished")
def _(play):
    return play.state.challengeable and not play.of("challenged")


@claim("would cost <N> cards if the play was honest")
def _(play, count):
    honest = Play(play.state.model_copy(update={"bluff": False}), play.move)
    return honest.of("cards_drawn", seat=play.seat, owed=count)


@claim("would get rid of no card")
def _(play):
    return not play.move.cards


@claim("would make no call, and could be caught")
def _(play):
    return play.after.exposed == play.seat


@claim("would let <WHO> play next, holding <CARDS>")
def _(play, seat, count):
    return (play.after.turn, play.after.count(seat), play.after.penalty) == (seat, count, 0)


@claim("would spend a (wild|Skip|Reverse|Draw 2) that may be needed later")
def _(play, words):
    (card,) = play.move.cards
    is_that = card.colour is None if words == "wild" else card.rank_name == words
    return is_that and card in play.preferred.kept


@claim("would leave <CARDS> to follow it with, not <N>")
def _(play, worse, better):
    best = play.preferred
    return (play.matches(play.kept), best.matches(best.kept)) == (worse, better)


@claim("would be easier to follow: <N> unseen cards match it, not <N>")
def _(play, worse, better):
    return (play.matches(play.unseen), play.preferred.matches(play.unseen)) == (worse, better)
