"""Who sits where at a hosted table, and which device each guest's seat belongs to."""

import hashlib
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from itertools import chain, count

from snakes_uno_tui.match.plan import LONGEST_NAME, Player, check_name
from snakes_uno_tui.text.narration import is_you
from snakes_uno_tui.text.printable import folded


@dataclass(eq=False)
class Seat:
    """A bot's, a person's at the host's keyboard, or with a `key`, a guest's. At first, empty."""

    player: Player | None = None
    key: str | None = None


def key_of(secret: str) -> str:
    """What the host keeps of a device's secret: enough to know it again, but not to use it."""
    return hashlib.sha256(secret.encode()).hexdigest()


def seats_for(players: Sequence[Player], guests: int) -> list[Seat]:
    """The host's own people, then empty seats for the guests, then the bots."""
    for player in players:
        check_name_at_host(player.name)
    people = [Seat(player) for player in players if player.bot is None]
    bots = [Seat(player) for player in players if player.bot]
    return [*people, *(Seat() for _ in range(guests)), *bots]


def check_name_at_host(name: str) -> str:
    if is_you(name := check_name(name)):
        raise ValueError(f'"{name}" would mean the reader on every device; give a name')
    return name


def players_in(seats: Iterable[Seat]) -> list[Player]:
    return [seat.player for seat in seats if seat.player]


def told_apart(name: str, taken: Collection[str]) -> str:
    """The name, with a number after it if someone has it already."""
    spellings = {folded(other) for other in taken}
    numbered = (f"{name[: LONGEST_NAME - 3].rstrip()} {number}" for number in count(2))
    return next(free for free in chain([name], numbered) if folded(free) not in spellings)
