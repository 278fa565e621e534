import codecs
import errno
import os
import shutil
import threading
from contextlib import closing

import pytest

from snakes_uno_tui.match.seating import default_players
from snakes_uno_tui.storage import flusher
from snakes_uno_tui.storage import recorder as recorder_module
from snakes_uno_tui.storage.folders import games_folder
from snakes_uno_tui.storage.recorder import Recorder, resume
from snakes_uno_tui.storage.records import RecordError, read_record
from snakes_uno_tui.ui.shell import Shell
from tests.storage.games import cut, edit, finished_game, new_game, play, posix_only, saved


def moves_in(path):
    record = read_record(path)
    assert not record.cut_short
    return record.playthrough.moves


def play_on(resumed, moves=2):
    play(resumed.playthrough, moves)
    resumed.recorder.save()
    resumed.recorder.close()
    assert resumed.recorder.fault is None


def test_every_save_leaves_the_whole_game_on_disk():
    playthrough = new_game()
    with closing(Recorder(playthrough)) as recorder:
        for moves in (0, 1, 0, 3):
            play(playthrough, moves)
            recorder.save()
            assert moves_in(recorder.path) == playthrough.moves
    assert list(games_folder().iterdir()) == [recorder.path]


def flushed():
    flusher._THREAD.submit(int).result()


def test_each_move_is_flushed_and_the_game_does_not_wait_for_it(monkeypatch):
    flushed()
    sizes, disk_is_ready = [], threading.Event()

    def slow_fsync(descriptor):
        assert disk_is_ready.wait(30)
        sizes.append(os.fstat(descriptor).st_size)

    monkeypatch.setattr(os, "fsync", slow_fsync)
    with closing(Recorder(new_game())) as recorder:
        recorder.save()
        assert sizes == []
        disk_is_ready.set()
        for _ in range(2):
            play(recorder.playthrough)
            recorder.save()
            flushed()
            assert recorder.path.stat().st_size in sizes


def test_a_failed_flush_is_a_fault_until_one_succeeds(monkeypatch):
    def failing_fsync(_descriptor):
        raise OSError(errno.EIO, "Input/output error")

    with closing(Recorder(new_game())) as recorder:
        faults = []
        for fsync in (failing_fsync, os.fsync, os.fsync):
            monkeypatch.setattr(os, "fsync", fsync)
            play(recorder.playthrough)
            recorder.save()
            faults.append(recorder.fault)
            flushed()
    assert faults == [None, "Input/output error", None]


def test_no_record_is_written_past_the_size_that_can_be_opened(monkeypatch):
    path = saved(new_game(2))
    limit = path.stat().st_size + 200
    monkeypatch.setattr(recorder_module, "LARGEST_RECORD", limit)
    path.write_bytes(path.read_bytes().ljust(limit, b"\n"))
    resumed = resume(path)
    play_on(resumed)
    assert len(moves_in(resumed.recorder.path)) == 4
    play(resumed.playthrough, 10)
    resumed.recorder.close()
    assert "too long" in resumed.recorder.fault
    assert max(file.stat().st_size for file in games_folder().iterdir()) <= limit


def test_nothing_is_written_before_the_first_save(home):
    Recorder(new_game(3)).close()
    assert not home.exists()


def test_closing_saves_the_last_move_and_a_later_save_uses_the_same_file():
    playthrough = new_game()
    recorder = Recorder(playthrough)
    recorder.save()
    for _ in range(2):
        play(playthrough)
        recorder.close()
        assert [moves_in(path) for path in games_folder().iterdir()] == [playthrough.moves]


def test_the_same_game_started_many_times_gets_a_file_each():
    assert len({saved(new_game()) for _ in range(10)}) == 10


def test_an_unwritable_folder_is_a_fault_until_it_is_mended(home):
    home.write_text("in the way")
    playthrough = new_game(2)
    with closing(Recorder(playthrough)) as recorder:
        recorder.save()
        assert recorder.fault
        home.unlink()
        play(playthrough)
        recorder.save()
        assert (recorder.fault, moves_in(recorder.path)) == (None, playthrough.moves)


@pytest.mark.parametrize(
    "meddle",
    [
        pytest.param(lambda path: shutil.rmtree(path.parent), marks=posix_only),
        lambda path: path.write_bytes(b"mine now"),
        pytest.param(
            lambda path: shutil.move(shutil.copy(path, path.with_suffix(".new")), path),
            marks=posix_only,
        ),
    ],
    ids=["removed", "overwritten", "replaced"],
)
def test_a_file_changed_in_mid_game_is_left_and_the_game_is_saved_afresh(meddle):
    playthrough = new_game(2)
    with closing(Recorder(playthrough)) as recorder:
        recorder.save()
        first = recorder.path
        meddle(first)
        left = first.exists() and first.read_bytes()
        play(playthrough)
        recorder.save()
    assert moves_in(recorder.path) == playthrough.moves
    assert (first.exists() and first.read_bytes()) == left


@pytest.mark.parametrize(
    "resave",
    [
        lambda data: data,
        lambda data: data.rstrip(),
        lambda data: codecs.BOM_UTF8 + data.replace(b"\n", b"\r\n") + b"\r\n ",
    ],
    ids=["clean", "no last newline", "windows"],
)
def test_a_resumed_game_goes_on_in_its_own_file_as_if_never_stopped(resave):
    path = saved(new_game(3))
    path.write_bytes(resave(path.read_bytes()))
    resumed = resume(path)
    play_on(resumed)
    assert (resumed.recorder.path, resumed.notices) == (path, [])
    assert moves_in(path) == new_game(5).moves


@pytest.mark.parametrize(
    ("spoil", "reason", "kept"),
    [
        (cut, "cut short", 2),
        (lambda path: path.chmod(0o444), "read-only", 3),
        (lambda path: path.write_text(path.read_text(), encoding="utf-16"), "UTF-8", 3),
    ],
)
def test_a_file_that_must_not_be_added_to_goes_on_in_a_copy(spoil, reason, kept):
    path = saved(new_game(3))
    spoil(path)
    before = path.read_bytes()
    resumed = resume(path)
    play_on(resumed)
    assert reason in " ".join(resumed.notices)
    assert "in a copy" in resumed.notices[-1]
    assert path.read_bytes() == before
    assert moves_in(resumed.recorder.path) == new_game(kept + 2).moves


@pytest.mark.parametrize("spoil", [cut, lambda path: path.chmod(0o444), resume])
def test_looking_at_a_game_leaves_nothing_behind_though_a_bot_moves(home, spoil):
    path = saved(new_game(4, players=default_players(people=1, bots=3)))
    elsewhere = spoil(path)
    before = {file: file.stat().st_mtime_ns for file in home.rglob("*")}
    resumed = resume(path)
    assert resumed.playthrough.state.turn != 0
    while resumed.playthrough.state.turn != 0:
        play_on(resumed, 1)
    assert {file: file.stat().st_mtime_ns for file in home.rglob("*")} == before
    assert (resumed.recorder.path, resumed.recorder.open_elsewhere) == (path, bool(elsewhere))
    play_on(resumed, 1)
    assert moves_in(resumed.recorder.path) == resumed.playthrough.moves
    assert resumed.recorder.path != path


@posix_only
def test_records_and_their_folder_are_for_their_owner_alone(tmp_path):
    def modes(*paths):
        return [path.stat().st_mode & 0o777 for path in paths]

    path = saved(new_game(3))
    assert modes(games_folder(), path) == [0o700, 0o600]
    mailed = shutil.copy(path, tmp_path / "mailed.jsonl")
    for old, mode in ((games_folder(), 0o755), (path, 0o444), (mailed, 0o644)):
        old.chmod(mode)
    Shell(None, None)
    resume(mailed).recorder.close()
    assert modes(games_folder(), path, mailed) == [0o700, 0o400, 0o600]


def test_the_second_to_resume_a_game_goes_on_in_a_copy():
    path = saved(new_game(3))
    first, second = resume(path), resume(path)
    play_on(second, 4)
    play_on(first, 1)
    assert "another copy of the game" in second.notices[0]
    assert (len(moves_in(path)), len(moves_in(second.recorder.path))) == (4, 7)


@pytest.mark.parametrize("mode", [0o644, 0o444])
def test_a_finished_game_is_resumed_with_nothing_written(mode):
    path = saved(finished_game())
    path.chmod(mode)
    before = path.read_bytes()
    resumed = resume(path)
    play_on(resumed)
    assert (resumed.playthrough.over, resumed.notices) == (True, [])
    assert [file.read_bytes() for file in games_folder().iterdir()] == [before]


def test_a_bad_file_is_refused_and_not_left_locked():
    path = saved(new_game(3))
    edit(path, '"version": 4', '"version": 9')
    with pytest.raises(RecordError, match="newer version"):
        resume(path)
    edit(path, '"version": 9', '"version": 4')
    with closing(resume(path).recorder) as recorder:
        assert recorder.path == path


def test_a_game_resumes_even_when_its_copy_cannot_be_saved(home, tmp_path):
    path = saved(new_game(3)).rename(tmp_path / "mailed.jsonl")
    cut(path)
    shutil.rmtree(home)
    home.write_text("in the way")
    resumed = resume(path)
    assert len(resumed.playthrough.moves) == 2
    play(resumed.playthrough, 2)
    resumed.recorder.save()
    assert resumed.recorder.fault
