"""A button, or an entry of the key bar."""

from typing import NamedTuple


class Control(NamedTuple):
    """Something to press or click. `action` is one of the screen's, or "" for a mere label."""

    label: str
    action: str
    key: str = ""
    primary: bool = False
