"""Keeps text from files and keyboards from commanding the terminal."""

import unicodedata

# Controls, surrogates, line breaks and the marks that reorder the text around them.
_UNPRINTABLE_CATEGORIES = frozenset({"Cc", "Cs", "Zl", "Zp"})
_REORDERING = frozenset({"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"})
# Formatting characters, accents and spaces; and some letters and signs that are drawn as nothing.
_BLANK_CATEGORIES = frozenset({"Cf", "Mn", "Me", "Zs"})
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"


def is_blank(text: str) -> bool:
    """Whether the text would show as nothing."""
    return all(unicodedata.category(one) in _BLANK_CATEGORIES or one in _BLANKS for one in text)


def is_printable(character: str) -> bool:
    return (
        unicodedata.category(character) not in _UNPRINTABLE_CATEGORIES
        and unicodedata.bidirectional(character) not in _REORDERING
    )


def printable(text: str) -> str:
    """Text from outside, with whatever could command a terminal replaced."""
    return "".join(character if is_printable(character) else "?" for character in text)


def shorten(text: str, longest: int) -> str:
    return text if len(text) <= longest else f"{text[: longest - 3]}..."


def folded(name: str) -> str:
    """One spelling for a name, whatever its letter case and however its accents were typed."""
    return unicodedata.normalize("NFC", name.strip().casefold())
