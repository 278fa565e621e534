"""The name of a board, which board files and records both bring in from outside."""

from unicodedata import normalize

from snakes_uno_tui.text.language import Words, say
from snakes_uno_tui.text.printable import is_printable, shorten

LONGEST_BOARD_NAME = 32


def check_board_name(name: str) -> str:
    """The name on one line, shortened to fit. One that could command a terminal is refused."""
    name = shorten(" ".join(normalize("NFC", name).split()), LONGEST_BOARD_NAME)
    if not all(map(is_printable, name)):
        raise ValueError(f"the board's name {name!r} has a control character in it")
    return name


def board_label(name: str) -> Words:
    """The name among other facts: "classic board", but not "Gran's board board"."""
    return name if "board" in name.casefold() else say("{name} board", name=name)
