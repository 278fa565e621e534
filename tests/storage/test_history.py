import os
from contextlib import closing
from datetime import datetime

import pytest

from snakes_uno_tui.match.plan import Player
from snakes_uno_tui.storage import history
from snakes_uno_tui.storage.folders import games_folder, passed_over_file
from snakes_uno_tui.storage.history import (
    Summary,
    delete_games,
    latest_game,
    latest_unfinished,
    list_games,
)
from snakes_uno_tui.storage.recorder import Recorder, resume
from snakes_uno_tui.storage.records import RecordError, read_record
from tests.storage.games import cut, edit, finished_game, new_game, play, posix_only, saved

BOTS = (Player(name="One", bot="easy"), Player(name="Two", bot="easy"))


def test_with_no_games_there_is_nothing_and_no_folder_is_made(home):
    assert (list_games(), latest_game(), latest_unfinished()) == ([], None, None)
    assert not home.exists()


def test_games_are_summed_up_newest_first():
    won = finished_game(practice=True)
    paths = [saved(won, minute=1), saved(new_game(3, game="uno"), minute=2)]
    newest, oldest = list_games()
    assert oldest == Summary(
        paths[0],
        datetime.fromtimestamp(paths[0].stat().st_mtime),
        game="snakes",
        names=("Ann", "Robo"),
        identities=("1:ann", ""),
        origin=(read_record(paths[0]).started, won.plan.seed),
        people=("Ann",),
        bots=(("Robo", "easy"),),
        winner=("Ann", "Robo")[won.state.winner],
        turns=won.state.turn_number,
        finished=True,
        practice=True,
    )
    assert (newest.path, newest.turns, newest.winner, newest.finished) == (paths[1], 3, None, False)
    assert latest_game() == newest


def test_a_game_whose_winning_move_was_cut_is_unfinished():
    playthrough = finished_game()
    cut(saved(playthrough), 3)
    assert (latest_unfinished().turns, latest_game().winner) == (len(playthrough.moves) - 1, None)


@posix_only
def test_bad_files_are_listed_with_their_causes_and_stop_nothing():
    good, folder = saved(new_game(1), minute=0), games_folder()
    edit(saved(new_game(1)), '"turn": 1', '"winner": 5, "turn": 1')
    edit(saved(new_game(1)), '"version": 4', '"version": 5')
    (folder / "empty.jsonl").touch()
    (folder / "folder.jsonl").mkdir()
    (folder / "link.jsonl").symlink_to("nowhere")
    (folder / "notes.txt").touch()
    os.mkfifo(folder / "pipe.jsonl")
    faults = [summary.fault for summary in list_games()]
    assert len(faults) == 7
    for cause in ("no seat 5", "newer version", "empty", "a folder", "No such file", "a pipe"):
        assert cause in " ".join(faults[:-1])
    assert latest_game().path == latest_unfinished().path == good


def test_continue_passes_over_finished_games_and_games_of_bots():
    saved(new_game(1), minute=0)
    wanted = saved(new_game(2), minute=1)
    saved(finished_game(), minute=2)
    saved(new_game(2, players=BOTS), minute=3)
    assert latest_unfinished().path == latest_unfinished().path == wanted


def test_a_game_in_which_no_person_has_moved_is_offered_only_for_want_of_another():
    robo_first = next(game for seed in range(9) if (game := new_game(seed=seed)).state.turn == 1)
    dealt = [saved(new_game(), minute=1), saved(play(robo_first), minute=2)]
    assert latest_unfinished().path == dealt[-1]
    real = saved(new_game(4), minute=0)
    assert latest_unfinished().path == real
    resumed = resume(dealt[0])
    play(resumed.playthrough, 4)
    resumed.recorder.close()
    assert latest_unfinished().path == dealt[0]


def test_continue_opens_a_finished_record_once_and_again_only_if_it_changes(monkeypatch):
    path, opened, read = saved(finished_game()), [], history.read_tail
    monkeypatch.setattr(history, "read_tail", lambda *args: opened.append(args) or read(*args))
    assert (latest_unfinished(), latest_unfinished(), len(opened)) == (None, None, 1)
    cut(path)
    assert latest_unfinished().path == path


def test_continue_does_without_its_list_of_games_to_pass_over():
    wanted = saved(new_game(1), minute=0)
    saved(finished_game(), minute=1)
    passed_over_file().mkdir()
    assert latest_unfinished().path == wanted


def test_a_cut_record_is_not_offered_again_once_continued_in_a_copy():
    path = saved(new_game(3))
    cut(path)
    resumed = resume(latest_unfinished().path)
    assert latest_unfinished().path == resumed.recorder.path
    play(resumed.playthrough, 1000)
    resumed.recorder.close()
    assert latest_unfinished() is None
    assert path in [summary.path for summary in list_games()]


def test_a_record_that_will_not_play_back_is_offered_only_once():
    older, broken = saved(new_game(1), minute=0), saved(new_game(3))
    edit(broken, '"move": "', '"move": "W4 W4 ')
    with pytest.raises(RecordError, match="illegal"):
        resume(latest_unfinished().path)
    assert latest_unfinished().path == older


def test_a_game_can_be_deleted_unless_it_is_being_played():
    playthrough = new_game(1)
    with closing(Recorder(playthrough)) as recorder:
        recorder.save()
        with pytest.raises(RecordError, match="open in another copy"):
            delete_games([recorder.path])
        play(playthrough, 1000)
        recorder.save()
        delete_games([recorder.path])
    assert list_games() == []


def test_deleting_says_why_it_failed_and_does_not_mind_a_file_already_gone(tmp_path):
    delete_games([tmp_path / "gone.jsonl"])
    with pytest.raises(RecordError, match=tmp_path.name):
        delete_games([tmp_path])
