"""The table's layout, measured at each size with the longest names, hands and lines."""

import subprocess

import pytest

from snakes_uno_tui import Board, Move
from snakes_uno_tui.analysis import coach
from snakes_uno_tui.analysis.coach.advice import LONGEST_HINT, Hint
from snakes_uno_tui.match.score import Goal, Score
from tests.browser.phone import MEASURE, deal_position
from tests.net.hosting import hosted
from tests.states import table as position

pytestmark = [pytest.mark.asyncio(loop_scope="module"), pytest.mark.thorough]

SIZES = ((1280, 720), (640, 280), (390, 844), (360, 560))
NAMES = [f"Wilhelmina Wood{letter}" for letter in "abcdefghij"]
BIG_HAND = "R1 R2 R5 R7 RS RD Y0 Y3 Y4 Y6 Y9 YR G1 G2 G6 G8 GS GD B3 B4 B7 B9 BR W W4"
RIVALS = ("B2 R3 G3", "W G1", "Y1", "R3 R9", "R4 R4", "R8 R9", "Y2 Y2", "G4 G4")


async def check(phone, sizes=SIZES):
    await phone.sees("#table:not(.just-pressed)")
    faults = []
    for size in sizes:
        await phone.resize(size)
        faults += [f"{size}: {fault}" for fault in await phone.page.evaluate(MEASURE)]
    assert not faults, "\n".join(faults)


def play(host, *moves):
    for move in moves:
        host.submit(host.game.state.turn, len(host.game.moves), Move.parse(move))


@pytest.fixture
def longest_hint(monkeypatch):
    """Two cards at the far ends of the hand, for the longest of reasons."""
    reason = ("Yellow Reverse drops Wilhelmina Wooda from 84 to 28. " * 4)[:LONGEST_HINT]
    monkeypatch.setattr(coach, "hint", lambda *_, **__: Hint(Move.parse("RS BR"), reason))


async def test_a_full_board_game_with_news_a_hint_and_a_question(open_phone, longest_hint):
    async with hosted("snakes", 1, NAMES[:5], turn_seconds=300) as table:
        phone, television = await open_phone(table, NAMES[9]), await open_phone(table)
        await television.tap("#watch")
        squares = [99, 20, 30, 40, 50, 45]
        start = position(*RIVALS[2:5], *RIVALS[:2], BIG_HAND, squares=squares, turn=3, top="B6")
        score = Score(goal=Goal(kind="wins", target=3))
        play(deal_position(table, start, score=score), "B2 R3@5", "W@5=R")
        await phone.sees(".our-turn .personal", "from you")
        await check(phone)
        await check(television, [(360, 560), (1920, 1080)])
        picture = await television.page.screenshot()
        scan = subprocess.run(["zbarimg", "-q", "--raw", "-"], input=picture, capture_output=True)
        assert scan.stdout.decode().strip() == table.address.url
        await phone.press("Hint")
        await phone.sees("#note", "Hint")
        await check(phone)
        await phone.unpick()
        await phone.tap_card("Red 7")
        await phone.press("Next")
        await phone.sees(".asking")
        await check(phone)


@pytest.mark.parametrize("seats", [6, 10])
async def test_a_full_ring_with_a_challenged_hand_and_questions(open_phone, seats):
    async with hosted("uno", 1, NAMES[: seats - 1], turn_seconds=30) as table:
        phone, television = await open_phone(table, NAMES[9]), await open_phone(table)
        await television.tap("#watch")
        hands = (*RIVALS[: seats - 2], "W4 B5 B5 B6 B1 Y5 Y7 G0 G9", BIG_HAND)
        rules = ["official", "seven-zero", "stacking"]
        start = position(*hands, game="uno", rules=rules, turn=seats - 2)
        score = Score(goal=Goal(kind="points", target=500), totals=[499] * seats)
        play(deal_position(table, start, score=score), "W4=R")
        await phone.sees(".our-turn #wanted", "4 to draw")
        await check(phone, SIZES[1::2])
        await phone.press("Challenge")
        await phone.sees(".our-turn .personal", "it was a bluff")
        await check(phone)
        await check(television, [(1920, 1080)])
        for card in ("Wild", "Red 7"):
            await phone.tap_card(card)
            await check(phone, SIZES[1::2])
            await phone.press("Back")
            await phone.sees("#table:not(.asking)")


async def test_a_long_run_of_draws_leaves_the_table_its_room(open_phone):
    async with hosted("uno", 1, ["bot:easy"], seed=12893, rules=["draw-to-match"]) as table:
        phone = await open_phone(table, "Ana", size=SIZES[0])
        table.start()
        await phone.press("Draw")
        await phone.sees(".held:nth-child(20)")
        await phone.sees(".our-turn")
        await check(phone)


@pytest.mark.parametrize("columns", [6, 9])
async def test_a_tall_board_follows_the_play_and_a_tap_enlarges_it(open_phone, columns):
    board = Board(name="Tall", size=144, columns=columns, ladders={5: 130}, snakes={120: 61})
    async with hosted("snakes", 1, ["Hal"]) as table:
        phone = await open_phone(table, "Ana")
        host = deal_position(
            table, position("Y1 Y2", "Y3 Y4", top="YR", board=board, squares=[2, 140])
        )
        await check(phone)
        play(host, "Y1")
        await phone.sees(".our-turn")
        await check(phone, SIZES[-1:])
        widths = []
        for _ in range(3):
            widths.append((await phone.page.locator("#stage .tile").first.bounding_box())["width"])
            await phone.tap("#stage")
        assert widths[1] > 50 > widths[0] == widths[2]
