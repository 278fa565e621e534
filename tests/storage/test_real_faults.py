"""Faults that only the operating system can stage: other processes, kill -9, a full disk."""

import subprocess
import sys
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from snakes_uno_tui.storage.folders import games_folder, settings_file
from snakes_uno_tui.storage.history import delete_games, latest_unfinished, list_games
from snakes_uno_tui.storage.recorder import Recorder, resume
from snakes_uno_tui.storage.records import RecordError, read_record
from snakes_uno_tui.storage.settings import Settings, load_settings
from snakes_uno_tui.ui.preferences import Preferences
from tests.storage.games import new_game, play, saved

resource = pytest.importorskip("resource")

# Resumes a game, then makes as many moves as each line of input asks for, and reports each.
PLAYER = """
import sys
from snakes_uno_tui.storage.recorder import resume
from tests.storage.games import play

game = resume(sys.argv[1])
print(game.recorder.open_elsewhere, flush=True)
for line in sys.stdin:
    for _ in range(int(line)):
        play(game.playthrough)
        game.recorder.save()
        print(len(game.playthrough.moves), flush=True)
"""
LONG_GAME = {"game": "uno", "rules": ["free-draw", "draw-to-match"]}


@contextmanager
def other_copy(path):
    """Another process that plays the record, killed with no warning when the block ends."""
    with subprocess.Popen(
        [sys.executable, "-c", PLAYER, path],
        cwd=Path(__file__).parents[2],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
        bufsize=1,
    ) as process:
        try:
            yield process
        finally:
            process.kill()


@contextmanager
def room_for(size):
    """No file may grow past `size`: the system takes what fits of a write, then refuses."""
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@pytest.mark.parametrize("moves_before_kill", [1, 40])
def test_kill_in_mid_play_loses_no_saved_move_and_frees_the_lock(moves_before_kill):
    path = saved(new_game(**LONG_GAME))
    with other_copy(path) as process:
        print(300, file=process.stdin)
        heard = [process.stdout.readline() for _ in range(1 + moves_before_kill)]
        process.kill()
        reported = int((heard + process.stdout.readlines())[-1])
    resumed = resume(path)
    resumed.recorder.close()
    kept = len(resumed.playthrough.moves)
    assert reported <= kept <= reported + 1
    assert resumed.playthrough.state == new_game(kept, **LONG_GAME).state
    assert (resumed.recorder.path, resumed.notices) == (path, [])


def test_two_processes_that_resume_one_game_at_once_keep_a_whole_record_each():
    path = saved(new_game(2))
    with other_copy(path) as one, other_copy(path) as two:
        second = [process.stdout.readline().strip() for process in (one, two)]
        print(3, file=one.stdin)
        print(5, file=two.stdin)
        for process in [one] * 3 + [two] * 5:
            process.stdout.readline()
        with pytest.raises(RecordError, match="open in another copy"):
            delete_games([path])
    assert sorted(second) == ["False", "True"]
    moves = {game.path: len(read_record(game.path).playthrough.moves) for game in list_games()}
    assert (sorted(moves.values()), moves[path]) == ([5, 7], 5 if second[0] == "False" else 7)
    delete_games([path])
    assert len(list_games()) == 1


def test_a_disk_that_fills_in_mid_line_is_caught_up_with_later():
    playthrough = new_game(2)
    with closing(Recorder(playthrough)) as recorder:
        recorder.save()
        with room_for(recorder.path.stat().st_size + 10):
            for _ in range(3):
                play(playthrough)
                recorder.save()
        meanwhile = read_record(recorder.path)
        assert (meanwhile.cut_short, meanwhile.playthrough.moves) == (True, playthrough.moves[:2])
        assert recorder.fault
        recorder.save()
        assert recorder.fault is None
    assert read_record(recorder.path).playthrough.moves == playthrough.moves
    assert [summary.path for summary in list_games()] == [recorder.path]


def test_a_disk_that_is_full_from_the_start_is_left_with_no_broken_file():
    recorder = Recorder(new_game(2))
    with room_for(30):
        recorder.save()
        recorder.close()
    assert recorder.fault
    assert list(games_folder().iterdir()) == []


def test_an_original_is_offered_until_its_copy_is_really_saved():
    path = saved(new_game(3))
    path.chmod(0o444)
    with room_for(30):
        resumed = resume(path)
        play(resumed.playthrough, 2)
        resumed.recorder.save()
    assert latest_unfinished().path == path
    play(resumed.playthrough, 1000)
    resumed.recorder.close()
    assert latest_unfinished() is None


def test_a_full_disk_leaves_the_old_settings():
    Preferences({}).change(theme="light")
    with room_for(30):
        fault = Preferences({}).change(speed="4")
    assert str(settings_file()) in fault
    assert load_settings() == (Settings(theme="light"), None)
    assert list(settings_file().parent.iterdir()) == [settings_file()]
