"""Playing a puzzle: its task and its help, the rival's answer, and the verdict on an attempt."""

from collections.abc import Sequence
from typing import NamedTuple

from snakes_uno_tui.analysis.certainty import wins
from snakes_uno_tui.analysis.coach.advice import deeds
from snakes_uno_tui.analysis.coach.reach import winning_ways
from snakes_uno_tui.analysis.coach.trial import named, pile, sentences, spelled
from snakes_uno_tui.analysis.puzzles.solving import RIVAL, SOLVER, Puzzle, Task, defence
from snakes_uno_tui.engine.cards import REVERSE
from snakes_uno_tui.engine.game import legal_moves, state_after
from snakes_uno_tui.engine.luck import Luck
from snakes_uno_tui.engine.moves import Move
from snakes_uno_tui.engine.secrecy import view_for
from snakes_uno_tui.engine.state import State
from snakes_uno_tui.engine.views import View
from snakes_uno_tui.match.playthrough import Playthrough
from snakes_uno_tui.text.narration import Sentence, listed

RIVAL_NAME = "Cobra"
_NAMES = ("you", RIVAL_NAME)


class Verdict(NamedTuple):
    """How an attempt ended."""

    solved: bool
    words: str


class Rival:
    """The bot in a puzzle. Hands and draws are open to both sides, so it reads the whole game."""

    def __init__(self, game: Playthrough) -> None:
        self._game = game

    def choose(self, view: View, luck: Luck) -> Move:
        """A move that beats the solver's, or else the one that leaves the fewest ways to win."""

        def wins_left(move: Move) -> tuple[bool, int]:
            then = state_after(self._game.state, move)
            return then.winner == SOLVER, sum(wins(then, each) for each in legal_moves(then))

        return defence(self._game.state) or min(legal_moves(view), key=wins_left)


def task(puzzle: Puzzle) -> Sentence:
    state = puzzle.state
    if puzzle.task is Task.WIN:
        return ("Win this turn.",)
    held = (f"{RIVAL_NAME} holds ", *listed(sorted(state.hands[RIVAL])), " and will draw ")
    if puzzle.task is Task.STOP:
        return (f"Stop {RIVAL_NAME} from winning next turn. ", *held, state.draw[0], ".")
    goal = f"Win in two turns, whatever {RIVAL_NAME} does. "
    return (goal, *held, state.draw[0], ". You will draw ", state.draw[1], ".")


def clue(puzzle: Puzzle) -> str:
    """One card of the answer: one that every answer needs, if there is such a card."""
    cards = puzzle.solutions[0].cards
    card = max(cards, key=lambda card: sum(card in move.cards for move in puzzle.solutions))
    return f"Clue: use {card.full_name}."


def answer(puzzle: Puzzle) -> str:
    return f"Answer: {named(puzzle.solutions[0], puzzle.state.setup, _NAMES)}."


def verdict(puzzle: Puzzle, moves: Sequence[Move]) -> Verdict | None:
    """None while the attempt is still to be played out."""
    if not moves:
        return None
    before = state = puzzle.state
    for move in moves:
        before, state = state, state_after(state, move)
    works = moves[0] in puzzle.solutions
    # A wrong play is answered by the rival, unless it was to win at once.
    needed = {Task.WIN: 1, Task.STOP: 1 if works else 2, Task.WIN_IN_TWO: 3 if works else 2}
    if state.winner is None and len(moves) < needed[puzzle.task]:
        return None
    if state.winner == SOLVER or (works and puzzle.task is Task.STOP):
        return Verdict(True, f"The trick: {_trick(puzzle, moves[0])}.")
    last = deeds(view_for(before, ()), moves[-1], _NAMES)
    if before.turn == SOLVER:
        return Verdict(False, sentences(last, "your first play was right" if works else None))
    stuck = f"from {state.squares[SOLVER]}, you have no win to lay on {pile(state)}"
    return Verdict(
        False, sentences(f"{RIVAL_NAME} answers: {last}", None if state.winner else stuck)
    )


def _trick(puzzle: Puzzle, move: Move) -> str:
    after, tricks = state_after(puzzle.state, move), []
    if puzzle.task is not Task.STOP and SOLVER in move.targets:
        tricks.append("a step back")
    if puzzle.task is not Task.WIN and after.squares[RIVAL] != puzzle.state.squares[RIVAL]:
        tricks.append(f"moving {RIVAL_NAME} to {after.squares[RIVAL]}")
    if any(card.rank == REVERSE for card in move.cards):
        tricks.append("a flip")
    if after.winner is None and (blocked := _blocked(after)):
        tricks.append(f"leaving {pile(after)} on the pile, where {RIVAL_NAME} cannot lay {blocked}")
    elif puzzle.task is Task.WIN_IN_TWO:
        tricks.append(f"stopping on {after.squares[SOLVER]}, where every answer leaves you a win")
    return "; ".join(tricks) or ("the right sum" if after.winner == SOLVER else "leaving no win")


def _blocked(after: State) -> str | None:
    """What the rival would play if it matched."""
    if not any(move.cards for move in legal_moves(after)):
        return "any card"
    ways = winning_ways(after, RIVAL, after.hand)
    return f"the winning {spelled(ways[0].cards)}" if ways else None
