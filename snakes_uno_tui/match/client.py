"""The client: all that a screen may know of a game, and its only way to act on one."""

from collections.abc import AsyncIterator, Collection
from typing import Protocol

from snakes_uno_tui.engine.moves import Move
from snakes_uno_tui.match.messages import Message, Snapshot


class Client(Protocol):
    """A place at a table: in this process, in a record, or over a socket."""

    @property
    def seats(self) -> tuple[int, ...]:
        """The seats that it may move for."""

    @property
    def visible_seats(self) -> tuple[int, ...]:
        """The seats whose hands it may ask to see."""

    @property
    def moves_behind(self) -> int:
        """How many moves have been made that it has yet to receive."""

    def look(self, open_seats: Collection[int]) -> Snapshot:
        """The game as far as it was received. From now on only these visible hands are open."""

    def messages(self) -> AsyncIterator[Message]:
        """Everything that follows, as fast as it is asked for."""

    async def submit(self, seat: int, move_number: int, move: Move) -> None:
        """Make a move, or raise `IllegalMoveError` with the reason."""

    def hint_shown(self, seat: int, move_number: int) -> None:
        """That move will not be the player's alone."""

    def choose(self, seat: int, race: int, place: int) -> None:
        """In a cup, strike out or pick an offer. The status says what came of it."""

    def close(self) -> None: ...


class SeekingClient(Client, Protocol):
    """A client of a past game, which can go to any moment of it."""

    @property
    def turn_numbers(self) -> list[int]:
        """The turn in which each move was due, and last the turn in which the game stands."""

    @property
    def finished(self) -> bool: ...

    def seek(self, move_number: int) -> Snapshot:
        """Go to the moment when that move was due."""
