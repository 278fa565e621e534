"""The page in real Chromium, against a real server on 127.0.0.1."""

import pytest

from snakes_uno_tui import Board, Move
from snakes_uno_tui.bots.roster import make_bot
from snakes_uno_tui.match.bot_seats import bot_move
from snakes_uno_tui.match.playthrough import Playthrough
from snakes_uno_tui.match.score import Goal, Score
from tests.browser.phone import LISTEN, deal_position
from tests.net.hosting import BareGuest, hosted, until
from tests.states import table as position

pytestmark = pytest.mark.asyncio(loop_scope="module")

LAPTOP = (1280, 720)


async def play_to_the_end(phone, host):
    """The medium bot decides for seat 0, and each move must arrive as it was meant."""
    game, bot = host.game, make_bot("medium")
    names = [player.name for player in game.plan.players]
    while True:
        await until(lambda: game.ended or game.state.turn == 0)
        if game.ended:
            return
        number = len(game.moves)
        move = bot_move(bot, "medium", game.state, number)
        await phone.sees(f'#table[data-move="{number}"]')
        await phone.play(move, names, seat=0)
        await until(lambda number=number: len(game.moves) > number)
        assert game.moves[number] == move


@pytest.mark.parametrize(("game", "seed", "rules"), [("snakes", 33, []), ("uno", 14, ["official"])])
async def test_a_whole_game_by_taps_and_then_a_rematch(open_phone, game, seed, rules):
    async with hosted(game, 1, ["bot:easy", "bot:easy"], seed=seed, rules=rules) as table:
        phone = await open_phone(table, "Ana")
        assert await phone.texts("#chairs .name") == ["Ana", "Cobra", "Mamba"]
        host = table.start()
        await play_to_the_end(phone, host)
        winner = host.game.plan.players[host.game.state.winner].name
        headline = "You win!" if winner == "Ana" else f"{winner} wins!"
        await phone.sees("#headline", headline)
        assert "Your turn" not in await phone.page.title()
        log = await phone.texts("#log li")
        await phone.page.reload()
        await phone.sees("#headline", headline)
        assert await phone.texts("#log li") == log
        table.deal_again()
        await phone.sees(".seat .score", "1")
        assert not await phone.page.is_visible("#result")


@pytest.mark.thorough
async def test_tokens_hop_slide_and_end_on_their_squares_on_a_board_of_any_size(open_phone):
    board = Board(name="Small", size=30, columns=7, ladders={5: 18}, snakes={27: 9})
    async with hosted("snakes", 2) as table:
        phone = await open_phone(table, "Ana", motion=True)
        await (await BareGuest.join(table, "Ben", device=2)).socket.close()
        await phone.page.evaluate(LISTEN)
        deal_position(table, position("B3 GR Y1", "R1", board=board, squares=[2, 9]))
        await phone.play(Move.parse("B3 GR"), ["Ana", "Ben"], seat=0)
        await phone.sees("#prompt", "Waiting for Ben, who is away")
        ladder, flip, fall = 392, 200, 700
        assert {ladder, flip, fall} <= set(await phone.page.evaluate("pitches"))
        assert await phone.texts(".seat .flag") == ["", "away"]
        assert await phone.page.is_visible("#stage .flipped")
        assert await phone.page.locator("#stage .tile").count() == 30
        for mark, square in (("An", 5), ("Be", 27)):
            tile = await phone.page.locator("#stage .tile").nth(square - 1).bounding_box()
            token = await phone.page.locator(".token", has_text=mark).bounding_box()
            assert 0 < token["x"] + token["width"] / 2 - tile["x"] < tile["width"]
            assert 0 < token["y"] + token["height"] / 2 - tile["y"] < tile["height"]


async def test_a_reload_and_a_restarted_host_come_back_to_the_same_seat(open_phone):
    start = position("W R1 R2 B9", "G1 G2", game="uno", top="Y8")
    async with hosted("uno", 1, ["bot:easy"]) as table:
        phone = await open_phone(table, "Ana")
        game = deal_position(table, start).game
        await phone.tap_card("Wild")
        await phone.choose("Blue")
        await phone.page.reload()
        await phone.sees(".choice[aria-pressed=true]", "Blue")
        assert "Your turn" in await phone.page.title()
        await phone.press("Play")
        await until(lambda: len(game.moves) == 2)
        assert str(game.moves[0]) == "W=B"
        await phone.sees('#table[data-move="2"]')
        log = await phone.texts("#log li")
    await phone.sees("#connection", "The host has closed the table for now. Trying again")
    async with hosted("uno", 1, ["bot:easy"], port=table.address.port) as reopened:
        reopened.seating.seats = table.seating.seats
        game = reopened.carry_on(Playthrough(game.plan, game.moves, start)).game
        await phone.sees("body:not(.offline) .our-turn")
        await phone.play(Move.parse("B9"), [], seat=0)
        await until(lambda: len(game.moves) > 2)
        assert (await phone.texts("#log li"))[: len(log)] == log


@pytest.mark.thorough
async def test_a_socket_that_died_in_silence_is_replaced(open_phone):
    async with hosted("uno", 1, ["bot:easy"]) as table:
        phone = await open_phone(table, "Ana", fake_clock=True)
        [guest] = table.seating.guests.values()
        transport = guest.device._connection.transport
        transport.pause_reading()
        await phone.page.clock.run_for(10_000)
        await until(lambda: guest not in table.seating.guests.values() and table.seating.guests)
        transport.abort()
        assert [seat.player.name for seat in table.seating.seats] == ["Ana", "Cobra"]


async def test_names_stay_text_and_a_bad_one_is_explained(open_phone):
    name = "<img src=x>&amp;"
    async with hosted("uno", 1, ["<b>Bo</b>"]) as table:
        phone = await open_phone(table)
        await phone.page.get_by_label("Your name").fill("   ")
        await phone.page.keyboard.press("Enter")
        await phone.sees("#lobby-text", "A player needs a name.")
        await phone.join("Typo")
        await phone.tap("#rename")
        await phone.join(name)
        await phone.sees("#chairs .own", name)
        assert await phone.texts("#chairs .name") == ["<b>Bo</b>", name]
        deal_position(table, position("G1", "Y1", game="uno", top="Y8", turn=1))
        await phone.play(Move.parse("Y1"), [], seat=1)
        await phone.sees("#headline", "You win!")
        assert name in await phone.texts("#log li")
        assert await phone.page.locator("img[src=x], .name b, #log b").count() == 0


@pytest.mark.thorough
async def test_a_latecomer_watches_and_a_removed_guest_is_told(open_phone):
    async with hosted("uno", 1, ["Hal", "bot:easy"]) as table:
        phone = await open_phone(table, "Ana")
        table.remove(1)
        await phone.sees("#lobby-text", "The host has removed you")
        table.start()
        await phone.page.reload()
        await phone.sees("#lobby-text", "The host has removed you")
        await phone.tap("#retry")
        await phone.join("Ana")
        await phone.sees("#place", "You are watching")
        await phone.sees("#prompt", "Hal's turn")
        assert await phone.page.locator(".held, [data-action]").count() == 0


@pytest.mark.thorough
async def test_an_unplayable_card_is_hollow_in_its_own_colour_and_points_are_named(open_phone):
    async with hosted("uno", 1, ["bot:easy"]) as table:
        phone = await open_phone(table, "Ana")
        score = Score.towards(Goal(kind="points", target=200))
        deal_position(table, position("Y3 B1", "G1 G2", game="uno"), score=score)
        await phone.sees(".our-turn")

        def style(selector, name, part=""):
            read = f"(element) => getComputedStyle(element, '{part}').{name}"
            return phone.page.locator(selector).first.evaluate(read)

        assert await style(".dimmed .card", "color") == "rgb(255, 197, 38)"
        assert await style(".dimmed .card", "filter") == "none"
        assert await style(".dimmed .card", "backgroundImage") == "none"
        assert "gradient" in await style(".held:not(.dimmed) .card", "backgroundImage")
        assert await style(".score .fact", "content", "::after") == '"pts"'
        assert not await phone.page.locator(".score .icon").first.is_visible()


@pytest.mark.thorough
async def test_keys_play_on_a_laptop(open_phone):
    async with hosted("snakes", 1, ["Hal"]) as table:
        phone = await open_phone(table, "Ana", size=LAPTOP, touch=False)
        game = deal_position(table, position("G1", "R3 Y5", top="Y8", turn=1)).game
        await phone.sees(".our-turn")
        for keys, expected in (
            (("ArrowRight", "ArrowRight", "Space"), ".held:nth-child(2)[aria-pressed=true]"),
            (("ArrowLeft", "Space"), ".held:nth-child(1)[aria-pressed=true]"),
            (("Enter",), ".asking"),
            (("Escape",), "#table:not(.asking)"),
            (("Enter",), ".asking"),
            (("2",), ".choice:nth-child(2)[aria-pressed=true]"),
            (("Enter",), "#table:not(.our-turn)"),
        ):
            for key in keys:
                await phone.page.keyboard.press(key)
            await phone.sees(expected)
        assert str(game.moves[0]) == "Y5 R3@1"


@pytest.mark.thorough
async def test_a_phone_and_a_television_follow_the_table_from_game_to_game(open_phone):
    async with hosted("uno", 1, ["Hal"], turn_seconds=30) as table:
        phone, television = await open_phone(table, "Ana"), await open_phone(table)
        await television.tap("#watch")
        await television.sees("#lobby-text", "only watching")
        deal_position(table, position("G1", "Y1", game="uno", top="Y8", turn=1))
        await until(table.timer._shown.is_set)
        table.bot_seconds = table.host.bot_seconds = 3600
        table.stand_in(1, True)
        await phone.sees("#prompt", "A bot is playing for you")
        await phone.press("Play for myself")
        await phone.sees("#table:not(.just-pressed)")
        await phone.play(Move.parse("Y1"), [], seat=1)
        await television.sees("#headline", "Ana wins!")
        table.to_lobby()
        await phone.sees("#tally", "Games won: Ana 1")
        table.start()
        await television.sees("#place", "only watching")
        phone.page.once("dialog", lambda dialog: dialog.accept())
        await phone.tap("#show-log")
        await phone.tap("#journal .leave")
        await television.sees(".flag", "bot plays")
        table.close(for_good=True)
        await television.sees("#lobby-title", "Goodbye")
        assert not await television.page.is_visible("#retry")
