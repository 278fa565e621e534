"""One game from its deal to its end."""

from collections.abc import Iterable, Sequence
from typing import Literal

from snakes_uno_tui.engine.cards import score_of
from snakes_uno_tui.engine.draft import Frame
from snakes_uno_tui.engine.events import BotStoodIn, Event, HandsDealt, TurnBegan
from snakes_uno_tui.engine.game import apply_in_steps, deal_in_steps, has_choice
from snakes_uno_tui.engine.moves import Move
from snakes_uno_tui.engine.state import State
from snakes_uno_tui.match.plan import Plan
from snakes_uno_tui.match.score import Score

# Games among bots alone stop here and count as unfinished: some house rules can go on for ever.
TURN_CAP = 5000

# How a person's move was not theirs alone: they were shown a hint, or a bot moved for them.
Aid = Literal["hint", "stand-in"]


def mostly_by_stand_in(aids: Sequence[Aid | None]) -> bool:
    """Whether a person whose moves had these aids cannot call the game their own."""
    return aids.count("stand-in") * 2 > len(aids)


class Playthrough:
    """A plan and the moves made so far. Move `n` leads from `states[n]` to `states[n + 1]`."""

    def __init__(self, plan: Plan, moves: Iterable[Move] = (), start: State | None = None) -> None:
        """A set position as `start`, as in a puzzle, takes the place of the deal."""
        self.plan, self.start = plan, start
        self.moves: list[Move] = []
        # By the number of the move, which is its place in `moves`. A hint comes before its move.
        self.aids: dict[int, Aid] = {}
        self.states: list[State] = []
        # The events that led to each state, secrets included.
        self.events: list[Sequence[Event]] = []
        self._latest_frames: Sequence[Frame] = ()
        self._keep(self._opening())
        for move in moves:
            self.play(move)

    @property
    def state(self) -> State:
        return self.states[-1]

    @property
    def over(self) -> bool:
        """Whether someone has won."""
        return self.state.winner is not None

    @property
    def ended(self) -> bool:
        """Whether someone has won, or bots alone have played to the cap on turns."""
        return self.over or (self.state.turn_number > TURN_CAP and not self.plan.people)

    @property
    def score(self) -> Score:
        """The score of the match, with this game counted if it has been won."""
        before, winner = self.plan.score, self.state.winner
        if winner is None or self.plan.practice:
            return before
        prize = sum(map(score_of, self.state.hands)) if before.in_points else 1
        seats = range(self.plan.setup.seats)
        return before.plus([prize if seat == winner else 0 for seat in seats])

    def play(self, move: Move, aid: Aid | None = None) -> None:
        frames = apply_in_steps(self.state, move)
        if aid:
            self.aids[len(self.moves)] = aid
        self.moves.append(move)
        self._keep(frames)

    def note_hint(self) -> None:
        """The move that is due counts as hinted, unless there is no choice to help with."""
        if has_choice(self.state):
            self.aids[len(self.moves)] = "hint"

    def reseat(self, plan: Plan) -> None:
        """Go on with other players. What a bot did in a person's seat is not the person's doing."""
        taken_over = set(plan.people) - set(self.plan.people)
        self.plan = plan
        for number, state in enumerate(self.states[:-1]):
            if state.turn in taken_over:
                self.aids[number] = "stand-in"
                self.events[number + 1] = [frame.event for frame in self.frames(number + 1)]

    def left_to_stand_in(self, seat: int) -> bool:
        own = [number for number, state in enumerate(self.states[:-1]) if state.turn == seat]
        return mostly_by_stand_in([self.aids.get(number) for number in own])

    def frames(self, index: int) -> Sequence[Frame]:
        """The way to `states[index]`, event by event."""
        if index == len(self.moves):
            frames = self._latest_frames
        elif index == 0:
            frames = self._opening()
        else:
            frames = apply_in_steps(self.states[index - 1], self.moves[index - 1])
        if self.aids.get(index - 1) != "stand-in":
            return frames
        before = self.states[index - 1]
        return Frame(BotStoodIn(seat=before.turn), before), *frames

    def practice_from(self, move_number: int) -> "Playthrough":
        """A new game that goes on from an earlier moment. If all were bots, you take the turn."""
        players = list(self.plan.players)
        if not self.plan.people:
            seat = self.states[move_number].turn
            players[seat] = players[seat].changed(bot=None)
        plan = self.plan.changed(
            players=players, practice=True, hosted=False, stage="", quick=0, score=Score()
        )
        practice = Playthrough(plan, start=self.start)
        for number, move in enumerate(self.moves[:move_number]):
            practice.play(move, self.aids.get(number))
        return practice

    def _opening(self) -> Sequence[Frame]:
        if (start := self.start) is None:
            return deal_in_steps(self.plan.setup, self.plan.seed)
        turn_began = TurnBegan(seat=start.turn, number=start.turn_number)
        return Frame(HandsDealt(top=start.top), start), Frame(turn_began, start)

    def _keep(self, frames: Sequence[Frame]) -> None:
        self._latest_frames = frames
        self.states.append(frames[-1].state)
        self.events.append([frame.event for frame in self.frames(len(self.moves))])
