"""What a play in Snakes Uno Ladders does, in words."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from snakes_uno_tui.analysis.coach.reach import Way, leaps, winning_ways
from snakes_uno_tui.analysis.coach.trial import Names, Trial, a_or_many, spelled, whose
from snakes_uno_tui.engine import events as ev
from snakes_uno_tui.engine.cards import DRAWS, REVERSE, SKIP, Card
from snakes_uno_tui.engine.moves import Move
from snakes_uno_tui.engine.state import BaseState, Cards, State
from snakes_uno_tui.engine.views import View

# A count or a flip, with the rides that it causes.
_Step = tuple[ev.TokenMoved | ev.BoardFlipped, list[ev.TokenCarried]]
# Past this many, only the longest rides of a flip are told.
_MOST_RIDES = 3


def without_cards(view: View, move: Move, names: Names) -> str:
    return "no card matches"


def deeds(trial: Trial, names: Names) -> list[str]:
    """What a move does: a clause for each card, or for two that act as one, in the order laid."""
    steps, winner, said = list(_steps(trial)), trial.after.winner, []
    for cards, target in _groups(trial):
        if winner is not None and not steps:
            deed = "is not needed"
        elif cards[0].points or cards[0].rank == REVERSE:
            deed = _on_board(trial, steps.pop(0), names)
            if winner is not None and not steps:
                deed += " to win" if winner == trial.seat else f": a win for {names[winner]}"
        else:
            deed = (
                "makes the match" if winner is not None else _off_board(trial, cards, target, names)
            )
        said.append(f"{spelled(cards)} {deed}")
    if trial.move.colour and winner is None:
        naming = f"names {trial.move.colour.name.lower()}"
        said[-1] = said[-1].replace("makes the match", naming, 1)
        if not said[-1].endswith(naming):
            said[-1] += f" and {naming}"
    for seat in dict.fromkeys(ride.seat for ride in trial.all_of(ev.TokenCarried)):
        if trial.after.squares[seat] == trial.view.squares[seat]:
            said.append(f"that leaves {names[seat]} on {trial.view.squares[seat]}, as before")
    return said


def prospects(state: State, seat: int, names: Names) -> str | None:
    """What a seat's real cards promise it, for a review in which every hand is open."""
    return plan(state, seat, state.hands[seat], names)


def plan(state: BaseState, seat: int, cards: Cards, names: Names) -> str | None:
    """What some cards promise a seat on its next turn, if that is more than a plain count."""
    if found := leaps(state, seat, cards):
        held = f"{whose(names[seat])} {spelled(found[0].cards)}"
        return f"from {state.squares[seat]}, {held} can {found[0].result}"
    return None


def threat(trial: Trial, names: Names) -> str | None:
    """The rival with the plainest way to win on their next turn, whatever they really hold."""
    ways = dangers(trial)
    if not ways:
        return None
    seat = min(ways, key=lambda seat: ways[seat][0].plainness)
    return f"{names[seat]} could win from {trial.after.squares[seat]} by {ways[seat][0].steps}"


def dangers(trial: Trial) -> dict[int, list[Way]]:
    unseen = trial.view.unseen()
    found = {seat: winning_ways(trial.after, seat, unseen) for seat in trial.rivals}
    return {seat: wins for seat, wins in found.items() if wins}


def goes_lost(trial: Trial) -> list[int]:
    spent = [event.seat for event in trial.all_of(ev.GoLost)]
    owed = zip(trial.after.skips, trial.view.skips, strict=True)
    return [now + spent.count(seat) - before for seat, (now, before) in enumerate(owed)]


def _groups(trial: Trial) -> Sequence[tuple[Cards, int | None]]:
    """Each card with its target, or both cards if they act as one."""
    cards, targets = trial.move.cards, trial.move.targets
    one_count = any(len(moved.amounts) > 1 for moved in trial.all_of(ev.TokenMoved))
    ranks = {card.rank for card in cards}
    alike = (
        ranks == {SKIP}
        or ranks <= set(DRAWS)
        or (set(cards) == {Card.W} and len(set(targets)) == 1)
    )
    if one_count or alike:
        return [(cards, targets[0])]
    return [((card,), target) for card, target in zip(cards, targets, strict=True)]


def _steps(trial: Trial) -> Iterator[_Step]:
    for place, event in enumerate(trial.events):
        if isinstance(event, ev.TokenMoved | ev.BoardFlipped):
            later = takewhile(lambda each: each.kind == "token_carried", trial.events[place + 1 :])
            yield event, [ride for ride in later if isinstance(ride, ev.TokenCarried)]


def _on_board(trial: Trial, step: _Step, names: Names) -> str:
    event, rides = step
    if isinstance(event, ev.BoardFlipped):
        return _flip(trial, rides, names)
    name, end = names[event.seat], rides[0].link.end if rides else event.end
    if event.limit == "overshoot":
        return f"would pass {event.goal}, so leaves {name} on {event.start}"
    if event.limit == "bounce":
        count = f"bounces {name} back to"
    elif event.end < event.start:
        count = f"{'moves' if event.seat == trial.seat else 'sends'} {name} back to"
    else:
        count = f"moves {name} to" if event.end > event.start else f"leaves {name} on"
    ride = f" and {'up' if end > event.end else 'down'} to {end}" if rides else ""
    return f"{count} {event.end}{ride}"


def _flip(trial: Trial, rides: list[ev.TokenCarried], names: Names) -> str:
    def order(ride: ev.TokenCarried) -> tuple[bool, int]:
        """The winning ride comes last, where the word of the win will follow it."""
        wins = (ride.seat, ride.link.end) == (trial.after.winner, trial.view.setup.board.size)
        return wins, abs(ride.link.end - ride.link.start)

    told = []
    for ride in sorted(rides, key=order)[-_MOST_RIDES:]:
        start, end = ride.link.start, ride.link.end
        verb = "lifts" if end > start else "drops"
        told.append(f"{verb} {names[ride.seat]} from {start} to {end}")
    return ", ".join(told) or "flips the board"


def _off_board(trial: Trial, cards: Cards, target: int | None, names: Names) -> str:
    if cards[0].rank == SKIP:
        lost = goes_lost(trial)
        losers = " and ".join(name for name, goes in zip(names, lost, strict=True) if goes)
        return f"costs {losers} {'two goes' if max(lost) > 1 else 'a go'}"
    if cards[0].rank in DRAWS:
        gained = sum(draw.count for draw in trial.all_of(ev.CardsDrawn) if draw.cause == "card")
        return f"brings in {a_or_many(gained, 'card')}"
    if target is None:
        return "makes the match"
    taken = sum(each.found for each in trial.all_of(ev.CardTaken) if each.victim == target)
    return f"takes {a_or_many(taken, 'card')} from {names[target]}"
