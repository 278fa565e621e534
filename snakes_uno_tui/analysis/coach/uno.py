"""What a move in classic Uno does, in words."""

from snakes_uno_tui.analysis.coach.trial import Names, Trial, a_or_many, pile, spelled, whose
from snakes_uno_tui.analysis.imagined import imagine
from snakes_uno_tui.engine import events as ev
from snakes_uno_tui.engine.cards import matching
from snakes_uno_tui.engine.game import apply, rulebook
from snakes_uno_tui.engine.moves import Move
from snakes_uno_tui.engine.setup import Rule
from snakes_uno_tui.engine.state import State
from snakes_uno_tui.engine.views import View

# A longer hand than this is not spelled out.
_MOST_NAMED = 4


def deeds(trial: Trial, names: Names) -> list[str]:
    """What a move does. A lone number in the colour in play does nothing worth saying."""
    cards = spelled(trial.move.cards)
    if trial.after.winner is not None:
        return [f"{cards} empties the hand, and wins"]
    colour, said = trial.move.colour and trial.move.colour.name.lower(), []
    if effect := _effect(trial, names):
        said.append(f"{cards} as {colour} {effect}" if colour else f"{cards} {effect}")
    elif colour:
        said.append(f"{cards} names {colour}")
    elif trial.move.call or trial.after.exposed == trial.seat:
        said.append(f"{cards} leaves one card")
    if trial.move.call or trial.after.exposed == trial.seat:
        said.append("Uno is called" if trial.move.call else "Uno is not called")
    # Whether it is a bluff is a secret of the hand, like the cards themselves.
    if trial.after.challengeable and trial.view.hands[trial.seat]:
        said.append("it is a bluff" if trial.after.bluff else "a challenge would fail")
    return said


def prospects(state: State, seat: int, names: Names) -> str | None:
    """What the real hands promise a seat, for a review in which every hand is open."""
    matches, hand = matching(state.top, state.colour), state.hands[seat]
    if state.turn != seat and not state.penalty and matches.isdisjoint(state.hand):
        return f"none of {whose(names[state.turn])} cards matches {pile(state)}"
    held = ", ".join(card.full_name for card in sorted(hand)) if len(hand) <= _MOST_NAMED else ""
    if state.turn == seat and (openers := rulebook(state).openers(state)):
        laid = f"on {pile(state)}, {names[seat]} can lay {min(openers).full_name}"
        return f"{laid}, from a hand of only {held}" if held else laid
    return f"that leaves {names[seat]} only {held}" if held else None


def threat(trial: Trial, names: Names) -> str | None:
    last = [names[seat] for seat in trial.rivals if trial.after.count(seat) == 1]
    return f"{last[0]} has only one card left" if last else None


def following(view: View) -> int:
    return (view.turn + view.direction) % view.setup.seats


def without_cards(view: View, move: Move, names: Names) -> str:
    action = move.action
    if action == "catch":
        (draw,) = Trial.of(view, move).all_of(ev.CardsDrawn)
        return f"no call of Uno, so a catch costs {names[draw.seat]} {a_or_many(draw.owed, 'card')}"
    if action == "challenge":
        upheld, failed = (_challenge_draw(view, move, bluff) for bluff in (True, False))
        won = f"costs {names[upheld.seat]} {upheld.owed} cards if that was a bluff"
        return f"a challenge {won}, and {names[failed.seat]} {failed.owed} if not"
    if action == "pass":
        return "the card just drawn is kept for later"
    if view.penalty:
        return f"drawing takes the {view.penalty} cards that are owed"
    if view.hands[view.turn] and not rulebook(view).openers(view):
        return "no card matches"
    return "drawing takes a card" if Rule.FREE_DRAW in view.setup.rules else "no card matches"


def _effect(trial: Trial, names: Names) -> str | None:
    view, after, name = trial.view, trial.after, names[following(trial.view)]
    given = view.counts[trial.seat] - len(trial.move.cards)
    trade = f"{a_or_many(given, 'card')} for {after.count(trial.seat)}"
    if swaps := trial.all_of(ev.HandsSwapped):
        return f"swaps hands with {names[swaps[0].other]}, {trade}"
    if trial.all_of(ev.HandsPassed):
        return f"passes every hand on, {trade}"
    if after.penalty:
        return f"leaves {name} facing {after.penalty} cards"
    if draws := trial.all_of(ev.CardsDrawn):
        return f"costs {name} {a_or_many(draws[0].count, 'card')} and a go"
    if trial.all_of(ev.GoLost):
        return f"costs {name} a go"
    if after.turn != following(view):
        return f"turns play from {name} to {names[after.turn]}"
    if after.colour is not view.colour and not trial.move.colour:
        return f"switches to {after.colour.name.lower()}"
    return "sheds two cards at once" if len(trial.move.cards) > 1 else None


def _challenge_draw(view: View, move: Move, bluff: bool) -> ev.CardsDrawn:
    events = apply(imagine(view, bluff=bluff), move).events
    return next(event for event in events if isinstance(event, ev.CardsDrawn))
