"""What may speak for one move over another in classic Uno. The mover is "you"."""

from collections.abc import Iterator, Sequence
from functools import partial

from snakes_uno_tui.analysis.coach.options import Options
from snakes_uno_tui.analysis.coach.trial import Trial
from snakes_uno_tui.analysis.coach.weighing import Fact, entry, fields, weightiest
from snakes_uno_tui.bots.aftermath import Aftermath
from snakes_uno_tui.engine import events as ev
from snakes_uno_tui.engine.cards import Card
from snakes_uno_tui.engine.moves import DRAW, Move
from snakes_uno_tui.engine.views import View
from snakes_uno_tui.text.cards import card_count, pile
from snakes_uno_tui.text.language import Name, Words, say

# A pile that is harder to follow by fewer unseen cards than this is no reason in itself.
_FEWEST_UNSEEN = 3


def obvious(view: View, best: Move, others: Sequence[Move]) -> Move | None:
    """For a pair, one of it. Else the best with other cards, or failing that another colour."""
    if best.cards and not view.penalty:  # Nobody draws for choice.
        others = [move for move in others if move.cards]

    def unsuitability(move: Move) -> tuple[bool, bool, bool]:
        unheld = move.colour not in (None, *(card.colour for card in view.hand))
        return len(best.cards) < 2 or move.cards != best.cards[:1], move.cards == best.cards, unheld

    return min(others, key=unsuitability, default=None)


def reason(options: Options, best: Trial, other: Trial) -> Words:
    found = weightiest(options, best.move, other.move, _facts(best, other))
    return found.words if found else ()


def is_plain(options: Options, best: Trial, other: Trial) -> bool:
    """Little can be counted out in Uno, so `hard`'s own choice always stands."""
    return True


def _facts(best: Trial, other: Trial) -> Iterator[Fact]:
    """The most telling first."""
    seat = best.seat
    if other.move == DRAW and not best.view.penalty:
        # What would be drawn is not known, so neither is where that would lead.
        yield Fact(say("A draw only makes your hand longer."), _hand_size)
        return
    if other.after.exposed == seat != best.after.exposed:
        yield Fact(say("The call keeps you from being caught."), fields("exposed"))
    if other.after.bluff and not best.after.bluff:
        yield Fact(say("You avoid a bluff, which a challenge would punish."), fields("bluff"))
    if (fewer := best.after.count(seat)) < other.after.count(seat):
        yield Fact(say("That leaves you only {cards}.", cards=card_count(fewer)), _hand_size)
    yield from _rivals(best, other)
    if not any(_moves_hands(each) for each in (best, other)):
        yield from _cards_kept(best, other)
        yield from _pile(best, other)


def contrast(best: Trial, other: Trial, name: Words) -> Words:
    if not (best.move.cards and other.move.cards):
        return ()
    for seat in (best.seat, *best.rivals):
        if (count := other.after.count(seat)) != best.after.count(seat):
            told = partial(say, move=name, who=Name(seat), cards=card_count(count))
            return told(
                "{move} would leave {who} with {cards}.", you="{move} would leave you with {cards}."
            )
    return ()


def _moves_hands(trial: Trial) -> bool:
    return bool(trial.account.all(ev.HandsSwapped) or trial.account.all(ev.HandsPassed))


def _rivals(best: Trial, other: Trial) -> Iterator[Fact]:
    view, good, bad = best.view, best.after, other.after
    following = (view.turn + view.direction) % view.setup.seats
    if (good.penalty or good.turn != following) and bad.turn == following and not bad.penalty:
        held = view.counts[following]
        if good.turn == best.seat:
            words = say("You get rid of a card, and it is still your turn.")
        elif best.account.all(ev.GoLost) and held > good.count(best.seat):
            words = say("Your own turn comes round sooner.")
        else:
            told = partial(say, rival=Name(following), cards=card_count(held))
            words = told("That holds up {rival}, who is down to {cards}.")
        yield Fact(words, _order_of_play)
    elif best.seat not in (good.turn, bad.turn) and good.count(good.turn) > bad.count(bad.turn):
        words = say(
            "Play passes to {rival}, with {cards}, and not to {other}, with {n}.",
            rival=Name(good.turn),
            cards=card_count(good.count(good.turn)),
            other=Name(bad.turn),
            n=bad.count(bad.turn),
        )
        yield Fact(words, _order_of_play)
    for seat in best.rivals:
        if (more := good.count(seat)) > bad.count(seat):
            told = partial(say, rival=Name(seat), cards=card_count(more))
            yield Fact(told("{rival} then has {cards} to get rid of."), entry("counts", seat))


def _cards_kept(best: Trial, other: Trial) -> Iterator[Fact]:
    if not (saved := best.saves(other)):
        return
    card, laid = saved[0], best.move.cards
    words: Words = ()
    twins = [each for each in best.kept if each.rank == card.rank and each is not card]
    more, fewer = (len({each.colour for each in trial.kept} - {None}) for trial in (best, other))
    if laid == (Card.W,) and card is Card.W4:
        words = say("You keep {card}, the stronger wild.", card=card)
    elif card.colour is None and all(each.colour for each in laid):
        words = say("You keep {card}, to match any pile later.", card=card)
    elif len(laid) == 1 and laid[0].points and laid[0] in best.kept and card not in other.kept:
        words = say("You hold {card} twice, so laying one costs you no later match.", card=laid[0])
    elif card.colour and not card.points and all(each.points for each in laid):
        words = say("You keep {card}, to hold up a rival later.", card=card)
    elif card.colour and twins:
        words = say(
            "You keep {card} and {twin}, which can follow each other.", card=card, twin=twins[0]
        )
    elif more > max(fewer, 1):
        words = say("You keep {n} colours in hand, to suit more piles.", n=more)
    if words:
        yield Fact(words, fields("known"))


def _pile(best: Trial, other: Trial) -> Iterator[Fact]:
    part, left = fields("top", "colour"), pile(best.after)
    if (more := best.matches(best.kept)) > other.matches(other.kept):
        told = partial(say, n=more, pile=left)
        words = told(
            (
                "You still hold {n} card to lay on {pile}.",
                "You still hold {n} cards to lay on {pile}.",
            )
        )
        yield Fact(words, part)
    fewer, more = (trial.matches(best.view.unseen()) for trial in (best, other))
    if more - fewer >= _FEWEST_UNSEEN:
        told = partial(say, pile=left, n=fewer, all=len(best.view.unseen()))
        yield Fact(told("{pile} is hard to follow: {n} of the {all} unseen cards match it."), part)


def _hand_size(after: Aftermath, like: Aftermath) -> Aftermath:
    if like.counts[after.seat] <= after.counts[after.seat]:
        return after
    # After a swap no card is known, and the network would look for the swap that took them.
    return entry("counts", after.seat)(after, like)._replace(known=like.known or after.known)


_order_of_play = fields("turn", "direction", "penalty", "bluff")
