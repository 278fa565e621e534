"""The moves after which someone's chance rose most, and what really caused each rise.

A swing has two parts. The move's part is what it leads to on average, over other orders of the
pile; the rest is the luck of the cards that really came. The greater part is named as the cause.
"""

from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean
from typing import Literal, NamedTuple

from snakes_uno_tui.analysis.certainty import winning_run
from snakes_uno_tui.analysis.chances import Chances, chances
from snakes_uno_tui.analysis.coach.advice import deeds, prospects, ranked, reason
from snakes_uno_tui.analysis.coach.trial import Names, capitalised
from snakes_uno_tui.analysis.review.decisions import rate
from snakes_uno_tui.analysis.review.lessons import MOST_LISTED, SMALLEST_COST
from snakes_uno_tui.bots.medium import worth_considering
from snakes_uno_tui.engine import events as ev
from snakes_uno_tui.engine.game import apply
from snakes_uno_tui.engine.luck import Luck
from snakes_uno_tui.engine.moves import Move
from snakes_uno_tui.engine.race import foresee
from snakes_uno_tui.engine.secrecy import PUBLIC, view_for
from snakes_uno_tui.engine.state import State
from snakes_uno_tui.match.playthrough import Playthrough

SMALLEST_SWING = 0.05
_OTHER_PILES, _OTHER_MOVES = 12, 12
# Past this many, the cards of a draw are counted and not named.
_MOST_NAMED = 2

Kind = Literal[
    "Luck",
    "Good play",
    "Good cards",
    "Left open",
    "Gift",
    "Rival hit",
    "Missed",
    "Let off",
    "No answer",
]


class Cause(NamedTuple):
    """Why a seat's chance rose: the kind of cause, and a sentence."""

    kind: Kind
    words: str
    # The move that the words are about, if it is not the one that was made.
    instead: Move | None = None


class TurningPoint(NamedTuple):
    """A move after which one seat's chance of winning jumped."""

    move_number: int
    turn_number: int
    seat: int
    move: Move
    gainer: int
    # The gainer's chance.
    before: float
    after: float
    cause: Cause


def turning_points(
    game: Playthrough, rows: Sequence[Chances], names: Names
) -> tuple[TurningPoint, ...]:
    """The greatest swings, in the order of the game."""
    swings = []
    for number in range(len(game.moves)):
        gains = [after - before for before, after in zip(*rows[number : number + 2], strict=True)]
        if max(gains) >= SMALLEST_SWING:
            swings.append((max(gains), number, gains.index(max(gains))))
    points = []
    for _, number, gainer in sorted(swings, reverse=True)[:MOST_LISTED]:
        state, move = game.states[number], game.moves[number]
        before, after = rows[number][gainer], rows[number + 1][gainer]
        why = cause(game, number, gainer, names)
        points.append(
            TurningPoint(number, state.turn_number, state.turn, move, gainer, before, after, why)
        )
    return tuple(sorted(points, key=lambda point: point.move_number))


def cause(game: Playthrough, number: int, gainer: int, names: Names) -> Cause:
    state, move, then = game.states[number], game.moves[number], game.states[number + 1]
    events = game.events[number + 1]
    before, after = _open_chances(state)[gainer], _open_chances(then)[gainer]
    expected = _on_average(state, move)[gainer]
    win = _win_in_hand(then, gainer)
    promise = f"{names[gainer]} can then win with {win}" if win else prospects(then, gainer, names)
    if after - expected > expected - before and (cards := _arrivals(events, gainer, names)):
        return Cause("Luck", _joined(cards, promise))
    deed = deeds(view_for(state, PUBLIC), move, names)
    if gainer == state.turn:
        decision = rate(game, number)
        skilful = decision.at_stake >= SMALLEST_COST > decision.cost
        return Cause("Good play" if skilful else "Good cards", _joined(deed, promise))
    if win:
        return _opening(then, move, names[gainer], win)
    if state.setup.game.facts.has_board and then.squares[gainer] > state.squares[gainer]:
        squares = f"from {state.squares[gainer]} to {then.squares[gainer]}"
        return Cause("Gift", f"That lifts {names[gainer]} {squares}")
    if _seats_hit(events) - {gainer, state.turn}:
        return Cause("Rival hit", reason(view_for(state, PUBLIC), move, names))
    return _other_move(state, move, gainer, (before + expected) / 2, names) or Cause(
        "No answer", _joined(deed, promise)
    )


def _joined(*clauses: str | None) -> str:
    return capitalised("; ".join(filter(None, clauses)))


def _open_chances(state: State) -> Chances:
    return chances(view_for(state, range(state.setup.seats)))


def _on_average(state: State, move: Move) -> Chances:
    """The chances after a move, over several shuffles of the pile and picks of a Wild."""
    rows = []
    for seed in range(_OTHER_PILES):
        other = state.changed(draw=Luck("pile", seed).shuffled(state.draw), seed=seed)
        rows.append(_open_chances(apply(other, move).state))
    return tuple(map(fmean, zip(*rows, strict=True)))


def _arrivals(events: Sequence[ev.Event], gainer: int, names: Names) -> str:
    """The cards that came to the gainer, or failing that, those that came to the others."""
    drawn: dict[int, list[str]] = defaultdict(list)
    said = []
    for event in events:
        if isinstance(event, ev.CardsDrawn) and event.cards:
            drawn[event.seat] += [card.full_name for card in event.cards]
        elif isinstance(event, ev.CardTaken) and event.card:
            took = f"{names[event.seat]} took {event.card.full_name} from {names[event.victim]}"
            said.append((event.seat, took))
    for seat, cards in drawn.items():
        what = " and ".join(cards) if len(cards) <= _MOST_NAMED else f"{len(cards)} cards"
        said.append((seat, f"{names[seat]} drew {what}"))
    own = [words for seat, words in said if seat == gainer]
    return "; ".join(own or [words for _, words in said])


def _seats_hit(events: Sequence[ev.Event]) -> set[int]:
    """Those who were sent back, lost a go or drew a penalty."""
    return {
        event.seat
        for event in events
        if isinstance(event, ev.GoLost)
        or (isinstance(event, ev.TokenMoved) and event.end < event.start)
        or (isinstance(event, ev.TokenCarried) and event.link.end < event.link.start)
        or (isinstance(event, ev.CardsDrawn) and event.cause == "penalty")
    }


def _win_in_hand(state: State, seat: int) -> str | None:
    """The cards with which a seat, if its turn has come, cannot be stopped."""
    if state.turn != seat or state.winner is not None:
        return None
    cards = [card.full_name for move in winning_run(view_for(state, seat)) for card in move.cards]
    return f"a run of {len(cards)} cards" if len(cards) > _MOST_NAMED else " + ".join(cards) or None


def _opening(then: State, move: Move, name: str, win: str) -> Cause:
    """The gainer's turn has come with a win in hand. Did the move supply the match for it?"""
    first = winning_run(view_for(then, then.turn))[0].cards[0]
    if not move.cards or first.colour is None:
        return Cause("No answer", f"Nothing stopped {name} from winning with {win}")
    left = then.colour.name.lower() if first.colour is then.colour else f"its {first.rank_name}"
    return Cause(
        "Left open",
        f"{then.top.full_name} leaves {left} on the pile, and {name} can win with {win}",
    )


def _other_move(
    state: State, played: Move, gainer: int, below: float, names: Names
) -> Cause | None:
    """A move that would have kept the gainer's chance below a mark, if the mover had one."""
    view, mover = view_for(state, state.turn), state.turn
    others = [move for move in ranked(view, worth_considering(view)) if move != played]
    harshest = []
    if state.setup.game.facts.has_board:
        harshest = sorted(others, key=lambda move: foresee(view, move).squares[gainer])
    # The real pile is enough to pick the likeliest, which is then judged over many.
    rows = {
        move: _open_chances(apply(state, move).state)
        for move in others[:_OTHER_MOVES] + harshest[:_OTHER_MOVES]
    }
    best = min(rows, key=lambda move: rows[move][gainer] - rows[move][mover] / 2, default=None)
    if best is None or (average := _on_average(state, best))[gainer] >= below:
        return None
    kind: Kind = "Missed" if average[mover] > _on_average(state, played)[mover] else "Let off"
    deed = deeds(view_for(state, PUBLIC), best, names)
    could = f"{names[mover]} had another move: {deed}"
    return Cause(kind, _joined(could, prospects(apply(state, best).state, mover, names)), best)
