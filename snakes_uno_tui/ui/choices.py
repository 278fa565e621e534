"""What the set-up screen's fields do to the choices for a game."""

from snakes_uno_tui.boards.catalogue import list_boards, load_board
from snakes_uno_tui.bots.roster import DEFAULT_BOT
from snakes_uno_tui.engine.board import CLASSIC
from snakes_uno_tui.engine.setup import Game, Rule, Setup
from snakes_uno_tui.match.plan import TOKENS, Plan, Player
from snakes_uno_tui.match.seating import YOU, default_players, is_default_name, newcomer
from snakes_uno_tui.storage.settings import LastSetup


class Choices:
    """Always a playable set-up: a change that would spoil it raises `ValueError` with why."""

    def __init__(self, last: LastSetup | None, like: Plan | None = None) -> None:
        self.now = last or LastSetup(players=default_players(people=1, bots=3))
        self._rules_by_game: dict[Game, frozenset[Rule]] = {}
        if like:
            self.change(game=like.setup.game, players=like.players, rules=like.setup.rules)
            same = (choice.key for choice in list_boards() if choice.board == like.setup.board)
            self.change(board=next(same, self.now.board))

    def change(self, **changes: object) -> None:
        self.now = LastSetup.model_validate(dict(self.now) | changes)

    def plan(self, seed: int) -> Plan:
        now = self.now
        on_board = now.game is Game.SNAKES
        board = load_board(now.board, seed) if on_board else CLASSIC
        return Plan(
            setup=Setup(game=now.game, seats=len(now.players), board=board, rules=now.rules),
            players=now.players,
            seed=seed,
            open_hands=now.open_hands,
            reminder=now.reminder,
        )

    def choose_game(self, game: Game) -> None:
        self._rules_by_game[self.now.game] = self.now.rules
        self.change(game=game, rules=self._rules_by_game.get(game, ()))

    def switch_rule(self, rule: Rule) -> None:
        self.change(rules=self.now.rules ^ {rule})

    def add_seat(self) -> None:
        self.change(players=(*self.now.players, newcomer(self.now.players, DEFAULT_BOT)))

    def remove_seat(self, seat: int) -> None:
        self.change(players=self._others(seat))

    def choose_player(self, seat: int, bot: str | None) -> None:
        """Seat a bot, or a person. A default name follows suit."""
        old = self.now.players[seat]
        renamed = is_default_name(old.name) and bool(bot) != bool(old.bot)
        name = newcomer(self._others(seat), bot).name if renamed else old.name
        self._seat(seat, name=name, bot=bot)
        people = [n for n, player in enumerate(self.now.players) if not player.bot]
        for person in people:
            if len(people) > 1 and self.now.players[person].name == YOU:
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
        players[seat] = Player.model_validate(dict(players[seat]) | changes)
        self.change(players=players)
