"""The games that each person has won in an evening, whichever game and whichever seat."""

from collections.abc import Iterable
from typing import Annotated

from pydantic import AfterValidator, NonNegativeInt, PositiveInt

from snakes_uno_tui.engine.model import Frozen
from snakes_uno_tui.match.plan import check_name
from snakes_uno_tui.net.seating import Seat


class Wins(Frozen):
    """One line of the tally. The name is kept for when its owner has left."""

    name: Annotated[str, AfterValidator(check_name)]
    count: PositiveInt


class Tally(Frozen):
    """A guest is known by their key, and anyone else by name."""

    games: NonNegativeInt = 0
    wins: dict[str, Wins] = {}  # noqa: RUF012 (pydantic copies it)

    def of(self, seat: Seat) -> int:
        line = self.wins.get(_owner(seat))
        return line.count if line else 0

    def after_game(self, winner: Seat | None) -> "Tally":
        wins = dict(self.wins)
        if winner and winner.player:
            wins[_owner(winner)] = Wins(name=winner.player.name, count=self.of(winner) + 1)
        return Tally(games=self.games + 1, wins=wins)

    def moved(self, old_key: str, new_key: str) -> "Tally":
        """For someone who has changed devices."""
        wins = {new_key if owner == old_key else owner: line for owner, line in self.wins.items()}
        return self.changed(wins=wins)

    def in_words(self, seats: Iterable[Seat]) -> str:
        """Such as "Games won: Ana 2, Ben 1", or nothing before the first win."""
        names = {_owner(seat): seat.player.name for seat in seats if seat.player}
        best_first = sorted(self.wins.items(), key=lambda item: -item[1].count)
        lines = [f"{names.get(owner, line.name)} {line.count}" for owner, line in best_first]
        return f"Games won: {', '.join(lines)}" if lines else ""


def _owner(seat: Seat) -> str:
    return seat.key or (seat.player.name if seat.player else "")
