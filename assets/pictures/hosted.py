"""The picture of a hosted table: the shared board, and beside it a guest's phone."""

import asyncio
import io
import re

from PIL import Image, ImageDraw

from assets.pictures.camera import photograph
from tests.browser.phone import Phone, chromium
from tests.terminal import ENTER

ARGUMENTS = (
    *("host", "--bind", "127.0.0.1", "--port", 0, "--seed", 138),
    *("--guests", 1, "--players", "bot:medium,bot:medium,bot:medium"),
)
TURNS = 3
PHONE_SIZE = (390, 772)
BEZEL, CORNER, GAP = 14, 34, 30
# Drawn this many times too large and then shrunk, for smooth corners.
OVERSIZE = 2


def board_and_phone(terminal):
    """Join the table that the terminal was started with, play a little, and photograph both."""
    address = re.compile(r"http://\S+/\w{6}")
    terminal.until(lambda: address.search(terminal.text))
    phone = _in_its_case(asyncio.run(_play(terminal, address.search(terminal.text)[0])))
    board = photograph(terminal.screen)
    picture = Image.new("RGBA", (board.width + GAP + phone.width, max(board.height, phone.height)))
    picture.paste(board)
    picture.paste(phone, (board.width + GAP, 0))
    return picture


async def _play(terminal, url):
    async def pause(seconds):
        await asyncio.to_thread(terminal.read, seconds)

    async def take_the_hint():
        while not await phone.page.is_visible(".our-turn"):
            await pause(0.3)
        if await phone.page.get_by_role("button", name="Hint").is_visible():
            await phone.press("Hint")
            await phone.sees("#note", "Hint")

    async with chromium() as browser:
        phone = await Phone.open(browser, url, PHONE_SIZE, scale=OVERSIZE)
        await phone.join("Ana")
        terminal.send(ENTER)
        for _ in range(TURNS):
            await take_the_hint()
            while await phone.page.is_visible(".our-turn"):
                await phone.tap("#buttons .primary")
                await pause(0.6)
        await take_the_hint()
        await phone.press("Preview")
        await pause(12)  # The shared board acts out every move, and may be behind.
        return Image.open(io.BytesIO(await phone.page.screenshot()))


def _in_its_case(screen):
    bezel, corner = BEZEL * OVERSIZE, CORNER * OVERSIZE
    case = Image.new("RGBA", (screen.width + 2 * bezel, screen.height + 2 * bezel))
    edges = (0, 0, case.width - 1, case.height - 1)
    ImageDraw.Draw(case).rounded_rectangle(edges, corner, "#05060a", "#596075", 2 * OVERSIZE)
    glass = Image.new("L", screen.size)
    ImageDraw.Draw(glass).rounded_rectangle((0, 0, *screen.size), (corner - bezel) // 2, 255)
    case.paste(screen, (bezel, bezel), glass)
    return case.reduce(OVERSIZE)
