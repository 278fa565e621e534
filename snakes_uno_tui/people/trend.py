"""A person's accuracy from game to game."""

from collections.abc import Sequence

from snakes_uno_tui.storage.accuracy_cache import load_accuracies, save_accuracies
from snakes_uno_tui.storage.history import Summary
from snakes_uno_tui.storage.passed_over import fingerprint
from snakes_uno_tui.storage.records import RecordError, read_record
from snakes_uno_tui.text.printable import folded, printable

MOST_GAMES = 20


def games_up_to(last: Summary, name: str, games: Sequence[Summary]) -> list[Summary]:
    """A person's latest finished games of the same kind as `last`, the oldest first."""
    person = folded(name)
    own = [
        game
        for game in games
        if game.counts and game.game is last.game and game.when <= last.when
        if person in map(folded, game.people)
    ]
    return sorted(own, key=lambda game: (game.when, game is last))[-MOST_GAMES:]


class AccuracyBook:
    """The accuracies worked out so far, in this run or an earlier one."""

    def __init__(self) -> None:
        self._games = load_accuracies()
        self._unsaved = False

    def has(self, game: Summary) -> bool:
        return _key(game) in self._games

    def of(self, game: Summary, name: str) -> int | None:
        seat = [folded(one) for one in game.names].index(folded(name))
        return self._games.get(_key(game), {}).get(seat)

    def work_out(self, game: Summary) -> None:
        """Slow, and safe in another thread. A record that will not open has no figures."""
        # Imported here so that the history opens without the bots' networks.
        from snakes_uno_tui.analysis.review.decisions import accuracies

        key = _key(game)
        try:
            played = read_record(game.path).playthrough
        except RecordError:
            self._games[key] = {}
        else:
            self._games[key] = accuracies(played)
        self._unsaved = True

    def save(self) -> None:
        if self._unsaved:
            self._unsaved = False
            save_accuracies(self._games.copy())


def _key(game: Summary) -> str:
    try:
        return fingerprint(printable(game.path.name), game.path.stat())
    except OSError:
        return ""
