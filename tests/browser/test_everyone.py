"""The page for someone who cannot see it, or who reads another language."""

import re
import sys
from pathlib import Path

import pytest

from snakes_uno_tui.match.score import Goal, Score
from snakes_uno_tui.net import server
from snakes_uno_tui.text.catalogues import language_of
from tests.browser.phone import MEASURE, TWO_FRAMES, deal_position
from tests.net.hosting import finish, hosted, until
from tests.states import table as position
from tests.translations import MadeUp, template
from tests.ui.driver import plan_of

pytestmark = [pytest.mark.asyncio(loop_scope="module"), pytest.mark.thorough]

# `make test-page` installs it.
AXE = Path(sys.prefix, "axe", "node_modules", "axe-core", "axe.min.js")
RUN_AXE = """async () => (await axe.run()).violations.map(
  ({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target).slice(0, 3).join(", ")}`)"""
KEEP_ANNOUNCEMENTS = """window.heard = [];
new MutationObserver((changes) => {
  for (const { addedNodes } of changes) {
    heard.push(...[...addedNodes].map((piece) => [...piece.children].map((n) => n.textContent)));
  }
}).observe(document.querySelector("[aria-live]"), { childList: true }); 0"""


async def violations(phone):
    await phone.page.evaluate(AXE.read_text(encoding="utf-8") + "; 0")
    return await phone.page.evaluate(RUN_AXE)


async def take_a_turn_by_ear(phone, game):
    """With nothing but the keyboard, and what the accessibility tree says."""
    page, number = phone.page, len(game.moves)
    await page.wait_for_selector(f'#table[data-move="{number}"]:not(.just-pressed)')
    assert await page.locator("#hand :focus, #buttons :focus").count() == 1
    while len(game.moves) == number:
        said = await page.get_by_role("main").aria_snapshot()
        if await page.locator(".held.dimmed:visible").count():
            assert "cannot be played" in said
        is_ready = re.search(r'button "(Play|Next|Pass|Draw.*|Keep it)"(?! \[disabled)', said)
        async with phone.socket.expect_event("framereceived", lambda text: '"screen"' in text):
            await page.keyboard.press("Enter" if is_ready else "Space")
        await page.evaluate(TWO_FRAMES)
        await page.wait_for_selector("#table:not(.just-pressed)")


@pytest.mark.parametrize("game", ["snakes", "uno"])
async def test_a_whole_game_through_the_accessibility_tree(open_phone, game):
    async with hosted(game, 1, ["bot:hard"], seed=3) as table:
        phone = await open_phone(table, "Ana", touch=False)
        page = phone.page
        await page.evaluate(KEEP_ANNOUNCEMENTS)
        played = table.start().game
        while not played.over:
            await until(lambda: played.over or played.state.turn == 0)
            if not played.over:
                await take_a_turn_by_ear(phone, played)
            if game == "snakes" and not played.over:
                ahead = page.get_by_role("list", name="Snakes and ladders within reach")
                await ahead.get_by_text(re.compile(r"You are on \d+\.")).wait_for(state="attached")
        await page.get_by_role("dialog", name=re.compile("wins?!")).wait_for()
        await page.wait_for_function("/wins?!/.test(heard.at(-1))")
        pieces, log = await page.evaluate("heard"), await phone.texts("#log li:not(.turn)")
        # What comes together is one piece, or a screen reader may say its parts in any order.
        assert any(piece[1:] and piece[-1].startswith("Your turn") for piece in pieces)
        heard = [line for piece in pieces for line in piece]
        plays = [
            [line for line in lines if re.match(r"\w+ plays? ", line)] for lines in (heard, log)
        ]
        assert plays[0] == plays[1] != []


async def test_a_cup_in_three_languages_and_axe_on_every_screen(open_phone):
    async with hosted("snakes", 3, ["bot:topsy"]) as table:
        ana = await open_phone(table)
        found = await violations(ana)
        await ana.join("Ana")
        ben, cruz = await open_phone(table, "Ben"), await open_phone(table, locale="es-MX")
        await ben.page.get_by_role("combobox", name="Language").select_option("de")
        await ben.sees(
            "html[lang=de] #lobby-text", language_of("de").gettext("Waiting for the host to start.")
        )
        await cruz.page.get_by_label(language_of("es").gettext("Your name")).fill("Cruz")
        await cruz.page.keyboard.press("Enter")
        await cruz.sees("#chairs .own")
        found += await violations(ana)
        score = Score.towards(Goal(kind="races", target=2))
        table.to_lobby(plan_of(rules=["any-finish"], score=score))
        host, phones = table.start(), {"Ana": ana, "Ben": ben, "Cruz": cruz}
        host.choice_seconds = 0.5
        for sheet in ("#show-guide", "#show-log"):
            await ana.sees("#table:not([data-sheet])")
            found += await violations(ana)
            await ana.tap(sheet)
            found += await violations(ana)
            await ana.page.keyboard.press("Escape")
        spilt = "words => words.filter(word => word.scrollWidth > word.clientWidth).length"
        for phone in (ben, cruz):
            assert await phone.page.locator("#reactions > *").evaluate_all(spilt) == 0
        table.reactions.add(0, "Sorry!")
        for phone, code in ((ben, "de"), (cruz, "es")):
            await phone.sees(".bubble", language_of(code).gettext("Sorry!"))
        finish(host)
        await ana.sees("#standings .bar")
        found += await violations(ana)
        table.deal_again()
        await ana.sees("#offers .board")
        found += await violations(ana)
        while (seat := host.due_seat) is not None and host.status.choosing:
            if phone := phones.get(host.game.plan.players[seat].name):
                await phone.tap("#offers button")
            await until(lambda seat=seat: host.due_seat != seat)
        await until(lambda: not host.game.over)
        finish(host)
        await ana.sees("#podium b", "1")
        assert found + await violations(ana) == []


@pytest.fixture
def made_up_language(tmp_path, monkeypatch):
    """One `.po` file, and no code."""
    entries, made_up = template(), MadeUp()
    entries.metadata = {"Content-Type": "text/plain; charset=UTF-8", "X-Language-Name": "Xx"}
    for one in entries:
        if one.msgid_plural:
            one.msgstr_plural = dict(enumerate(map(made_up.gettext, (one.msgid, one.msgid_plural))))
        else:
            one.msgstr = made_up.gettext(one.msgid)
    entries.save(tmp_path / "xx.po")
    monkeypatch.setattr("snakes_uno_tui.text.catalogues.FOLDER", tmp_path)
    server._page_files.cache_clear()
    yield
    server._page_files.cache_clear()


@pytest.mark.usefixtures("made_up_language")
@pytest.mark.parametrize("game", ["snakes", "uno"])
async def test_nothing_is_left_in_english_or_cut_off_on_a_small_phone(open_phone, game):
    async def check(*selectors):
        await phone.sees(*selectors)
        await phone.page.evaluate(TWO_FRAMES)
        words = re.findall(r"\b[A-Za-z][a-z]{3,}\b", await phone.page.inner_text("body"))
        assert set(words) <= {"Cobra", "Mamba", "classic", "English"}
        if await phone.page.is_visible("#table:not([data-sheet])"):
            assert await phone.page.evaluate(MEASURE) == []

    async with hosted(game, 1, ["bot:easy", "bot:easy"]) as table:
        phone = await open_phone(table, size=(360, 560), locale="xx")
        await check("#join")
        await phone.page.fill("#name", "Ana")
        await phone.page.keyboard.press("Enter")
        await check("#chairs .own")
        host = deal_position(table, position("W4 B1 R3", "G1 G2", "Y1 Y2", game=game))
        await check(".our-turn:not(.just-pressed)")
        await phone.tap('.held:has([data-card="W4"])')
        if game == "snakes":
            await phone.tap("#buttons .primary[data-action]")
        await check(".asking:not(.just-pressed)")
        finish(host)
        await check("#standings li")
