"""Where a screen can send the player. `routing` makes every page; a page opens only dialogs."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Protocol

from snakes_uno_tui.engine.moves import Move
from snakes_uno_tui.engine.setup import Game
from snakes_uno_tui.match.plan import Plan
from snakes_uno_tui.storage.history import Summary
from snakes_uno_tui.text.language import Words


class Navigator(Protocol):
    """What screens find as `app.go`."""

    def title(self) -> None: ...

    def set_up(self, like: Plan | None = None) -> None: ...

    def set_up_watching(self) -> None: ...

    def start(self, plan: Plan, games: int | None = None) -> None:
        """Deal a new game: to play if it has a person in it, and otherwise to watch."""

    def resume(self, path: Path) -> None:
        """Go on with the game in a record, or reopen the table in a table file."""

    def look_back(self, path: Path, review: bool = False) -> None:
        """Open a record in the replay, or if it is finished and `review` is set, in the review."""

    def quick(self, game: Game) -> None:
        """Deal the lone player a game against opponents that suit them."""

    def tour(self, beaten: str | None = None) -> None:
        """`beaten` is the opponent whose stage has just been won."""

    def lesson(self) -> None: ...

    def host(self, plan: Plan | None = None) -> None:
        """Open a lobby for that game. With no plan, ask for the game's choices first."""

    def join(self) -> None: ...

    def puzzles(self) -> None: ...

    def puzzle(self, grade: int | None = None, seed: int | None = None) -> None:
        """Today's puzzle, or one of a grade."""

    def history(self) -> None: ...

    def league(self, games: Sequence[Summary]) -> None: ...

    def settings(self) -> None: ...

    def quit(self) -> None: ...

    def back(self) -> None:
        """Return to the screen underneath, or to the title if there is none."""


@dataclass(frozen=True)
class ScreenOptions:
    """What a game's screen may ask for besides moves. Each is None where it is not on offer."""

    next_game: Callable[[], None] | None = None
    # What to call that outside a match, if not a rematch.
    next_label: Callable[[], str] | None = None
    replay: Callable[[], None] | None = None
    review: Callable[[], None] | None = None
    # Go on from a move of a past game, as practice.
    play_on: Callable[[int], None] | None = None
    # Keep a game that is not saved unasked, and tell whether that worked.
    save: Callable[[], bool] | None = None
    replace_slow_bot: Callable[[], None] | None = None
    # Open the set-up with this game's choices in it.
    set_up_again: Callable[[], None] | None = None
    # More entries for the menu, by label.
    menu: Mapping[str, Callable[[], None]] = field(default_factory=dict)
    # Whether tips, hints and the preview are given.
    hints: bool = True
    # What a hint would cost now, as a sentence. Empty if it is free.
    hint_price: Callable[[], Words] = tuple
    # What a finished game has earned on the tour.
    prize: Callable[[], Words] = tuple
    # What the coach has to say of a move in practice, by its number, if anything.
    remark: Callable[[int, Move], Words] = lambda number, move: ()
    # Whether a bell marks your turn, whatever the settings say.
    bell: bool = False
    # At a hosted table: say that a seat's turn is on screen, so that its timer may start.
    turn_shown: Callable[[int], None] | None = None
    # For the host: let bots play for the guests who are away, and go to the lobby after a game.
    stand_in: Callable[[], None] | None = None
    other_game: Callable[[], None] | None = None
    # Play again in place of the bot that stands in.
    take_back: Callable[[], None] | None = None
    # Something to keep in an onlooker's sight.
    note: str = ""
