from contextlib import asynccontextmanager

import pytest
from textual import events
from textual.widgets import Footer

from snakes_uno_tui.boards.catalogue import list_boards
from snakes_uno_tui.boards.editing import Editor
from snakes_uno_tui.boards.sketch import Sketch
from snakes_uno_tui.engine.board import Board, Link
from snakes_uno_tui.storage.folders import boards_folder
from snakes_uno_tui.ui.screens.editor import game_length
from snakes_uno_tui.ui.screens.editor.advice import fault_in_words
from snakes_uno_tui.ui.screens.editor.drawing import Drawing
from tests.ui.driver import running


@pytest.fixture(autouse=True)
def quick(monkeypatch):
    """Measuring games and rebuilding footers would take most of these tests' time."""
    monkeypatch.setattr(Footer, "compose", lambda _: iter(()))
    monkeypatch.setattr(game_length, "PAUSE_SECONDS", 3600)


@asynccontextmanager
async def at_the_list(**files):
    boards_folder().mkdir(parents=True)
    for name, text in files.items():
        (boards_folder() / f"{name}.txt").write_text(text)
    async with running(lambda go: go.set_up()) as driver:
        await driver.click("Board:")
        yield driver


def region_of(driver, square):
    drawing = driver.screen.query_one(Drawing)
    x, y, width, height = drawing.grid.box(square)
    return *(drawing.region.offset + drawing._corner + (x, y)), width, height


def own_boards():
    return [choice.board for choice in list_boards() if choice.path]


async def test_a_board_is_drawn_saved_and_chosen_by_mouse_alone():
    async with at_the_list() as driver:
        await driver.click("New    ")
        await driver.click("30   36")
        await driver.click("OK")
        for square in (3, 22, 22, 21, 5, 8, 8):
            await driver.click_at(*region_of(driver, square)[:2])
        await driver.click("Remove")
        await driver.pilot.mouse_down(offset=region_of(driver, 27)[:2])
        await driver.pilot.mouse_up(offset=region_of(driver, 1)[:2])
        await driver.click("Save", "#panel")
        await driver.until("Board: My board")
        drawn = Board(name="My board", size=30, ladders={3: 21}, snakes={27: 1})
        assert driver.screen.choices.plan(seed=1).setup.board == drawn


async def test_a_fault_shows_on_its_square_and_is_mended_by_keys_alone(monkeypatch):
    monkeypatch.setattr(game_length, "PAUSE_SECONDS", 0)
    monkeypatch.setattr(game_length, "TURNS_SIMULATED", 1)
    async with at_the_list() as driver:
        await driver.press("n", *"[/", "down", *"36", "enter")
        driver.app.post_message(events.Paste("Ladders\n4 to 14\n14 to 30"))
        await driver.until("Ladder 14 to 30: it starts where ladder 4 to 14 ends")
        assert "×" in driver.text_in(region_of(driver, 14))
        await driver.press("ctrl+s")
        assert "Not saved" in driver.text
        await driver.press("delete", "ctrl+z", "up", "delete")
        await driver.until("turns each")
        # The last link has had no Enter.
        await driver.press(*"9 2", "ctrl+s")
        await driver.until("Board: [/")
    assert own_boards() == [Board(name="[/", size=36, ladders={4: 14}, snakes={9: 2})]


async def test_leaving_replacing_and_deleting_all_ask_first():
    async with at_the_list(gran="3 to 22") as driver:
        await driver.press("end")
        assert "size = 25" in driver.text
        await driver.press("e", "up", "delete", "escape", "enter")
        assert "gran.txt was written by hand" in driver.text
        await driver.click("Keep both")
        await driver.until("Board: gran 2")
        assert "no snake or ladder" in driver.notices[0]
        await driver.click("Board:")
        await driver.press("d")
        assert len(own_boards()) == 2
        await driver.press("down", "enter", "escape")
        await driver.until("Board: classic")
    assert [path.read_text() for path in boards_folder().iterdir()] == ["3 to 22"]


async def test_work_is_lost_only_if_it_is_discarded():
    async with at_the_list() as driver:
        await driver.press("c", "up", "delete", "escape", "down", "enter")
        boards_folder().rmdir()
        boards_folder().touch()
        await driver.press("c", "up", "delete", "ctrl+s")
        assert "The board was not saved" in driver.text
        boards_folder().unlink()
        await driver.press("ctrl+c")
    [kept] = own_boards()
    assert (kept.name, len(kept.links)) == ("My classic (unsaved)", 18)


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        (("ladder", 4, 20), "ladder 4 to 14 starts there too"),
        (("snake", 9, 4), "it ends where ladder 4 to 14 starts"),
        (("ladder", 14, 30), "it starts where ladder 4 to 14 ends"),
        (("snake", 100, 3), "nothing may start on 100"),
        (("ladder", 30, 20), "a ladder goes up, and a snake down"),
        (("ladder", 30, 140), "the board runs from 1 to 100"),
    ],
)
def test_the_editor_has_its_own_words_for_each_fault(link, cause):
    editor = Editor(Sketch("Mine", links=(Link("ladder", 4, 14), Link(*link))))
    assert fault_in_words(editor) == "{} {} to {}: ".format(*link) + cause
