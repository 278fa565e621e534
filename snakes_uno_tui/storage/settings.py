"""What the player chose last time."""

from typing import Annotated, Literal, Self

from pydantic import (
    AfterValidator,
    BeforeValidator,
    field_serializer,
    field_validator,
    model_validator,
)

from snakes_uno_tui.engine.model import Frozen
from snakes_uno_tui.engine.setup import Game, Rule, Setup
from snakes_uno_tui.match.plan import Plan, Player, check_name
from snakes_uno_tui.match.score import Goal, Score
from snakes_uno_tui.match.seating import is_default_name
from snakes_uno_tui.storage.folders import settings_file
from snakes_uno_tui.storage.json_files import JsonFile
from snakes_uno_tui.storage.record_format import name_the_nameless
from snakes_uno_tui.storage.records import with_built_in_bot
from snakes_uno_tui.text.language import UNNAMED
from snakes_uno_tui.text.printable import folded

Speed = Literal["0.5", "1", "2", "4", "max"]


class LastSetup(Frozen):
    """The choices on the set-up screen. They always make a playable game."""

    game: Game = Game.SNAKES
    players: Annotated[tuple[Player, ...], BeforeValidator(name_the_nameless)]
    # A name or path for `load_board`. The file may have gone since.
    board: str = "classic"
    rules: frozenset[Rule] = frozenset()
    open_hands: bool = False
    reminder: bool = True
    # What wins the match, or None for a single game.
    goal: Goal | None = None

    @field_validator("players")
    @classmethod
    def _load_no_code(cls, players: tuple[Player, ...]) -> tuple[Player, ...]:
        return tuple(with_built_in_bot(one).changed(person="") for one in players)

    @model_validator(mode="after")
    def _check_playable(self) -> Self:
        setup = Setup(game=self.game, seats=len(self.players), rules=self.rules)
        Plan(setup=setup, players=self.players, seed=0, score=Score(goal=self.goal))
        return self

    @field_serializer("rules")
    def _in_fixed_order(self, rules: frozenset[Rule]) -> list[Rule]:
        return sorted(rules)


class Settings(JsonFile):
    """All that is remembered from one run to the next, apart from games and boards."""

    VERSION = 4
    LARGEST = 64_000

    theme: Literal["dark", "light"] = "dark"
    speed: Speed = "1"
    # A language's code, or None to follow the system.
    language: str | None = None
    bell: bool = False
    motion: bool = True
    preview: bool = False
    ascii: bool = False
    tips_seen: frozenset[str] = frozenset()
    last_setup: LastSetup | None = None
    # The last with only bots in it.
    last_watched: LastSetup | None = None
    # Who plays the tour and Quick games.
    person: Annotated[str, AfterValidator(check_name)] | None = None

    @property
    def lone_player(self) -> Player:
        """The `person`; until one is chosen, the first who was given a name at set-up."""
        people = [one for one in self.last_setup.players if not one.bot] if self.last_setup else []
        named = (one.name for one in people if not is_default_name(one.name))
        name = self.person or next(named, UNNAMED)
        return next((one for one in people if one.name == name), Player(name=name))

    def renamed(self, old: str, new: str) -> dict[str, object]:
        """The changes by which the next game is played under a person's new name."""
        changes: dict[str, object] = {}
        if folded(self.lone_player.name) == folded(old):
            changes["person"] = new
        seated = (
            {folded(one.name): one for one in self.last_setup.players} if self.last_setup else {}
        )
        if self.last_setup and (one := seated.get(folded(old))) and folded(new) not in seated:
            seated[folded(old)] = one if one.bot else one.changed(name=new)
            changes["last_setup"] = self.last_setup.changed(players=[*seated.values()])
        return changes

    @field_validator("theme", "speed", mode="before")
    @classmethod
    def _as_typed_by_hand(cls, value: object) -> object:
        if isinstance(value, int | float):
            return str(value).removesuffix(".0")
        return value.strip().lower() if isinstance(value, str) else value

    @field_serializer("tips_seen")
    def _in_fixed_order(self, tips: frozenset[str]) -> list[str]:
        return sorted(tips)


def load_settings() -> tuple[Settings, str | None]:
    """The settings, or the defaults and a notice if the file cannot be used."""
    settings, fault = Settings.load_or_default(settings_file())
    return settings, fault and f"{fault}. The file is kept, and the default settings are used."
