"""One game from its deal to its end."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from snakes_uno_tui.engine.cards import score_of
from snakes_uno_tui.engine.draft import Frame
from snakes_uno_tui.engine.events import BotStoodIn, Event, HandsDealt, TurnBegan
from snakes_uno_tui.engine.game import apply_in_steps, deal_in_steps, has_choice
from snakes_uno_tui.engine.moves import Move
from snakes_uno_tui.engine.state import State
from snakes_uno_tui.match.plan import Plan, Player
from snakes_uno_tui.match.score import Score

# Games among bots alone stop here and count as unfinished: some house rules can go on for ever.
TURN_CAP = 5000

# How a person's move was not theirs alone: they were shown a hint, or a bot moved for them.
Aid = Literal["hint", "stand-in"]


class Handover(NamedTuple):
    """A seat changed hands in mid-game, while that move was due."""

    move_number: int
    seat: int
    before: Player
    after: Player


def is_own_game(own_moves: Sequence[bool]) -> bool:
    """Whether a game counts for the last holder of a seat, given which of its moves they made."""
    return 2 * sum(own_moves) >= len(own_moves)


class Playthrough:
    """A plan and the moves made so far. Move `n` leads from `states[n]` to `states[n + 1]`."""

    def __init__(self, plan: Plan, moves: Iterable[Move] = (), start: State | None = None) -> None:
        """A set position as `start`, as in a puzzle, takes the place of the deal."""
        self.plan, self.start = plan, start
        self.moves: list[Move] = []
        # By the number of the move, which is its place in `moves`. A hint comes before its move.
        self.aids: dict[int, Aid] = {}
        # The plan names those who have the seats now.
        self.handovers: list[Handover] = []
        # After a race of a cup, the offer that its winner has struck out.
        self.struck: int | None = None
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
        # A match must be able to end, so there any win scores.
        if winner is None or self.plan.practice or (winner in self.uncounted and not before.goal):
            return before
        if before.is_cup:
            return before.after_race(self.plan.setup, self.plan.seed, self.state.squares, winner)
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

    def hand_over(self, seat: int, player: Player) -> None:
        """Give a seat to someone else. The moves so far stay with whoever made them."""
        if self.over:
            raise ValueError("a finished game keeps its players")
        players = list(self.plan.players)
        before, players[seat] = players[seat], player
        self.plan = self.plan.changed(players=players)
        self.handovers.append(Handover(len(self.moves), seat, before, player))

    def plan_at(self, move_number: int) -> Plan:
        """With those who had the seats when that move was made; or for -1, at the deal."""
        later = {h.seat: h.before for h in self.handovers[::-1] if h.move_number > move_number}
        players = [later.get(seat, player) for seat, player in enumerate(self.plan.players)]
        return self.plan.changed(players=players) if later else self.plan

    def is_holders_move(self, number: int) -> bool:
        """Whether it was made by whoever has that seat now, and not by a stand-in."""
        seat = self.states[number].turn
        is_same = self.plan_at(number).players[seat].identity == self.plan.players[seat].identity
        return is_same and self.aids.get(number) != "stand-in"

    @property
    def uncounted(self) -> tuple[int, ...]:
        """The people for whom the game does not count, as others made most of their moves."""
        seats = [state.turn for state in self.states[:-1]]
        return tuple(
            seat
            for seat in (self.plan.people if self.plan.hosted else ())
            if not is_own_game([self.is_holders_move(n) for n, s in enumerate(seats) if s == seat])
        )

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
