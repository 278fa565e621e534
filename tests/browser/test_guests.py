"""What a guest who has only a phone needs: to get in, to learn, and not to miss a turn."""

from unittest.mock import patch

import pytest

from snakes_uno_tui import Move
from snakes_uno_tui.net.protocol import RefusedError
from tests.browser.phone import LISTEN, deal_position
from tests.net.hosting import CODE, hosted, until
from tests.states import table as position

pytestmark = [pytest.mark.asyncio(loop_scope="module"), pytest.mark.thorough]

SET_HIDDEN = """(value) => {
  Object.defineProperty(document, "hidden", { value, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
# The contrast of the writing on each card's colour, as WCAG reckons it.
CONTRASTS = """() => ["red", "yellow", "green", "blue", "wild"].map((tint) => {
  const chip = Object.assign(document.createElement("b"), { className: "chip" });
  document.body.appendChild(chip).dataset.tint = tint;
  const { color, backgroundColor } = getComputedStyle(chip);
  const linear = (c) => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4);
  const lights = [color, backgroundColor].map((rgb) => {
    const [r, g, b] = rgb.match(/\\d+/g).map((c) => linear(c / 255));
    return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
  });
  return Math.max(...lights) / Math.min(...lights);
})"""


async def test_a_newcomer_finds_the_table_reads_the_rules_and_is_tipped_once(open_phone):
    async with hosted("snakes", 1, ["Hal"], rules=["bounce"]) as table:
        phone = await open_phone(table)
        page, origin = phone.page, table.address.url.removesuffix(CODE)
        await page.goto(origin)
        phone.faults.remove(next(fault for fault in phone.faults if "404" in fault))
        for typed, said in (("K7", "A code has six"), ("aaa aaa", "No table here has that code")):
            await page.get_by_label("The table's code").fill(typed)
            await page.keyboard.press("Enter")
            await phone.sees("#lobby-text", said)
        await page.get_by_label("The table's code").fill(table.address.url.lower())
        await page.keyboard.press("Enter")
        await phone.join("Ana")
        await phone.sees("#lobby-guide li", "An overshoot bounces back.")
        assert min(await page.evaluate(CONTRASTS)) >= 4.5

        host = deal_position(table, position("B1 B2", "R0 B3"))
        await phone.tap('.held:has([aria-label="Red 0"])')
        await phone.sees("#note", "Red 0: send someone back 10.")
        await phone.tap("#discard")
        await phone.sees("#note", "Blue 8: forward 8.")
        host.submit(0, 0, Move.parse("B1"))
        await phone.sees("#tip", "Race to 100")
        await phone.tap("#show-guide")
        await phone.sees("#guide li", "0 counts as 10")
        await page.reload()
        await phone.sees(".our-turn .you")
        assert not await page.is_visible("#tip")


async def test_a_turn_is_heard_unless_muted_and_is_seen_from_the_log(open_phone):
    async with hosted("uno", 1, ["Hal"], turn_seconds=300) as table:
        phone = await open_phone(table, "Ana")
        page = phone.page
        await page.evaluate(LISTEN)
        host = deal_position(table, position("B1 B2 B4", "B3 B5", game="uno"))
        await phone.tap("#reactions button", "Ouch!")
        await phone.sees(".seat.own .bubble", "Ouch!")
        await phone.tap("#show-log")
        host.submit(0, 0, Move.parse("B1"))
        await phone.sees("#your-turn .clock", "29")
        assert await page.evaluate("pitches.splice(0)") == [520, 784, 1175]
        await page.go_back()
        await phone.sees("#table:not([data-sheet], .just-pressed)")

        await phone.tap("#mute")
        await phone.play(Move.parse("B3"), [], seat=1)
        await until(lambda: len(host.game.moves) == 2)
        host.submit(0, 2, Move.parse("B2"))
        await phone.sees('#table[data-move="3"]')
        assert await page.evaluate("pitches") == []
        await page.reload()
        await phone.sees("#mute[aria-pressed=true]")

        await phone.play(Move.parse("B5"), [], seat=1)
        await phone.sees("#score-sheet:focus .tally", "Games won: Ana 1")
        await phone.sees("#story dd", "Hal had 1 card left.")
        await page.keyboard.press("Escape")
        await page.set_viewport_size({"width": 360, "height": 200})
        await page.locator("#show-log").press("Enter")
        await page.wait_for_function("() => log.scrollTop > 0")
        await page.keyboard.press("Home")
        await page.wait_for_function("() => log.scrollTop === 0")


async def test_a_hidden_tab_waits_until_it_is_shown_to_connect_again(open_phone):
    async with hosted("uno", 1, ["Hal"]) as table:
        phone = await open_phone(table, "Ana", fake_clock=True)
        await phone.page.evaluate(SET_HIDDEN, True)
        [guest] = table.seating.guests.values()
        guest.device._connection.transport.abort()
        await phone.sees("#connection", "Trying again")
        socket = phone.socket
        await phone.page.clock.run_for(10_000)
        assert (phone.socket, table.seating.guests) == (socket, {})
        await phone.page.evaluate(SET_HIDDEN, False)
        await until(lambda: table.seating.guests)


async def test_leaving_reaches_a_host_that_comes_back_and_a_lost_page_ends_by_offering_a_button(
    open_phone,
):
    async with hosted("uno", 1, ["Hal"]) as table:
        phone = await open_phone(table, "Ana", fake_clock=True)
        await phone.tap("#rename")
        await phone.tap("#cancel")
        await phone.sees("#chairs .own", "Ana")
        with patch(
            "snakes_uno_tui.net.session.admit", side_effect=RefusedError("busy", "Not now.")
        ):
            await phone.tap("#waiting .leave")
            await phone.sees("#connection", "Trying again")
            while not await phone.page.is_visible("#reconnect"):
                await phone.page.clock.fast_forward(15_000)
            assert len(table.seating.players) == 2
        await phone.tap("#reconnect")
        await until(lambda: len(table.seating.players) == 1)
