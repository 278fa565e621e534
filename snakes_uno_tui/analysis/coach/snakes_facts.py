"""What may speak for one play over another in Snakes Uno Ladders. The mover is "you"."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial

from snakes_uno_tui.analysis.coach.options import Fact, entry, fields
from snakes_uno_tui.analysis.coach.reach import Way, leaps, ways
from snakes_uno_tui.analysis.coach.snakes import dangers, goes_lost, plan
from snakes_uno_tui.analysis.coach.trial import Names, Trial, a_or_many, pile, spelled
from snakes_uno_tui.bots.aftermath import Aftermath
from snakes_uno_tui.engine import events as ev
from snakes_uno_tui.engine.cards import REVERSE, SKIP, WILD, WILD_FOUR, Card
from snakes_uno_tui.engine.moves import Move
from snakes_uno_tui.engine.race import RED_NUMBERS, foresee
from snakes_uno_tui.engine.views import View
from snakes_uno_tui.text.narration import counted

# A ride is worth telling of if it ends further on than any one number would go.
_LONGEST_COUNT = 10
# A smaller gain than this, in squares or in useful cards to draw, is no reason in itself.
_FEWEST_SQUARES, _FEWEST_DRAWS = 3, 4
_USES = {
    SKIP: "to hold up a rival later",
    REVERSE: "to lift yourself or drop a rival with a later flip",
    WILD: "to match any pile later",
    WILD_FOUR: "to match any pile later",
}


def obvious(view: View, best: Move, others: Sequence[Move]) -> Move | None:
    """Of the plays that do something else, the one that gains most squares on the leader.

    The comparison must bear on what stands out in `best`. So if that looks harmful, the same cards
    aimed elsewhere come first, and if it causes a ride, plays that do not.
    """

    def lead(move: Move) -> int:
        squares = list(foresee(view, move).squares)
        return squares.pop(view.turn) - max(squares)

    def does_harm(move: Move) -> bool:
        gains = [b - a for a, b in zip(view.squares, foresee(view, move).squares, strict=True)]
        return gains.pop(view.turn) < 0 or max(gains) > 0

    def rides(move: Move) -> set[ev.Event]:
        return {each for each in foresee(view, move).events if isinstance(each, ev.TokenCarried)}

    def effects(move: Move) -> object:
        """Plays that differ only in their order, colours and sums are one idea to a player."""
        actions = sorted("" if card.points else card.rank for card in move.cards)
        return foresee(view, move).squares, actions

    others = [move for move in others if effects(move) != effects(best)]
    if does_harm(best):
        harmless = [move for move in others if not does_harm(move)]
        others = [move for move in harmless if move.cards == best.cards] or harmless or others
    elif taken := rides(best):
        others = [move for move in others if not taken <= rides(move)] or others
    return max(others, key=lead, default=None)


def facts(best: Trial, other: Trial, names: Names) -> Iterator[Fact]:
    """The most telling first."""
    found, also = (leaps(each.after, each.seat, each.kept) for each in (best, other))
    good, bad, leap = _square(best), _square(other), ""
    if found and found[0] not in also:
        can = "can" if found[0].end > bad else "can still"
        leap = f", and from {good} your {spelled(found[0].cards)} {can} {found[0].result}"
    # Where squares are given up, any reason also tells how they can be made good.
    amends = leap if bad - good >= _FEWEST_SQUARES else ""
    yield from _leap_in_hand(best, other, names, found, also)
    yield from (fact._replace(words=fact.words + amends) for fact in _rivals(best, other, names))
    yield from _own_square(best, other, also)
    yield from _hand(best, other, names, leap)
    yield from (fact._replace(words=fact.words + amends) for fact in _goes(best, other, names))
    yield from _pile(best, other)


def price(best: Trial, other: Trial, names: Names) -> str | None:
    """What the other play does better on the board: for you, and for the rival it hurts most."""
    good, bad = best.after.squares, other.after.squares
    rival = max(best.rivals, key=lambda seat: good[seat] - bad[seat])
    gains = {best.seat: bad[best.seat] - good[best.seat], rival: good[rival] - bad[rival]}
    placed = [
        f"{names[seat]} on {bad[seat]}" for seat, gain in gains.items() if gain >= _FEWEST_SQUARES
    ]
    return f"that leaves {' and '.join(placed)}" if placed else None


def _leap_in_hand(
    best: Trial, other: Trial, names: Names, found: list[Way], also: list[Way]
) -> Iterator[Fact]:
    if found and found[0].end > max([_square(other), *(way.end for way in also)]):
        cards = {card for way in found if way.end == found[0].end for card in way.cards}
        words = f"{plan(best.after, best.seat, best.kept, names)} next turn"
        yield Fact(words, partial(_leap, cards), stands_alone=True)


def _rivals(best: Trial, other: Trial, names: Names) -> Iterator[Fact]:
    safer, worse = dangers(best), dangers(other)
    for seat in best.rivals:
        name, good, bad = names[seat], best.after.squares[seat], other.after.squares[seat]
        if (good, best.after.flipped) == (bad, other.after.flipped):
            continue
        way = bad - good <= _LONGEST_COUNT and _nearer_ride(other, best, seat)
        if seat in worse and seat not in safer:
            words = f"{name} gets no chance to win from {bad} by {worse[seat][0].steps}"
        elif way and good == bad:
            words = f"{name} gets no chance to reach {way.end} from {bad} by {way.steps}"
        elif way:
            words = f"{name} ends on {good}, not {bad}, where {way.steps} leads to {way.end}"
        elif bad - good >= _FEWEST_SQUARES:
            words = f"{name} ends on {good}, not {bad}"
        else:
            continue
        if good == bad:
            flips = best.after.flipped != best.view.flipped
            words = f"{'with' if flips else 'without'} the flip, {words}"
        yield Fact(words, entry("spots", seat))


def _own_square(best: Trial, other: Trial, also: list[Way]) -> Iterator[Fact]:
    good, bad, part = _square(best), _square(other), entry("spots", best.seat)
    way = good - bad <= _LONGEST_COUNT and _nearer_ride(best, other, best.seat)
    if way and all(way.end > leap.end for leap in also):
        yield Fact(f"from {good}, a single card could {way.result}", part, stands_alone=True)
    elif good - bad >= _FEWEST_SQUARES:
        yield Fact(f"you end on {good}, not {bad}", part)
    elif (good, best.after.flipped) != (bad, other.after.flipped):
        here, there = _reach_by_draw(best), _reach_by_draw(other)
        goal = max(here, default=0)
        more, fewer = here[goal], sum(there[end] for end in there if end >= goal)
        leaps_there = goal == best.view.setup.board.size or goal - good > 2 * _LONGEST_COUNT
        if leaps_there and goal > bad and more - fewer >= _FEWEST_DRAWS:
            draws = f"{more} of the cards that you may draw get you from {good} to {goal}"
            yield Fact(f"{draws}, but {fewer or 'none'} from {bad}", part)


def _reach_by_draw(trial: Trial) -> Counter[int]:
    """For each square, how many unseen cards would make it the furthest in reach, if drawn."""
    ends: Counter[int] = Counter()
    for card, copies in Counter(trial.view.unseen()).items():
        hands = [[card, held] for held in set(trial.kept)] or [[card]]
        found = (way for hand in hands for way in ways(trial.after, trial.seat, hand))
        ends[max((way.end for way in found), default=0)] += copies
    return ends


def _hand(best: Trial, other: Trial, names: Names, leap: str) -> Iterator[Fact]:
    """A longer hand is told by what it is good for, such as a `leap` that the other play lacks."""
    more, fewer = _cards_left(best, best.seat), _cards_left(other, best.seat)
    if more > fewer:
        good, bad = _square(best), _square(other)
        ahead = f" on {good}, not {bad}," if good - bad >= _FEWEST_SQUARES else ""
        if leap or ahead:
            gain = leap
        elif price(best, other, names):
            gain = ", and here a larger hand is worth more than the squares given up"
        else:
            gain = ", for more choice later"
        yield Fact(f"you end{ahead} with {counted(more, 'card')}, not {fewer}{gain}", _hand_size)
    else:
        for card in best.saves(other):
            use = "to send a rival back later" if card in RED_NUMBERS else _USES.get(card.rank)
            if use:
                words = f"you keep {card.full_name}, {use}"
                yield Fact(words, partial(_holding, card), stands_alone=True)
    for seat in best.rivals:
        if (left := _cards_left(best, seat)) < (was := _cards_left(other, seat)):
            words = f"{names[seat]} is left with {a_or_many(left, 'card')}, not {was}"
            yield Fact(words, entry("counts", seat))


def _goes(best: Trial, other: Trial, names: Names) -> Iterator[Fact]:
    lost, also = goes_lost(best), goes_lost(other)
    for seat in sorted(best.rivals, key=lambda seat: -best.after.squares[seat]):
        if lost[seat] > also[seat]:
            words = f"you gain {'two goes' if lost[seat] > 1 else 'a go'} on {names[seat]}"
            if aim := _within_reach(best, seat):
                words += f", who from {best.after.squares[seat]} could {aim}"
            yield Fact(words, fields("turn", "skips"), stands_alone=bool(aim))


def _pile(best: Trial, other: Trial) -> Iterator[Fact]:
    more, fewer = best.matches(best.kept), other.matches(best.kept)
    if more > fewer:
        held = f"{a_or_many(more, 'card')} to lay on {pile(best.after)}"
        words = f"your hand has {held}, but {fewer or 'none'} for {pile(other.after)}"
        yield Fact(words, fields("top", "colour"))


def _within_reach(trial: Trial, seat: int) -> str | None:
    """The best leap that unseen numbers could bring a seat in a turn, short of two reds."""
    numbers = tuple(card for card in trial.view.unseen() if card.points)
    for way in leaps(trial.after, seat, numbers):
        if way.total >= -_LONGEST_COUNT and len(way.cards) <= trial.after.count(seat) + 1:
            return way.result
    return None


def _nearer_ride(near: Trial, far: Trial, seat: int) -> Way | None:
    """The best ride that one number would bring a seat after `near`, if `far` has none as good."""

    def rides(trial: Trial) -> list[Way]:
        numbers = {card for card in trial.view.setup.pack if card.points}
        beyond = trial.after.squares[seat] + _LONGEST_COUNT
        single = (way for card in numbers for way in ways(trial.after, seat, [card]))
        return [way for way in single if way.wins or way.end > beyond]

    def worth(way: Way) -> tuple[int, bool]:
        """Three cards in four go forward."""
        return way.end, way.total > 0

    way = max(rides(near), key=lambda way: (worth(way), -abs(way.total)), default=None)
    as_good = max([(far.after.squares[seat], True), *map(worth, rides(far))])
    return way if way and worth(way) > as_good else None


def _square(trial: Trial) -> int:
    return trial.after.squares[trial.seat]


def _cards_left(trial: Trial, seat: int) -> int:
    """Not counting the draw that begins the next turn."""
    draws = trial.all_of(ev.CardsDrawn)
    early = sum(draw.count for draw in draws if draw.cause == "turn" and draw.seat == seat)
    return trial.after.count(seat) - early


def _leap(cards: set[Card], after: Aftermath, like: Aftermath) -> Aftermath:
    """A leap needs both its square and its cards. Where it is lacking, the cards are any cards."""
    if like.spots[like.seat] == after.spots[after.seat] and cards <= set(like.known):
        return after
    return after._replace(known=tuple(card for card in after.known if card not in cards))


def _holding(card: Card, after: Aftermath, like: Aftermath) -> Aftermath:
    """Where the card is lacking, it is any card."""
    known = list(after.known)
    if known.count(card) > like.known.count(card):
        known.remove(card)
    return after._replace(known=tuple(known))


def _hand_size(after: Aftermath, like: Aftermath) -> Aftermath:
    if like.counts[after.seat] >= after.counts[after.seat]:
        return after
    return entry("counts", after.seat)(after, like)._replace(known=like.known)
