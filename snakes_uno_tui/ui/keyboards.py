"""Other keyboard layouts. A command stays on its key, whatever that key types."""

from textual.keys import key_to_character

# What a row of keys types, and what the same keys type on an English keyboard.
_ROWS = {
    "йцукенгшщзхъ": "qwertyuiop[]",  # Russian
    "фывапролд": "asdfghjkl",
    "ячсмитьбю": "zxcvbnm,.",
    "ії": "s]",  # Ukrainian
    "ςερτυθιοπ": "wertyuiop",  # Greek
    "ασδφγηξκλ": "asdfghjkl",
    "ζχψωβνμ": "zxcvbnm",
    "&é\"'(-è_çà": "1234567890",  # French
    "§!": "68",  # Belgian
}
_ENGLISH = str.maketrans("".join(_ROWS), "".join(_ROWS.values()))
_NAMES = {"[": "left_square_bracket", "]": "right_square_bracket", ".": "full_stop"}


def meanings(key: str) -> list[str]:
    """The keys that a press may stand for, the likeliest first. Caps Lock may be on."""
    modifiers, plus, name = key.rpartition("+")
    typed = key_to_character(name) or name
    english = typed.lower().translate(_ENGLISH)
    if len(typed) > 1 or english == typed:
        return [key]
    spellings = [english.upper(), english] if typed.isupper() else [english]
    return [key, *(modifiers + plus + _NAMES.get(one, one) for one in spellings)]
