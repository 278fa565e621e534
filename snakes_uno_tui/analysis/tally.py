"""Results added up, and how sure a win rate is."""

from math import sqrt
from statistics import NormalDist

from snakes_uno_tui.analysis.arena import GameResult

_Z_95 = NormalDist().inv_cdf(0.975)


class Tally:
    """Running totals, which take the same room after any number of games."""

    def __init__(self, bots: int) -> None:
        self.games = self.decisions = 0
        self.wins = [0] * bots

    def add(self, result: GameResult) -> None:
        self.games += 1
        self.decisions += result.decisions
        if result.winner is not None:
            self.wins[result.winner] += 1

    @property
    def unfinished(self) -> int:
        return self.games - sum(self.wins)

    def win_rate(self, bot: int) -> float:
        """The share of all games that a bot won. No one wins an unfinished game."""
        return self.wins[bot] / self.games if self.games else 0.0

    def interval(self, bot: int) -> tuple[float, float]:
        return wilson_interval(self.wins[bot], self.games)


def wilson_interval(wins: int, games: int) -> tuple[float, float]:
    """The 95% score interval of a rate, which stays sound with few games and near 0 or 1."""
    if not games:
        return 0.0, 1.0
    weight = _Z_95**2
    centre = (wins + weight / 2) / (games + weight)
    reach = _Z_95 * sqrt(wins * (games - wins) / games + weight / 4) / (games + weight)
    # The ends are exact, where rounding could leave the rate just outside its own interval.
    return (centre - reach if wins else 0.0), (centre + reach if wins < games else 1.0)
