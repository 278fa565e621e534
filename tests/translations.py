"""Finds every message in the source. Run by `make translations`, it renews each `.po` file."""

import ast
import re
from gettext import NullTranslations
from html.parser import HTMLParser
from pathlib import Path

import polib

import snakes_uno_tui
from snakes_uno_tui.text.catalogues import FOLDER, PAGE

PACKAGE = Path(snakes_uno_tui.__file__).parent


_DISGUISE = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "áƀçđéƒğħíĵķĺɱñóþɋŕšţúʋŵχýžÁƁÇĐÉƑĞĦÍĴĶĹṀÑÓÞɊŔŠŢÚƲŴΧÝŽ",
)


class MadeUp(NullTranslations):
    """A third longer than English, with wide letters. Each message lies between ‹ and ›."""

    def gettext(self, message):
        parts = re.split(r"(\{\w+\})", message)
        extra = len("".join(parts[::2])) // 3 - 2
        parts[::2] = (part.translate(_DISGUISE) for part in parts[::2])
        return f"‹{''.join(parts)}{'字' * max(0, extra // 2)}›" if message != "en" else "xx"

    def ngettext(self, one, many, n):
        return self.gettext(one if n == 1 else many)


def calls_in(folder):
    for file in sorted(folder.rglob("*.py")):
        for call in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if isinstance(call, ast.Call) and getattr(call.func, "id", "") in ("say", "tr", "told"):
                yield call


def page_messages():
    found = []

    class Parser(HTMLParser):
        def handle_starttag(self, tag, attrs):
            found.extend(value for name, value in attrs if name in ("aria-label", "alt"))

        def handle_data(self, data):
            found.append(data.strip())

    page = PACKAGE / "net" / "page"
    Parser().feed((page / "index.html").read_text(encoding="utf-8"))
    for script in sorted(page.glob("*.js")):
        found += re.findall(r'\bt\(\s*"(.*?)"', script.read_text(encoding="utf-8"))
    return list(filter(None, found))


def template():
    texts = {}
    for call in calls_in(PACKAGE):
        forms = [
            *call.args,
            *(word.value for word in call.keywords if word.arg in ("you", "to_you")),
        ]
        for text in map(ast.literal_eval, forms):
            one, many = (text, "") if isinstance(text, str) else text
            texts[one] = many or texts.get(one, "")
    on_page, entries = page_messages(), polib.POFile(wrapwidth=0)
    for one, many in (dict.fromkeys(on_page, "") | texts).items():
        plurals = {"msgid_plural": many, "msgstr_plural": {0: "", 1: ""}} if many else {}
        entries.append(polib.POEntry(msgid=one, comment=PAGE * (one in on_page), **plurals))
    entries.sort(key=lambda entry: entry.msgid)
    return entries


if __name__ == "__main__":
    wanted = template()
    for path in FOLDER.glob("*.po"):
        entries = polib.pofile(path, wrapwidth=0)
        entries.merge(wanted)
        entries[:] = sorted((one for one in entries if not one.obsolete), key=lambda one: one.msgid)
        entries.save()
        print(f"{path.name}: {len(entries.untranslated_entries())} messages to translate")
