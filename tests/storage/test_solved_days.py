import json
from datetime import date, timedelta
from functools import partial
from pathlib import Path

import pytest

from snakes_uno_tui.storage.folders import puzzles_file
from snakes_uno_tui.storage.solved_days import SolvedDays, kept_days

TODAY = date(2027, 3, 1)


def add_solved_day(day):
    days = kept_days()
    notice = days.change(lambda days: days.with_solved(day))
    return days.now, notice


def write(data):
    puzzles_file().parent.mkdir(parents=True, exist_ok=True)
    puzzles_file().write_bytes(data)


@pytest.mark.parametrize(
    ("days_ago", "streak", "best"),
    [
        ([], 0, 0),
        ([0], 1, 1),
        ([1, 2], 2, 2),
        ([2, 3, 4], 0, 3),
        ([0, 1, 3, 4, 5], 2, 3),
        ([-5], 0, 1),
    ],
)
def test_a_streak_runs_up_to_today_or_yesterday(days_ago, streak, best):
    days = SolvedDays(solved=[TODAY - timedelta(ago) for ago in days_ago])
    assert (days.streak(TODAY), days.best) == (streak, best)


def test_a_day_is_saved_once_beside_the_earlier_ones():
    assert kept_days().load() == (SolvedDays(solved=()), None)
    for day in (TODAY, TODAY - timedelta(1), TODAY):
        days, notice = add_solved_day(day)
    assert (days.streak(TODAY), notice) == (2, None)
    assert json.loads(puzzles_file().read_text()) == {
        "version": 2,
        "solved": ["2027-02-28", "2027-03-01"],
        "shown": [],
    }


def test_a_day_whose_answer_was_shown_first_never_counts():
    add_solved_day(TODAY - timedelta(1))
    for day in (TODAY, TODAY - timedelta(1)):
        kept_days().change(partial(SolvedDays.with_shown, day=day))
    assert add_solved_day(TODAY)[0] == SolvedDays(solved=[TODAY - timedelta(1)], shown=[TODAY])


def test_a_released_file_opens_whole_and_keeps_its_streak():
    write((Path(__file__).parents[1] / "fixtures" / "puzzles-v1.json").read_bytes())
    days, notice = add_solved_day(TODAY)
    assert (days.streak(TODAY), len(days.solved), notice) == (3, 4, None)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_by_an_editor_is_read(encoding):
    write('{"version": 1,\r\n"solved": [" 2027-03-01", "0001-01-01"]}'.encode(encoding))
    assert kept_days().now.streak(TODAY) == 1


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b'{"version": 3, "solved": []}', "newer version"),
        (b'{"version": 1, "solved": ["1/3/2027"]}', "'1/3/2027' is not a day"),
        (b'{"version": 1, "solved": [86400]}', "'86400' is not a day"),
        (b'{"version": 1, "solved": ["2027-03', "line 1"),
        (b"[]", "not a JSON object"),
    ],
)
def test_a_damaged_file_is_explained_and_kept(data, cause):
    write(data)
    days, notice = kept_days().load()
    assert (days.solved, cause in notice, "puzzles.json" in notice) == (set(), True, True)
    assert add_solved_day(TODAY) == (SolvedDays(solved=[TODAY]), None)
    assert puzzles_file().with_name("puzzles.kept-1.json").read_bytes() == data


def test_a_failure_to_save_is_told(home):
    home.write_text("a file where the folder should be")
    days, notice = add_solved_day(TODAY)
    assert (days.streak(TODAY), notice.startswith("The streak was not saved")) == (1, True)
