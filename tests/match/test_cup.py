"""The cup: its points, its offers, and a choice that outlasts a restart."""

import asyncio
from functools import partial

import pytest

from snakes_uno_tui import IllegalMoveError, Setup
from snakes_uno_tui.boards.cup import offers_after
from snakes_uno_tui.match.choosing import Choosing
from snakes_uno_tui.match.host import Host
from snakes_uno_tui.match.playthrough import Playthrough
from snakes_uno_tui.match.score import Goal, Score
from snakes_uno_tui.people.league import counted_games, members_of
from snakes_uno_tui.presenting.cup import need_of
from snakes_uno_tui.storage.autosave import Autosave
from snakes_uno_tui.storage.folders import games_folder
from snakes_uno_tui.storage.history import by_match, list_games
from snakes_uno_tui.storage.recorder import resume
from snakes_uno_tui.storage.records import read_record
from snakes_uno_tui.text.board_names import CUP_BOARDS
from snakes_uno_tui.text.language import Reader
from tests.net.hosting import BareGuest, finish, hosted, until
from tests.ui.driver import plan_of


def cup(races, *results, rules=()):
    score = Score.towards(Goal(kind="races", target=races))
    for number, squares in enumerate(results):
        score = score.for_next_game() if number else score
        setup = Setup(seats=len(squares), rules=rules)
        score = score.after_race(setup, 1, squares, squares.index(100))
    return score


@pytest.mark.parametrize(
    ("races", "results", "totals", "winner"),
    [
        (3, [(100, 78, 9)], (15, 7, 0), None),
        (3, [(100, 0), (100, 0)], (30, 0), 0),
        (3, [(100, 70), (100, 80)], (30, 15), None),
        (2, [(100, 79), (70, 100)], (22, 22), 1),
        (2, [(100, 0, 0), (0, 100, 99)], (15, 15, 9), 1),
    ],
)
def test_points_an_early_end_and_ties(races, results, totals, winner):
    assert (cup(races, *results).totals, cup(races, *results).winner) == (totals, winner)


def test_the_winner_strikes_and_the_first_of_the_last_clockwise_picks():
    score = cup(3, (30, 55, 100, 35))
    choosing = Choosing.after(score, offers_after(score), None)
    assert (choosing.seat, choosing.with_choice(2, 0).seat) == (2, 3)
    for seat, place in ((2, 1), (3, 0), (3, 3)):
        with pytest.raises(IllegalMoveError):
            choosing.with_choice(2, 0).with_choice(seat, place)


def test_offers_follow_the_seed_shun_raced_boards_and_contradict_no_rule():
    score = cup(9, (100, 5), rules=["bounce"])
    assert offers_after(score) == offers_after(cup(9, (100, 50), rules=["bounce"]))
    raced = []
    for _ in CUP_BOARDS:
        offers = offers_after(score)
        assert len({offer.board.name for offer in offers}) == 3
        assert not {offer.twist for offer in offers} & {"bounce", "any-finish"}
        raced.append((board := offers[0].board).name)
        score = score.after_race(Setup(board=board), 1, (0, board.size), 1)
    assert sorted(raced) == sorted(CUP_BOARDS)


def test_before_the_last_race_each_is_told_what_they_need():
    score = cup(3, (100, 90, 60, 0), (100, 90, 60, 0))
    needs = [Reader(("Ana",)).text(need_of(score, seat)) for seat in range(4)]
    assert needs == ["4 points are enough", "must gain 12 on Ana", *["cannot catch up"] * 2]


async def test_a_cup_is_resumed_in_mid_choice_and_is_one_entry_that_counts_in_the_league():
    plan = plan_of("Ana,Ben", rules=["any-finish"], score=cup(2))
    host = Host(Playthrough(plan), [Autosave()], offers=offers_after)
    finish(host)
    [record] = games_folder().glob("*.jsonl")
    before = record.read_bytes()
    host.next_game()
    host.choose(host.due_seat, 2, 1)
    choosing = host.status.choosing
    host.close()

    resumed = resume(record)
    host = Host(resumed.playthrough, [Autosave(resumed.recorder)], offers=offers_after)
    host.choice_seconds = 0
    host.next_game()
    assert (host.status.choosing, record.read_bytes()) == (choosing, before)
    host.choose(choosing.picker, 2, 2)
    await until(lambda: not host.game.over)
    assert host.game.plan.setup.board == choosing.offers[2].board
    finish(host)
    score = host.game.score
    [entry] = by_match(list_games())
    assert entry[-1].score == read_record(entry[-1].path).playthrough.score == score
    league = members_of(counted_games(entry))
    assert [one.name for one in league if one.cups] == [plan.players[score.winner].name]
    host.next_game()
    assert host.game.plan.setup == plan.setup
    host.close()


async def test_a_guest_chooses_and_the_timer_chooses_for_one_who_is_away(monkeypatch):
    monkeypatch.setattr("snakes_uno_tui.net.turn_timer._tick", partial(asyncio.sleep, 0))
    async with hosted("snakes", rules=["any-finish"]) as table:
        guests = [await BareGuest.join(table, name, n) for n, name in enumerate(("Ana", "Ben"))]
        table.to_lobby(plan_of(rules=["any-finish"], score=cup(2)))
        finish(host := table.start())
        table.deal_again()
        striker = host.due_seat
        for guest, place in ((guests[1 - striker], 1), (guests[striker], 0)):
            await guest.send(kind="choose", race=2, place=place)
            await guest.sync()
        assert host.status.choosing.struck == 0
        table.set_turn_seconds(5)
        await until(lambda: host.game.plan.score.game_number == 2)
        assert host.game.plan.setup.board.name in CUP_BOARDS
        table.to_lobby()
        assert table.plan.setup.board.name == "classic"
