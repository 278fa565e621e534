import pytest
from textual import events

from snakes_uno_tui import Colour, Setup
from snakes_uno_tui.boards.catalogue import load_board
from snakes_uno_tui.ui.game.news import NoteShown
from snakes_uno_tui.ui.screens.menu import MenuDialog
from snakes_uno_tui.ui.widgets.controls import Controls
from snakes_uno_tui.ui.widgets.discard import Discard
from snakes_uno_tui.ui.widgets.hand import Hand
from snakes_uno_tui.ui.widgets.lines import Message
from snakes_uno_tui.ui.widgets.note import Note
from snakes_uno_tui.ui.widgets.players import Players
from snakes_uno_tui.ui.widgets.ring import Ring
from snakes_uno_tui.ui.widgets.turn_log import TurnLog
from tests.states import table
from tests.ui.driver import at_turn, plan_of, playing, rigged


def made(driver):
    return [str(move) for move in driver.game.moves]


async def test_two_cards_and_a_target_by_keys():
    async with at_turn(table("R3 Y8 G5", "B5", squares=[23, 52])) as driver:
        await driver.press("8", "space", "3", "space")
        assert "1st" in driver.text_of(Hand)
        assert "2nd" in driver.text_of(Hand)
        await driver.press("enter")
        assert driver.words_of(Message) == "Red 3: who goes back?"
        assert driver.words_of(Controls) == "1 2 Ben Me on 52 on 23 Back"
        assert "A" in driver.square(23)
        await driver.press("enter")
        assert (made(driver), driver.words_of(Message)) == ([], "× Choose a player first.")
        await driver.press("left", "enter")
        assert made(driver) == ["Y8 R3@0"]
        assert "Ana Yellow 8 + Red 3. To 28. Up to 84." in driver.words_of(TurnLog)


async def test_a_wild_offers_to_take_nothing_and_then_asks_for_a_colour():
    async with at_turn(table("W G1", "B5")) as driver:
        await driver.click("WILD", Hand)
        await driver.click("Play", Controls)
        await driver.click("Nobody")
        await driver.click("Back", Controls)
        await driver.click("Ben", Players)
        await driver.click("Yellow", Controls)
        assert made(driver) == ["W@1=Y"]
        assert "Match Yellow" in driver.text_of(Discard)


async def test_a_refused_card_says_why():
    async with at_turn(table("R3 B1 G5", "B5")) as driver:
        await driver.press("3", "space")
        assert "Red 3 does not match Blue or 8" in driver.words_of(Message)
        await driver.press("9")
        assert "You hold no 9" in driver.text_of(Message)


async def test_the_line_says_what_the_card_under_the_cursor_does():
    async with at_turn(table("B0 BD", "B5")) as driver:
        assert "Blue 0: forward 10" in driver.words_of(Message)
        await driver.press("right")
        assert "Draw 2: you draw two" in driver.words_of(Message)


@pytest.mark.parametrize(("game", "move"), [("snakes", "pass"), ("uno", "draw")])
async def test_with_no_match_the_one_button_goes_on(game, move):
    async with at_turn(table("R3", "B5", game=game)) as driver:
        assert "No card matches Blue or 8" in driver.words_of(Message)
        await driver.click(move.title(), Controls)
        assert made(driver) == [move]


@pytest.mark.parametrize("game", ["snakes", "uno"])
async def test_cancelling_the_colour_leaves_the_turn_playable(game):
    async with at_turn(table("B1 W4", "B5", game=game)) as driver:
        await driver.press("right", "space", "enter")
        assert "Which colour?" in driver.text
        await driver.press(*["escape"] * (2 if game == "snakes" else 1))
        assert "Which colour?" not in driver.text
        await driver.press("left", "space", "enter")
        assert made(driver) == ["B1"]


async def test_the_named_colour_outlasts_a_draw():
    async with at_turn(table("W R1", "B5", game="uno", draw="R2")) as driver:
        await driver.press("enter", "g")
        await driver.until("No card matches Green")
        await driver.press("enter")
        assert made(driver) == ["W=G", "draw"]
        assert driver.game.state.colour is Colour.GREEN
        assert "Match Green" in driver.text_of(Ring)


async def test_quick_presses_play_once(slow_gate):
    async with at_turn(table("BS B1 B2", "B5", game="uno"), "Ana,bot:easy") as driver:
        await driver.press("left", "enter", "enter", "enter")
        await driver.click_card(0)
        assert made(driver) == ["BS"]


async def test_a_double_click_on_the_winning_play_is_no_rematch(slow_gate):
    async with at_turn(table("B1", "B5", game="uno")) as driver:
        await driver.click("Play", Controls)
        await driver.click("Rematch", Controls)
        assert "Ana wins" in driver.text


async def test_a_key_that_skips_motion_does_nothing_else():
    async with playing(plan_of(game="uno"), speed="0.5") as driver:
        assert "Who starts?" in driver.text
        await driver.press("f")
        turn = await driver.until_asked()
        assert not turn.picker.picked
        assert driver.game.state.count(0) >= 7


async def test_a_double_click_that_closes_a_dialog_plays_nothing(slow_gate):
    async with at_turn(table("B1 B2", "B5", game="uno")) as driver:
        await driver.press("m")
        assert isinstance(driver.screen, MenuDialog)
        card = driver.app.screen_stack[1].query_one(Hand).region
        await driver.click_at(card.x + 3, card.y + 2)
        assert not isinstance(driver.screen, MenuDialog)
        await driver.click_card(0)
        assert made(driver) == []


async def test_house_rules_bring_their_own_buttons():
    state = table("R1", "B5 B6", game="uno", draw="B2", rules=["play-drawn"])
    async with at_turn(state) as driver:
        assert "play-drawn" in driver.text
        await driver.press("enter")
        await driver.until("Play it, or keep it?")
        await driver.click("Keep it", Controls)
        assert made(driver) == ["draw", "pass"]


@pytest.mark.parametrize(("presses", "move"), [(["u"], "B1!"), (["u", "u"], "B1!"), ([], "B1")])
async def test_the_call_is_made_only_by_the_player(presses, move):
    async with at_turn(table("B1 R2", "B5 B6", game="uno", rules=["call-uno"])) as driver:
        await driver.press(*presses, "enter")
        assert made(driver) == [move]
        assert ("Catch" in driver.text_of(Controls)) == (move == "B1")
        if move == "B1":
            await driver.click("Catch", Controls)
            assert driver.game.state.count(0) == 3
            assert (await driver.until_asked()).picker.view.turn == 1


async def test_a_call_outlasts_a_catch():
    state = table("B1 R2", "B5", game="uno", rules=["call-uno"], exposed=1)
    async with at_turn(state) as driver:
        await driver.press("u", "k")
        await driver.until(lambda: driver.game.moves and driver.screen.game.turn)
        await driver.press("enter")
        assert made(driver) == ["catch", "B1!"]


async def test_a_call_just_after_the_card_is_told_that_it_was_too_late():
    async with at_turn(table("B1 R2", "B5 B6 B7", game="uno", rules=["call-uno"])) as driver:
        await driver.press("enter", "u")
        assert "Too late to call" in driver.words_of(Note)


async def test_the_challenger_alone_sees_the_hand_under_the_curtain():
    state = table("W4 B3 G9", "R5 R6", game="uno", rules=["challenge"], draw="Y1 Y1 Y2 Y2 Y3")
    async with playing(rigged(state)) as driver:
        await driver.until("Over to Ana")
        await driver.press("s", "right", "enter", "y")
        await driver.until("Over to Ben")
        await driver.press("s")
        await driver.click("Challenge", Controls)
        await driver.until_asked()
        assert "G9" in driver.text
        await driver.press("enter")
        await driver.until("Enter hides your hand")
        await driver.press("enter")
        await driver.until("Over to Ana")
        assert made(driver) == ["W4=Y", "challenge", "draw"]
        assert "G9" not in driver.text


@pytest.mark.parametrize(("hands", "move"), [(["B5"], "B7@1"), (["B5 B6", "G1"], "B7@2")])
async def test_a_seven_asks_whom_to_swap_with_if_there_is_a_choice(hands, move):
    state = table("B7 R1", *hands, game="uno", rules=["seven-zero"])
    async with at_turn(state, "Ana,Ben,Cy"[: 4 + 3 * len(hands)]) as driver:
        await driver.press("enter")
        if len(hands) > 1:
            assert "Swap hands with whom?" in driver.text_of(Controls)
            await driver.click("Cy", Controls)
        assert made(driver) == [move]


async def test_two_picked_cards_are_both_named_and_not_added_up():
    async with at_turn(table("B2 Y4", "B5", squares=[2, 3])) as driver:
        await driver.press("2", "space", "4", "space")
        assert driver.words_of(Message) == "B2: forward 2. Y4: forward 4."


async def test_a_hand_of_forty_is_reachable_by_key_and_by_mouse():
    spare = table("", "B5").draw
    async with at_turn(table(" ".join(spare[-40:]), "R0", top="R1")) as driver:
        await driver.press("4", "left")
        assert "▶" in driver.text_of(Hand)
        first = driver.text_of(Hand)
        driver.screen.query_one(Hand).post_message(
            events.MouseScrollDown(None, *[0] * 5, *[False] * 3)
        )
        await driver.until(lambda: driver.text_of(Hand) != first)
        await driver.click_card(39)
        assert driver.screen.game.turn.picker.picked == (39,)


async def test_the_preview_is_off_until_asked_for():
    async with at_turn(table("B7 G1", "B5", squares=[28 + 1, 0])) as driver:
        await driver.press("7", "space")
        assert "(Ana)" not in driver.text
        await driver.press("p")
        assert "(Ana)" in driver.square(44)
        assert "To 36. Up to 44." in driver.words_of(Message)


async def test_the_preview_of_a_flip_names_everyone_that_it_moves():
    async with at_turn(table("BR", "B5", squares=[38, 24]), preview=True) as driver:
        await driver.press("space")
        assert "Preview: Flip! Ana 38→1, Ben 24→87." in driver.words_of(Message)


async def test_a_hint_picks_the_winning_play_and_gives_its_reason():
    async with at_turn(table("B1 R2 B5", "B6", squares=[97, 3])) as driver:
        await driver.press("h")
        await driver.until("2nd")
        assert "100" in driver.words_of(Note)
        await driver.press("enter", "enter")
        assert driver.game.state.winner == 0
        assert driver.game.aids == {0: "hint"}


@pytest.mark.parametrize("board", ["classic", "little"])
async def test_a_long_note_is_shown_to_its_end(board):
    setup = Setup(game="snakes", seats=4, board=load_board(board, 1))
    plan = plan_of("Ana,bot:easy,bot:easy,bot:easy").model_copy(update={"setup": setup})
    async with playing(plan) as driver:
        await driver.until_asked()
        driver.screen.feed.publish(NoteShown("Hint", "words " * 45 + "finally"))
        await driver.until("finally")
        assert driver.text.count("words") == 45


async def test_a_hint_speaks_of_the_cards_already_picked():
    async with at_turn(table("B1 B3 G9", "B6", squares=[25, 3])) as driver:
        await driver.press("1", "space", "h")
        await driver.until(lambda: "84" in driver.words_of(Note))
        assert "26" in driver.words_of(Note)
        assert driver.screen.game.turn.picker.cards == ("B1",)


@pytest.mark.parametrize("players", ["A,B", "A,B,C,D,E,F"])
async def test_a_hint_leaves_a_question_open_and_chooses_its_answer(players):
    seats = len(players.split(","))
    state = table("R3", *[""] * (seats - 1), top="R6", squares=[0, 52, 3, 3, 3, 3][:seats])
    async with at_turn(state, players) as driver:
        await driver.press("space", "enter", "h")
        await driver.until(lambda: "41 squares" in driver.words_of(Note))
        assert "Me" in driver.words_of(Controls)
        await driver.press("enter")
        assert made(driver) == ["R3@1"]


async def test_after_a_hint_in_uno_enter_plays_the_card_under_the_cursor():
    async with at_turn(table("B1 B2 R5", "B6", game="uno")) as driver:
        await driver.press("h")
        await driver.until(lambda: driver.screen.game.turn.picker.picked)
        other = "2" if driver.screen.game.turn.picker.cards == ("B1",) else "1"
        await driver.press(other, "enter")
        assert made(driver) == [f"B{other}"]


async def test_a_turn_that_comes_to_one_who_pressed_enter_early_ignores_the_next_press(slow_gate):
    async with playing(plan_of(game="uno"), speed="0.5") as driver:
        driver.screen.game.enter()
        driver.screen.game.hurry()
        turn = await driver.until_asked()
        await driver.press("enter")
        assert driver.screen.game.turn is turn


async def test_a_tip_is_given_once():
    state = table("B1 B2", "B5")
    async with at_turn(state, tips_seen=frozenset()) as driver:
        assert "Race to 100" in driver.words_of(Note)
        seen = driver.app.settings.tips_seen
    async with at_turn(state, tips_seen=seen) as driver:
        assert "Race to 100" not in driver.text
