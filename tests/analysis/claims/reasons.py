"""The facts given for one play over another: whether each is true, and whether it decides.

A check gets the play that is advised and the other one. If the fact is true it returns how to take
it away: a function from a position, and another to borrow from, to the position without the fact.
"""

from collections import Counter
from functools import partial

from snakes_uno_tui import Card, view_for
from snakes_uno_tui.analysis.coach.options import SLIGHT
from snakes_uno_tui.bots.aftermath import aftermaths, as_it_stands
from snakes_uno_tui.bots.hard import scores, scores_after
from snakes_uno_tui.bots.medium import worth_considering
from tests.analysis.claims.play import claim, holds, steps_of
from tests.analysis.claims.snakes import can_leap, could_win

# An aside goes with a fact. It must be true, and need not decide.
FACTS, ASIDES = [], []
fact = partial(claim, register=FACTS)


def advice_would_change(play, other, take_away):
    """Whether, without the fact, `hard` can no longer put the play above one that lacks it."""
    view = view_for(play.state, play.seat)
    moves = [*worth_considering(view), other.move]
    own, *afters = aftermaths(view, [play.move, *moves], view.hand)
    likes = afters[-1], as_it_stands(view, play.seat, view.hand)
    without = min(scores_after(view, [take_away(own, like) for like in likes]))
    rated = zip([*scores(view, moves[:-1]), *scores(view, moves[-1:])], afters, strict=True)
    lacking = [score for score, after in rated if take_away(own, after) != own]
    return bool(lacking) and without - max(lacking) < SLIGHT[view.setup.game]


def borrowing(*fields):
    return lambda own, like: own._replace(**{field: getattr(like, field) for field in fields})


def _one_of(field, seat):
    def take_away(own, like):
        values = [*getattr(own, field)]
        values[seat] = getattr(like, field)[seat]
        return own._replace(**{field: values})

    return take_away


def _hand(play):
    """For a hand that is better by its size: larger in snakes, and smaller in Uno."""

    def take_away(own, like):
        lead = own.counts[own.seat] - like.counts[own.seat]
        if (lead if play.state.squares else -lead) <= 0:
            return own
        known = like.known if play.state.squares else like.known or own.known
        return _one_of("counts", own.seat)(own, like)._replace(known=known)

    return take_away


@claim("that leaves <WHO> on <N>(?: and <WHO> on <N>)?", ASIDES)
def _(play, other, seat, square, rival, rivals_square):
    placed = {seat: square} if rival is None else {seat: square, rival: rivals_square}
    return all(other.after.squares[s] == n != play.after.squares[s] for s, n in placed.items())


@claim("you hold more <COLOUR>", ASIDES)
def _(play, other, colour):
    held = Counter(card.colour for card in play.kept)
    return other.leaves(colour) and held[other.after.colour] > held[play.after.colour]


@fact("from <N>, <WHOSE> <CARDS> can <RESULT> next turn")
def _(play, other, square, seat, cards, result):
    end = play.outcome(seat, cards).squares[seat]
    # Any other cards that would get there go too.
    plays = [(a, b) for a in play.kept for b in play.kept if holds(play.kept, (a, b))]
    plays += [(card,) for card in play.kept]
    useful = [each for each in plays if all(card.points or card.rank == "R" for card in each)]
    gone = {
        card for each in useful if play.outcome(seat, each).squares[seat] == end for card in each
    }

    def take_away(own, like):
        if like.spots[seat] == own.spots[seat] and gone <= set(like.known):
            return own
        return own._replace(known=tuple(card for card in own.known if card not in gone))

    return can_leap(play, square, seat, cards, result) and take_away


@fact("<WHO> gets no chance to win from <N> by <STEPS>")
def _(play, other, seat, square, steps):
    true = could_win(other, seat, square, steps) and not play.wins_of(seat)
    return true and _one_of("spots", seat)


def _one_number(steps):
    return next([card] for card in Card if card.points and steps_of([card]) == steps)


@fact("<WHO> gets no chance to reach <N> from <N> by <STEPS>")
def _is_denied(play, other, seat, end, square, steps):
    there, here = (each.outcome(seat, _one_number(steps)).squares[seat] for each in (other, play))
    return other.after.squares[seat] == square and there == end != here and _one_of("spots", seat)


@fact("<WHO> ends? on <N>, not <N>(?:, where <STEPS> leads to <N>)?")
def _(play, other, seat, better, worse, steps, end):
    true = (play.after.squares[seat], other.after.squares[seat]) == (better, worse)
    if steps:
        return true and _is_denied(play, other, seat, end, worse, steps)
    return true and (better > worse) == (seat == play.seat) and _one_of("spots", seat)


@fact("from <N>, a single card could <RESULT>")
def _(play, other, square, result):
    seat, numbers = play.seat, [[card] for card in Card if card.points]
    true = any(play.brings(seat, one, result) > other.brings(seat, one, result) for one in numbers)
    return true and play.after.squares[seat] == square and _one_of("spots", seat)


@fact("<N> of the cards that you may draw get you from <N> to <N>, but <N> from <N>")
def _(play, other, more, good, goal, fewer, bad):
    def draws(each):
        def gets_there(card):
            pairs = [cards for held in each.kept for cards in each.plays(each.seat, [card, held])]
            plays = pairs or each.plays(each.seat, [card])
            return any(each.outcome(each.seat, cards).squares[each.seat] >= goal for cards in plays)

        return sum(map(gets_there, play.unseen))

    squares = [each.after.squares[play.seat] for each in (play, other)]
    true = squares == [good, bad] and (draws(play), draws(other)) == (more, fewer)
    return true and _one_of("spots", play.seat)


@claim("from <N> your <CARDS> can( still)? <RESULT>", ASIDES)
def _(play, other, square, cards, still, result):
    further = play.outcome(play.seat, cards).squares[play.seat] > other.after.squares[play.seat]
    return can_leap(play, square, play.seat, cards, result) and further != bool(still)


@claim("(with|without) the flip", ASIDES)
def _(play, other, word):
    flips = play.after.flipped != play.state.flipped
    return flips == (word == "with") and play.after.flipped != other.after.flipped


@fact(
    "you end(?: on <N>, not <N>,)? with <MANY>, not <N>(?:, for more choice later"
    "|(, and here a larger hand is worth more than the squares given up))?"
)
def _(play, other, good, bad, more, fewer, trade):
    seat = play.seat
    squares = enumerate(zip(play.after.squares, other.after.squares, strict=True))
    given_up = [there - here if each == seat else here - there for each, (here, there) in squares]
    true = (
        (play.cards_left(seat), other.cards_left(seat)) == (more, fewer)
        and (good, bad) in ((None, None), (play.after.squares[seat], other.after.squares[seat]))
        and (not trade or any(lost > 0 for lost in given_up))
    )
    return true and _hand(play)


@fact("you are left with <MANY>, not <N>")
def _(play, other, better, worse):
    true = (play.cards_left(play.seat), other.cards_left(play.seat)) == (better, worse)
    return true and _hand(play)


@fact("<WHO> is left with <MANY>, not <N>")
def _(play, other, seat, better, worse):
    true = (play.cards_left(seat), other.cards_left(seat)) == (better, worse)
    return true and _one_of("counts", seat)


@fact("you keep <CARDS>(?:, (to .*|the stronger wild)| and <CARDS>, which can follow each other)")
def _(play, other, cards, use, twins):
    (card,) = cards
    uses = {
        "to send a rival back later": card.points and card[0] == "R",
        "to hold up a rival later": card.rank in ("S" if play.state.squares else "SRD"),
        "to lift yourself or drop a rival with a later flip": card.rank == "R",
        "to match any pile later": card.colour is None,
        "the stronger wild": card is Card.W4,
        None: twins and twins[0] in play.kept and twins[0].rank == card.rank,
    }

    def take_away(own, like):
        if not play.state.squares:
            return own._replace(known=like.known)
        lost = Counter(each for each in own.known if each is card) - Counter(like.known)
        return own._replace(known=tuple((Counter(own.known) - lost).elements())) if lost else own

    return uses.get(use) and play.kept.count(card) > other.kept.count(card) and take_away


@fact("you keep <N> colours in hand, not <N>, to suit more piles")
def _(play, other, more, fewer):
    held = [len({card.colour for card in each.kept if card.colour}) for each in (play, other)]
    return held == [more, fewer] and borrowing("known")


@fact("you gain (a go|two goes) on <WHO>(?:, who from <N> could <RESULT>)?")
def _(play, other, goes, seat, square, result):
    lost = play.goes_lost()[seat]
    true = lost == (1 if goes == "a go" else 2)
    true = true and (
        not result or (play.after.squares[seat] == square and play.could(seat, result))
    )
    return true and lost > other.goes_lost()[seat] and borrowing("turn", "skips")


_order_of_play = borrowing("turn", "direction", "penalty", "bluff")


@fact("<WHO>, who holds <MANY>, is held up")
def _(play, other, seat, count):
    free = (other.after.turn, other.after.penalty, other.after.count(seat)) == (seat, 0, count)
    return (play.after.turn != seat or play.after.penalty) and free and _order_of_play


@fact("play passes to <WHO>, with <MANY>, not to <WHO>, with <MANY>")
def _(play, other, *told):
    true = [(each.after.turn, each.after.count(each.after.turn)) for each in (play, other)]
    return true == [told[:2], told[2:]] and _order_of_play


@fact("you get rid of a card, and it is still your turn")
def _(play, other):
    return play.move.cards and play.after.turn == play.seat != other.after.turn and _order_of_play


@fact("your own turn comes round sooner")
def _(play, other):
    return play.of("go_lost") and other.after.turn == play.following and _order_of_play


@fact("you hold <CARDS> twice, so laying one costs you no later match")
def _(play, other, cards):
    return cards == list(play.move.cards) and holds(play.kept, cards) and borrowing("known")


@fact("your hand has <MANY> to lay on <PILE>, but <N> for <PILE>")
def _(play, other, more, good, fewer, bad):
    kept = play.kept if play.state.squares else other.kept
    true = (play.matches(play.kept), other.matches(kept)) == (more, fewer)
    return true and play.leaves(good) and other.leaves(bad) and borrowing("top", "colour")


@fact(
    r"<PILE> is harder for a rival to follow \(<N> unseen cards match, not <N>\)"
    "(?:, and your <CARDS> leads on to your <CARDS>)?"
)
def _(play, other, pile, fewer, more, first, then):
    true = (play.matches(play.unseen), other.matches(play.unseen)) == (fewer, more)
    if first:
        follows = play.matches(first) and first[0].rank == then[0].rank
        true = true and follows and holds(play.kept, first + then)
    return true and play.leaves(pile) and borrowing("top", "colour")


@fact("a draw only makes your hand longer")
def _(play, other):
    return other.move.action == "draw" and play.move.cards and _hand(play)


@fact("the call keeps you from being caught")
def _(play, other):
    return other.after.exposed == play.seat != play.after.exposed and borrowing("exposed")


@fact("you avoid a bluff, which a challenge would punish")
def _(play, other):
    return other.after.bluff and not play.after.bluff and borrowing("bluff")
