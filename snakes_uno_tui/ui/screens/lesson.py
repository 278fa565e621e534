"""The table with the lesson on it."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import ClassVar

from snakes_uno_tui.engine.moves import Move
from snakes_uno_tui.match.client import Client
from snakes_uno_tui.match.lesson import EXERCISES, LEARNER, Exercise
from snakes_uno_tui.match.messages import DecisionDue, GameOver, Snapshot
from snakes_uno_tui.text.language import Words, say, sentences, tr
from snakes_uno_tui.ui.control import Control
from snakes_uno_tui.ui.game import keys, prompts
from snakes_uno_tui.ui.game.live import LiveGame
from snakes_uno_tui.ui.game.news import ControlsShown, MessageShown, NoteShown
from snakes_uno_tui.ui.game.turn import ShownTurn
from snakes_uno_tui.ui.navigation import ScreenOptions
from snakes_uno_tui.ui.screens.play import PlayScreen


class _Lesson(LiveGame):
    """Accepts only the play that each exercise asks for. `options.next_game` brings the next."""

    number = 0
    _solved = False

    @property
    def exercise(self) -> Exercise:
        return EXERCISES[self.number]

    def take_up(self, snapshot: Snapshot) -> None:
        self.number += 1
        super().take_up(snapshot)

    def new_turn(self, decided: Callable[[Move], None]) -> ShownTurn:
        turn = super().new_turn(partial(self._judge, decided))
        self._show_note(self.exercise.task)
        return turn

    def enter(self) -> None:
        if self._solved and self.options.next_game:
            self._solved = False
            self.options.next_game()

    async def decision_due(self, due: DecisionDue) -> None:
        if due.seat == LEARNER:
            await super().decision_due(due)
        else:
            self.feed.publish(MessageShown(say("Well played."), "call"))
            self._offer_next(tr("Next"))

    async def game_over(self, result: GameOver) -> None:
        await super().game_over(result)
        self._offer_next(tr("Play a game"))

    def _judge(self, decided: Callable[[Move], None], move: Move) -> None:
        if self.exercise.is_solved_by(move):
            decided(move)
        else:
            self.turn = self.new_turn(decided)
            self.feed.refuse(sentences(say("Not this time."), self.exercise.nudge))

    def _offer_next(self, label: str) -> None:
        self._solved = True
        self._show_note(self.exercise.moral)
        buttons = (Control(keys.ENTER, label, primary=True), Control(keys.TITLE, tr("Leave")))
        self.feed.publish(ControlsShown(buttons, (*buttons, *prompts.HELP_AND_MENU)))

    def _show_note(self, text: Words) -> None:
        title = f"{self.number + 1}/{len(EXERCISES)} {self.exercise.title}"
        self.feed.publish(NoteShown(title, text))


class LessonScreen(PlayScreen):
    """Played like any game, and left at any time."""

    MENU: ClassVar[Mapping[str, str]] = {
        "": tr("Back to the lesson"),
        "help": tr("Rules and keys"),
        "title": tr("Leave the lesson"),
        "app.quit": tr("Quit"),
    }

    def new_game(self, client: Client, options: ScreenOptions) -> LiveGame:
        return _Lesson(self.app, client, options, self.gate, self.run_worker)

    def action_leave(self) -> None:
        self.action_title()

    def action_next_game(self) -> None:
        if not self.game.turn:
            self.game.enter()
