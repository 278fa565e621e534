"""Boards by name: those of the cup, and any that a file or a record brings in."""

from unicodedata import normalize

from snakes_uno_tui.text.language import Words, say
from snakes_uno_tui.text.printable import is_printable, shorten

LONGEST_BOARD_NAME = 32
CUP_BOARDS = {
    "beanstalk": say("One long ladder, and everyone wants it"),
    "pit": say("An easy climb, then a pit of snakes"),
    "cellar": say("Nearly all snakes: better upside down"),
    "stairs": say("Short ladders, each a step from the next"),
    "meadow": say("Small and open: every card counts"),
}


def check_board_name(name: str) -> str:
    """The name on one line, shortened to fit. One that could command a terminal is refused."""
    name = shorten(" ".join(normalize("NFC", name).split()), LONGEST_BOARD_NAME)
    if not all(map(is_printable, name)):
        raise ValueError(f"the board's name {name!r} has a control character in it")
    return name


def board_label(name: str) -> Words:
    """The name among other facts: "classic board", but not "Gran's board board"."""
    return name if "board" in name.casefold() else say("{name} board", name=name)
