"""What a move in classic Uno does, and where another falls short of it, in words."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import takewhile

from snakes_uno_tui.analysis.certainty import winning_run
from snakes_uno_tui.analysis.coach.trial import Drawback, Names, Trial, a_or_many
from snakes_uno_tui.analysis.imagined import imagine
from snakes_uno_tui.engine import events as ev
from snakes_uno_tui.engine.cards import COLOURS, Colour, matching
from snakes_uno_tui.engine.game import apply, rulebook
from snakes_uno_tui.engine.moves import Move
from snakes_uno_tui.engine.setup import Rule
from snakes_uno_tui.engine.state import Cards, State
from snakes_uno_tui.engine.views import View

# A rival with no more cards than this is worth stopping.
_SHORT_HAND = 2
# What each of these is worth in cards, roughly. They only choose which true thing to say.
_CALL, _BLOCK, _WILD, _ACTION, _FOLLOW_UP, _UNSEEN = 5, 3, 1.5, 0.4, 0.5, 0.08


def idle_reason(view: View, move: Move, names: Names) -> str:
    if move.action == "catch":
        (draw,) = Trial.of(view, move).all_of(ev.CardsDrawn)
        return f"Catches {names[draw.seat]} with no call, for {a_or_many(draw.owed, 'card')}"
    if move.action == "challenge":
        upheld, failed = (_challenge_draw(view, move, bluff) for bluff in (True, False))
        cost = f"a bluff costs {names[upheld.seat]} {upheld.owed} cards"
        return f"Challenges: {cost}, a wrong guess {failed.owed}"
    if move.action == "pass":
        return "The card just drawn is kept for later"
    if view.penalty:
        return f"Takes the {view.penalty} cards that are owed"
    if Rule.FREE_DRAW in view.setup.rules:
        return "Draws a card"
    return "No card matches, so draws"


def deeds(trial: Trial, names: Names) -> list[str]:
    card = trial.move.cards[0]
    if trial.after.winner is not None:
        return [f"{card.full_name} is the last card, and wins"]
    said = [f"{card.full_name if card.points else card.rank_name} {_effect(trial, names)}"]
    if trial.move.call:
        said.append("calls Uno")
    elif trial.after.exposed == trial.seat:
        said.append("makes no call")
    # Whether it is a bluff is a secret of the hand, like the cards themselves.
    if trial.after.challengeable and trial.view.hands[trial.seat]:
        said.append("it is a bluff" if trial.after.bluff else "a challenge would fail")
    if trial.move.colour and (why := _why_a_colour_not_held(trial)):
        said.append(why)
    return said


def remarks(trial: Trial, names: Names) -> Iterator[str]:
    """What else is worth saying if there is room, the most telling first."""
    if trial.after.winner is not None or _hands_moved(trial):
        return
    run = winning_run(trial.view) if trial.kept else ()
    if run and run[0] == trial.move:
        rest = [move.cards[0].full_name for move in run[1:] if move.cards]
        yield f"{rest[0]} then wins" if len(rest) == 1 else f"{rest[0]} follows, on to a sure win"
        return
    following = _following(trial.view)
    if trial.view.counts[following] <= _SHORT_HAND and _blocks(trial):
        yield f"that holds up {names[following]}, down to {trial.view.counts[following]}"
    if held := _held(trial):
        yield f"{a_or_many(held, f'{_word(trial.after.colour)} card')} left in hand"
    if trial.after.top.colour and (wilds := _wilds(trial.kept)):
        yield f"saves the {'wild' if wilds == 1 else 'wilds'}"


def threat(trial: Trial, rivals: Sequence[int], names: Names) -> str | None:
    last = [names[seat] for seat in rivals if trial.after.count(seat) == 1]
    return f"{last[0]} can win with one more card" if last else None


def prospects(state: State, seat: int, names: Names) -> str | None:
    """What the real hands promise a seat, for a review in which every hand is open."""
    matches = matching(state.top, state.colour)
    if state.turn == seat:
        follow_ups = rulebook(state).openers(state)
        return f"{names[seat]} can follow with {min(follow_ups).full_name}" if follow_ups else None
    seats = state.setup.seats
    in_order = ((state.turn + step * state.direction) % seats for step in range(seats))
    before_its_turn = takewhile(lambda rival: rival != seat, in_order)
    stuck = [names[rival] for rival in before_its_turn if matches.isdisjoint(state.hands[rival])]
    if stuck:
        return f"{' and '.join(stuck[:2])} cannot follow"
    last = " and ".join(card.full_name for card in state.hands[seat])
    return f"that leaves {names[seat]} only {last}" if state.count(seat) <= _SHORT_HAND else None


def obvious(view: View, best: Move, others: Sequence[Move]) -> Move | None:
    """For a wild, naming the colour held most. Otherwise the best move with another card."""
    held = [card.colour for card in view.hand]
    if best.colour and held.count(most := _most_held(view.hand)) > held.count(best.colour):
        return best.changed(colour=most)
    return next(
        (move for move in others if (move.action, move.cards) != (best.action, best.cards)), None
    )


def drawbacks(best: Trial, other: Trial, names: Names) -> Iterator[Drawback]:
    """Each true way in which `other` leaves its player worse off, to follow "would"."""
    view = best.view
    if best.move.action == "catch" and view.exposed is not None:
        yield _CALL, f"let {names[view.exposed]} off"
    elif best.move.action == "challenge":
        yield _BLOCK, "let any bluff go unpunished"
    elif other.move.action == "challenge":
        owed = _challenge_draw(view, other.move, bluff=False).owed
        yield _BLOCK, f"cost {owed} cards if the play was honest"
    elif best.move.cards and not other.move.cards:
        yield 1, "get rid of no card"
    elif best.move.cards:
        yield from _between_cards(best, other, names)


def _between_cards(best: Trial, other: Trial, names: Names) -> Iterator[Drawback]:
    seat, following = best.seat, _following(best.view)
    if other.after.exposed == seat != best.after.exposed:
        yield _CALL, "make no call, and could be caught"
    if (more := other.after.count(seat) - best.after.count(seat)) > 0:
        yield more, f"leave {other.after.count(seat)} cards in hand, not {best.after.count(seat)}"
    if _blocks(best) and not _blocks(other):
        count = other.after.count(following)
        words = f"let {names[following]} play next, holding {a_or_many(count, 'card')}"
        yield _BLOCK if count <= _SHORT_HAND else _ACTION, words
    if _hands_moved(best) or _hands_moved(other):
        return
    if _wilds(other.kept) < _wilds(best.kept):
        yield _WILD, "spend a wild that may be needed later"
    elif best.after.top.points and other.after.top.colour and not other.after.top.points:
        yield _ACTION, f"spend a {other.after.top.rank_name} that may be needed later"
    if (fewer := _follow_ups(best) - _follow_ups(other)) > 0:
        left = a_or_many(_follow_ups(other), "card")
        yield fewer * _FOLLOW_UP, f"leave {left} to follow it with, not {_follow_ups(best)}"
    if (more := _unseen_matches(other) - _unseen_matches(best)) > 0:
        counts = f"{_unseen_matches(other)} unseen cards match it, not {_unseen_matches(best)}"
        yield more * _UNSEEN, f"be easier to follow: {counts}"


def _effect(trial: Trial, names: Names) -> str:
    view, after, colour = trial.view, trial.after, _word(trial.after.colour)
    following = _following(view)
    name, named_colour = names[following], f", on {colour}" * bool(trial.move.colour)
    trade = f"{a_or_many(view.counts[trial.seat] - 1, 'card')} for {after.count(trial.seat)}"
    if swaps := trial.all_of(ev.HandsSwapped):
        return f"swaps hands with {names[swaps[0].other]}: {trade}"
    if trial.all_of(ev.HandsPassed):
        return f"passes every hand on: {trade}"
    if after.penalty:
        return f"leaves {name} facing {after.penalty} cards{named_colour}"
    if draws := trial.all_of(ev.CardsDrawn):
        return f"makes {name} draw {draws[0].count}{named_colour}"
    if trial.all_of(ev.GoLost):
        return f"costs {name} a go"
    if after.turn != following:
        return f"turns play from {name} to {names[after.turn]}"
    return f"{'stays in' if after.colour is view.colour else 'switches to'} {colour}"


def _why_a_colour_not_held(trial: Trial) -> str | None:
    """Naming a colour that the hand lacks looks like a slip, so it is never left unexplained."""
    if _held(trial) or not any(card.colour for card in trial.kept):
        return None
    colour, held = trial.after.colour, _most_held(trial.kept)
    unseen = Counter(card.colour for card in trial.view.unseen())
    if unseen[colour] < unseen[held]:
        return f"rivals are likelier to hold {_word(held)} than {_word(colour)}"
    return "the wild kept can follow any colour" if _wilds(trial.kept) else None


def _challenge_draw(view: View, move: Move, bluff: bool) -> ev.CardsDrawn:
    events = apply(imagine(view, bluff=bluff), move).events
    return next(event for event in events if isinstance(event, ev.CardsDrawn))


def _following(view: View) -> int:
    return (view.turn + view.direction) % view.setup.seats


def _blocks(trial: Trial) -> bool:
    """Whether the next player is kept from an ordinary turn."""
    return trial.after.turn != _following(trial.view) or bool(trial.after.penalty)


def _hands_moved(trial: Trial) -> bool:
    return bool(trial.all_of(ev.HandsSwapped) or trial.all_of(ev.HandsPassed))


def _held(trial: Trial) -> int:
    return sum(card.colour is trial.after.colour for card in trial.kept)


def _most_held(cards: Cards) -> Colour:
    return max(COLOURS, key=[card.colour for card in cards].count)


def _wilds(cards: Cards) -> int:
    return sum(card.colour is None for card in cards)


def _follow_ups(trial: Trial) -> int:
    return sum(card in matching(trial.after.top, trial.after.colour) for card in trial.kept)


def _unseen_matches(trial: Trial) -> int:
    return sum(
        card in matching(trial.after.top, trial.after.colour) for card in trial.view.unseen()
    )


def _word(colour: Colour) -> str:
    return colour.name.lower()
