"""Keeps text from files and keyboards from commanding the terminal."""

import unicodedata

# Controls, surrogates, line breaks and the marks that reorder the text around them.
_UNPRINTABLE_CATEGORIES = frozenset({"Cc", "Cs", "Zl", "Zp"})
_REORDERING = frozenset({"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"})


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
