import shutil
from pathlib import Path

import pytest

from snakes_uno_tui.bots.roster import DEFAULT_BOT
from snakes_uno_tui.match.plan import Player
from snakes_uno_tui.match.score import Goal
from snakes_uno_tui.storage import files
from snakes_uno_tui.storage.folders import HOME_VARIABLE, games_folder, settings_file
from snakes_uno_tui.storage.settings import LastSetup, Settings, load_settings
from snakes_uno_tui.ui.preferences import Preferences
from tests.storage.games import FIXTURES, posix_only

CHOSEN = Settings(
    theme="light",
    speed="2",
    motion=False,
    preview=True,
    ascii=True,
    tips_seen={"flip", "red"},
    last_setup=LastSetup(
        game="snakes",
        players=(Player(name="Zoë"), Player(name="Robo", bot="easy", token=2)),
        board="gentle",
        rules={"bounce"},
        open_hands=True,
        reminder=False,
    ),
)
OFFICIAL = CHOSEN.last_setup.changed(
    game="uno", rules={"challenge"}, goal=Goal(kind="points", target=500)
)


def save_settings(settings):
    return Preferences({}).change(**dict(settings))


@pytest.fixture
def path(home):
    home.mkdir()
    return settings_file()


def test_without_the_variable_files_go_to_the_usual_folders(monkeypatch):
    monkeypatch.delenv(HOME_VARIABLE)
    assert games_folder().parent.name == settings_file().parent.name == "snakes-uno-tui"


def test_no_file_gives_the_defaults_and_no_notice():
    assert load_settings() == (Settings(), None)


def test_settings_are_remembered():
    assert save_settings(CHOSEN) is None
    assert load_settings() == (CHOSEN, None)


def test_two_apps_each_save_only_what_they_changed():
    save_settings(Settings(tips_seen={"old"}))
    one, two = Preferences({}), Preferences({"ascii": True})
    one.change(theme="light", tips_seen={"old", "flip"})
    two.change(tips_seen={"old", "lesson"})
    assert load_settings()[0] == Settings(theme="light", tips_seen={"old", "flip", "lesson"})
    one.change(tips_seen=())
    two.change(tips_seen={"old", "lesson", "red"}, bell=True)
    one.change(speed="2")
    assert load_settings()[0] == Settings(theme="light", speed="2", bell=True, tips_seen={"red"})


def test_a_change_that_could_not_be_saved_goes_with_the_next(home):
    home.write_text("in the way")
    preferences = Preferences({})
    assert preferences.change(theme="light")
    home.unlink()
    assert preferences.change(bell=True) is None
    assert load_settings()[0] == Settings(theme="light", bell=True)


def test_the_first_settings_file_always_opens(path):
    shutil.copy(FIXTURES / "settings-v1.json", path)
    assert load_settings() == (CHOSEN, None)


def test_the_second_settings_file_always_opens(path):
    shutil.copy(FIXTURES / "settings-v2.json", path)
    assert load_settings() == (CHOSEN.changed(bell=True, last_setup=OFFICIAL), None)


def test_a_replace_that_is_refused_for_a_moment_is_tried_again(path, monkeypatch):
    refusals, replace = [PermissionError(13, "in use")] * 2, Path.replace

    def reluctant(draft, target):
        if refusals:
            raise refusals.pop()
        replace(draft, target)

    monkeypatch.setattr(files, "_RETRY_SECONDS", (0, 0))
    monkeypatch.setattr(Path, "replace", reluctant)
    assert (save_settings(CHOSEN), load_settings()) == (None, (CHOSEN, None))


def test_a_file_typed_in_notepad_is_understood(path):
    path.write_text('{\r\n"theme": "Light", "speed": 0.5}', encoding="utf-16")
    assert load_settings() == (Settings(theme="light", speed="0.5"), None)


def test_remembered_players_never_load_code():
    setup = LastSetup(players=(Player(name="Ann"), Player(name="Mine", bot="mine.py:Bot")))
    assert [player.bot for player in setup.players] == [None, DEFAULT_BOT]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b'{\n"theme": ', "not JSON, from line 2"),
        (b"[]", "not a JSON object"),
        (b"\xff\xff\xff", "not UTF-8"),
        (b"[" * 50_000, "nested too deeply|not JSON"),
        (b" " * 70_000, "too large"),
        (b'{"version": 5}', "newer version"),
        (b'{"theme": "pink"}', "theme"),
        (b'{"\\u001b[2J": 1}', "?[2J"),
        (b'{"last_setup": {"players": [{"name": "Ann"}]}}', "2 to 6 players"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_damaged_file_gives_defaults_and_a_notice_and_is_kept(path, data, cause):
    path.write_bytes(data)
    settings, notice = load_settings()
    assert (settings, path.read_bytes()) == (Settings(), data)
    assert str(path) in notice
    # How deep a nest is too deep to parse differs from one Python to another.
    assert any(words in notice for words in cause.split("|"))


def test_saving_sets_each_damaged_file_aside(path):
    for text in ("first", "second"):
        path.write_text(text)
        assert save_settings(CHOSEN) is None
    kept = [path.with_name(f"settings.kept-{number}.json").read_text() for number in (1, 2)]
    assert (kept, load_settings()) == (["first", "second"], (CHOSEN, None))


@posix_only
def test_a_linked_file_stays_linked(path, tmp_path):
    target = tmp_path / "dotfile"
    target.write_text("{}")
    path.symlink_to(target)
    save_settings(CHOSEN)
    assert path.is_symlink()
    assert "light" in target.read_text(encoding="utf-8")


def test_a_failed_save_returns_its_cause(home):
    home.write_text("in the way")
    assert str(settings_file()) in save_settings(CHOSEN)
    assert load_settings() == (Settings(), None)
