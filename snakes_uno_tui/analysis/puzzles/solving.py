"""A puzzle's position, what the engine proves of it, and how hard its answer is to find.

No bot or trained weight has a part. The book holds only the positions' numbers, so a change here
needs `make puzzles`.
"""

from collections import Counter
from enum import Enum
from typing import NamedTuple

from snakes_uno_tui.analysis.certainty import wins
from snakes_uno_tui.analysis.coach.reach import winning_ways
from snakes_uno_tui.engine.cards import REVERSE
from snakes_uno_tui.engine.game import legal_moves, refusal, state_after
from snakes_uno_tui.engine.luck import Luck
from snakes_uno_tui.engine.moves import Move
from snakes_uno_tui.engine.setup import Setup
from snakes_uno_tui.engine.state import State

SOLVER, RIVAL = 0, 1

_SETUP = Setup()
# Cards that draw or take others would leave the answer to luck, and a Skip would give it away.
_DEALT = tuple(card for card in _SETUP.pack if card.points or card.rank == REVERSE)
_NEAR, _FAR = range(60, 100), range(5, 55)
# So that guessing does not pay: there are many plays, and few of them work.
_FEWEST_PLAYS, _MOST_THAT_WORK = 8, 0.25
# For each grade from 1.
_LEAST_IN_VAIN = (0.5, 1, 2, 4, 8)


class Task(Enum):
    """What is asked. The value is how many turns the solver must see ahead."""

    WIN = 1
    STOP = 2
    WIN_IN_TWO = 3


class Puzzle(NamedTuple):
    """A position with the solver to play, and every play that the engine found to work."""

    state: State
    task: Task
    # The simplest first.
    solutions: tuple[Move, ...]
    # How many tempting ideas fail, and how many ideas work.
    traps: int
    answers: int

    @property
    def grade(self) -> int:
        """Each grade doubles the turns read in vain by one who tries the tempting ideas in turn."""
        in_vain = self.task.value * self.traps / (self.answers + 1)
        return sum(in_vain >= least for least in _LEAST_IN_VAIN)


def position(number: int) -> State:
    luck = Luck("puzzle", number)
    flipped = luck.below(3) == 0
    # A solver who is far behind can only stop the rival. Few such positions make a puzzle.
    behind = luck.below(4) > 0
    live = _SETUP.board.live(flipped)
    squares = [
        luck.choice([square for square in part if square not in live])
        for part in (_FAR if behind else _NEAR, _NEAR)
    ]
    top, *cards = luck.shuffled(_DEALT)
    own = luck.choice((4, 5, 6))
    both = own + luck.choice((4, 5) if behind else (2, 3, 4))
    return State(
        setup=_SETUP,
        turn=SOLVER,
        colour=top.colour,
        discard=(top,),
        hands=(cards[:own], cards[own:both]),
        draw=(*cards[both:], *(card for card in _SETUP.pack if card not in _DEALT)),
        squares=squares,
        flipped=flipped,
        skips=(0, 0),
    )


def posed(state: State) -> Puzzle | None:
    """The most that the solver can achieve, if that makes a fair puzzle."""
    plays = sorted(legal_moves(state), key=lambda move: (len(move.cards), str(move)))
    if len(plays) < _FEWEST_PLAYS:
        return None
    if solutions := [move for move in plays if wins(state, move)]:
        answers = len({frozenset(move.cards) for move in solutions})
        puzzle = Puzzle(state, Task.WIN, tuple(solutions), _near_wins(state), answers)
    else:
        puzzle = _against_the_rival(state, plays)
    return puzzle if 0 < len(puzzle.solutions) <= _MOST_THAT_WORK * len(plays) else None


def winning_move(state: State) -> Move | None:
    return next((move for move in legal_moves(state) if wins(state, move)), None)


def defence(state: State) -> Move | None:
    """With the rival to play: a win, or else a move that leaves the solver none."""
    if win := winning_move(state):
        return win
    thens = ((move, state_after(state, move)) for move in legal_moves(state))
    return next(
        (move for move, then in thens if then.winner is None and not winning_move(then)), None
    )


def _against_the_rival(state: State, plays: list[Move]) -> Puzzle:
    afters = {move: state_after(state, move) for move in plays}
    afters = {move: after for move, after in afters.items() if after.winner is None}
    task, racer = Task.WIN_IN_TWO, SOLVER
    # A play tempts if it leaves a win in hand, counting the card that is to be drawn.
    tempting = [
        move
        for move, after in afters.items()
        if winning_ways(after, SOLVER, (*after.hands[SOLVER], after.draw[0]))
    ]
    solutions = [move for move in tempting if not defence(afters[move])]
    if solutions:
        # A win may also come only of what the rival is forced to play.
        solutions = [move for move in afters if not defence(afters[move])]
    else:
        task, racer = Task.STOP, RIVAL
        replies = {move: winning_move(after) for move, after in afters.items()}
        solutions = [move for move in afters if not replies[move]]
        # Here a play tempts if it stops the win that answers most plays.
        for threat, _ in Counter(filter(None, replies.values())).most_common(1):
            tempting = [
                m for m, then in afters.items() if refusal(then, threat) or not wins(then, threat)
            ]

    def ideas(moves: list[Move]) -> int:
        return len({(afters[m].squares[racer], afters[m].flipped, afters[m].colour) for m in moves})

    traps = ideas([move for move in tempting if move not in solutions])
    return Puzzle(state, task, tuple(solutions), traps, ideas(solutions))


def _near_wins(state: State) -> int:
    """Cards that would win if they matched the pile, or if the board ran the other way."""
    turned = state.model_copy(update={"flipped": not state.flipped})
    seeming = {
        frozenset(way.cards)
        for each in (state, turned)
        for way in winning_ways(each, SOLVER, state.hand)
    }
    return len(
        seeming - {frozenset(move.cards) for move in legal_moves(state) if wins(state, move)}
    )
