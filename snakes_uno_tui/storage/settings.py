"""What the player chose last time."""

import json
import os
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, field_serializer, field_validator, model_validator

from snakes_uno_tui.engine.model import Frozen
from snakes_uno_tui.engine.setup import Game, Rule, Setup
from snakes_uno_tui.match.plan import Plan, Player
from snakes_uno_tui.match.score import Goal, Score
from snakes_uno_tui.storage.files import (
    check_version,
    keep_aside,
    read_object,
    write_whole,
)
from snakes_uno_tui.storage.folders import settings_file
from snakes_uno_tui.storage.record_format import name_the_nameless
from snakes_uno_tui.storage.records import with_built_in_bot
from snakes_uno_tui.text.errors import explain

VERSION = 2
LARGEST_SETTINGS = 64_000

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
        return tuple(map(with_built_in_bot, players))

    @model_validator(mode="after")
    def _check_playable(self) -> Self:
        setup = Setup(game=self.game, seats=len(self.players), rules=self.rules)
        Plan(setup=setup, players=self.players, seed=0, score=Score(goal=self.goal))
        return self

    @field_serializer("rules")
    def _in_fixed_order(self, rules: frozenset[Rule]) -> list[Rule]:
        return sorted(rules)


class Settings(Frozen):
    """All that is remembered from one run to the next, apart from games and boards."""

    theme: Literal["dark", "light"] = "dark"
    speed: Speed = "1"
    bell: bool = False
    motion: bool = True
    preview: bool = False
    ascii: bool = False
    tips_seen: frozenset[str] = frozenset()
    last_setup: LastSetup | None = None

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
    path = settings_file()
    try:
        return _read(path), None
    except (OSError, ValueError) as error:
        notice = f"{explain(error, path)}. The file is kept, and the default settings are used."
        return Settings(), notice


def save_settings(settings: Settings) -> str | None:
    """Save all or nothing. Returns the cause of a failure, and never raises."""
    path = settings_file()
    try:
        fields = {"version": VERSION} | settings.model_dump(mode="json")
        text = json.dumps(fields, indent=2, ensure_ascii=False)
        _keep_if_damaged(path)
        # Resolved, so that a link into someone's dotfiles stays a link.
        write_whole(
            Path(os.path.realpath(path)), f"{text}\n".encode(errors="backslashreplace"), flush=True
        )
    except (OSError, ValueError) as error:
        return explain(error, path)
    return None


def _read(path: Path) -> Settings:
    try:
        fields = read_object(path, LARGEST_SETTINGS)
    except (FileNotFoundError, NotADirectoryError):
        return Settings()
    check_version(fields.pop("version", 1), VERSION)
    return Settings.model_validate(fields)


def _keep_if_damaged(path: Path) -> None:
    try:
        _read(path)
    except (OSError, ValueError):
        keep_aside(path)
