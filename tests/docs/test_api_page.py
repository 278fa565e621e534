"""The API is a promise: add to the page and to these lists, but never take anything away."""

import doctest
import inspect
import json
import re
import sys
from pathlib import Path
from typing import get_args

import pytest
from click.testing import CliRunner

import snakes_uno_tui as api
from snakes_uno_tui.cli.main import main
from snakes_uno_tui.engine.events import Event
from tests.docs.pages import Page, quoted

PAGE = Page("api.md")
STATE = api.deal(api.Setup(), 1).state
SAMPLES = {
    "Board": STATE.setup.board,
    "Card": api.Card.G7,
    "Colour": api.Colour,
    "Luck": api.Luck(7, "mine"),
    "Move": api.Move.parse("G7"),
    "Setup": STATE.setup,
    "State": STATE,
    "View": api.view_for(STATE, STATE.turn),
}
ERRORS = ["IllegalMoveError", "UnreadableMoveError"]
FUNCTIONS = ["apply", "deal", "event_for", "foresee", "legal_moves", "view_for"]
CALLS = [call for cell, _ in PAGE.rows("Call") for call in quoted(cell)]


def test_these_are_the_public_names_and_the_page_has_each():
    assert sorted(api.__all__) == sorted([*SAMPLES, *ERRORS, *FUNCTIONS])
    assert {name for row in PAGE.rows("Type") for name in quoted(row[0])} == set(SAMPLES)
    assert sorted(call.partition("(")[0] for call in CALLS if "." not in call) == FUNCTIONS
    for name in ERRORS:
        assert issubclass(getattr(api, name), ValueError)
        assert f"`{name}`" in PAGE.text


@pytest.mark.parametrize("call", CALLS)
def test_a_call_has_the_parameters_on_the_page(call):
    owner, name, parameters = re.fullmatch(r"(?:(\w+)\.)?(\w+)\((.*)\)", call).groups()
    function = getattr(SAMPLES[owner] if owner else api, name)
    assert ", ".join(inspect.signature(function).parameters) == parameters


def test_named_tuples_have_the_fields_on_the_page():
    move = api.legal_moves(STATE)[0]
    for result in (api.deal(STATE.setup, 1), api.apply(STATE, move), api.foresee(STATE, move)):
        assert f"`({', '.join(result._fields)})`" in PAGE.text


def test_types_have_the_attributes_on_the_page():
    for types, attributes, _ in PAGE.rows("Type"):
        for name in quoted(types):
            assert [one for one in quoted(attributes) if not hasattr(SAMPLES[name], one)] == []


def test_every_event_is_on_the_page_with_attributes_that_it_has():
    fields = [kind.model_fields for kind in get_args(get_args(Event)[0])]
    events = {event["kind"].default: set(event) for event in fields}
    listed = {kind.strip("`"): set(quoted(cell)) for kind, cell, _ in PAGE.rows("Kind")}
    assert listed.keys() == events.keys()
    assert all(listed[kind] <= events[kind] for kind in listed)


@pytest.mark.parametrize(("game", "rules"), [("snakes", []), ("uno", ["official"])])
def test_a_position_has_the_keys_on_the_page(game, rules):
    keys = {key.strip("`") for key, games, _ in PAGE.rows("Key") if games in (game, "both")}
    assert set(api.deal(api.Setup(game=game, rules=rules), 1).state.position()) == keys


def test_the_sessions_print_what_the_page_shows():
    test = doctest.DocTestParser().get_doctest("".join(PAGE.blocks("pycon")), {}, "api.md", None, 0)
    failed, attempted = doctest.DocTestRunner().run(test)
    assert (failed, attempted > 0) == (0, True)


def test_the_example_bot_has_15_lines_and_beats_random(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    [source], [command] = PAGE.blocks("python"), PAGE.blocks("sh")
    Path("greedy.py").write_text(source)
    run = CliRunner().invoke(main, [*command.split()[1:], "--jobs", "1", "--json"])
    assert len(source.splitlines()) == 15
    assert json.loads(run.stdout)["players"][0]["interval"][0] > 0.5
