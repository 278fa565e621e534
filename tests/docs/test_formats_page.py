import json
from pathlib import Path

from snakes_uno_tui.storage.folders import settings_file
from snakes_uno_tui.storage.record_format import LARGEST_RECORD, header_line, move_lines
from snakes_uno_tui.storage.records import parse_record
from snakes_uno_tui.storage.settings import Settings
from tests.docs.pages import Page, quoted
from tests.storage.games import FIXTURES

PAGE = Page("formats.md")
EXAMPLE = PAGE.blocks("jsonl")[0]
HEADER = json.loads(EXAMPLE.splitlines()[0])


def test_the_example_is_a_whole_game_exactly_as_the_app_writes_it():
    playthrough = parse_record(Path("example"), EXAMPLE.encode()).playthrough
    started = HEADER["started"]
    assert playthrough.over
    assert header_line(playthrough.plan, started) + move_lines(playthrough) == EXAMPLE.encode()


def test_every_key_is_described():
    header, *_, last = map(json.loads, (FIXTURES / "snakes-v3.jsonl").read_bytes().splitlines())
    lines = {"Set-up key": header, "Move key": [*last, "squares"]}
    lines["Match key"] = [*header["match"], "cup"]
    for heading, line in lines.items():
        assert [key for keys, _ in PAGE.rows(heading) for key in quoted(keys)] == list(line)
    settings = {key for keys, _ in PAGE.rows("Setting") for key in quoted(keys)}
    assert settings == set(Settings.model_fields)


def test_the_default_settings_and_the_limits_are_as_shown():
    Settings().save(settings_file())
    assert json.loads(settings_file().read_text()) == json.loads(PAGE.blocks("json")[1])
    for limit in (LARGEST_RECORD, Settings.LARGEST):
        assert f"The limit is {limit:,} bytes" in PAGE.text
