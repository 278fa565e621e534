"""Puzzles: positions from seeded play in which one turn wins, or stops a rival's win.

No bot or trained weight has a part in finding them, so a day's puzzle is the same for everyone.
Changing how the games are played or what is accepted changes every puzzle.
"""

from collections import Counter
from collections.abc import Iterator
from datetime import date
from typing import NamedTuple

from snakes_uno_tui.analysis.certainty import can_win, wins
from snakes_uno_tui.analysis.coach.reach import winning_ways
from snakes_uno_tui.engine.cards import REVERSE, SKIP, Card, Colour
from snakes_uno_tui.engine.game import apply, deal, legal_moves, rulebook
from snakes_uno_tui.engine.luck import Luck
from snakes_uno_tui.engine.moves import PASS, Move, lay
from snakes_uno_tui.engine.race import RED_NUMBERS
from snakes_uno_tui.engine.setup import Setup
from snakes_uno_tui.engine.state import State
from snakes_uno_tui.engine.views import View

SOLVER, RIVAL = 0, 1

_SOLVER_CARDS, _RIVAL_CARDS = range(4, 8), range(2, 5)
# So that guessing does not pay: there are many plays, and few of them work.
_FEWEST_PLAYS, _MOST_THAT_WORK = 8, 0.25
_LONGEST_GAME = 120


class Trick(NamedTuple):
    """What the simplest solution of a puzzle takes."""

    grade: int
    # Whether the task is to stop the rival, and not to win.
    stops: bool
    clue: str
    flips: bool = False


ONE_CARD = Trick(1, False, "One card is enough.")
TWO_CARDS = Trick(2, False, "It takes two cards: a sum, or one to make the match.")
RED_ON_SELF = Trick(3, False, "Aim a red card at yourself.")
FLIP = Trick(4, False, "It takes a Reverse.", flips=True)
RED_AND_FLIP = Trick(5, False, "It takes a red card on yourself, and a Reverse.", flips=True)
STOP_BY_RED = Trick(2, True, "Aim a red card at them.")
STOP_BY_COLOUR = Trick(3, True, "Think about what you leave on the pile.")
STOP_BY_FLIP = Trick(4, True, "It takes a Reverse.", flips=True)

# From Monday to Sunday, and every trick that is ever set.
_WEEK = (ONE_CARD, TWO_CARDS, STOP_BY_RED, RED_ON_SELF, STOP_BY_COLOUR, FLIP, RED_AND_FLIP)
_TRICKS = (*_WEEK, STOP_BY_FLIP)


class Puzzle(NamedTuple):
    """A position with the solver to play, and every play that the engine found to work."""

    state: State
    trick: Trick
    # The simplest first.
    solutions: tuple[Move, ...]


class Rival:
    """The bot that answers a wrong play, with the cards that were face up and never its draw."""

    def __init__(self, puzzle: Puzzle) -> None:
        self._shown = Counter(puzzle.state.hands[RIVAL])

    def choose(self, view: View, luck: Luck) -> Move:
        def worth(move: Move) -> tuple[bool, bool, int]:
            return wins(view, move), Counter(move.cards) <= self._shown, -len(move.cards)

        return max(legal_moves(view), key=worth)


def daily_puzzle(day: date) -> Puzzle:
    return _find(_WEEK[day.weekday()], Luck("puzzle", day.isoformat()))


def graded_puzzle(grade: int, seed: int) -> Puzzle:
    luck = Luck("puzzle", grade, seed)
    return _find(luck.choice([trick for trick in _TRICKS if trick.grade == grade]), luck)


def _find(trick: Trick, luck: Luck) -> Puzzle:
    posed = (Puzzle(state, trick, _solutions(state, trick)) for state in _positions(luck))
    return next(puzzle for puzzle in posed if puzzle.solutions)


def _solutions(state: State, trick: Trick) -> tuple[Move, ...]:
    """Every play that works, or none if the position is no fair puzzle with this trick."""
    if trick.flips and not any(card.rank == REVERSE for card in state.hand):
        return ()
    if trick.stops and not _only_stopping_will_do(state, trick):
        return ()
    trick_of, works = (_stopping_trick, _stops) if trick.stops else (_winning_trick, wins)
    # Simplest first, so that a position is dropped as soon as it proves too easy or too hard.
    plays = sorted(
        legal_moves(state), key=lambda move: (trick_of(move).grade, len(move.cards), str(move))
    )
    if len(plays) < _FEWEST_PLAYS:
        return ()
    found: list[Move] = []
    for move in plays:
        verdict = works(state, move)
        if verdict:
            found.append(move)
        off_grade = trick_of(found[0]) != trick if found else trick_of(move).grade > trick.grade
        if verdict is None or off_grade or len(found) > _MOST_THAT_WORK * len(plays):
            return ()
    return tuple(found)


def _winning_trick(move: Move) -> Trick:
    red = any(card in RED_NUMBERS and aim == SOLVER for card, aim in _aimed(move))
    if any(card.rank == REVERSE for card in move.cards):
        return RED_AND_FLIP if red else FLIP
    if red:
        return RED_ON_SELF
    return ONE_CARD if len(move.cards) == 1 else TWO_CARDS


def _stopping_trick(move: Move) -> Trick:
    if any(card.rank == REVERSE for card in move.cards):
        return STOP_BY_FLIP
    return STOP_BY_RED if RIVAL in move.targets else STOP_BY_COLOUR


def _aimed(move: Move) -> Iterator[tuple[Card, int | None]]:
    return zip(move.cards, move.targets, strict=True)


def _only_stopping_will_do(state: State, trick: Trick) -> bool:
    for card in state.hand:
        # A Wild's blind take would leave the answer to luck. The others would make it too easy.
        if card is Card.W or card.rank == SKIP or (card in RED_NUMBERS and trick != STOP_BY_RED):
            return False
    return bool(winning_ways(state, RIVAL, state.hands[RIVAL])) and not can_win(state)


def _stops(state: State, move: Move) -> bool | None:
    """Whether the rival's face-up cards cannot win after a play. None if their draw would."""
    after = apply(state, move).state
    if after.winner is not None:
        return False
    # The drawn card is left out, which a checked state would not allow.
    if can_win(after.model_copy(update={"hands": (after.hands[SOLVER], state.hands[RIVAL])})):
        return False
    return None if can_win(after) else True


def _positions(luck: Luck) -> Iterator[State]:
    """Endless positions of a fair size, from two-player games on the classic board."""
    while True:
        state = deal(Setup(), luck.below(10**9)).state
        while state.winner is None and state.turn_number < _LONGEST_GAME:
            mover, other = len(state.hand), state.count(1 - state.turn)
            if mover in _SOLVER_CARDS and other in _RIVAL_CARDS and not any(state.skips):
                yield state if state.turn == SOLVER else _with_seats_swapped(state)
            state = apply(state, _aimless_move(state, luck)).state


def _aimless_move(state: State, luck: Luck) -> Move:
    """Careless play lingers near the finish, where the puzzles are."""
    openers = sorted(rulebook(state).openers(state))
    if not openers:
        return PASS
    cards = [luck.choice(openers)]
    if len(state.hand) >= _SOLVER_CARDS[-2]:
        rest = sorted(state.hand)
        rest.remove(cards[0])
        cards.append(luck.choice(rest))
    aims = tuple(1 - state.turn if card in RED_NUMBERS else None for card in cards)
    return lay(tuple(cards), aims, None if cards[-1].colour else luck.choice(list(Colour)))


def _with_seats_swapped(state: State) -> State:
    # Unchecked, since thousands of positions are tried for each that is set.
    swapped = {"turn": SOLVER, "hands": state.hands[::-1], "squares": state.squares[::-1]}
    return state.model_copy(update=swapped)
