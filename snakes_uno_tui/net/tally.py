"""The games that each person has won in an evening, whichever game and whichever seat."""

from collections import Counter
from typing import Annotated

from pydantic import AfterValidator, NonNegativeInt

from snakes_uno_tui.engine.model import Frozen
from snakes_uno_tui.match.plan import Player, check_name
from snakes_uno_tui.match.playthrough import Playthrough
from snakes_uno_tui.people.book import People


class Wins(Frozen):
    """One line of the tally. The name is kept for when its owner has left."""

    name: Annotated[str, AfterValidator(check_name)]
    count: NonNegativeInt


class Tally(Frozen):
    """A line for everyone who has finished a game here, by identity."""

    games: NonNegativeInt = 0
    wins: dict[str, Wins] = {}  # noqa: RUF012 (pydantic copies it)

    def after(self, game: Playthrough) -> "Tally":
        wins, winner = dict(self.wins), game.state.winner
        for seat, player in enumerate(game.plan.players if game.over else ()):
            before = wins[player.identity].count if player.identity in wins else 0
            has_won = seat == winner and seat not in game.uncounted
            wins[player.identity] = Wins(name=player.name, count=before + has_won)
        return Tally(games=self.games + 1, wins=wins)

    def by_name(self, people: People) -> Counter[str]:
        """The wins of all who have any, under their present names."""
        wins = Counter[str]()
        for identity, line in self.wins.items():
            wins[people.name_of(identity, line.name)] += line.count
        return +wins

    def of(self, player: Player, people: People) -> int:
        line = self.wins.get(player.identity, player)
        return self.by_name(people)[people.name_of(player.identity, line.name)]
