"""How far each person has come on the tour. It is kept apart, so that deleting games loses none."""

from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field

from snakes_uno_tui.bots.opponents import OPPONENTS
from snakes_uno_tui.match.plan import check_name
from snakes_uno_tui.storage.folders import tour_file
from snakes_uno_tui.storage.json_files import JsonFile
from snakes_uno_tui.storage.kept import Kept
from snakes_uno_tui.text.printable import folded

# A star is a win without a hint.
Honour = Literal["beaten", "star"]


class TourProgress(JsonFile):
    """Whom each person has beaten. Letter case makes no new person."""

    LARGEST = 1_000_000

    people: dict[Annotated[str, AfterValidator(check_name)], dict[str, Honour]] = Field(
        default_factory=dict
    )

    def of(self, person: str) -> dict[str, Honour]:
        """By opponent."""
        return self.people.get(self._spelling(person), {})

    def next_for(self, person: str) -> str | None:
        """The first opponent not yet beaten."""
        return next((key for key in OPPONENTS if key not in self.of(person)), None)

    def with_win(self, person: str, opponent: str, star: bool) -> Self:
        won = self.of(person)
        best = "star" if star or won.get(opponent) == "star" else "beaten"
        return self.changed(people=self.people | {self._spelling(person): won | {opponent: best}})

    def renamed(self, old: str, new: str) -> Self:
        """Whatever the new name has won already is kept as well."""
        progress = self.changed(
            people={name: won for name, won in self.people.items() if name != self._spelling(old)}
        )
        for opponent, honour in self.of(old).items():
            progress = progress.with_win(new, opponent, honour == "star")
        return progress

    def _spelling(self, person: str) -> str:
        return next((name for name in self.people if folded(name) == folded(person)), person)


def kept_tour() -> Kept[TourProgress]:
    return Kept(TourProgress, tour_file(), "the tour")
