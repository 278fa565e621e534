"""Every language has every message, with the same places."""

import re

import polib
import pytest

from snakes_uno_tui.engine.cards import Card
from snakes_uno_tui.text.cards import LETTERS
from snakes_uno_tui.text.catalogues import (
    FOLDER,
    best_code,
    language_codes,
    language_of,
    system_wishes,
)
from snakes_uno_tui.text.language import Reader
from snakes_uno_tui.ui.art.lettering import pixels
from tests.translations import template

WANTED = {(one.msgid, one.msgid_plural, one.comment) for one in template()}


def places(text):
    return set(re.findall(r"\{.*?\}|[{}]", text))


@pytest.mark.parametrize("code", language_codes()[1:])
def test_a_language_is_complete_and_keeps_every_place(code):
    entries = polib.pofile(FOLDER / f"{code}.po")
    found = {(one.msgid, one.msgid_plural, one.comment) for one in entries}
    assert found == WANTED, "run `make translations`"
    assert [one.msgid for one in entries if not one.translated()] == []
    for one in entries:
        wanted = places(one.msgid_plural or one.msgid)
        for said in one.msgstr_plural.values() or [one.msgstr]:
            # "One card" may be said without its number.
            assert places(said) in (wanted, places(one.msgid)), said
    assert language_of(code).gettext("en") == code


@pytest.mark.parametrize(
    ("variables", "code"),
    [
        ({"LANG": "de_AT.UTF-8"}, "de"),
        ({"LANGUAGE": "gl:es_ES:en", "LANG": "de_DE"}, "es"),
        ({"LC_ALL": "C", "LANG": "es_MX"}, "en"),
        ({"LANG": "../fr"}, "en"),
    ],
)
def test_the_system_chooses_and_an_unknown_language_gets_english(variables, code, monkeypatch):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, variables.get(name, ""))
    assert best_code(system_wishes()) == code


@pytest.mark.parametrize("code", language_codes())
def test_each_colour_has_a_short_letter_of_its_own_and_the_title_can_be_drawn(code):
    reader = Reader(language=language_of(code))
    letters = {colour: reader.text(letter) for colour, letter in LETTERS.items()}
    assert len(set(letters.values())) == len(letters)
    for colour, letter in letters.items():
        assert reader.text(colour or Card.W).startswith(letter)
        assert len(letter) <= 2
    assert all(pixels(language_of(code).gettext(word)) for word in ("SNAKES", "LADDERS"))
