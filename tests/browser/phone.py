"""Real Chromium, and a page in it that is used as a person uses a phone."""

import shutil
from contextlib import asynccontextmanager
from pathlib import Path

from snakes_uno_tui.match.plan import Plan
from snakes_uno_tui.match.playthrough import Playthrough
from tests.analysis.claims.play import english

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
FLAGS = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
SMALL_PHONE = (360, 640)
# Only reached when a test is failing.
PATIENCE_MS = 30_000
MEASURE = Path(__file__).with_name("measure.js").read_text()
TWO_FRAMES = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
# Keeps in `pitches` the first pitch of every tone that is played.
LISTEN = """window.pitches = [];
const setValue = AudioParam.prototype.setValueAtTime;
AudioParam.prototype.setValueAtTime = function (value, time) {
  if (value) pitches.push(value);
  return setValue.call(this, value, time);
}; 0"""


@asynccontextmanager
async def chromium():
    from playwright.async_api import async_playwright

    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=CHROMIUM, args=FLAGS)
        try:
            yield browser
        finally:
            await browser.close()


class Phone:
    """One device with one page open. `faults` collects errors, and requests to other hosts."""

    def __init__(self, page):
        self.page, self.faults = page, []
        self.socket = None

    @classmethod
    async def open(
        cls,
        browser,
        url,
        size=SMALL_PHONE,
        *,
        motion=False,
        touch=True,
        scale=1,
        fake_clock=False,
        locale="en-GB",
    ):
        context = await browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            device_scale_factor=scale,
            locale=locale,
            is_mobile=touch,
            has_touch=touch,
            reduced_motion="no-preference" if motion else "reduce",
        )
        context.set_default_timeout(PATIENCE_MS)
        if fake_clock:
            await context.clock.install()
        phone = cls(await context.new_page())
        phone._watch(url.rpartition("/")[0])
        await phone.page.goto(url)
        return phone

    def _watch(self, origin):
        def on_console(message):
            # The browser itself reports each failed attempt to reach a host that is gone.
            if message.type == "error" and "WebSocket connection" not in message.text:
                self.faults.append(message.text)

        def on_request(request):
            if not request.url.startswith(f"{origin}/"):
                self.faults.append(request.url)

        self.page.on("pageerror", lambda error: self.faults.append(error.stack))
        self.page.on("console", on_console)
        self.page.on("request", on_request)
        self.page.on("websocket", lambda socket: setattr(self, "socket", socket))

    async def join(self, name):
        await self.page.get_by_label("Your name").fill(name)
        await self.page.get_by_role("button", name="Join").click()
        await self.sees("#chairs .own, #table")

    async def sees(self, selector, text=None):
        await self.page.locator(selector, has_text=text).filter(visible=True).first.wait_for()

    async def texts(self, selector):
        return await self.page.locator(selector).all_text_contents()

    async def tap(self, selector, text=None):
        """Tap near the top left corner, which is the part of a card that is never covered."""
        target = self.page.locator(selector, has_text=text).first
        await target.tap(position={"x": 20, "y": 20})

    async def tap_card(self, name):
        picked = await self.page.locator(".held[aria-pressed=true]").count()
        await self.tap(f'.held[aria-pressed=false]:has([aria-label="{name}"])')
        await self.page.locator(".held[aria-pressed=true]").nth(picked).wait_for(state="attached")

    async def unpick(self):
        picked = self.page.locator(".held[aria-pressed=true]")
        while count := await picked.count():
            await self.tap(".held[aria-pressed=true]")
            await picked.nth(count - 1).wait_for(state="detached")

    async def press(self, label):
        await self.tap("#buttons [data-action]", label)

    async def play(self, move, names, seat):
        """Tap out a move as a person would, by the words on the screen."""
        await self.sees(".our-turn")
        if not move.cards:
            verb = "idle" if move.action in ("draw", "pass") else move
            await self.tap(f'#buttons [data-action="{verb} 0"]')
            return
        if move.call:
            await self.press("Uno!")
        for card in move.cards:
            await self.tap_card(english(card))
        answers = [
            "Nobody" if target is None else "Me" if target == seat else names[target]
            for card, target in zip(move.cards, move.targets, strict=True)
            if target is not None or (card == "W" and await self.page.is_visible("#stage .board"))
        ]
        answers += [english(move.colour)] if move.colour else []
        while answers:
            label = await self.page.text_content("#buttons .primary")
            if await self.page.is_visible("#choices"):
                await self.choose(answers.pop(0))
            elif label == "Play":
                break  # There was only one target, so nobody was asked.
            if answers:
                await self._next()
        await self.press("Play")

    async def choose(self, label):
        await self.tap(".choice", label)
        await self.sees(".choice[aria-pressed=true]", label)

    async def _next(self):
        """Two questions in a row may look alike, so wait for the host's reply itself."""
        async with self.socket.expect_event("framereceived", lambda text: '"screen"' in text):
            await self.press("Next")
        await self.sees("#table.asking:not(.just-pressed)")

    async def resize(self, size):
        await self.page.set_viewport_size({"width": size[0], "height": size[1]})
        await self.page.evaluate(TWO_FRAMES)

    async def close(self):
        await self.page.context.close()


def deal_position(table, state, **choices):
    """Start a hosted table from a set position."""
    plan = Plan(setup=state.setup, players=table.seating.players, seed=1, **choices)
    return table.carry_on(Playthrough(plan, start=state))
