"""Why a play in Snakes Uno Ladders is good: what it gains, in squares. The mover is "you"."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from statistics import linear_regression
from typing import NamedTuple

from snakes_uno_tui.analysis.coach.options import Options
from snakes_uno_tui.analysis.coach.reach import LONGEST_COUNT, Way, leaps, plan, winning_ways
from snakes_uno_tui.analysis.coach.trial import Trial
from snakes_uno_tui.bots.aftermath import aftermaths
from snakes_uno_tui.bots.hard import scores_after
from snakes_uno_tui.bots.route import spot_of
from snakes_uno_tui.engine import events as ev
from snakes_uno_tui.engine.moves import Move, lay
from snakes_uno_tui.engine.race import foresee
from snakes_uno_tui.engine.views import View
from snakes_uno_tui.text.cards import card_count
from snakes_uno_tui.text.language import Name, Words, say, sentences

# A smaller difference than this is not worth a word.
_FEWEST_SQUARES = 3
# About how far a turn takes a token, with its climbs.
_SQUARES_A_GO = 12
# What a climb counts for while it is still to be made.
_LIKELY = 0.6


class _Gain(NamedTuple):
    """Something that a play has over another, and what that is worth."""

    squares: float
    words: Words
    # Whether a third play has as much of it.
    is_matched_by: Callable[[Trial], bool]


def obvious(view: View, best: Move, others: Sequence[Move]) -> Move | None:
    """Of the plays that leave the tokens or the hand otherwise, the one that goes furthest."""

    def effects(move: Move) -> object:
        actions = sorted("" if card.points else card.rank for card in move.cards)
        return foresee(view, move).squares, actions

    others = [move for move in others if effects(move) != effects(best)]
    return max(others, key=lambda move: foresee(view, move).squares[view.turn], default=None)


def with_own_colour(view: View, move: Move) -> Move:
    """The move, with a wild naming the colour that suits the cards kept: first, for a climb."""
    trial = Trial.of(view, move)
    suited = [way.cards[0].colour for way in _leaps(trial)[:1]]
    suited += [colour for colour, _ in Counter(card.colour for card in trial.kept).most_common()]
    colour = next(filter(None, suited), move.colour)
    return lay(move.cards, move.targets, colour) if move.colour else move


def reason(options: Options, best: Trial, other: Trial) -> Words:
    """How far `best` goes; or what makes up for the squares that it gives up to `other`."""
    given_up, gain = _square(other) - _square(best), _main_gain(best, other)
    if gain is None and given_up <= 0:
        return _progress(options, best)
    makes_up = gain.words if gain else _ride_ahead(best, other)
    if given_up >= _FEWEST_SQUARES:
        return makes_up and sentences(say("That gives up {n} squares.", n=given_up), makes_up)
    is_furthest = _advance(best) > LONGEST_COUNT and not _further_than(options, best)
    return sentences(say("No play takes you further.") if is_furthest else (), makes_up)


def is_plain(options: Options, best: Trial, other: Trial) -> bool:
    """Whether its reason would satisfy someone who can see every other play."""
    given_up, gain = _square(other) - _square(best), _main_gain(best, other)

    def swing(move: Move) -> float:
        squares = foresee(best.view, move).squares
        return squares[best.seat] - sum(_weight(best, n) * squares[n] for n in best.rivals)

    passed_up = max(map(swing, options.moves)) - swing(best.move)
    if gain is None:
        return given_up < 0 and passed_up <= LONGEST_COUNT and not _wastes_a_card(best)
    further = (Trial.of(best.view, move) for move in _further_than(options, best))
    return gain.squares >= max(given_up, passed_up) and not any(
        gain.is_matched_by(trial) or (_leaps(trial) and _reach(trial) >= _reach(best))
        for trial in further
    )


def contrast(best: Trial, other: Trial, name: Words) -> Words:
    seat, good, bad = best.seat, best.after.squares, other.after.squares
    rival = max(best.rivals, key=lambda seat: abs(good[seat] - bad[seat]))
    told = partial(say, move=name, square=bad[seat], cards=card_count(other.cards_left(seat)))
    if good[rival] != bad[rival]:
        told = partial(told, rival=Name(rival), n=bad[rival])
        return told("{move} would leave you on {square} with {cards}, and {rival} on {n}.")
    if (good[seat], best.cards_left(seat)) != (bad[seat], other.cards_left(seat)):
        return told("{move} would leave you on {square} with {cards}.")
    return ()


def card_worth(trial: Trial, fewer: int, more: int) -> int:
    """The squares that `hard` would give for each card between two sizes of hand.

    A square's worth to it is taken as the average over the board, since ladders make it uneven.
    """
    view, seat, flipped = trial.view, trial.seat, trial.after.flipped
    after = aftermaths(view, [trial.move], view.hand)[0]._replace(known=())

    def with_own(values: Sequence[int], own: int) -> list[int]:
        return [*values[:seat], own, *values[seat + 1 :]]

    board = view.setup.board
    squares = [square for square in range(board.size) if square not in board.live(flipped)]
    placed = [after._replace(spots=with_own(after.spots, spot_of(n, flipped))) for n in squares]
    a_square = linear_regression(squares, scores_after(view, placed)).slope
    held = [after._replace(counts=with_own(after.counts, count)) for count in (fewer, more)]
    low, high = scores_after(view, held)
    worth = round((high - low) / (more - fewer) / a_square) if a_square > 0 else 0
    # The network is at its least sure of an empty hand.
    return min(worth, board.size - _square(trial), board.size // 4)


def _main_gain(best: Trial, other: Trial) -> _Gain | None:
    """None if there is none, or if the squares that `best` has over `other` count for more."""
    gains = [*_leap(best, other), *_climb_kept(best, other), *_cards(best, other)]
    for seat in best.rivals:
        gains += [*_setback(best, other, seat), *_goes(best, other, seat)]
    lead = _square(best) - _square(other)
    weighty = (gain for gain in gains if gain.squares > lead)
    return max(weighty, key=lambda gain: gain.squares, default=None)


def _goes(best: Trial, other: Trial, seat: int) -> Iterator[_Gain]:
    if (goes := _goes_lost(best, seat)) > _goes_lost(other, seat):
        words = say(
            (
                "A go is worth about {worth} squares, and {rival} loses one.",
                "A go is worth about {worth} squares, and {rival} loses {n}.",
            ),
            rival=Name(seat),
            n=goes,
            worth=_SQUARES_A_GO,
        )
        squares = goes * _SQUARES_A_GO * _weight(best, seat)
        yield _Gain(squares, words, partial(_costs_goes, seat, goes, best))


def _weight(best: Trial, seat: int) -> float:
    """What is done to the best-placed rival counts in full, and to any other, half."""
    now = best.view.squares
    return 1 if now[seat] == max(now[rival] for rival in best.rivals) else 0.5


def _climb_kept(best: Trial, other: Trial) -> Iterator[_Gain]:
    """A long climb that is still ahead, and that the other play would leave behind."""
    here, beaten = _square(best), _reach(other)
    goes_forward = all(leg.end > leg.start for leg in other.account.ways.get(best.seat, []))
    for _, start, end in best.view.setup.board.live(best.after.flipped).values():
        is_near = max(here, best.view.squares[best.seat]) < start <= here + 2 * LONGEST_COUNT
        if is_near and start < _square(other) and goes_forward and end - beaten > 3 * LONGEST_COUNT:
            words = say(
                "The long climb from {start} to {end} is still ahead of you, and going further "
                "would run past it.",
                start=start,
                end=end,
            )
            yield _Gain(_LIKELY * (end - here), words, lambda _: False)


def _leap(best: Trial, other: Trial) -> Iterator[_Gain]:
    if not (found := _leaps(best)):
        yield from _winning_draws(best, other)
        return
    way = found[0]
    squares, words = way.end - _square(best), plan(best.after, way)
    if way.end - _reach(other) > (0 if way.wins else LONGEST_COUNT):
        yield _Gain(squares, words, lambda trial: _reach(trial) >= way.end)
    elif way.end >= _square(other) > _square(best) + LONGEST_COUNT:
        yield _Gain(_LIKELY * squares, words, lambda _: False)


def _winning_draws(best: Trial, other: Trial) -> Iterator[_Gain]:
    unseen, goal = best.view.unseen(), best.view.setup.board.size

    def count(trial: Trial) -> int:
        hands = ((card, *trial.kept) for card in set(unseen))
        wins = {hand[0] for hand in hands if winning_ways(trial.after, trial.seat, hand)}
        return sum(card in wins for card in unseen)

    differs = _is_near_goal(best) and _square(best) != _square(other)
    if differs and (more := count(best)) > (fewer := count(other)):
        told = partial(say, start=_square(best), n=more, there=_square(other), fewer=fewer)
        words = told(
            "On {start}, {n} of the cards that you may draw would win; on {there}, {fewer} would."
        )
        yield _Gain(goal / 4, words, lambda _: False)


def _is_near_goal(trial: Trial) -> bool:
    return trial.view.setup.board.size - _square(trial) <= 2 * LONGEST_COUNT


def _cards(best: Trial, other: Trial) -> Iterator[_Gain]:
    more, fewer = best.cards_left(best.seat), other.cards_left(best.seat)
    if more <= fewer or (worth := card_worth(best, fewer, more)) < 2:
        return
    told = partial(say, n=more - fewer, worth=worth)
    words = told(
        (
            "You end with {n} more card, worth about {worth} squares here: "
            "a bigger hand hits more climbs.",
            "You end with {n} more cards, each worth about {worth} squares here: "
            "a bigger hand hits more climbs.",
        )
    )
    if _is_near_goal(best):
        words = say(
            "You are then {n} from the goal, and more cards give more ways to reach it.",
            n=best.view.setup.board.size - _square(best),
        )
    yield _Gain((more - fewer) * worth, words, lambda trial: trial.cards_left(best.seat) >= more)


def _setback(best: Trial, other: Trial, seat: int) -> Iterator[_Gain]:
    now, good, bad = best.view.squares, best.after.squares[seat], other.after.squares[seat]
    told, lost = partial(say, rival=Name(seat), start=now[seat]), now[seat] - good
    # Only then is the other play's danger the one that the player can see now.
    as_now = (bad, other.after.flipped) == (now[seat], best.view.flipped)
    if as_now and _could_win(other, seat) and not _could_win(best, seat):
        words = told("It stops {rival}, who could have won from {start}.")
        yield _Gain(best.view.setup.board.size / 3, words, lambda t: not _could_win(t, seat))
    if min(lost, bad - good) >= _FEWEST_SQUARES:
        if (weight := _weight(best, seat)) == 1:
            words = told("It costs {rival}, your best-placed rival, {n} squares.", n=lost)
        else:
            words = told("It costs {rival} {n} squares.", n=lost)
        yield _Gain(weight * (bad - good), words, lambda trial: trial.after.squares[seat] <= good)


def _progress(options: Options, best: Trial) -> Words:
    if (gain := _advance(best)) < _FEWEST_SQUARES:
        return () if _further_than(options, best) else say("No play takes you further.")
    if _further_than(options, best):
        return say("That gains you {n} squares.", n=gain)
    return say("That gains you {n} squares, and no play gains more.", n=gain)


def _ride_ahead(best: Trial, other: Trial) -> Words:
    """The best climb that one number would bring next turn, if the other play has none as good."""

    def climbs(trial: Trial) -> list[Way]:
        numbers = {card for card in trial.view.setup.pack if card.points}
        single = (way for card in numbers for way in leaps(trial.after, trial.seat, (card,)))
        return sorted(single, key=lambda way: (-way.end, way.plainness))

    as_good = max([_square(other), *(way.end for way in climbs(other))])
    for way in climbs(best)[:1]:
        if way.end > as_good:
            told = partial(say, start=_square(best), end=way.destination)
            return told("From {start}, one card could take you to {end}.")
    return ()


def _wastes_a_card(best: Trial) -> bool:
    """Whether a second number gains less than the card is worth."""
    cards, seat = best.move.cards, best.seat
    if len(cards) < 2 or best.move.targets[1] not in (None, seat) or not cards[1].points:
        return False
    alone = foresee(best.view, lay(cards[:1], best.move.targets[:1], None)).squares[seat]
    left = best.cards_left(seat)
    return _square(best) - alone < card_worth(best, left, left + 1)


def _further_than(options: Options, best: Trial) -> list[Move]:
    ends = ((move, foresee(best.view, move).squares[best.seat]) for move in options.moves)
    return [move for move, end in ends if end > _square(best)]


def _leaps(trial: Trial) -> list[Way]:
    return leaps(trial.after, trial.seat, trial.kept)


def _reach(trial: Trial) -> int:
    return max([_square(trial), *(way.end for way in _leaps(trial))])


def _could_win(trial: Trial, seat: int) -> bool:
    """On their next turn, whatever they really hold."""
    return bool(winning_ways(trial.after, seat, trial.view.unseen()))


def _goes_lost(trial: Trial, seat: int) -> int:
    spent = sum(lost.seat == seat for lost in trial.account.all(ev.GoLost))
    return trial.after.skips[seat] + spent - trial.view.skips[seat]


def _costs_goes(seat: int, goes: int, best: Trial, trial: Trial) -> bool:
    as_thrifty = trial.cards_left(best.seat) >= best.cards_left(best.seat)
    return as_thrifty and _goes_lost(trial, seat) >= goes


def _advance(trial: Trial) -> int:
    return _square(trial) - trial.view.squares[trial.seat]


def _square(trial: Trial) -> int:
    return trial.after.squares[trial.seat]
