"""Keys, and the buttons that do the same as a key."""

from typing import NamedTuple

from textual.binding import Binding

from snakes_uno_tui.engine.setup import Game
from snakes_uno_tui.text.language import tr

# As they are printed on a keyboard of the reader's language.
KEY_NAMES = {
    "space": tr("space"),
    "enter": tr("enter"),
    "escape": "esc",
    "pageup": tr("pgup"),
    "home": tr("home end"),
    "ctrl+c": tr("ctrl+c"),
}


def key(
    keys: str,
    action: str,
    label: str = "",
    meaning: str = "",
    shown_as: str | None = None,
    game: Game | None = None,
) -> Binding:
    """A table's key, which acts in the order of typing.

    `label` is for its button. With a `meaning`, the help lists it: for one `game`, or for both.
    """
    return Binding(
        keys,
        action,
        label,
        key_display=shown_as or KEY_NAMES.get(first := keys.partition(",")[0], first),
        tooltip=meaning,
        priority=True,
        show=False,
        group=Binding.Group(game.value) if game else None,
    )


class Control(NamedTuple):
    """A key as a button or an entry of the key bar, under another label if need be."""

    binding: Binding
    relabelled: str = ""
    primary: bool = False
    enabled: bool = True

    @property
    def label(self) -> str:
        return self.relabelled or self.binding.description

    @property
    def key(self) -> str:
        return self.binding.key_display or self.binding.key
