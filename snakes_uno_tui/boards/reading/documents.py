"""A board in JSON, TOML or YAML. Each has its own parser, and what they give is read alike."""

import json
import re
import tomllib
from collections.abc import Callable, Iterator
from typing import Any

from snakes_uno_tui.boards.reading import words
from snakes_uno_tui.boards.reading.reader import Reader, Statement
from snakes_uno_tui.storage.json_files import each_key_once

# A plus outside strings and comments. TOML's parser drops it, so 4 = +10 would lead to 10.
_PLUS = re.compile(r"""(?m)^(?:[^#"'\n]|"[^"\n]*"|'[^'\n]*')*\+\d""")
# Far more than any board has. Finding the lines of many more would be slow.
_MOST_PARTS = 1000


def parse_json(text: str) -> object:
    try:
        return json.loads(text, object_pairs_hook=each_key_once)
    except json.JSONDecodeError as error:
        cause = f"it is not JSON: {error.msg}" if text[error.pos :].strip() else words.CUT_SHORT
        raise ValueError(f"line {error.lineno}, column {error.colno}: {cause}") from None


def parse_toml(text: str) -> object:
    return None if _PLUS.search(text) else tomllib.loads(text)


def parse_yaml(text: str) -> object:
    import yaml  # Slow to import, and seldom needed.

    class Loader(yaml.BaseLoader):  # This one leaves 014 as text, and does not make 12 of it.
        def compose_node(self, parent: Any, index: Any) -> Any:
            if self.check_event(yaml.AliasEvent):  # A few can stand for millions of links.
                raise ValueError("it has a YAML alias; write each link out")
            return super().compose_node(parent, index)

        def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> Any:
            return each_key_once([(str(key), value) for key, value in self.construct_pairs(node)])

    # YAML forbids these, but they come with text that is copied from a web page or a chat.
    text = re.sub(r"(?m)^(?:```|//).*", "", text).replace("\xa0", " ").expandtabs(2)
    try:
        return yaml.load(text, Loader)
    except yaml.YAMLError as error:
        cause = " ".join(str(error).replace('in "<unicode string>", ', "at ").split())
        raise ValueError(f"it is not YAML: {cause}") from None


def read_document(parse: Callable[[str], object], text: str, claimed: bool) -> Reader | None:
    """None if the text is not in that format, unless its file's name has `claimed` that it is."""
    try:
        document = parse(text)
        parts = list(_parts(document)) if document and isinstance(document, dict | list) else []
    except (ValueError, RecursionError) as error:
        if claimed and isinstance(error, ValueError):
            raise
        return None
    if not 0 < len(parts) <= _MOST_PARTS:
        return None
    reader, position = Reader(), 0
    for key, value in parts:
        written = f"{key} = {value}" if key and value else key or str(value)
        # No parser tells which line a part is on, so it is looked up.
        spot = re.compile(r"\b" + r"\W+".join(re.findall(r"\w+", written)[:4]) + r"\b")
        start = found.start() if (found := spot.search(text, position)) else position
        position = start if value else position
        statement = Statement(text.count("\n", 0, start) + 1, written)
        if field := words.field_named(key):
            reader.read_field(statement, field, "" if value in (None, "null") else str(value))
        elif isinstance(value, str) and re.search(r"\d[^\d.]+\d", value):
            return None  # Pairs as people type them, which are often YAML by chance.
        else:
            reader.read(statement)
    return reader


def _parts(part: Any, heading: str = "links") -> Iterator[tuple[str, object]]:
    """Each field, heading and link, as a key and a value. Either may be empty."""
    if isinstance(part, dict) and not _has_parts(part):
        yield "", _link_in(part)
    elif not _has_parts(part):
        yield "", part
    elif isinstance(part, list):
        for item in part:
            yield from _parts(item, heading)
    else:
        for key, value in part.items():
            if words.field_named(key) or words.NUMBER.search(key):
                yield key, value
                continue
            if heading == "links" and _is_aside(key, value):
                continue
            yield from [(key, ""), *_parts(value, key)] if _has_parts(value) else [(key, value)]
            yield heading, ""  # The key is a heading for its own value alone.


def _link_in(part: dict[str, Any]) -> dict[str, Any]:
    """With both its ends labelled, all else but its kind is passed over, as in a spreadsheet."""
    labelled = [key for key in part if words.ROLES.keys() & words.words_in(key)]
    ends = [key for key in labelled if words.NUMBER.search(str(part[key]))]
    return {
        key: value
        for key, value in part.items()
        if key in ends
        or str(value).lower() in words.KINDS
        or not (len(ends) == 2 or words.field_named(key) or _is_aside(key, value))
    }


def _is_aside(key: str, value: object) -> bool:
    """Whether a key such as `id` or `colour` holds no square, and no link that is spelt out."""
    said = f"{key} {value}"
    meant = words.ROLES.keys() | words.KINDS.keys() | words.NUMBER_WORDS | words.MISFITS.keys()
    plain = meant.isdisjoint(words.words_in(said)) and not re.search(r"(?<![#\w])\d", said)
    return key.lower() == "id" or (value != "" and plain)


def _has_parts(part: object) -> bool:
    """Not so a link with labelled ends, bare numbers, or two pairs, which may be two places."""
    match part:
        case dict():
            return words.ROLES.keys().isdisjoint(words.words_in(" ".join(part)))
        case [[_, _], [_, _]]:
            return False
        case list():
            return not all(re.fullmatch(r"[-+]?[\w.]*", str(item)) for item in part)
    return False
