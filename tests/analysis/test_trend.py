import pytest

from snakes_uno_tui.analysis.review.decisions import accuracies
from snakes_uno_tui.people.trend import AccuracyBook, games_up_to
from snakes_uno_tui.storage.folders import accuracy_file
from snakes_uno_tui.storage.history import list_games
from tests.storage.games import edit, finished_game, new_game, saved


def test_a_trend_is_a_persons_finished_games_of_one_kind_up_to_the_chosen_one():
    game = finished_game(seed=2)
    first, second, _ = (saved(game, minute) for minute in (1, 5, 9))
    saved(new_game(4), minute=2)
    saved(finished_game(game="uno"), minute=3)
    saved(finished_game(seed=2, practice=True), minute=4)
    games = list_games()
    assert [each.path for each in games_up_to(games[1], "ANN", games)] == [first, second]
    assert games_up_to(games[1], "Robo", games) == []


def test_an_accuracy_is_remembered_until_its_record_changes():
    game = finished_game(seed=2)
    path, book = saved(game), AccuracyBook()
    (summary,) = list_games()
    book.work_out(summary)
    book.save()
    assert AccuracyBook().of(summary, "ann") == accuracies(game)[0] is not None
    edit(path, '"move": "', '"move": "nonsense ')
    assert not book.has(summary)
    book.work_out(summary)
    assert (book.has(summary), book.of(summary, "Ann")) == (True, None)


@pytest.mark.parametrize(
    "text", ["", "{", '{"version": 2, "games": {}}', '{"games": {"a": {"b": 900}}}']
)
def test_a_damaged_cache_is_worked_out_again(text):
    saved(finished_game(seed=2))
    accuracy_file().write_text(text)
    (summary,), book = list_games(), AccuracyBook()
    assert not book.has(summary)
    book.work_out(summary)
    book.save()
    assert AccuracyBook().has(summary)
