"""Wins that the cards on show have already decided, proved by the engine.

A win is certain if its player can force it from their own hand before a rival has a card to
choose, or if every move of a player whose whole hand is shown leads to the same certain winner.
So no proof needs anyone to read another's cards, or to draw well.
"""

from collections import Counter
from typing import NamedTuple

from snakes_uno_tui.analysis.imagined import imagine
from snakes_uno_tui.engine import events as ev
from snakes_uno_tui.engine.cards import Card
from snakes_uno_tui.engine.game import apply, legal_moves, rulebook
from snakes_uno_tui.engine.moves import Move
from snakes_uno_tui.engine.race import foresee
from snakes_uno_tui.engine.setup import Rule
from snakes_uno_tui.engine.state import BaseState, State
from snakes_uno_tui.engine.views import View

# A proof that needs more moves than this is given up, which bounds the time for a huge hand.
_MOST_MOVES_TRIED = 300


def wins(state: BaseState, move: Move) -> bool:
    """Whether a legal move wins at once for its player."""
    if state.setup.game.facts.has_board:
        return foresee(state, move).winner == state.turn
    return len(move.cards) == state.count(state.turn)


def winning_run(view: View, first: Move | None = None) -> tuple[Move, ...]:
    """The moves by which the seat to play wins for certain from its own hand, or none."""
    return _Proof().run(_Position.of(view), view.turn, first) or ()


def sure_winner(view: View) -> int | None:
    """The seat that wins whatever is drawn and whatever the others do, if the view shows one."""
    if view.winner is not None or not any(view.hands):
        return view.winner
    # No view says whether a Wild Draw 4 is a bluff, so the proof must hold either way.
    winners = {_Proof().winner(_Position.of(view, bluff)) for bluff in {False, view.challengeable}}
    return winners.pop() if len(winners) == 1 else None


def _forgets_call(state: State, move: Move) -> bool:
    return bool(move.cards) and not move.call and rulebook(state).may_call(state, move.cards)


class _Position(NamedTuple):
    """An imagined state, and those of each seat's cards that are really known."""

    state: State
    known: tuple[Counter[Card], ...]

    @staticmethod
    def of(view: View, bluff: bool = False) -> "_Position":
        known = tuple(Counter(hand or ()) for hand in view.hands)
        return _Position(imagine(view, bluff=bluff), known)

    def known_moves(self) -> list[Move]:
        """The legal moves with known cards only. Nobody is supposed to forget a call."""
        state, known = self.state, self.known[self.state.turn]
        moves = [move for move in legal_moves(state) if not _forgets_call(state, move)]
        if known.total() == len(state.hand):
            return moves
        return [move for move in moves if Counter(move.cards) <= known]

    def every_move_is_known(self) -> bool:
        state = self.state
        return self.known[state.turn].total() == len(state.hand) or self.no_card_can_be_laid()

    def no_card_can_be_laid(self) -> bool:
        return self.state.penalty > 0 and Rule.STACKING not in self.state.setup.rules

    def after(self, move: Move) -> "_Position":
        state, events = apply(self.state, move)
        known = list(self.known)
        known[self.state.turn] = known[self.state.turn] - Counter(move.cards)
        for event in events:
            if isinstance(event, ev.CardTaken):
                # It could be any card, so only a second copy is sure to be left.
                known[event.victim] = known[event.victim] - Counter(set(known[event.victim]))
            elif isinstance(event, ev.HandsSwapped):
                known[event.seat], known[event.other] = known[event.other], known[event.seat]
            elif isinstance(event, ev.HandsPassed):
                known = known[-event.direction :] + known[: -event.direction]
        return _Position(state, tuple(known))


class _Proof:
    def __init__(self) -> None:
        self._moves_left = _MOST_MOVES_TRIED

    def winner(self, position: _Position) -> int | None:
        state = position.state
        if state.winner is not None:
            return state.winner
        if self.run(position, state.turn):
            return state.turn
        if not position.every_move_is_known():
            return None
        winners = set()
        for move in position.known_moves():
            after = self._after(position, move)
            winners.add(self.winner(after) if after else None)
            if None in winners or len(winners) > 1:
                return None
        return winners.pop()

    def run(
        self, position: _Position, seat: int, first: Move | None = None
    ) -> tuple[Move, ...] | None:
        """The seat's moves to a win, if no rival gets to lay a card on the way."""
        state = position.state
        if state.winner is not None or not position.known[seat]:
            return None
        if state.turn != seat:
            return self._run_past_a_penalty(position, seat)
        moves = [move for move in position.known_moves() if first in (None, move)]
        if winning := [move for move in moves if wins(state, move)]:
            return (min(winning, key=lambda move: len(move.cards)),)
        for move in moves:
            # Numbers never earn another go.
            if not all(card.points for card in move.cards):
                after = self._after(position, move)
                if after and (rest := self.run(after, seat)):
                    return (move, *rest)
        return None

    def _run_past_a_penalty(self, position: _Position, seat: int) -> tuple[Move, ...] | None:
        """A rival who can only draw or challenge is no obstacle, if neither stops the run."""
        if not position.no_card_can_be_laid():
            return None
        afters = [self._after(position, move) for move in position.known_moves()]
        runs = [self.run(after, seat) if after else None for after in afters]
        return runs[0] if all(runs) else None

    def _after(self, position: _Position, move: Move) -> _Position | None:
        """None if the budget is spent, or if whose turn comes next hangs on the card drawn."""
        self._moves_left -= 1
        state = position.state
        gamble = (
            move.action == "draw" and not state.penalty and Rule.PLAY_DRAWN in state.setup.rules
        )
        return None if gamble or self._moves_left < 0 else position.after(move)
