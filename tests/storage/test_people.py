import json
import shutil
from itertools import pairwise
from pathlib import Path

import pytest

from snakes_uno_tui.match.plan import Player
from snakes_uno_tui.people.book import People, Register
from snakes_uno_tui.storage.folders import games_folder, tour_file
from snakes_uno_tui.storage.records import read_record
from tests.storage.games import FIXTURES


def test_version_1_opens_and_each_person_has_their_own_next_opponent():
    people = People.load(FIXTURES / "tour-v1.json")
    assert people.beaten_by("ZOË") == {"pip": "star", "sparky": "beaten"}
    assert [people.next_for(name) for name in ("zoë", "You", "Ben")] == ["topsy", "sparky", "pip"]


def test_a_record_of_version_3_knows_its_stage_or_its_level():
    stage, quick = (read_record(FIXTURES / f"{kind}-v3.jsonl") for kind in ("stage", "quick"))
    assert (stage.playthrough.plan.stage, quick.playthrough.plan.quick) == ("sparky", 2)
    assert stage.notices == quick.notices == []


def test_a_star_is_never_lost_to_a_later_win_or_a_new_name():
    people = People.load(FIXTURES / "tour-v1.json").with_win(Player(name="zoë"), "pip", star=False)
    assert people.renamed("You", "ZOË").beaten_by("Zoë") == {"pip": "star", "sparky": "beaten"}
    assert people.renamed("You", "Ben").beaten_by("Ben") == {"pip": "beaten"}


def test_a_stage_begun_under_an_old_name_is_won_for_the_person_and_not_for_the_name():
    began = People().identified(Player(name="You"))
    people = People().renamed("You", "Ana").with_win(began, "pip", star=True)
    assert (people.beaten_by("Ana"), people.beaten_by("You")) == ({"pip": "star"}, {})
    assert people.identified(Player(name="ana")).identity == began.identity
    assert people.identified(Player(name="You")).identity != began.identity


def test_a_released_record_follows_every_new_name_and_is_not_touched():
    games_folder().mkdir(parents=True)
    path = shutil.copy(FIXTURES / "snakes-v1.jsonl", games_folder())
    register = Register()
    name = next(register.games()).people[0]
    for old, new in pairwise([name, "Dee", "Di", name]):
        register.rename(old, new)
        assert next(register.games()).people[0] == new
    assert Path(path).read_bytes() == (FIXTURES / "snakes-v1.jsonl").read_bytes()
    with pytest.raises(ValueError, match="have played each other"):
        register.rename(*next(register.games()).names[:2])


def test_a_damaged_file_is_named_and_kept(home):
    home.mkdir()
    tour_file().write_text(json.dumps({"people": {"Ana": {"pip": "gold"}}}))
    assert "tour.json" in Register().load()[1]
    assert Register().change(lambda all_: all_.with_win(Player(name="Ana"), "pip", True)) is None
    assert Register().now.beaten_by("Ana") == {"pip": "star"}
    assert "gold" in (home / "tour.kept-1.json").read_text()
