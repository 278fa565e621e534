"""Playing a puzzle: its task and its help, the rival's answer, and the verdict on an attempt."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from snakes_uno_tui.analysis.certainty import wins
from snakes_uno_tui.analysis.coach.reach import winning_ways
from snakes_uno_tui.analysis.coach.trial import Trial
from snakes_uno_tui.analysis.puzzles.solving import RIVAL, SOLVER, Puzzle, Task, defence
from snakes_uno_tui.engine.cards import REVERSE
from snakes_uno_tui.engine.game import legal_moves, state_after
from snakes_uno_tui.engine.luck import Luck
from snakes_uno_tui.engine.moves import Move
from snakes_uno_tui.engine.secrecy import view_for
from snakes_uno_tui.engine.views import View
from snakes_uno_tui.match.playthrough import Playthrough
from snakes_uno_tui.text.cards import move_name, pile, together
from snakes_uno_tui.text.language import Name, Words, card_name, listed, say, sentences
from snakes_uno_tui.text.narration import news_of

RIVAL_NAME = "Cobra"


class Verdict(NamedTuple):
    """How an attempt ended."""

    solved: bool
    words: Words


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


def task(puzzle: Puzzle) -> Words:
    state = puzzle.state
    if puzzle.task is Task.WIN:
        return say("Win this turn.")
    told = partial(say, rival=Name(RIVAL), cards=listed(sorted(state.hands[RIVAL])))
    held = told("{rival} holds {cards} and will draw {card}.", card=state.draw[0])
    if puzzle.task is Task.STOP:
        return sentences(told("Stop {rival} from winning next turn."), held)
    goal = told("Win in two turns, whatever {rival} does.")
    return sentences(goal, held, say("You will draw {card}.", card=state.draw[1]))


def clue(puzzle: Puzzle) -> Words:
    """One card of the answer: one that every answer needs, if there is such a card."""
    cards = puzzle.solutions[0].cards
    card = max(cards, key=lambda card: sum(card in move.cards for move in puzzle.solutions))
    return say("Clue: use {card}.", card=card_name(card))


def answer(puzzle: Puzzle) -> Words:
    return say("Answer: {move}.", move=move_name(puzzle.solutions[0], puzzle.state.setup, SOLVER))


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
        return Verdict(True, say("The trick: {tricks}.", tricks=_trick(puzzle, moves[0])))
    last = news_of(Trial.of(view_for(before, before.turn), moves[-1]).account)
    if before.turn == SOLVER:
        return Verdict(False, sentences(last, say("Your first play was right.") if works else ()))
    told = partial(say, square=state.squares[SOLVER], pile=pile(state))
    stuck = told("From {square}, you have no win to lay on {pile}.")
    return Verdict(False, sentences(last, stuck if state.winner is None else ()))


def _trick(puzzle: Puzzle, move: Move) -> Words:
    after, tricks = state_after(puzzle.state, move), []
    told = partial(say, rival=Name(RIVAL), pile=pile(after))
    if puzzle.task is not Task.STOP and SOLVER in move.targets:
        tricks.append(say("a step back"))
    if puzzle.task is not Task.WIN and after.squares[RIVAL] != puzzle.state.squares[RIVAL]:
        tricks.append(told("moving {rival} to {n}", n=after.squares[RIVAL]))
    if any(card.rank == REVERSE for card in move.cards):
        tricks.append(say("a flip"))
    goes_on = after.winner is None
    if goes_on and not any(move.cards for move in legal_moves(after)):
        tricks.append(told("leaving {pile} on the pile, where {rival} cannot lay any card"))
    elif goes_on and (ways := winning_ways(after, RIVAL, after.hand)):
        tricks.append(
            told(
                "leaving {pile} on the pile, where {rival} cannot lay the winning {cards}",
                cards=together(ways[0].cards),
            )
        )
    elif puzzle.task is Task.WIN_IN_TWO:
        square = after.squares[SOLVER]
        tricks.append(say("stopping on {n}, where every answer leaves you a win", n=square))
    return listed(tricks, "; ") or (say("leaving no win") if goes_on else say("the right sum"))
