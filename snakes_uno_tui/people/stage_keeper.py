"""The tour's rule for a win, and for a star."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from snakes_uno_tui.match.host import Host
from snakes_uno_tui.match.plan import Player
from snakes_uno_tui.match.playthrough import Playthrough
from snakes_uno_tui.people.book import People, Register
from snakes_uno_tui.storage.history import each_game
from snakes_uno_tui.storage.records import RecordError, read_record
from snakes_uno_tui.text.language import Words, say


class StageKeeper:
    """A host's listener that saves a stage's win with its last move, before any screen shows it."""

    def __init__(self, people: Register, tell: Callable[[str], None]) -> None:
        self._people, self._tell = people, tell
        # The games of this try at the stage. Its earlier ones are read only when it is resumed.
        self._games: list[Playthrough] = []

    def game_changed(self, host: Host) -> None:
        game = host.game
        if not game.plan.stage:
            return
        if not self._games:
            self._games = [*_saved_games_of_match(game), game]
        elif game is not self._games[-1]:
            goes_on = self._games[-1].score.undecided
            self._games = [*self._games, game] if goes_on else [game]
        if person := champion(game):
            won = partial(
                People.with_win, player=person, opponent=game.plan.stage, star=self._unaided
            )
            if notice := self._people.change(won):
                self._tell(notice)

    def hint_price(self) -> Words:
        if not (self._games and self._unaided):
            return ()
        plan, people = self._games[-1].plan, self._people.now
        name = people.name_of(plan.players[0].identity, plan.players[0].name)
        has_star = people.beaten_by(name).get(plan.stage) == "star"
        return () if has_star else say("A hint costs this stage's star.")

    def prize(self) -> Words:
        if not (self._games and champion(self._games[-1])):
            return ()
        if self._unaided:
            return say("★ A star, for winning without a hint!")
        return say("The stage is won. Win it without a hint for the star.")

    def close(self) -> None:
        pass

    @property
    def _unaided(self) -> bool:
        return not any("hint" in game.aids.values() for game in self._games)


def champion(game: Playthrough) -> Player | None:
    """The person, if this game has won them the stage."""
    winner = game.score.winner if game.score.goal else game.state.winner
    return game.plan.players[winner] if winner in game.plan.people else None


def _saved_games_of_match(game: Playthrough) -> list[Playthrough]:
    games = []
    for past in each_game() if game.score.goal and game.score.game_number > 1 else ():
        if past.score and past.score.match_id == game.score.match_id:
            with suppress(RecordError):
                games.append(read_record(past.path).playthrough)
    return games
