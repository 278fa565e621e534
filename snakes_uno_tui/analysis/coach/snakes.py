"""What a play in Snakes Uno Ladders does, and where another falls short of it, in words."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from snakes_uno_tui.analysis.coach.reach import Way, best_leap, ways, winning_ways
from snakes_uno_tui.analysis.coach.trial import Drawback, Names, Trial, a_or_many
from snakes_uno_tui.engine import events as ev
from snakes_uno_tui.engine.board import Link
from snakes_uno_tui.engine.cards import DRAWS, REVERSE, SKIP, Card
from snakes_uno_tui.engine.moves import Move
from snakes_uno_tui.engine.race import foresee
from snakes_uno_tui.engine.state import State
from snakes_uno_tui.engine.views import View

# What each of these is worth in squares, roughly. They only choose which true thing to say.
_CARD, _GO, _DANGER = 4, 9, 25
_LEAP_IN_HAND, _LEAP_NEARBY = 0.6, 0.15


def idle_reason(view: View, move: Move, names: Names) -> str:
    return "No card matches"


def deeds(trial: Trial, names: Names) -> list[str]:
    """What must be said of a play: every card has its part in one of these."""
    on_board = list(_on_board(trial, names))
    if trial.after.winner is not None:
        winner = trial.after.winner
        on_board[-1] += " to win" if winner == trial.seat else f": a win for {names[winner]}"
        return _with_any_spare_card(trial, on_board)
    said = [*on_board, *_off_board(trial, names)]
    if colour := trial.move.colour:
        # A wild that did nothing else has not been mentioned yet.
        plain = trial.move.cards[-1] is Card.W and trial.move.targets[-1] is None
        said.append(f"{'Wild ' * plain}makes the colour {colour.name.lower()}")
    return said


def remarks(trial: Trial, names: Names) -> Iterator[str]:
    """What else is worth saying if there is room, the most telling first."""
    if trial.after.winner is not None:
        return
    for event, rides in _with_rides(trial):
        if isinstance(event, ev.BoardFlipped):
            yield from (f"Reverse also {_flip_ride(trial, ride, names)}" for ride in rides[1:])
    if leap := _leap_in_hand(trial):
        yield f"keeps {leap.words} to {'win with' if leap.wins else f'reach {leap.end}'}"
    elif _square(trial) < trial.view.squares[trial.seat] and (leap := _leap_nearby(trial)):
        yield f"from there {leap.words} reaches {leap.end}"


def threat(trial: Trial, rivals: Sequence[int], names: Names) -> str | None:
    """The rival with the plainest way to win on their next turn, whatever they really hold."""
    dangers = _dangers(trial)
    near = sorted((dangers[seat].plainness, seat) for seat in rivals if seat in dangers)
    if not near:
        return None
    seat = near[0][1]
    way, square = dangers[seat], trial.after.squares[seat]
    count = f"by moving {'back ' * (way.total < 0)}{abs(way.total)}"
    return f"{names[seat]} can win from {square} {f'with {way.words}' if way.flips else count}"


def prospects(state: State, seat: int, names: Names) -> str | None:
    """What a seat's real cards promise it, for a review in which every hand is open."""
    leap = best_leap(state, seat, state.hands[seat])
    goal = leap and ("win" if leap.wins else f"reach {leap.end}")
    return leap and f"{names[seat]} can {goal} with {leap.words}"


def obvious(view: View, best: Move, others: Sequence[Move]) -> Move | None:
    """Of the plays that do something else, the one that gains most squares on the leader."""

    def lead(move: Move) -> int:
        squares = list(foresee(view, move).squares)
        return squares.pop(view.turn) - max(squares)

    return max(
        (move for move in others if _effects(move) != _effects(best)), key=lead, default=None
    )


def drawbacks(best: Trial, other: Trial, names: Names) -> Iterator[Drawback]:
    """Each true way in which `other` leaves its player worse off, to follow "would"."""
    good, bad = best.after, other.after
    if (short := _square(best) - _square(other)) > 0:
        yield short, f"end on {_square(other)}, not {_square(best)}"
    for seat in best.rivals:
        if (ahead := bad.squares[seat] - good.squares[seat]) > 0:
            words = f"leave {names[seat]} on {bad.squares[seat]}, not {good.squares[seat]}"
            yield ahead / len(best.rivals), words
    if (fewer := _cards_left(best) - _cards_left(other)) > 0:
        words = f"leave {a_or_many(_cards_left(other), 'card')} in hand, not {_cards_left(best)}"
        yield fewer * _CARD, words
    if any(_goes_lost(best)) and not any(_goes_lost(other)):
        yield _GO / len(best.rivals), "cost nobody a go"
    for seat in sorted(_dangers(other).keys() - _dangers(best).keys()):
        yield _DANGER, f"leave {names[seat]} within reach of a win"
    yield from _leaps_lost(best, other)


def _leaps_lost(best: Trial, other: Trial) -> Iterator[Drawback]:
    if leap := _leap_in_hand(best):
        reach = max((way.end for way in ways(other.after, other.seat, other.kept)), default=0)
        if (gain := leap.end - max(reach, _square(other))) > 0:
            goal = "wins" if leap.wins else f"reaches {leap.end}"
            yield gain * _LEAP_IN_HAND + _DANGER * leap.wins, f"keep nothing that {goal} next turn"
    if _square(best) < _square(other) and (leap := _leap_nearby(best)):
        rival_leap = _leap_nearby(other)
        if (gain := leap.end - (rival_leap.end if rival_leap else _square(other))) > 0:
            better = f"from {_square(best)} {leap.words} reaches {leap.end}"
            yield gain * _LEAP_NEARBY, f"get to {_square(other)}, but {better}"


def _effects(move: Move) -> set[tuple[str, int | None]]:
    """Plays that differ only in their order and colours are one idea to a player."""
    return {(card.rank, target) for card, target in zip(move.cards, move.targets, strict=True)}


def _square(trial: Trial) -> int:
    return trial.after.squares[trial.seat]


def _cards_left(trial: Trial) -> int:
    """Not counting the draw that begins the mover's next turn, which a Skip can bring on."""
    draws = trial.all_of(ev.CardsDrawn)
    early = sum(draw.count for draw in draws if draw.cause == "turn" and draw.seat == trial.seat)
    return trial.after.count(trial.seat) - early


def _goes_lost(trial: Trial) -> list[int]:
    spent = [event.seat for event in trial.all_of(ev.GoLost)]
    owed = zip(trial.after.skips, trial.view.skips, strict=True)
    return [now + spent.count(seat) - before for seat, (now, before) in enumerate(owed)]


def _leap_in_hand(trial: Trial) -> Way | None:
    return best_leap(trial.after, trial.seat, trial.kept)


def _leap_nearby(trial: Trial) -> Way | None:
    """The best ride that one number, yet to be drawn, would bring."""
    numbers = {card for card in trial.view.unseen() if card.points}
    single = (way for card in numbers for way in ways(trial.after, trial.seat, [card]))
    rides = [way for way in single if way.wins or (way.rides and way.end > _square(trial) + 10)]
    return min(rides, key=lambda way: (-way.end, way.plainness), default=None)


def _dangers(trial: Trial) -> dict[int, Way]:
    unseen = trial.view.unseen()
    found = {seat: winning_ways(trial.after, seat, unseen) for seat in trial.rivals}
    return {seat: wins[0] for seat, wins in found.items() if wins}


def _with_any_spare_card(trial: Trial, on_board: list[str]) -> list[str]:
    """In a winning play, a card that moved nothing made the match, or came after the end."""
    first, *rest = trial.move.cards
    counted = sum(len(moved.amounts) for moved in trial.all_of(ev.TokenMoved))
    if counted + len(trial.all_of(ev.BoardFlipped)) > len(rest):
        return on_board
    if first.points or first.rank == REVERSE:
        return [*on_board, f"{rest[0].full_name} is not needed"]
    return [f"{first.rank_name} makes the match", *on_board]


def _with_rides(trial: Trial) -> Iterator[tuple[ev.Event, list[ev.TokenCarried]]]:
    """Each event with the rides that it causes: a winning one first, then the longest."""
    for place, event in enumerate(trial.events):
        following = takewhile(
            lambda later: later.kind == "token_carried", trial.events[place + 1 :]
        )
        rides = [ride for ride in following if isinstance(ride, ev.TokenCarried)]
        rides.sort(key=lambda ride: -abs(ride.link.end - ride.link.start))
        goal, winner = trial.view.setup.board.size, trial.after.winner
        yield event, sorted(rides, key=lambda ride: (ride.seat, ride.link.end) != (winner, goal))


def _on_board(trial: Trial, names: Names) -> Iterator[str]:
    """One clause for each count and each flip."""
    for event, rides in _with_rides(trial):
        link = rides[0].link if rides else None
        if isinstance(event, ev.BoardFlipped):
            yield f"Reverse {_flip_ride(trial, rides[0], names) if rides else 'flips the board'}"
        elif isinstance(event, ev.TokenMoved) and event.seat == trial.seat:
            yield _own_count(event, link)
        elif isinstance(event, ev.TokenMoved):
            yield _setback(event, link, names[event.seat])


def _own_count(moved: ev.TokenMoved, link: Link | None) -> str:
    first, *rest = sorted(moved.amounts, key=lambda amount: amount < 0)
    count = str(first) if first > 0 else f"Back {-first}"
    for amount in rest:
        count += f" {'-' if amount < 0 < first else '+'} {abs(amount)}"
    if moved.limit == "overshoot":
        return f"{count} would pass {moved.goal}, so stays on {moved.start}"
    verb = "stays on" if moved.end == moved.start else "lands on"
    landing = f"{count} {'bounces back to' if moved.limit == 'bounce' else verb} {moved.end}"
    return f"{landing} and {_verb(link)} to {link.end}" if link else landing


def _setback(moved: ev.TokenMoved, link: Link | None, name: str) -> str:
    reds = "Red " + " + ".join(str(-amount) for amount in moved.amounts)
    if link:
        way = "up" if link.end > link.start else "down"
        return f"{reds} sends {name} to {moved.end} and {way} to {link.end}"
    if moved.end == moved.start:
        return f"{reds} leaves {name} on {moved.end}"
    return f"{reds} sends {name} back to {moved.end}"


def _flip_ride(trial: Trial, ride: ev.TokenCarried, names: Names) -> str:
    link = ride.link
    if ride.seat == trial.seat:
        return f"{_verb(link)} from {link.start} to {link.end}"
    verb = "lifts" if link.end > link.start else "drops"
    return f"{verb} {names[ride.seat]} from {link.start} to {link.end}"


def _verb(link: Link) -> str:
    return "climbs" if link.end > link.start else "slides"


def _off_board(trial: Trial, names: Names) -> Iterator[str]:
    cards, targets = trial.move.cards, trial.move.targets
    if any(card.rank == SKIP for card in cards):
        lost = _goes_lost(trial)
        losers = " and ".join(name for name, goes in zip(names, lost, strict=True) if goes)
        yield f"Skip costs {losers} {'two goes' if max(lost) > 1 else 'a go'}"
    if drawers := [card.rank_name for card in cards if card.rank in DRAWS]:
        gained = sum(draw.count for draw in trial.all_of(ev.CardsDrawn) if draw.cause == "card")
        yield f"{' + '.join(drawers)} brings in {a_or_many(gained, 'card')}"
    victims = [taken.victim for taken in trial.all_of(ev.CardTaken) if taken.found]
    for victim in dict.fromkeys(victims):
        yield f"Wild takes {a_or_many(victims.count(victim), 'card')} from {names[victim]}"
    if len(cards) > 1 and cards[0] is Card.W and targets[0] is None:
        yield "Wild makes the match"
