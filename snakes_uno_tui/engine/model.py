"""The base of every validated value."""

from collections.abc import Callable
from functools import lru_cache
from typing import ParamSpec, Self, TypeVar, cast

from pydantic import BaseModel, ConfigDict

P = ParamSpec("P")
T = TypeVar("T")


class Frozen(BaseModel):
    """An immutable value. The engine's own check themselves in `model_post_init`, which runs once.

    A `model_validator` would run again whenever the value is put inside another, as the set-up is
    in every state.
    """

    # Validators are built on first use, which keeps them out of the app's start-up.
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    def changed(self, **changes: object) -> Self:
        """A copy with some fields replaced. Unlike `model_copy`, it is validated."""
        return self.model_validate(dict(self) | changes)


def shared(make: Callable[P, T]) -> Callable[P, T]:
    """`make`, handing out the same immutable value again instead of validating a second one."""
    return cast(Callable[P, T], lru_cache(maxsize=512)(make))
