"""Who is who: each person's present name, and how far they have come on the tour.

It is kept apart from the records, which never change and may be deleted.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import chain, count
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field

from snakes_uno_tui.bots.opponents import OPPONENTS
from snakes_uno_tui.engine.model import Frozen
from snakes_uno_tui.match.plan import Player, check_name, identity_of
from snakes_uno_tui.storage.folders import tour_file
from snakes_uno_tui.storage.history import Summary, each_game
from snakes_uno_tui.storage.json_files import JsonFile
from snakes_uno_tui.storage.kept import Kept
from snakes_uno_tui.text.language import tr
from snakes_uno_tui.text.printable import folded

# A star is a win without a hint.
Honour = Literal["beaten", "star"]


class Person(Frozen):
    """One who has changed their name, or beaten an opponent."""

    name: Annotated[str, AfterValidator(check_name)]
    # By opponent.
    beaten: dict[str, Honour] = Field(default_factory=dict)


class People(JsonFile):
    """By identity. Identities that have the same name now, in any letter case, are one person."""

    VERSION, LARGEST = 2, 1_000_000

    people: dict[str, Person] = Field(default_factory=dict)

    @classmethod
    def upgrade(cls, fields: dict[str, object], version: int, path: Path) -> dict[str, object]:
        """Version 1 knew people by name."""
        if version > 1 or not isinstance(by_name := fields.get("people"), dict):
            return fields
        people = {identity_of(n): {"name": n, "beaten": won} for n, won in by_name.items()}
        return fields | {"people": people}

    def name_of(self, identity: str, recorded: str) -> str:
        return self.people[identity].name if identity in self.people else recorded

    def identified(self, player: Player) -> Player:
        """The player as whoever has that name now."""
        identity = "" if player.bot else self._identities(player.name)[0]
        return player.changed(person="" if identity == identity_of(player.name) else identity)

    def with_present_names(self, game: Summary) -> Summary:
        pairs = zip(game.identities, game.names, strict=True)
        now = {name: self.name_of(identity, name) for identity, name in pairs}
        if tuple(now.values()) == game.names:
            return game
        return replace(
            game,
            names=tuple(now.values()),
            people=tuple(now[name] for name in game.people),
            winner=game.winner and now[game.winner],
        )

    def renamed(self, old: str, new: str) -> Self:
        """If someone has the new name already, the two become one person."""
        known = {identity: Person(name=old) for identity in self._identities(old)} | self.people
        moved = {one: known[one].changed(name=new) for one in self._identities(old)}
        return self.changed(people=self.people | moved)

    def beaten_by(self, name: str) -> dict[str, Honour]:
        own = (self.people[one] for one in self._identities(name) if one in self.people)
        # A star sorts last, and so wins.
        return dict(sorted(pair for person in own for pair in person.beaten.items()))

    def next_for(self, name: str) -> str | None:
        """The first opponent not yet beaten."""
        return next((key for key in OPPONENTS if key not in self.beaten_by(name)), None)

    def with_win(self, player: Player, opponent: str, star: bool) -> Self:
        person = self.people.get(player.identity) or Person(name=player.name)
        best = "star" if star or person.beaten.get(opponent) == "star" else "beaten"
        person = person.changed(beaten=person.beaten | {opponent: best})
        return self.changed(people=self.people | {player.identity: person})

    def _identities(self, name: str) -> list[str]:
        """Those listed under a name, and the one that records may hold for it unlisted."""
        listed = [key for key, one in self.people.items() if folded(one.name) == folded(name)]
        numbered = (identity_of(name, number) for number in count(1))
        own = next(key for key in numbered if key in listed or key not in self.people)
        return list(dict.fromkeys([*listed, own]))


class Register(Kept[People]):
    """The people of this machine, and their games."""

    def __init__(self, renamed: Callable[[str, str, str | None], None] | None = None) -> None:
        """`renamed` is told of each old and new name, with a notice if it could not be saved."""
        super().__init__(People, tour_file(), "the tour")
        self._renamed = renamed

    def games(self) -> Iterator[Summary]:
        """As `each_game`, with everyone under their present name."""
        return map(self.now.with_present_names, each_game())

    def knows(self, name: str) -> bool:
        listed = (person.name for person in self.now.people.values())
        played = (one for game in self.games() for one in game.people)
        return folded(name) in map(folded, chain(listed, played))

    def rename(self, old: str, new: str) -> None:
        """Raises `ValueError` if that would make one person of two who have sat at one table."""
        both = {folded(old), folded(new)}
        if len(both) > 1 and any(both <= set(map(folded, game.names)) for game in self.games()):
            raise ValueError(
                tr(
                    "{old} and {new} have played each other, so they are two people",
                    old=old,
                    new=new,
                )
            )
        notice = self.change(lambda people: people.renamed(old, new))
        if self._renamed:
            self._renamed(old, new, notice)
