"""What the set-up screen's fields do to the choices for a game."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from snakes_uno_tui.boards.catalogue import RANDOM, list_boards, load_board
from snakes_uno_tui.boards.play_time import fill, minutes_for
from snakes_uno_tui.bots.opponents import OPPONENTS
from snakes_uno_tui.bots.roster import DEFAULT_BOT
from snakes_uno_tui.engine.board import CLASSIC, Board
from snakes_uno_tui.engine.setup import CLASHES, SHORTHANDS, Game, Rule, Setup
from snakes_uno_tui.match.plan import TOKENS, Plan, Player
from snakes_uno_tui.match.score import CUP_RACES, HIGHEST_TARGET, Goal, Score
from snakes_uno_tui.match.seating import check_seats, is_default_name, newcomer
from snakes_uno_tui.storage.settings import LastSetup
from snakes_uno_tui.text.language import UNNAMED, tr


class Preset(NamedTuple):
    """A well-known way to play: some house rules, and perhaps a length of match."""

    label: str
    game: Game
    rules: frozenset[Rule] = frozenset()
    goal: Goal | None = None


PRESETS = (
    Preset(tr("This game's own rules"), Game.UNO),
    Preset(tr("Official rules"), Game.UNO, SHORTHANDS["official"], Goal(kind="points", target=500)),
    Preset(
        tr("Party, with stacking and 7-0"), Game.UNO, frozenset({Rule.STACKING, Rule.SEVEN_ZERO})
    ),
)
USUAL_GOALS = (
    *(Goal(kind="races", target=target) for target in (3, 5)),
    *(Goal(kind="wins", target=target) for target in (2, 3, 5)),
    *(Goal(kind="points", target=target) for target in (200, 500)),
)


def length_of(goal: Goal | None) -> str:
    return str(goal or tr("one game"))


def read_goal(kind: str, text: str) -> Goal:
    """A match to as many wins, points or races as were typed."""
    least, most = (CUP_RACES[0], CUP_RACES[-1]) if kind == "races" else (1, HIGHEST_TARGET)
    try:
        return Goal.model_validate({"kind": kind, "target": int(text.replace(",", ""))})
    except ValueError:
        raise ValueError(
            tr("type a whole number from {least} to {most}", least=least, most=most)
        ) from None


class Choices:
    """Always a playable set-up: a change that would spoil it raises `ValueError` with why."""

    def __init__(self, last: LastSetup, like: Plan | None = None) -> None:
        self.now = last
        self._left_behind: dict[Game, LastSetup] = {}
        # That of the game which these choices came from, if no file of that name holds it.
        self.unlisted_board: Board | None = None
        # The minutes that were asked for, until a board or a length is chosen by hand.
        self.span: int | None = None
        # Who will play, where that is not those in the seats.
        self.expected: Sequence[Player] = ()
        if like:
            setup, board = like.opening, like.opening.board
            self.change(
                game=setup.game, players=like.players, rules=setup.rules, goal=like.score.goal
            )
            self.change(open_hands=like.open_hands, reminder=like.reminder)
            if setup.game.facts.has_board:
                keys = [choice.key for choice in list_boards() if choice.board == board]
                self.change(board=keys[0] if keys else board.name)
                self.unlisted_board = None if keys or board.name == RANDOM else board

    def choose_board(self, key: str) -> None:
        self.span = self.unlisted_board = None
        self.change(board=key)

    def choose_goal(self, goal: Goal | None) -> None:
        self.span = None
        self.change(goal=goal)

    def choose_span(self, minutes: int) -> None:
        self.span, self.unlisted_board = minutes, None
        self.change()

    def change(self, **changes: object) -> None:
        """A chosen time is kept to, whoever else sits down."""
        now = self.now.changed(**changes)
        if self.span:
            setup = Setup(game=now.game, rules=now.rules)
            setup, goal = fill(self.span, setup, self.expected or now.players)
            board = setup.board.name if now.game.facts.has_board else now.board
            now = now.changed(board=board, goal=goal)
        self.now = now

    def minutes(self) -> float:
        """Raises `ValueError` if the board cannot be read."""
        return minutes_for(self.plan(0).setup, self.expected or self.now.players, self.now.goal)

    def plan(self, seed: int) -> Plan:
        now = self.now
        board = CLASSIC
        if now.game.facts.has_board:
            board = self.unlisted_board or load_board(now.board, seed)
        return Plan(
            setup=Setup(game=now.game, seats=len(now.players), board=board, rules=now.rules),
            players=now.players,
            seed=seed,
            open_hands=now.open_hands,
            reminder=now.reminder,
            score=Score.towards(now.goal),
        )

    def choose_game(self, game: Game) -> None:
        """Each game keeps its own rules and length while the other is looked at."""
        check_seats(game, len(self.now.players))
        self._left_behind[self.now.game] = self.now
        if before := self._left_behind.get(game):
            self.change(game=game, rules=before.rules, goal=before.goal)
        else:
            goal = self.now.goal
            self.change(game=game, rules=(), goal=goal if goal and goal.kind == "wins" else None)

    def follows(self, preset: Preset) -> bool:
        return self.now.rules == preset.rules

    def choose_preset(self, preset: Preset) -> None:
        """A length that came with another preset goes with it; one chosen by hand stays."""
        goal = self.now.goal
        by_hand = goal and not any(self.follows(other) and other.goal == goal for other in PRESETS)
        self.change(rules=preset.rules, goal=goal if by_hand else preset.goal)

    def switch(self, option: Literal["open_hands", "reminder"]) -> None:
        self.change(**{option: not getattr(self.now, option)})

    def switch_rule(self, rule: Rule) -> None:
        for one, other in (sorted(clash) for clash in CLASHES if clash <= self.now.rules ^ {rule}):
            raise ValueError(
                tr("{one} and {other} cannot go together. Choose one", one=one, other=other)
            )
        self.change(rules=self.now.rules ^ {rule})

    def add_seat(self) -> None:
        self.change(players=(*self.now.players, newcomer(self.now.players, DEFAULT_BOT)))

    def remove_seat(self, seat: int) -> None:
        self.change(players=self._others(seat))

    def choose_player(self, seat: int, bot: str | None) -> None:
        """Seat a bot, or a person. A default name follows suit."""
        old = self.now.players[seat]
        unnamed = is_default_name(old.name) or old.name.lower() == old.bot
        renamed = unnamed and (bool(bot) != bool(old.bot) or {bot, old.bot} & OPPONENTS.keys())
        name = newcomer(self._others(seat), bot).name if renamed else old.name
        self._seat(seat, name=name, bot=bot)
        people = [n for n, player in enumerate(self.now.players) if not player.bot]
        for person in people:
            if len(people) > 1 and self.now.players[person].name == UNNAMED:
                self._seat(person, name=newcomer(self.now.players, None).name)

    def next_token(self, seat: int) -> None:
        """The next free token; with all ten in use, a swap with whoever has the next."""
        players = self.now.players
        holders = {player.token: n for n, player in enumerate(players)}
        own = players[seat].token
        later = [(own + step) % len(TOKENS) for step in range(1, len(TOKENS))]
        token = next((token for token in later if token not in holders), later[0])
        if token in holders:
            self._seat(holders[token], token=own)
        self._seat(seat, token=token)

    def rename(self, seat: int, name: str) -> None:
        self._seat(seat, name=name)

    def _others(self, seat: int) -> tuple[Player, ...]:
        return self.now.players[:seat] + self.now.players[seat + 1 :]

    def _seat(self, seat: int, **changes: object) -> None:
        players = list(self.now.players)
        players[seat] = players[seat].changed(**changes)
        self.change(players=players)
