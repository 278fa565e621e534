import json
import shlex

import pytest
from click.testing import CliRunner

from snakes_uno_tui.boards.board_file import LARGEST_BOARD_FILE, LONGEST_LINE, parse_sketch
from snakes_uno_tui.boards.catalogue import BoardError, list_boards, load_board
from snakes_uno_tui.cli import board as command
from snakes_uno_tui.cli.main import main
from snakes_uno_tui.text.board_names import LONGEST_BOARD_NAME
from tests.docs.pages import Page, quoted

PAGE = Page("boards.md")


def test_the_page_has_every_built_in_board_and_the_true_limits():
    assert [quoted(name)[0] for name, _ in PAGE.rows("Name")] == [c.key for c in list_boards()]
    for limit in (LARGEST_BOARD_FILE, LONGEST_LINE, LONGEST_BOARD_NAME):
        assert f" {limit:,}" in PAGE.text


def test_the_commands_run_on_the_example_and_the_json_has_the_keys(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(command, "TURNS_SIMULATED", 1)
    (tmp_path / "gran.toml").write_text(PAGE.blocks("toml")[0])
    lines = PAGE.blocks("sh")[0].splitlines()
    results = [CliRunner().invoke(main, shlex.split(line, comments=True)[1:]) for line in lines]
    assert [result.exit_code for result in results] == [0] * len(lines)
    assert "Gran's board" in results[1].stdout
    figures, rows = json.loads(results[-1].stdout), PAGE.rows("JSON key")
    assert list(figures) == [key for keys, _ in rows for key in quoted(keys)]
    assert set(figures["cards"]) <= set(quoted(rows[-1][1]))


def test_the_plain_list_is_the_same_board_and_every_form_of_a_link_is_read():
    toml, plain = (parse_sketch(PAGE.blocks(kind)[0]).board() for kind in ("toml", "text"))
    assert toml == plain
    forms = quoted(PAGE.rows("Part")[0][1])
    assert {parse_sketch(form).links for form in forms} == {(("ladder", 4, 14),)}


@pytest.mark.parametrize(("lines", "cause"), PAGE.rows("Lines"))
def test_the_refusals_are_as_shown(tmp_path, lines, cause):
    path = tmp_path / "bad.toml"
    path.write_text("\n".join(quoted(lines)))
    with pytest.raises(BoardError) as raised:
        load_board(str(path), 0)
    assert cause in str(raised.value)
