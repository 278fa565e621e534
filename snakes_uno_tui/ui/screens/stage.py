"""The table in a stage of the tour, where the opponent talks."""

from itertools import cycle

from snakes_uno_tui.bots.opponents import Opponent
from snakes_uno_tui.match.client import Client
from snakes_uno_tui.match.messages import GameOver, MoveMade
from snakes_uno_tui.ui.game.live import LiveGame
from snakes_uno_tui.ui.game.news import NoteShown
from snakes_uno_tui.ui.navigation import ScreenOptions
from snakes_uno_tui.ui.screens.play import PlayScreen

# The person sits before it.
_OPPONENT_SEAT = 1


class _Talkative(LiveGame):
    """The opponent remarks on each move that shows its style, so that the style is seen."""

    def meet(self, opponent: Opponent) -> None:
        self._opponent, self._remarks = opponent, cycle(opponent.remarks)
        self._name = self.feed.info.players[_OPPONENT_SEAT].name

    async def move_made(self, made: MoveMade) -> None:
        await super().move_made(made)
        if made.view.turn == _OPPONENT_SEAT and self._opponent.shows_style(made.view, made.move):
            self.feed.publish(NoteShown(self._name, next(self._remarks)))

    async def game_over(self, result: GameOver) -> None:
        self.feed.publish(NoteShown())
        winner = result.view.winner
        if not result.score.undecided and winner in (0, _OPPONENT_SEAT):
            words = self._opponent.on_winning if winner else self._opponent.on_losing
            self.app.tell(f'{self._name}: "{words}"')
        await super().game_over(result)


class StageScreen(PlayScreen):
    """Played like any game."""

    def __init__(self, client: Client, options: ScreenOptions, opponent: Opponent) -> None:
        self._opponent = opponent
        super().__init__(client, options)

    def new_game(self, client: Client, options: ScreenOptions) -> LiveGame:
        game = _Talkative(self.app, client, options, self.gate, self.run_worker)
        game.meet(self._opponent)
        return game
