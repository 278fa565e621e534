"""The tour, Quick game, the league and choosing by time, as a player meets them."""

import errno
import re
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from unittest.mock import patch

import pytest

from snakes_uno_tui import Move
from snakes_uno_tui.bots.opponents import OPPONENTS
from snakes_uno_tui.engine.setup import Game
from snakes_uno_tui.match.host import Host
from snakes_uno_tui.match.plan import Player
from snakes_uno_tui.match.playthrough import Playthrough
from snakes_uno_tui.match.score import Goal, Score
from snakes_uno_tui.match.seating import default_players
from snakes_uno_tui.people.book import Register
from snakes_uno_tui.people.quick_game import next_level, quick_plan
from snakes_uno_tui.people.stage_keeper import StageKeeper
from snakes_uno_tui.people.tour import stage_plan
from snakes_uno_tui.storage.history import delete_games, list_games
from snakes_uno_tui.storage.records import read_record
from snakes_uno_tui.storage.settings import LastSetup
from snakes_uno_tui.ui.choices import Choices
from snakes_uno_tui.ui.routing.router import Router
from snakes_uno_tui.ui.widgets.note import Note
from tests.states import table
from tests.storage.games import finished_game, new_game, saved
from tests.ui.driver import host_of, played_out, playing, running

YOU = Player(name="You")


def won_by(seat, plan):
    games = (played_out(plan.changed(seed=seed)) for seed in range(50))
    return next(game for game in games if game.state.winner == seat)


def chosen(driver):
    return driver.screen._entries[driver.screen._row].label


async def test_the_title_chooses_the_likeliest_next_step():
    async with running(tips_seen=frozenset()) as driver:
        assert chosen(driver) == "Learn to play"
        Register().change(lambda progress: progress.with_win(Player(name="You"), "pip", star=True))
        driver.app.go.title()
        await driver.until("Stage 2 of 8")
        assert chosen(driver) == "The tour: meet Sparky"


@pytest.mark.parametrize(
    ("aid", "told"), [(None, "beaten without a hint"), ("hint", "for the star")]
)
async def test_a_resumed_stage_is_won_and_the_next_opens_whatever_is_deleted(aid, told):
    whole = won_by(0, stage_plan("sparky", YOU, 0))
    game = Playthrough(whole.plan, whole.moves[:-1])
    game.aids = {[state.turn for state in game.states].index(0): aid} if aid else {}
    Register().change(lambda progress: progress.with_win(Player(name="You"), "pip", star=False))
    saved(game)
    async with running(Router.tour) as driver:
        await driver.press("up", "enter")
        assert "Beat Sparky first" in driver.text
        await driver.press("down", "enter")
        await driver.click("Go on with it")
        await driver.until_asked()
        host_of(driver.screen).submit(0, len(game.moves), whole.moves[-1])
        await driver.until("On with the tour")
        await driver.until(str(OPPONENTS["sparky"].on_losing))
        assert ("★ A star" in driver.text, driver.notices) == (not aid, [])
        delete_games([past.path for past in list_games()])
        await driver.press("n")
        await driver.until(told)
        assert "Play Topsy" in driver.text
        await driver.press("p")
        await driver.click("Somebody new")
        await driver.press(*"[/]", "enter")
        await driver.until("[/]'s tour")
        assert "Play Pip" in driver.text


async def test_losing_a_stage_costs_nothing_and_practice_wins_none():
    assert not won_by(0, stage_plan("sparky", YOU, 0)).practice_from(1).plan.stage
    async with playing(won_by(1, stage_plan("sparky", YOU, 0))) as driver:
        await driver.until("Try again")
        await driver.press("n")
        assert (driver.game.plan.stage, driver.game.over) == ("sparky", False)
    assert Register().now.people == {}


async def test_a_match_counts_only_when_won_and_a_hint_in_any_of_its_games_costs_the_star():
    plan = stage_plan("sparky", YOU, 0).changed(score=Score.towards(Goal(kind="wins", target=2)))
    first = won_by(0, plan)
    first.aids[[state.turn for state in first.states].index(0)] = "hint"
    assert read_record(saved(first)).playthrough.plan == first.plan
    Host(first, [StageKeeper(Register(), print)])
    assert Register().now.beaten_by("You") == {}
    Host(
        won_by(0, plan.changed(score=first.score.for_next_game())),
        [StageKeeper(Register(), print)],
    )
    assert Register().now.beaten_by("You") == {"sparky": "beaten"}


async def test_an_opponent_remarks_on_a_move_in_its_style():
    game = Playthrough(stage_plan("topsy", YOU, 0), start=table("B1 B2", "BR", top="B5"))
    game.play(Move.parse("B1"))
    async with playing(game) as driver:
        await driver.until(str(OPPONENTS["topsy"].remarks[0]))


async def test_a_quick_game_that_is_won_leads_up_a_level_and_says_to_whom():
    path = saved(won_by(0, quick_plan(Game.UNO, YOU, 1, 0)))
    async with running(partial(Router.resume, path=path)) as driver:
        await driver.until("Next game")
        await driver.press("n")
        await driver.until(lambda: driver.notices)
        assert driver.notices == ["Up to level 2 of 7: you meet Pip, Sparky and Topsy."]
        assert (driver.game.plan.setup.game, driver.game.plan.quick) == (Game.UNO, 2)


async def test_history_leaves_out_a_game_with_no_move_and_leads_to_the_league():
    saved(finished_game(players=(Player(name="[/]"), Player(name="Ben", token=1))))
    saved(new_game())
    async with running(Router.history) as driver:
        assert "Robo" not in driver.text
        await driver.click("The league")
        await driver.until("Longest fall")
        await driver.click("  [/]", "Menu")
        assert driver.words_of("#rivals").startswith("Who beats whom [/] won lost Ben")
        await driver.press("escape")
        await driver.until("Replay")


def test_a_chosen_time_is_kept_to_until_a_board_or_a_length_is_chosen_by_hand():
    choices = Choices(LastSetup(players=default_players(1, 3)))
    choices.choose_span(25)
    alone = choices.now.goal
    for seat in (1, 2, 3):
        choices.choose_player(seat, None)
    assert choices.now.goal.kind == alone.kind == "races"
    assert choices.now.goal.target < alone.target
    choices.choose_game(Game.UNO)
    assert choices.minutes() == pytest.approx(25, rel=0.25)
    choices.choose_goal(None)
    choices.add_seat()
    assert (choices.span, choices.now.goal) == (None, None)


async def test_set_up_says_how_long_and_seats_an_opponent_by_name():
    async with running(Router.set_up) as driver:
        assert "About 3 minutes" in driver.text
        await driver.click("Full 25")
        assert "About 25 minutes" in driver.text
        await driver.click("medium bot")
        await driver.click("Topsy: Flips")
        await driver.click("Start")
        plan = driver.game.plan
    assert plan.score.is_cup
    assert (plan.players[3].name, plan.players[3].bot) == ("Topsy", "topsy")


def one_move_from_winning():
    whole = won_by(0, stage_plan("pip", YOU, 0))
    return saved(Playthrough(whole.plan, whole.moves[:-1])), whole.moves[-1]


async def test_a_hint_names_its_price_first_and_still_counts_after_quitting():
    path, winning = one_move_from_winning()
    async with running(partial(Router.resume, path=path)) as driver:
        await driver.until_asked()
        await driver.press("h")
        assert "costs this stage's star" in driver.words_of(Note)
        assert read_record(path).playthrough.aids == {}
        await driver.press("h")
        await driver.until(lambda: driver.screen.game.turn.shown.hint)
    assert [game.can_go_on for game in list_games()] == [True]
    async with running(partial(Router.resume, path=path)) as driver:
        await driver.until_asked()
        assert driver.screen.options.hint_price() == ()
        host_of(driver.screen).submit(0, len(driver.game.moves), winning)
    assert '"aid": "hint"' in path.read_text().splitlines()[-1]
    assert Register().now.beaten_by("You") == {"pip": "beaten"}


@pytest.mark.parametrize(
    "state", [table("G1 G2", "B5"), table("B1", "B5"), table("W", "B5", game="uno")]
)
async def test_a_hint_where_there_is_no_choice_is_free(state):
    plan = stage_plan("pip", YOU, 0).changed(setup=state.setup)
    async with playing(Playthrough(plan, start=state)) as driver:
        turn = await driver.until_asked()
        await driver.press("h")
        await driver.until(lambda: turn.shown.hint)
        assert driver.game.aids == {}


@pytest.mark.parametrize("room_is_made", [True, False])
async def test_a_win_on_a_full_disk_counts_and_is_saved_or_reported_at_the_end(room_is_made):
    path, winning = one_move_from_winning()
    full = patch.object(Path, "replace", side_effect=OSError(errno.ENOSPC, "Disk full"))
    with ExitStack() as disk:
        async with running(partial(Router.resume, path=path)) as driver:
            await driver.until_asked()
            disk.enter_context(full)
            host_of(driver.screen).submit(0, len(driver.game.moves), winning)
            await driver.until("On with the tour")
            await driver.press("n")
            await driver.until("Play Sparky")
            if room_is_made:
                disk.close()
    assert Register().now.beaten_by("You") == ({"pip": "star"} if room_is_made else {})
    assert any("the tour was not saved" in loss for loss in driver.app.losses) != room_is_made


@pytest.mark.parametrize(
    ("stage", "rule"),
    [
        ("sparky", "play-drawn"),
        ("fennec", "stacking"),
        ("acorn", "bounce"),
        ("magpie", "seven-zero"),
    ],
)
def test_a_stage_is_dealt_with_the_house_rule_that_it_announces(stage, rule):
    assert stage_plan(stage, Player(name="Ana"), 1).setup.rules == {rule}


async def test_giving_a_name_keeps_the_league_and_the_level_and_the_league_joins_two_names():
    for minute, name in enumerate(("You", "Dee")):
        games = (quick_plan(Game.SNAKES, Player(name=name), 3, seed) for seed in range(99))
        saved(next(game for game in map(played_out, games) if game.state.winner == 0), minute)
    async with running() as driver:
        await driver.press("p", "down", "enter", *"Ana", "enter")
        assert next_level(Game.SNAKES, "Ana", driver.app.people.games()) == (4, 1)
        driver.app.go.league(list(driver.app.people.games()))
        await driver.until("Who beats whom")
        await driver.press("j", "enter", "down", "enter")
        await driver.until(lambda: re.search(r"1  Dee +2 +2 ", driver.text))
        assert driver.app.settings.lone_player.name == "Dee"
