"""One game from its deal to its end."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from snakes_uno_tui.bots.roster import Bot, ask, make_bot
from snakes_uno_tui.engine.draft import Frame
from snakes_uno_tui.engine.events import Event
from snakes_uno_tui.engine.game import apply_in_steps, deal_in_steps
from snakes_uno_tui.engine.luck import Luck
from snakes_uno_tui.engine.moves import Move
from snakes_uno_tui.engine.secrecy import view_for
from snakes_uno_tui.engine.state import State
from snakes_uno_tui.match.plan import Plan

# Games among bots alone stop here and count as unfinished: some house rules can go on for ever.
TURN_CAP = 5000


def bot_luck(seed: int, move_number: int) -> Luck:
    """A stream for one decision, apart from the game's own, so a resumed game plays the same."""
    return Luck(seed, "bot", move_number)


class Playthrough:
    """A plan and the moves made so far. Move `n` leads from `states[n]` to `states[n + 1]`."""

    def __init__(self, plan: Plan, moves: Iterable[Move] = ()) -> None:
        self.plan = plan
        self.moves: list[Move] = []
        self.states: list[State] = []
        # The events that led to each state, secrets included.
        self.events: list[Sequence[Event]] = []
        self._bots: dict[int, Bot] = {}
        self._keep(self.frames(0))
        for move in moves:
            self.play(move)

    @property
    def state(self) -> State:
        return self.states[-1]

    @property
    def over(self) -> bool:
        return self.state.winner is not None

    def play(self, move: Move) -> Sequence[Frame]:
        frames = apply_in_steps(self.state, move)
        self.moves.append(move)
        self._keep(frames)
        return frames

    def frames(self, index: int) -> Sequence[Frame]:
        """The way to `states[index]`, event by event."""
        if index == 0:
            return deal_in_steps(self.plan.setup, self.plan.seed)
        return apply_in_steps(self.states[index - 1], self.moves[index - 1])

    def bot_thinking(self) -> Callable[[], Move]:
        """The decision of the bot whose turn it is, as a job that is safe in another thread."""
        seat = self.state.turn
        name = self.plan.players[seat].bot
        if name is None:
            raise ValueError(f"seat {seat} is a person's")
        if seat not in self._bots:
            self._bots[seat] = make_bot(name)
        luck = bot_luck(self.plan.seed, len(self.moves))
        return partial(ask, self._bots[seat], name, view_for(self.state, seat), luck)

    def practice_from(self, move_number: int) -> "Playthrough":
        """A new match that goes on from an earlier moment. If all were bots, you take the turn."""
        players = list(self.plan.players)
        if not self.plan.people:
            seat = self.states[move_number].turn
            players[seat] = players[seat].model_copy(update={"bot": None})
        plan = self.plan.model_copy(update={"players": tuple(players), "practice": True})
        return Playthrough(plan, self.moves[:move_number])

    def replace_bot(self, name: str) -> None:
        """Let another bot play on for the one whose turn it is."""
        self._bots[self.state.turn] = make_bot(name)

    def _keep(self, frames: Sequence[Frame]) -> None:
        self.states.append(frames[-1].state)
        self.events.append([frame.event for frame in frames])
