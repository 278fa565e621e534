from snakes_uno_tui.storage.folders import tour_file
from snakes_uno_tui.storage.records import read_record
from snakes_uno_tui.storage.tour_progress import TourProgress, kept_tour
from tests.storage.games import FIXTURES


def test_version_1_opens_and_each_person_has_their_own_next_opponent():
    progress = TourProgress.load(FIXTURES / "tour-v1.json")
    assert progress.of("ZOË") == {"pip": "star", "sparky": "beaten"}
    assert [progress.next_for(name) for name in ("zoë", "You", "Ben")] == ["topsy", "sparky", "pip"]


def test_a_record_of_version_3_knows_its_stage_or_its_level():
    stage, quick = (read_record(FIXTURES / f"{kind}-v3.jsonl") for kind in ("stage", "quick"))
    assert (stage.playthrough.plan.stage, quick.playthrough.plan.quick) == ("sparky", 2)
    assert stage.notices == quick.notices == []


def test_a_star_is_never_lost_to_a_later_win_or_a_new_name():
    progress = TourProgress.load(FIXTURES / "tour-v1.json").with_win("zoë", "pip", star=False)
    assert progress.renamed("You", "ZOË").people == {"Zoë": {"pip": "star", "sparky": "beaten"}}
    assert progress.renamed("You", "Ben").of("Ben") == {"pip": "beaten"}


def test_a_damaged_file_is_named_and_kept(home):
    home.mkdir()
    tour_file().write_text('{"people": {"Ana": {"pip": "gold"}}}')
    assert "tour.json" in kept_tour().load()[1]
    assert kept_tour().change(lambda progress: progress.with_win("Ana", "pip", star=True)) is None
    assert kept_tour().load() == (TourProgress(people={"Ana": {"pip": "star"}}), None)
    assert "gold" in (home / "tour.kept-1.json").read_text()
