"""Sentences as values. They become words only for a reader, in that reader's language."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from gettext import NullTranslations
from typing import Protocol, Union, cast

from snakes_uno_tui.engine.cards import DRAW_TWO, REVERSE, SKIP, WILD, WILD_FOUR, Card, Colour

# A message in English; or its singular and plural, between which the place `n` chooses.
Text = str | tuple[str, str]
Names = tuple[tuple[int, str], ...]
ENGLISH = NullTranslations()
# The language of this process's own screens. It is English until it is given a fallback.
TERMINAL = NullTranslations()
# What files and commands hold, in any language, for a person who has given no name.
UNNAMED = "You"
_PLACE = re.compile(r"\{(\w+)\}")


@dataclass(frozen=True, slots=True)
class Name:
    """Where a player's name goes."""

    seat: int


@dataclass(frozen=True, slots=True)
class Phrase:
    """One whole message, with what goes in its places. `say` makes it."""

    text: Text
    you: Text
    to_you: Text
    places: tuple[tuple[str, "Words"], ...]

    def __str__(self) -> str:
        return Reader().text(self)


@dataclass(frozen=True, slots=True)
class Addressed:
    """Words in which that seat is "you", whoever reads them."""

    seat: int | None
    words: "Words"


@dataclass(frozen=True, slots=True)
class Earlier:
    """Words about a time when these seats were held by others, with these names."""

    names: Names
    words: "Words"


# Cards, colours and names stay apart, so that a front end can colour them.
Part = str | Card | Colour | Name
Words = Union[Part, int, Phrase, Addressed, Earlier, tuple["Words", ...]]  # noqa: UP007


def say(text: Text, /, *, you: Text = "", to_you: Text = "", **places: Words) -> Phrase:
    """A message. `you` stands in if the place `who` is the reader, and `to_you` if `whom` is."""
    return Phrase(text, you, to_you, tuple(places.items()))


def tr(text: Text, /, **places: object) -> str:
    """A message as plain text, for the terminal alone."""
    given = (one if isinstance(one, int | tuple | Phrase) else str(one) for one in places.values())
    return str(Phrase(text, "", "", tuple(zip(places, given, strict=True))))


def shown_name(name: str) -> str:
    return tr("You") if name == UNNAMED else name


def listed(items: Iterable[Words], between: str = " ") -> tuple[Words, ...]:
    """Cards or sentences one after another, less any that are empty."""
    return tuple(part for item in items if item not in ("", ()) for part in (between, item))[1:]


def sentences(*said: Words) -> Words:
    return listed(said)


class Named(Protocol):
    """All that a reader needs to know of a player."""

    @property
    def name(self) -> str: ...

    @property
    def is_unnamed(self) -> bool: ...


@dataclass(frozen=True)
class Reader:
    """Whoever is told: their names for the seats, their own seat, and their language."""

    names: tuple[str, ...] = ()
    seat: int | None = None
    language: NullTranslations = TERMINAL

    @classmethod
    def at_keyboard(cls, players: Sequence[Named]) -> "Reader":
        """A screen may be shared, so it speaks only to a player who has given no name."""
        unnamed = (seat for seat, player in enumerate(players) if player.is_unnamed)
        return cls(tuple(shown_name(player.name) for player in players), next(unnamed, None))

    def text(self, words: Words) -> str:
        return "".join(map(self.word, self.parts(words)))

    def fitting(self, ways: Iterable[Words], room: int) -> str:
        """The first that has no more letters than there is room for, or else the last."""
        texts = [self.text(way) for way in ways] or [""]
        return next((text for text in texts if len(text) <= room), texts[-1])

    def word(self, part: Part) -> str:
        if isinstance(part, Name):
            return self.names[part.seat]
        if isinstance(part, Card):
            return self.text(card_name(part))
        return self.text(_COLOURS[part]) if isinstance(part, Colour) else part

    def parts(self, words: Words) -> list[Part]:
        match words:
            case Phrase():
                return self._filled(words)
            case Addressed():
                return replace(self, seat=words.seat).parts(words.words)
            case Earlier():
                names = dict(words.names)
                reader = replace(self, seat=None) if self.seat in names else self
                parts = reader.parts(words.words)
                return [names.get(p.seat, p) if isinstance(p, Name) else p for p in parts]
            case tuple():
                return [part for each in words for part in self.parts(each)]
            case int():
                return [str(words)]
        return [words] if words else []

    def _filled(self, phrase: Phrase) -> list[Part]:
        places, text = dict(phrase.places), phrase.text
        if self.seat is not None:
            if phrase.you and places["who"] == Name(self.seat):
                text = phrase.you
            elif phrase.to_you and places["whom"] == Name(self.seat):
                text = phrase.to_you
        if isinstance(text, str):
            template = self.language.gettext(text)
        else:
            template = self.language.ngettext(*text, cast(int, places["n"]))
        parts: list[Part] = []
        for literal, place in _pieces(template):
            parts += [literal] if literal else []
            value = places[place] if place else ()
            filling = self.parts(value)
            opens_sentence = not parts and template.endswith((".", "!", "?"))
            if opens_sentence and isinstance(value, Phrase) and type(first := filling[0]) is str:
                filling[0] = first[0].upper() + first[1:]
            parts += filling
        return parts


@lru_cache(maxsize=2048)
def _pieces(template: str) -> list[tuple[str, str]]:
    """Each stretch of plain text, with the place that follows it."""
    pieces = [*_PLACE.split(template), ""]
    return list(zip(pieces[::2], pieces[1::2], strict=True))


_COLOURS = {
    Colour.RED: say("Red"),
    Colour.YELLOW: say("Yellow"),
    Colour.GREEN: say("Green"),
    Colour.BLUE: say("Blue"),
}
_RANKS = {
    SKIP: say("Skip"),
    REVERSE: say("Reverse"),
    DRAW_TWO: say("Draw 2"),
    WILD: say("Wild"),
    WILD_FOUR: say("Wild Draw 4"),
}


def colour_name(colour: Colour) -> Phrase:
    return _COLOURS[colour]


def rank_name(card: Card) -> Words:
    return _RANKS.get(card.rank, card.rank)


def card_name(card: Card) -> Words:
    """As plain words, where the card itself would be drawn in its colour."""
    match card.colour:
        case Colour.RED:
            return say("Red {rank}", rank=rank_name(card))
        case Colour.YELLOW:
            return say("Yellow {rank}", rank=rank_name(card))
        case Colour.GREEN:
            return say("Green {rank}", rank=rank_name(card))
        case Colour.BLUE:
            return say("Blue {rank}", rank=rank_name(card))
    return rank_name(card)


def capital(text: str) -> str:
    """Unlike `str.capitalize`, it leaves the other letters alone, as German needs."""
    return text[:1].upper() + text[1:]
