import re
import shlex
from pathlib import Path

import click
import pytest
from click.testing import CliRunner

from snakes_uno_tui.cli.main import main
from snakes_uno_tui.ui.screens.play import PlayScreen
from snakes_uno_tui.ui.screens.replay import ReplayScreen
from snakes_uno_tui.ui.screens.watch import WatchScreen
from tests.docs.pages import Page, quoted

ROOT = Path(__file__).parents[2]
COMMANDS = Page("commands.md")
EXAMPLES = [
    line.split("#")[0].strip()
    for page in (COMMANDS, Page("../README.md"))
    for block in page.blocks("sh")
    for line in block.splitlines()
    if line.startswith("snakes-uno")
]


@pytest.mark.parametrize("example", EXAMPLES)
def test_each_example_runs_or_gets_as_far_as_the_terminal(example):
    result = CliRunner().invoke(main, shlex.split(example)[1:])
    assert result.exit_code == 0 or "needs a terminal" in result.output


def test_the_options_are_listed_with_the_commands_that_have_them():
    context = click.Context(main)
    everywhere = {flag for option in main.params for flag in option.opts}
    having = {}
    for name in main.list_commands(context):
        for option in main.get_command(context, name).params:
            for flag in {flag for flag in option.opts if flag.startswith("--")} - everywhere:
                having.setdefault(flag, set()).add(name)
    listed = {quoted(row[0])[0]: set(row[1].split(", ")) for row in COMMANDS.rows("Option")}
    assert listed == having


@pytest.mark.parametrize(
    ("screen", "section"),
    [(PlayScreen, "Your turn"), (WatchScreen, "Watching"), (ReplayScreen, "Continue")],
)
def test_the_keys_in_the_manual_are_bound(screen, section):
    text = Page("playing.md").text.partition(f"\n## {section}")[2].partition("\n## ")[0]
    keys = {key for cell in re.findall(r"^\| (`.*?) \|", text, re.M) for key in quoted(cell)}
    assert keys
    assert keys <= set(screen._merged_bindings.key_to_bindings)


@pytest.mark.parametrize("page", [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))])
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        path = page.parent / target if target else page
        assert path.exists()
        if anchor:
            assert f"# {anchor.replace('-', ' ')}\n" in path.read_text(encoding="utf-8").lower()
