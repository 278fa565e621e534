"""The table with a puzzle on it."""

import asyncio
from collections.abc import Callable, Mapping
from typing import ClassVar, NamedTuple

from snakes_uno_tui.analysis.puzzles.attempt import Verdict, answer, clue, task, verdict
from snakes_uno_tui.analysis.puzzles.solving import Puzzle
from snakes_uno_tui.engine.moves import Move
from snakes_uno_tui.match.client import Client
from snakes_uno_tui.match.messages import DecisionDue, GameOver, MoveMade, Snapshot
from snakes_uno_tui.text.language import say, sentences, tr
from snakes_uno_tui.ui.control import Control
from snakes_uno_tui.ui.game import keys, prompts
from snakes_uno_tui.ui.game.live import LiveGame
from snakes_uno_tui.ui.game.news import ControlsShown, MessageShown, NoteShown
from snakes_uno_tui.ui.game.turn import ShownTurn
from snakes_uno_tui.ui.navigation import ScreenOptions
from snakes_uno_tui.ui.screens.play import PlayScreen

_LEAVE = Control(keys.TITLE, tr("Puzzles"))


class PuzzleSession(NamedTuple):
    """All that the screen knows of a puzzle, and what it may ask for."""

    title: str
    puzzle: Puzzle
    again: Callable[[], None]
    another: Callable[[], None]
    # Returns words to add to the praise.
    solved: Callable[[], str]
    # Called before the answer is shown.
    shown: Callable[[], None]


class _TurnWithClue(ShownTurn):
    def controls(self) -> ControlsShown:
        offer, key = super().controls(), Control(keys.HINT, tr("Clue"))
        return offer if self.shown.choices else offer._replace(keys=(key, *offer.keys))


class _Solving(LiveGame):
    """Plays out whatever the solver tries, and then gives the verdict."""

    session: PuzzleSession
    # How often help was asked for: once for the clue, twice for the answer.
    _helped = 0
    _moves: tuple[Move, ...] = ()
    # What Enter does once there is a verdict, and the sign that it was pressed.
    _next: Callable[[], None] | None = None
    _moved_on: asyncio.Event

    def take_up(self, snapshot: Snapshot) -> None:
        self._moves, self._next = (), None
        super().take_up(snapshot)

    def new_turn(self, decided: Callable[[Move], None]) -> ShownTurn:
        kind = ShownTurn if self._moves else _TurnWithClue
        turn = kind(self.app, self.feed, decided, hints=False)
        self._show_task()
        return turn

    async def move_made(self, made: MoveMade) -> None:
        self._moves += (made.move,)
        await super().move_made(made)

    async def decision_due(self, due: DecisionDue) -> None:
        if ending := verdict(self.session.puzzle, self._moves):
            await self._give(ending)
        else:
            await super().decision_due(due)

    async def game_over(self, result: GameOver) -> None:
        if ending := verdict(self.session.puzzle, self._moves):
            await self._give(ending)

    def enter(self) -> None:
        if self._next is None:
            super().enter()
        elif not self._moved_on.is_set():
            self._moved_on.set()
            self._next()

    def give_help(self) -> None:
        if self.turn and not self._moves:
            self._helped += 1
            if self._helped == 2:
                self.session.shown()
            self._show_task()

    def _show_task(self) -> None:
        puzzle = self.session.puzzle
        helps = ((), sentences(clue(puzzle), say("For the answer, press h again.")), answer(puzzle))
        words = sentences(task(puzzle), helps[min(self._helped, 2)])
        self.feed.publish(
            NoteShown(self.session.title, say("Now win.") if self._moves else words, chips=True)
        )

    async def _give(self, ending: Verdict) -> None:
        """The rival moves only when this returns, and by then the position has been set again."""
        self.pace.calm()
        self._moved_on = moved_on = asyncio.Event()
        if ending.solved:
            self._next, label = self.session.another, tr("Another")
            message = MessageShown(("★ " + tr("Solved!") + " ★",), "call")
            note = NoteShown(tr("Solved"), sentences(ending.words, self.session.solved()))
        else:
            self._next, label = self.session.again, tr("Try again")
            message = MessageShown((tr("That does not do it. Enter sets it up again."),), "refusal")
            note = NoteShown(tr("Not solved"), ending.words)
        go_on = Control(keys.ENTER, label, primary=True)
        controls = ControlsShown((go_on, _LEAVE), (go_on, _LEAVE, *prompts.HELP_AND_MENU))
        for news in (message, note, controls):
            self.feed.publish(news)
        if ending.solved:
            await self.celebrate()
        await moved_on.wait()


class PuzzleScreen(PlayScreen):
    """Played like any game, with a clue in place of the hint, and no preview."""

    MENU: ClassVar[Mapping[str, str]] = {
        "": tr("Back to the puzzle"),
        "help": tr("Rules and keys"),
        "leave": tr("Other puzzles"),
        "title": tr("Title screen"),
        "app.quit": tr("Quit"),
    }

    def __init__(self, client: Client, session: PuzzleSession) -> None:
        self._session = session
        super().__init__(client, ScreenOptions(hints=False))

    def new_game(self, client: Client, options: ScreenOptions) -> LiveGame:
        self._solving = _Solving(self.app, client, options, self.gate, self.run_worker)
        self._solving.session = self._session
        return self._solving

    def action_hint(self) -> None:
        self._solving.give_help()

    def action_leave(self) -> None:
        self.app.go.puzzles()
