"""The base of every validated value, and its errors in a player's words."""

from pydantic import BaseModel, ConfigDict, ValidationError


class Frozen(BaseModel):
    # Validators are built on first use, which keeps them out of the app's start-up.
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


def cause_of(error: ValueError) -> str:
    """Say in one line what was wrong, without pydantic's type names and links."""
    if not isinstance(error, ValidationError):
        return str(error)
    first = error.errors()[0]
    if first["type"] == "value_error":
        return str(first["ctx"]["error"])
    place = ".".join(str(part) for part in first["loc"])
    return f"{place}: {first['msg']}" if place else first["msg"]
