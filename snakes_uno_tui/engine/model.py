"""The bases of the engine's values, which are validated and cannot be changed."""

from collections.abc import Callable
from enum import StrEnum
from functools import cache, lru_cache
from typing import Any, ParamSpec, Self, TypeVar, cast

from pydantic import BaseModel, ConfigDict

P = ParamSpec("P")
T = TypeVar("T")

_assign = object.__setattr__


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

    @classmethod
    def of_valid(cls, fields: dict[str, Any]) -> Self:
        """Wrap a value for every field, all taken from validated models, without checking again.

        This is `model_construct` less its search for defaults, which is slower than validating.
        """
        model = object.__new__(cls)
        _assign(model, "__dict__", fields)
        _assign(model, "__pydantic_fields_set__", _field_names(cls))
        _assign(model, "__pydantic_extra__", None)
        _assign(model, "__pydantic_private__", None)
        return model


@cache
def _field_names(model: type[BaseModel]) -> set[str]:
    return set(model.model_fields)


class FrozenEnum(StrEnum):
    """A string enum whose members' attributes cannot be changed. Fill them in with `vars(self)`."""

    def __setattr__(self, name: str, value: object) -> None:
        # The enum module keeps its own books in names with an underscore.
        if not name.startswith("_"):
            raise AttributeError(f"{type(self).__name__} is immutable: {name} cannot be set")
        super().__setattr__(name, value)

    def __delattr__(self, name: str) -> None:
        raise AttributeError(f"{type(self).__name__} is immutable: {name} cannot be deleted")


def wrong_type(value: object, wanted: str) -> TypeError:
    """The error for an argument of the public API that is not what is `wanted`."""
    return TypeError(f"expected {wanted}, not {type(value).__name__}")


def shared(make: Callable[P, T]) -> Callable[P, T]:
    """`make`, handing out the same immutable value again instead of validating a second one."""
    return cast(Callable[P, T], lru_cache(maxsize=512)(make))
