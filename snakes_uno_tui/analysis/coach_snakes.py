"""What a play in Snakes Uno Ladders does, in words."""

from collections.abc import Iterator, Sequence

from snakes_uno_tui.bots import reach
from snakes_uno_tui.bots.aftermath import Aftermath, aftermaths
from snakes_uno_tui.bots.route import TURN, route_for, spot_of, square_of
from snakes_uno_tui.engine.board import GOAL, Link
from snakes_uno_tui.engine.cards import DRAWS, REVERSE, SKIP
from snakes_uno_tui.engine.events import BoardFlipped, Event, TokenCarried, TokenMoved
from snakes_uno_tui.engine.moves import Move
from snakes_uno_tui.engine.race import foresee
from snakes_uno_tui.engine.views import View

# How many squares a count moved a token, and the words for it.
_Deed = tuple[int, str]


def clauses(view: View, move: Move, names: Sequence[str]) -> list[str]:
    """Things that are true of a move, the most telling first. Only the first must be said."""
    if not move.cards:
        return ["No card matches"]
    outcome = foresee(view, move)
    on_board = list(_on_board(view, outcome.events, names))
    if outcome.winner is not None:
        ending = (
            " to win" if outcome.winner == view.turn else f": a win for {names[outcome.winner]}"
        )
        return [on_board[-1][1] + ending]
    if all(card.rank != REVERSE for card in move.cards):
        # Without a flip the order makes no difference, so the greater deed can lead.
        on_board.sort(key=lambda deed: -deed[0])
    (after,) = aftermaths(view, [move], view.hands[view.turn] or ())
    said = [clause for _, clause in on_board]
    said += _against_appearances(view, after, names)
    said += [*_off_board(view, move, after, names), *_next_chance(view, after)]
    if move.colour:
        said.append(f"{'' if said else 'Wild '}makes the colour {move.colour.name.lower()}")
    return said or ["Wild takes nothing"]


def _on_board(view: View, events: Sequence[Event], names: Sequence[str]) -> Iterator[_Deed]:
    """One for each count and each flip, with the rides that it causes."""
    for place, event in enumerate(events):
        rides = []
        for later in events[place + 1 :]:
            if not isinstance(later, TokenCarried):
                break
            rides.append(later)
        if isinstance(event, BoardFlipped):
            yield 0, _flip(view, rides, names)
        elif isinstance(event, TokenMoved):
            link = rides[0].link if rides else None
            travelled = abs((link.end if link else event.end) - event.start)
            if event.seat == view.turn:
                yield travelled, _own_count(event, link)
            else:
                yield travelled, _setback(event, link, names[event.seat])


def _own_count(moved: TokenMoved, link: Link | None) -> str:
    first, *rest = sorted(moved.amounts, key=lambda amount: amount < 0)
    count = str(first) if first > 0 else f"Back {-first}"
    for amount in rest:
        count += f" {'-' if amount < 0 < first else '+'} {abs(amount)}"
    if moved.limit == "overshoot":
        return f"{count} would pass {GOAL}, so stays on {moved.start}"
    verb = "stays on" if moved.end == moved.start else "lands on"
    landing = f"{count} {'bounces back to' if moved.limit == 'bounce' else verb} {moved.end}"
    return f"{landing} and {_ride(link)}" if link else landing


def _setback(moved: TokenMoved, link: Link | None, name: str) -> str:
    reds = "Red " + " + ".join(str(-amount) for amount in moved.amounts)
    if link:
        way = "up" if link.end > link.start else "down"
        return f"{reds} sends {name} to {moved.end} and {way} to {link.end}"
    if moved.end == moved.start:
        return f"{reds} leaves {name} on {moved.end}"
    return f"{reds} sends {name} back to {moved.end}"


def _flip(view: View, rides: Sequence[TokenCarried], names: Sequence[str]) -> str:
    if not rides:
        return "Reverse flips the board"
    ride = max(rides, key=lambda ride: (ride.link.end == GOAL, _help_given(view, ride)))
    if ride.seat == view.turn:
        return f"Reverse {_ride(ride.link, origin=True)}"
    verb = "lifts" if ride.link.end > ride.link.start else "drops"
    return f"Reverse {verb} {names[ride.seat]} from {ride.link.start} to {ride.link.end}"


def _help_given(view: View, ride: TokenCarried) -> int:
    rise = ride.link.end - ride.link.start
    return rise if ride.seat == view.turn else -rise


def _ride(link: Link, origin: bool = False) -> str:
    verb = "climbs" if link.end > link.start else "slides"
    return f"{verb} from {link.start} to {link.end}" if origin else f"{verb} to {link.end}"


def _against_appearances(view: View, after: Aftermath, names: Sequence[str]) -> Iterator[str]:
    """Why it can be good to lose squares, or to give a rival some."""
    to_go = route_for(view.setup).to_go
    for seat, (square, spot) in enumerate(zip(view.squares, after.spots, strict=True)):
        rise, delay = square_of(spot) - square, to_go[spot] - to_go[spot_of(square, view.flipped)]
        if seat == view.turn and rise < 0 and delay < 0:
            yield "that is a quicker way home"
        elif seat != view.turn and rise > 0 and delay > 0:
            yield f"that is a slower way home for {names[seat]}"


def distance_left(view: View, move: Move) -> list[str]:
    """How far from winning a move leaves its player, by the board and not by the count."""
    (after,) = aftermaths(view, [move], view.hand)
    turns = round(route_for(view.setup).to_go[after.spots[after.seat]] / TURN)
    return [f"about {turns} turns from home"] if turns > 1 and after.winner is None else []


def _off_board(view: View, move: Move, after: Aftermath, names: Sequence[str]) -> Iterator[str]:
    if any(card.rank == SKIP for card in move.cards):
        lost = [now - before for now, before in zip(after.skips, view.skips, strict=True)]
        losers = " and ".join(name for name, goes in zip(names, lost, strict=True) if goes)
        yield f"Skip costs {losers} {'two goes' if max(lost) > 1 else 'a go'}"
    if drawers := [card for card in move.cards if card.rank in DRAWS]:
        owed = sum(DRAWS[card.rank] for card in drawers)
        gained = min(owed, view.draw_count + len(view.discard) + len(move.cards) - 1)
        yield f"{' + '.join(card.rank_name for card in drawers)} brings in {_cards(gained)}"
    for seat, name in enumerate(names):
        if seat != view.turn and (taken := view.counts[seat] - after.counts[seat]):
            yield f"Wild takes {_cards(taken)} from {name}"


def _next_chance(view: View, after: Aftermath) -> Iterator[str]:
    """The leap that the kept cards could make next, if the view shows them."""
    route, spot = route_for(view.setup), after.spots[after.seat]
    total = reach.best_total(route, spot, reach.totals_of(route.counting.amounts_of(after.known)))
    end = square_of(route.counted[spot][total])
    if end == GOAL or end > square_of(spot) + max(total, 0):
        yield f"the cards kept can reach {end}"


def _cards(count: int) -> str:
    return "a card" if count == 1 else f"{count} cards"
