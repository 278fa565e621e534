"""What is said of a move in classic Uno."""

from collections import Counter

from snakes_uno_tui import apply, legal_moves
from tests.analysis.claims.play import (
    Play,
    claim,
    goes_out,
    is_named,
)


@claim("No card matches(?:, so draws)?")
def _(play):
    return not any(move.cards for move in legal_moves(play.state))


@claim("Draws a card|The card just drawn is kept for later")
def _(play):
    return play.move.action == ("pass" if play.state.drawn else "draw") and not play.state.penalty


@claim("Takes the <N> cards that are owed")
def _(play, count):
    return play.of("cards_drawn", seat=play.seat, owed=count)


@claim("Catches <WHO> with no call, for <CARDS>")
def _(play, seat, count):
    return play.of("caught", culprit=seat) and play.of("cards_drawn", seat=seat, owed=count)


@claim("Challenges: a bluff costs <WHO> <N> cards, a wrong guess <N>")
def _(play, seat, if_bluff, if_honest):
    def draws(bluff, **fields):
        return Play(play.state.model_copy(update={"bluff": bluff}), play.move).of(
            "cards_drawn", **fields
        )

    return draws(True, seat=seat, owed=if_bluff) and draws(False, seat=play.seat, owed=if_honest)


def _uno_card(play, words, colour=None):
    named = colour is None or play.after.colour.name.lower() == colour
    return named and play.tell(lambda card: is_named(card, words))


@claim("<CARD> is the last card, and wins")
def _(play, words):
    return _uno_card(play, words) and play.after.winner == play.seat


@claim("<CARD> (stays in|switches to) <COLOUR>")
def _(play, words, verb, colour):
    same = play.after.colour is play.state.colour
    return _uno_card(play, words, colour) and same == (verb == "stays in")


@claim("<CARD> makes <WHO> draw <N>(?:, on <COLOUR>)?")
def _(play, words, seat, count, colour):
    return _uno_card(play, words, colour) and play.of("cards_drawn", seat=seat, count=count)


@claim("<CARD> leaves <WHO> facing <N> cards(?:, on <COLOUR>)?")
def _(play, words, seat, count, colour):
    return _uno_card(play, words, colour) and (play.after.turn, play.after.penalty) == (seat, count)


@claim("Reverse costs <WHO> a go")
def _(play, seat):
    return _uno_card(play, "Reverse") and play.of("go_lost", seat=seat)


@claim("Reverse turns play from <WHO> to <WHO>")
def _(play, was, now):
    return _uno_card(play, "Reverse") and (play.following, play.after.turn) == (was, now)


@claim("<CARD> (?:swaps hands with <WHO>|passes every hand on): <CARDS> for <N>")
def _(play, words, other, given, got):
    moved = play.of("hands_passed") if other is None else play.of("hands_swapped", other=other)
    counts = len(play.kept), play.after.count(play.seat)
    return _uno_card(play, words) and moved and counts == (given, got)


@claim("(calls Uno|makes no call)")
def _(play, words):
    return play.move.call if words == "calls Uno" else play.after.exposed == play.seat


@claim("(it is a bluff|a challenge would fail)")
def _(play, words):
    return play.after.bluff is (words == "it is a bluff")


@claim("rivals are likelier to hold <COLOUR> than <COLOUR>")
def _(play, likelier, named):
    unseen = Counter(card.colour.name.lower() for card in play.unseen if card.colour)
    return play.after.colour.name.lower() == named and unseen[likelier] > unseen[named]


@claim("the wild kept can follow any colour|saves the wilds?")
def _(play):
    return any(card.colour is None for card in play.kept)


@claim("<CARD> (then wins|follows, on to a sure win)")
def _(play, words, rest):
    then = play.after
    if then.turn != play.seat:
        then = apply(then, "draw").state
    moves = [m for m in legal_moves(then) if m.cards and m.cards[0].full_name == words]
    afters = [apply(then, move).state for move in moves if then.turn == play.seat]
    if rest == "then wins":
        return any(after.winner == play.seat for after in afters)
    return any(goes_out(after, play.seat) for after in afters)


@claim("that holds up <WHO>, down to <N>")
def _(play, seat, count):
    held_up = play.after.turn != seat or play.after.penalty
    return seat == play.following and held_up and play.state.count(seat) == count


@claim(r"(a|\d+) <COLOUR> cards? left in hand")
def _(play, count, colour):
    held = [card for card in play.after.hands[play.seat] if card.colour is play.after.colour]
    return play.after.colour.name.lower() == colour and len(held) == count


@claim("<WHO> can win with one more card")
def _(play, seat):
    return seat != play.seat and play.after.count(seat) == 1
