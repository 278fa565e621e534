from functools import partial

import pytest
from rich.cells import cell_len

from snakes_uno_tui.engine.board import CLASSIC, Board
from snakes_uno_tui.engine.events import TokenCarried, TokenMoved
from snakes_uno_tui.match.messages import Status
from snakes_uno_tui.ui.game.news import ConfettiFell, TokenHopped, TokenSlid
from snakes_uno_tui.ui.routing.router import Router
from snakes_uno_tui.ui.widgets.board import BoardView
from snakes_uno_tui.ui.widgets.controls import Controls
from snakes_uno_tui.ui.widgets.discard import Discard
from snakes_uno_tui.ui.widgets.ending import Ending
from snakes_uno_tui.ui.widgets.hand import Hand
from snakes_uno_tui.ui.widgets.lines import Message
from snakes_uno_tui.ui.widgets.players import Players
from snakes_uno_tui.ui.widgets.ring import Ring
from snakes_uno_tui.ui.widgets.turn_log import TurnLog
from tests.states import table
from tests.ui.driver import at_turn, plan_of, played_out, playing, running

SIX = "Ana,Ben,Cy,Dee,Eve,Flo"
SIZES = [(80, 24), (100, 34), (120, 40), (200, 60)]


def six_on(square):
    return table("R8", "B1", "B2", "B3", "B4", "B5", squares=[square] * 6)


async def test_numbers_labels_and_a_crowd_of_six_survive_every_resize():
    async with at_turn(six_on(44), SIX) as driver:
        await driver.press("enter", "enter")
        for size in SIZES:
            await driver.pilot.resize_terminal(*size)
            await driver.until(lambda size=size: driver.screen.size == size)
            assert all(driver.square(n).startswith(str(n)) for n in range(1, 101))
            for link in CLASSIC.links:
                assert f"{'▲▼'[link.kind == 'snake']}{link.end}" in driver.square(link.start)
            assert set("abcdef") <= set(driver.square(44).lower())
            assert driver.words_of(Controls).count("on 44") == 6


@pytest.mark.parametrize("columns", [4, 12])
async def test_a_board_that_is_too_long_for_the_window_follows_the_play(columns):
    board = Board(name="odd", columns=columns, ladders=[(2, 95)])
    async with at_turn(table("B1 G2", "B5", board=board, squares=[1, 96])) as driver:
        assert "Ana" in driver.text_of(BoardView)
        assert "Ben" not in driver.text_of(BoardView) or columns == 12
        await driver.press("enter", "enter")
        await driver.until("Ben's turn")
        assert "Ben" in driver.text_of(BoardView)
        await driver.press("l")
        assert "▲95" in driver.text_of(BoardView)


async def test_six_at_the_start_are_all_shown():
    async with at_turn(six_on(0), SIX) as driver:
        assert driver.words_of(Players).count("start") == 6
    async with at_turn(six_on(0), SIX, size=(120, 40)) as driver:
        assert driver.words_of(Message).startswith("Start Ana Ben Cy Dee Eve Flo")


async def test_a_flip_moves_the_labels_and_says_so():
    async with at_turn(table("BR", "B5", squares=[10, 84])) as driver:
        await driver.press("enter", "enter")
        assert "FLIPPED" in driver.text_of(Discard)
        assert "▼28" in driver.square(84)
        assert "▲84" not in driver.text_of(BoardView)
        assert "B" in driver.square(28)


async def test_without_the_reminder_a_flipped_board_looks_like_an_upright_one():
    looks = []
    for flipped in (False, True):
        state = table("B1", "B5", squares=[10, 12], flipped=flipped)
        async with at_turn(state, reminder=False) as driver:
            await driver.press("l")
            looks.append(driver.strips)
            assert "Snake between 6 and 16" in driver.words_of(Message)
    assert looks[0] == looks[1]


async def test_a_link_can_be_looked_at_by_key_or_pointer():
    async with at_turn(table("B1", "B5", squares=[23, 0])) as driver:
        await driver.press("l")
        assert "Ladder from 28 up to 84. 28 is 5 ahead of Ana" in driver.words_of(Message)
        await driver.pilot.hover(offset=driver.square_region(16)[:2])
        await driver.until(lambda: "16 is 7 behind Ana" in driver.words_of(Message))
        assert "Snake from 16 down to 6." in driver.words_of(Message)


async def test_a_token_hops_then_slides_and_no_panel_runs_ahead():
    async with at_turn(table("B3", "B5", squares=[13, 0]), speed="4") as driver:
        feed, seen = driver.screen.feed, []
        kinds = (TokenHopped, TokenSlid, TokenMoved, TokenCarried)
        feed.subscribe(kinds, lambda news: seen.append((type(news), feed.view.squares[0])))
        await driver.press("enter", "enter")
        await driver.until("Ben's turn")
        assert seen[:4] == [(TokenHopped, 13)] * 3 + [(TokenMoved, 16)]
        assert set(seen[4:-1]) == {(TokenSlid, 16)}
        assert seen[-1] == (TokenCarried, 6)
        assert "A" in driver.square(6)
        assert "A" not in driver.square(16) + driver.square(13)


@pytest.mark.parametrize("size", [SIZES[0], SIZES[2]])
async def test_a_win_is_celebrated_then_told_and_the_board_can_be_looked_at(size):
    async with at_turn(table("B3", "B5", squares=[97, 40]), speed="4", size=size) as driver:
        fallen = []
        driver.screen.feed.subscribe([ConfettiFell], lambda news: fallen.append(news.progress))
        await driver.press("enter", "enter")
        await driver.until(lambda: 1.0 in fallen)
        assert len(fallen) > 10
        await driver.until("How close")
        assert "1 Ana ★ won 2 Ben on 40 How close" in driver.words_of(Ending)
        assert driver.text.count(" Ben ") == 2  # In the standings, and in the story.
        driver.screen.feed.set_status(Status(connection_lost="The host is gone."))
        await driver.until("The host is gone.")
        await driver.click("Look at the table")
        assert all(driver.square(n).startswith(str(n)) for n in range(1, 101))
        assert "A" in driver.square(100)


async def test_the_log_stays_where_it_was_scrolled_to():
    playthrough = played_out(plan_of("bot:easy,bot:easy"), moves=12)
    async with running(partial(Router.watch, game=playthrough), speed="0.5") as driver:
        await driver.press("space", "pageup", "pageup")
        before, moves = driver.text_of(TurnLog), len(playthrough.moves)
        await driver.press("right")
        await driver.until(lambda: driver.screen.feed.view.turn_number > moves + 1)
        assert driver.text_of(TurnLog) == before
        for _ in range(3):
            await driver.click("▼", TurnLog)
        assert "▼" not in driver.text_of(TurnLog)


async def test_odd_names_are_shown_as_typed_and_keep_the_columns():
    state = table("B1", "B2", "B3", "B4", "B5")
    async with at_turn(state, "[/],Zoë,李雷,Ana,Alex") as driver:
        rows = driver.text_of(Players).splitlines()
        assert [row[1:].split()[0] for row in rows] == ["[/]", "Zoë", "李雷", "Ana", "Alex"]
        assert len({cell_len(row[: row.index("start")]) for row in rows}) == 1


async def test_ten_sit_round_unos_pile_and_the_arrows_turn():
    names = "Ana,Ben,Cy,Dee,Eve,Flo,Gus,Hal,Ivy,Jo"
    hands = ["BR B1 B2", "R1", *(f"Y{n} G{n}" for n in range(1, 9))]
    async with at_turn(table(*hands, game="uno"), names) as driver:
        ring = driver.text_of(Ring)
        assert all(name in ring for name in names.split(","))
        assert ring.count("UNO!") == 1
        assert "▶" in ring.splitlines()[0]
        await driver.click("REV", Hand)
        assert "◀" in driver.text_of(Ring).splitlines()[0]
        assert "Jo's turn" in driver.text


async def test_the_game_waits_while_the_window_is_too_small():
    async with playing(plan_of("Ana,bot:easy", seed=3), size=(60, 20)) as driver:
        await driver.until("enlarge the window to 80×24")
        await driver.press("enter", "enter", "enter")
        assert driver.game.moves == []
        await driver.pilot.resize_terminal(80, 24)
        await driver.until("Ana's turn")


@pytest.mark.parametrize("game", ["snakes", "uno"])
async def test_ascii_draws_nothing_else_but_names(game):
    async with at_turn(table("W B1", "B5", game=game), "Zoë,Ben", ascii=True) as driver:
        for size in (SIZES[0], SIZES[2]):
            await driver.pilot.resize_terminal(*size)
            for key in ("space", "question_mark", "escape", "m", "escape"):
                await driver.press(key)
                assert driver.text.replace("Zoë", "").isascii()
        assert "Zoë" in driver.text


async def test_with_no_colour_everything_is_grey_and_cards_have_letters(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with at_turn(table("R8 G8 B8", "B5")) as driver:
        styles = {segment.style for strip in driver.strips for segment in strip}
        colours = {c.triplet for style in styles for c in (style.color, style.bgcolor) if c}
        assert all(len(set(colour)) == 1 for colour in colours)
        assert [letter for letter in driver.text_of(Hand) if letter.isalpha()] == [*"AnashandRGB"]
