"""Some turns of each game in WebKitGTK, which has Safari's engine. It needs a display."""

import asyncio
import shutil
from pathlib import Path

import pytest

from tests.browser.phone import MEASURE, deal_position
from tests.net.hosting import PATIENCE, hosted, until
from tests.states import table as position

pytestmark = pytest.mark.thorough

TURNS = 3
# Its window can be made no narrower.
WINDOW = (450, 700)
KEEP_ERRORS = """window.errors = [];
addEventListener("error", ({ message }) => errors.push(message));
addEventListener("unhandledrejection", ({ reason }) => errors.push(`${reason}`));"""
UNDERLINES = """return [...document.querySelectorAll("#hand .glyph > span")]
  .filter((digit) => Number.parseFloat(getComputedStyle(digit).borderBottomWidth) > 0)
  .map((digit) => digit.textContent)"""


@pytest.fixture
def driver(monkeypatch, tmp_path):
    from selenium import webdriver

    monkeypatch.setenv("SE_OFFLINE", "true")
    monkeypatch.setenv("HOME", str(tmp_path))
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")))
    options.add_argument("--automation")
    service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"))
    with webdriver.WebKitGTK(options=options, service=service) as running:
        running.implicitly_wait(PATIENCE)
        running.set_window_size(*WINDOW)
        yield running


@pytest.mark.parametrize("game", ["snakes", "uno"])
async def test_a_guest_joins_and_plays_with_motion(driver, game):
    def find(selector):
        return driver.find_element("css selector", selector)

    def join(url):
        driver.get(url)
        driver.execute_script(KEEP_ERRORS)
        find("#join:not([hidden]) #name").send_keys("Ana")
        find("#join .primary").click()
        find("#lobby-guide .card")

    def play(number):
        ready = f'#table[data-move="{number}"]:not(.just-pressed)'
        find(ready)
        assert driver.execute_script(f"return ({MEASURE})()") == []
        find(f'{ready} .held:not(.dimmed):has([aria-label^="Blue"])').click()
        find(f"{ready} #buttons .primary[data-action]").click()

    async with hosted(game, 1, ["bot:easy"]) as table:
        # The driver blocks, and the table runs on this thread.
        await asyncio.to_thread(join, table.address.url)
        start = position("B1 B2 B4 B6 B9", "B3 B3 B5 B5 B7 B7 B1", game=game, draw="B2 B4 B6 B9 B8")
        moves = deal_position(table, start).game.moves
        await asyncio.to_thread(find, ".our-turn")
        assert await asyncio.to_thread(driver.execute_script, UNDERLINES) == ["6", "9"]
        for number in range(0, 2 * TURNS, 2):
            await asyncio.to_thread(play, number)
            await until(lambda number=number: len(moves) > number)
        assert await asyncio.to_thread(driver.execute_script, "return errors") == []
