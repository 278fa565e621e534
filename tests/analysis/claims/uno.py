"""What is said of a move in classic Uno."""

from snakes_uno_tui import legal_moves
from tests.analysis.claims.play import Play, claim


@claim("no card matches")
def _(play):
    return not any(move.cards for move in legal_moves(play.state))


@claim("(drawing takes a card|the card just drawn is kept for later)")
def _(play, words):
    drawing = words.startswith("drawing")
    return play.move.action == ("draw" if drawing else "pass") and not play.state.penalty


@claim("drawing takes the <N> cards that are owed")
def _(play, count):
    return play.of("cards_drawn", seat=play.seat, owed=count)


@claim("no call of Uno, so a catch costs <WHO> <MANY>")
def _(play, seat, count):
    return play.of("caught", culprit=seat) and play.of("cards_drawn", seat=seat, owed=count)


@claim("a challenge costs <WHO> <N> cards if that was a bluff, and <WHO> <N> if not")
def _(play, seat, if_bluff, challenger, if_honest):
    def draws(bluff, **fields):
        state = play.state.model_copy(update={"bluff": bluff})
        return Play(state, play.move).of("cards_drawn", **fields)

    return draws(True, seat=seat, owed=if_bluff) and draws(False, seat=challenger, owed=if_honest)


@claim("<CARDS> empties the hand, and wins")
def _(play, cards):
    return play.tell(cards) and play.after.winner == play.seat


@claim("<CARDS> (?:switches to|names) <COLOUR>")
def _(play, cards, colour):
    changed = play.after.colour is not play.state.colour
    return (
        play.tell(cards)
        and play.after.colour.name.lower() == colour
        and (changed or play.move.colour)
    )


@claim("<CARDS> costs <WHO> <MANY> and a go")
def _(play, cards, seat, count):
    drew = play.of("cards_drawn", seat=seat, count=count)
    return play.tell(cards) and drew and play.of("go_lost", seat=seat)


@claim("<CARDS> leaves <WHO> facing <N> cards")
def _(play, cards, seat, count):
    return play.tell(cards) and (play.after.turn, play.after.penalty) == (seat, count)


@claim("<CARDS> turns play from <WHO> to <WHO>")
def _(play, cards, was, now):
    return play.tell(cards) and (play.following, play.after.turn) == (was, now)


@claim("<CARDS> (?:swaps hands with <WHO>|passes every hand on), <MANY> for <N>")
def _(play, cards, other, given, got):
    moved = play.of("hands_passed") if other is None else play.of("hands_swapped", other=other)
    counts = len(play.kept), play.after.count(play.seat)
    return play.tell(cards) and moved and counts == (given, got)


@claim("<CARDS> sheds two cards at once")
def _(play, cards):
    return len(cards) == 2 and play.tell(cards)


@claim("<CARDS> leaves one card")
def _(play, cards):
    return play.tell(cards) and len(play.kept) == 1


@claim("Uno is (called|not called)")
def _(play, words):
    return play.move.call if words == "called" else play.after.exposed == play.seat


@claim("(it is a bluff|a challenge would fail)")
def _(play, words):
    return play.after.bluff is (words == "it is a bluff")


@claim("<WHO> has only one card left")
def _(play, seat):
    return seat != play.seat and play.after.count(seat) == 1
