"""What may speak for one move over another in classic Uno. The mover is "you"."""

from collections.abc import Iterator, Sequence
from itertools import permutations

from snakes_uno_tui.analysis.coach.options import Fact, entry, fields
from snakes_uno_tui.analysis.coach.trial import Names, Trial, a_or_many, pile
from snakes_uno_tui.analysis.coach.uno import following
from snakes_uno_tui.bots.aftermath import Aftermath
from snakes_uno_tui.engine import events as ev
from snakes_uno_tui.engine.cards import Card
from snakes_uno_tui.engine.moves import DRAW, Move
from snakes_uno_tui.engine.views import View
from snakes_uno_tui.text.narration import counted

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


def facts(best: Trial, other: Trial, names: Names) -> Iterator[Fact]:
    """The most telling first."""
    seat = best.seat
    if other.move == DRAW and not best.view.penalty:
        # What would be drawn is not known, so neither is where that would lead.
        yield Fact("a draw only makes your hand longer", _hand_size)
        return
    if other.after.exposed == seat != best.after.exposed:
        yield Fact("the call keeps you from being caught", fields("exposed"))
    if other.after.bluff and not best.after.bluff:
        yield Fact("you avoid a bluff, which a challenge would punish", fields("bluff"))
    if (fewer := best.after.count(seat)) < (more := other.after.count(seat)):
        yield Fact(f"you are left with {counted(fewer, 'card')}, not {more}", _hand_size)
    yield from _rivals(best, other, names)
    if not any(
        each.all_of(ev.HandsSwapped) or each.all_of(ev.HandsPassed) for each in (best, other)
    ):
        yield from _cards_kept(best, other)
        yield from _pile(best, other)


def price(best: Trial, other: Trial, names: Names) -> str | None:
    """For a wild, that the other colour is the better held."""
    held = [card.colour for card in best.kept]
    good, bad = best.move.colour, other.move.colour
    if good and bad and held.count(bad) > held.count(good):
        return f"you hold more {bad.name.lower()}"
    return None


def _rivals(best: Trial, other: Trial, names: Names) -> Iterator[Fact]:
    good, bad = best.after, other.after
    holds_up = good.penalty or good.turn != following(best.view)
    if holds_up and bad.turn == following(best.view) and not bad.penalty:
        held = bad.count(bad.turn)
        if good.turn == best.seat:
            words = "you get rid of a card, and it is still your turn"
        elif best.all_of(ev.GoLost) and held > good.count(best.seat):
            words = "your own turn comes round sooner"
        else:
            words = f"{names[bad.turn]}, who holds {counted(held, 'card')}, is held up"
        yield Fact(words, _order_of_play, stands_alone=good.turn == best.seat)
    elif best.seat not in (good.turn, bad.turn) and good.count(good.turn) > bad.count(bad.turn):
        next_up = [
            f"{names[at.turn]}, with {counted(at.count(at.turn), 'card')}" for at in (good, bad)
        ]
        yield Fact(f"play passes to {', not to '.join(next_up)}", _order_of_play)
    for seat in best.rivals:
        if (more := good.count(seat)) > (fewer := bad.count(seat)):
            yield Fact(
                f"{names[seat]} is left with {more} cards, not {fewer}", entry("counts", seat)
            )


def _cards_kept(best: Trial, other: Trial) -> Iterator[Fact]:
    if not (saved := best.saves(other)):
        return
    card, laid, part = saved[0], best.move.cards, fields("known")
    twins = [each for each in best.kept if each.rank == card.rank and each is not card]
    more, fewer = (len({each.colour for each in trial.kept} - {None}) for trial in (best, other))
    if laid == (Card.W,) and card is Card.W4:
        use = ", the stronger wild"
    elif card.colour is None and all(each.colour for each in laid):
        use = ", to match any pile later"
    elif len(laid) == 1 and laid[0].points and laid[0] in best.kept and card not in other.kept:
        words = f"you hold {laid[0].full_name} twice, so laying one costs you no later match"
        yield Fact(words, part, stands_alone=True)
        return
    elif card.colour and not card.points and all(each.points for each in laid):
        use = ", to hold up a rival later"
    elif card.colour and twins:
        use = f" and {twins[0].full_name}, which can follow each other"
    else:
        if more > fewer:
            yield Fact(f"you keep {more} colours in hand, not {fewer}, to suit more piles", part)
        return
    yield Fact(f"you keep {card.full_name}{use}", part, stands_alone=True)


def _pile(best: Trial, other: Trial) -> Iterator[Fact]:
    part, good, bad = fields("top", "colour"), pile(best.after), pile(other.after)
    more, fewer = best.matches(best.kept), other.matches(other.kept)
    if more > fewer:
        held = f"{a_or_many(more, 'card')} to lay on {good}"
        yield Fact(f"your hand has {held}, but {fewer or 'none'} for {bad}", part)
    fewer, more = (trial.matches(best.view.unseen()) for trial in (best, other))
    if more - fewer >= _FEWEST_UNSEEN:
        words = f"{good} is harder for a rival to follow ({fewer} unseen cards match, not {more})"
        for card, then in permutations(best.kept, 2):
            colours = card.colour, then.colour
            if (
                card.colour
                and card.rank == then.rank
                and colours == (best.move.colour, other.move.colour)
            ):
                words += f", and your {card.full_name} leads on to your {then.full_name}"
                break
        yield Fact(words, part)


def _hand_size(after: Aftermath, like: Aftermath) -> Aftermath:
    if like.counts[after.seat] <= after.counts[after.seat]:
        return after
    # After a swap no card is known, and the network would look for the swap that took them.
    return entry("counts", after.seat)(after, like)._replace(known=like.known or after.known)


_order_of_play = fields("turn", "direction", "penalty", "bluff")
