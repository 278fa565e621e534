"""The languages that the game speaks. Each is one `.po` file in `languages`, named by its code."""

import locale
import os
import re
import sys
from collections.abc import Iterable
from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING

from snakes_uno_tui.text.language import ENGLISH

if TYPE_CHECKING:
    from polib import POFile

FOLDER = Path(__file__).with_name("languages")
# The comment on a message that the phone's page says by itself.
PAGE = "page"


def language_codes() -> list[str]:
    return ["en", *sorted(path.stem for path in FOLDER.glob("*.po"))]


def best_code(wishes: Iterable[str]) -> str:
    """The first that is spoken here of such as "de_AT.UTF-8" or "es-MX", or else English."""
    known = language_codes()
    codes = (re.split("[-_.@]", wish.lower())[0] for wish in wishes)
    return next((code for code in codes if code in known), "en")


def system_wishes() -> list[str]:
    """By gettext's order of variables. Windows sets none, and is asked."""
    names = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
    if wish := next(filter(None, map(os.environ.get, names)), ""):
        return wish.split(":")
    if sys.platform == "win32":
        import ctypes

        return [locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")]
    return []


def language_of(wish: str) -> NullTranslations:
    code = best_code([wish])
    return ENGLISH if code == "en" else _compiled(code)


def name_of_language(code: str) -> str:
    """As its own speakers call it."""
    return language_of(code).info().get("x-language-name", "English")


def page_words(code: str) -> dict[str, str]:
    return {one.msgid: one.msgstr for one in _entries(code) if one.comment == PAGE and one.msgstr}


@cache
def _entries(code: str) -> "POFile":
    import polib  # Only here, so that English starts no slower.

    return polib.pofile(FOLDER / f"{code}.po")


@cache
def _compiled(code: str) -> GNUTranslations:
    return GNUTranslations(BytesIO(_entries(code).to_binary()))
