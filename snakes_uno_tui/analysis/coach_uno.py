"""What a play in classic Uno does, in words."""

from collections.abc import Iterator, Sequence

from snakes_uno_tui.bots.aftermath import Aftermath, aftermaths
from snakes_uno_tui.engine.cards import COLOURS, DRAWS, REVERSE, SKIP, Card, matching
from snakes_uno_tui.engine.moves import Move
from snakes_uno_tui.engine.setup import Rule
from snakes_uno_tui.engine.views import View

# With this many of a colour's 25 cards played, a rival is clearly less likely to hold one.
_MANY_GONE = 10


def clauses(view: View, move: Move, names: Sequence[str]) -> list[str]:
    """Things that are true of a move, the most telling first. Only the first must be said."""
    if not move.cards:
        return [_idle(view, move)]
    card = move.cards[0]
    (after,) = aftermaths(view, [move], view.hands[view.turn] or ())
    if after.winner is not None:
        return [f"{card.full_name} is the last card, and wins"]
    effect = f"{card.full_name if card.points else card.rank_name} {_effect(view, after, names)}"
    return [effect, *_from_the_hand(view, after), *_from_the_table(view, after, names)][:3]


def _idle(view: View, move: Move) -> str:
    if move.action == "pass":
        return "The card just drawn is kept for later"
    if view.penalty:
        return f"Takes the {view.penalty} cards that are owed"
    if Rule.FREE_DRAW in view.setup.rules:
        return "Draws instead of playing"
    return "No card matches, so draws"


def _effect(view: View, after: Aftermath, names: Sequence[str]) -> str:
    card, colour = after.top, after.colour.name.lower()
    following = (view.turn + view.direction) % view.setup.seats
    name = names[following]
    if after.penalty:
        return f"leaves {name} facing {after.penalty} cards"
    if card.rank in DRAWS:
        return f"makes {name} draw {DRAWS[card.rank]}" + ("" if card.colour else f", on {colour}")
    if card.rank == SKIP or after.turn == view.turn:
        return f"costs {name} a go"
    if card.rank == REVERSE and after.turn != following:
        return f"turns play from {name} to {names[after.turn]}"
    return f"{'stays in' if after.colour is view.colour else 'switches to'} {colour}"


def _from_the_hand(view: View, after: Aftermath) -> Iterator[str]:
    """Nothing comes of this when the hand is hidden."""
    kept = after.known
    follow_ups = [card for card in kept if card in matching(after.top, after.colour)]
    if after.turn == view.turn and follow_ups and _is_sure_to_play(view, follow_ups[0]):
        yield f"{follow_ups[0].full_name} {'then wins' if len(kept) == 1 else 'can follow'}"
        return
    colours = [card.colour for card in kept]
    held, colour = colours.count(after.colour), after.colour.name.lower()
    if held and held == max(map(colours.count, COLOURS)):
        yield f"{held} {colour} {'card' if held == 1 else 'cards'} in hand"
    if after.top.colour and None in colours:
        yield "saves the wild" if colours.count(None) == 1 else "saves the wilds"


def _is_sure_to_play(view: View, card: Card) -> bool:
    return card is not Card.W4 or Rule.STRICT_FOUR not in view.setup.rules


def _from_the_table(view: View, after: Aftermath, names: Sequence[str]) -> Iterator[str]:
    following = (view.turn + view.direction) % view.setup.seats
    if after.counts[view.turn] == 1:
        yield "one card to go"
    elif view.counts[following] <= 2 and (after.turn != following or after.penalty):
        yield f"that stops {names[following]}, down to {view.counts[following]}"
    elif after.turn != view.turn:
        gone = [card.colour for card in (*view.discard, after.top)]
        if gone.count(after.colour) == max(map(gone.count, COLOURS)) >= _MANY_GONE:
            yield f"{gone.count(after.colour)} of that colour are gone"
