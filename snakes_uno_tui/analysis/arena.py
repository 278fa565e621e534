"""Many games among bots, with no screen."""

import json
import sys
from collections.abc import Generator
from contextlib import redirect_stdout
from typing import NamedTuple, TextIO

from snakes_uno_tui.analysis.workers import map_in_order
from snakes_uno_tui.bots.roster import Bot, BotError, make_bot
from snakes_uno_tui.engine.game import deal, legal_moves, state_after
from snakes_uno_tui.engine.luck import Luck
from snakes_uno_tui.engine.model import Frozen
from snakes_uno_tui.engine.moves import Move
from snakes_uno_tui.engine.setup import Setup
from snakes_uno_tui.engine.state import State
from snakes_uno_tui.match.bot_seats import bot_move
from snakes_uno_tui.match.playthrough import TURN_CAP


class GameResult(NamedTuple):
    """How one game went."""

    # The winner's place in the arena's list of bots, or None if the cap on turns stopped the game.
    winner: int | None
    decisions: int
    trace: str


class Arena(Frozen):
    """A numbered series of games. Each depends on its number alone, whichever process plays it."""

    setup: Setup
    bots: tuple[str, ...]
    seed: int
    traced: bool = False

    def model_post_init(self, context: object) -> None:
        if len(self.bots) != self.setup.seats:
            raise ValueError(f"{self.setup.seats} seats cannot take {len(self.bots)} bots")

    def results(self, games: int, jobs: int = 1) -> Generator[GameResult, None, None]:
        """The first `games` results, in order."""
        return map_in_order(self.play, range(games), min(jobs, games))

    def fresh_bots(self) -> list[Bot]:
        """New bots for each game, so that what one remembers cannot depend on the jobs."""
        with _prints_aside():
            return [make_bot(name) for name in self.bots]

    def deal_seed(self, number: int) -> int:
        # Drawn, not counted up, so that arenas with neighbouring seeds share no deals.
        return Luck(self.seed, "arena", number).below(10**15)

    def bot_at(self, seat: int, number: int) -> int:
        """Which of the bots has a seat in a game. All move on one seat after every game."""
        return (seat - number) % self.setup.seats

    def play(self, number: int) -> GameResult:
        try:
            with _prints_aside():
                return self._play(number)
        except BotError as error:
            raise BotError(f"in game {number + 1} of seed {self.seed}, {error}") from error

    def _play(self, number: int) -> GameResult:
        bots, seed = self.fresh_bots(), self.deal_seed(number)
        state = deal(self.setup, seed).state
        decisions, lines = 0, []
        while state.winner is None and state.turn_number <= TURN_CAP:
            mover = self.bot_at(state.turn, number)
            move = bot_move(bots[mover], self.bots[mover], state, decisions)
            before, state = state, state_after(state, move)
            decisions += 1
            if self.traced:
                lines.append(trace_line(before, move, state))
        winner = None if state.winner is None else self.bot_at(state.winner, number)
        return GameResult(winner, decisions, "".join(lines))


def trace_line(before: State, move: Move, after: State) -> str:
    line = {
        "before": before.position(),
        "legal": [str(legal) for legal in legal_moves(before)],
        "move": str(move),
        "after": after.position(),
    }
    return json.dumps(line, separators=(",", ":")) + "\n"


def _prints_aside() -> redirect_stdout[TextIO]:
    """Send what a user's bot prints to stderr, where it cannot spoil the results."""
    return redirect_stdout(sys.stderr)
