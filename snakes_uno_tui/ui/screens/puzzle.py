"""The table with a puzzle on it."""

import asyncio
from collections.abc import Callable, Mapping
from typing import ClassVar, NamedTuple

from snakes_uno_tui.analysis.coach.advice import deeds, in_sentences
from snakes_uno_tui.analysis.coach.trial import named
from snakes_uno_tui.analysis.puzzles import RIVAL, Trick
from snakes_uno_tui.engine.moves import Move
from snakes_uno_tui.match.client import Client
from snakes_uno_tui.match.messages import DecisionDue, GameOver, MoveMade, Snapshot
from snakes_uno_tui.text.narration import Sentence, listed
from snakes_uno_tui.ui.control import Control
from snakes_uno_tui.ui.navigation import Extras
from snakes_uno_tui.ui.screens.play import PlayScreen
from snakes_uno_tui.ui.table import keys, prompts
from snakes_uno_tui.ui.table.live import LiveGame
from snakes_uno_tui.ui.table.news import ControlsShown, MessageShown, NoteShown
from snakes_uno_tui.ui.table.turn import ShownTurn

_LEAVE = Control(keys.TITLE, "Puzzles")


class PuzzleSession(NamedTuple):
    """All that the screen knows of a puzzle, and what it may ask for."""

    title: str
    trick: Trick
    solutions: tuple[Move, ...]
    again: Callable[[], None]
    another: Callable[[], None]
    # Called for a puzzle solved without the answer shown. It returns words to add to the praise.
    solved: Callable[[], str]


class _TurnWithClue(ShownTurn):
    def controls(self) -> ControlsShown:
        offer, clue = super().controls(), Control(keys.HINT, "Clue")
        return offer if self.shown.choices else offer._replace(keys=(clue, *offer.keys))


class _Solving(LiveGame):
    """Plays out whatever the solver tries, and then gives the verdict."""

    session: PuzzleSession
    # How often help was asked for: once for the clue, twice for the answer.
    _helped = 0
    _tried: MoveMade | None = None
    # Set when the verdict has been read; None until there is one.
    _moved_on: asyncio.Event | None = None

    def take_up(self, snapshot: Snapshot) -> None:
        self._tried = self._moved_on = None
        super().take_up(snapshot)

    def new_turn(self, decided: Callable[[Move], None]) -> ShownTurn:
        turn = _TurnWithClue(self.app, self.feed, decided, hints=False)
        self._show_task()
        return turn

    async def move_made(self, made: MoveMade) -> None:
        self._tried = self._tried or made
        await super().move_made(made)

    async def decision_due(self, due: DecisionDue) -> None:
        rival_punishes = self.session.trick.stops and not self._is_solved
        if self._tried is None or rival_punishes:
            await super().decision_due(due)
        else:
            await self._give_verdict()

    async def game_over(self, result: GameOver) -> None:
        self.pace.calm()
        await self._give_verdict()

    def enter(self) -> None:
        if self._moved_on is None:
            super().enter()
        elif not self._moved_on.is_set():
            self._moved_on.set()
            (self.session.another if self._is_solved else self.session.again)()

    def give_help(self) -> None:
        if self.turn:
            self._helped += 1
            self._show_task()

    @property
    def _is_solved(self) -> bool:
        return self._tried is not None and self._tried.move in self.session.solutions

    @property
    def _names(self) -> list[str]:
        return in_sentences(player.name for player in self.feed.info.players)

    def _show_task(self) -> None:
        view, trick, rival = self.feed.view, self.session.trick, self._names[RIVAL]
        task: Sentence = ("Win this turn. Any play that wins counts.",)
        if trick.stops:
            stop = f"Stop {rival} from winning next turn. {rival} holds "
            task = (stop, *listed(view.hands[RIVAL] or ()), " and draws nothing useful.")
        helps = (
            "",
            f" {trick.clue} For the answer, press h again.",
            f" Answer: {named(self.session.solutions[0], view.setup, self._names)}.",
        )
        self.feed.publish(NoteShown(self.session.title, (*task, helps[min(self._helped, 2)])))

    async def _give_verdict(self) -> None:
        """The rival moves only when this returns, and by then the position has been set again."""
        assert self._tried
        self.pace.calm()
        self._moved_on = moved_on = asyncio.Event()
        solved, rival, view = self._is_solved, self._names[RIVAL], self.feed.view
        words = f"{deeds(self._tried.view, self._tried.move, self._names)}."
        if solved:
            pile = view.top.full_name if view.top.colour else view.colour.name.lower()
            words += (
                f" {rival}'s cards cannot win from {view.squares[RIVAL]} on {pile}."
                * self.session.trick.stops
            )
            words += f" {self.session.solved()}" if self._helped < 2 else ""
            self.feed.publish(MessageShown(("★ Solved! ★",), "call"))
        else:
            lost = view.winner == RIVAL
            verdict = f"{rival} wins." if lost else "That does not win."
            self.feed.publish(MessageShown((f"{verdict} Enter sets it up again.",), "refusal"))
        self.feed.publish(NoteShown("Solved" if solved else "Not solved", words.strip()))
        go_on = Control(keys.ENTER, "Another" if solved else "Try again", primary=True)
        self.feed.publish(ControlsShown((go_on, _LEAVE), (go_on, _LEAVE, *prompts.HELP_AND_MENU)))
        if solved:
            await self.celebrate()
        await moved_on.wait()


class PuzzleScreen(PlayScreen):
    """Played like any game, with a clue in place of the hint, and no preview."""

    MENU: ClassVar[Mapping[str, str]] = {
        "": "Back to the puzzle",
        "help": "Rules and keys",
        "leave": "Other puzzles",
        "title": "Title screen",
        "app.quit": "Quit",
    }

    def __init__(self, client: Client, session: PuzzleSession) -> None:
        self._session = session
        super().__init__(client, Extras(hints=False))

    def new_game(self, client: Client, extras: Extras) -> LiveGame:
        self._solving = _Solving(self.app, client, extras, self.gate, self.run_worker)
        self._solving.session = self._session
        return self._solving

    def action_hint(self) -> None:
        self._solving.give_help()

    def action_leave(self) -> None:
        self.app.go.puzzles()
