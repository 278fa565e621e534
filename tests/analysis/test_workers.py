import multiprocessing
import os
from itertools import count, islice
from math import factorial

import pytest

from snakes_uno_tui.analysis.workers import WorkerLostError, map_in_order


def test_results_and_errors_come_in_the_order_of_the_items():
    items = [20_000, *range(100)]  # The first is much the slowest.
    results = map_in_order(factorial, [*items, -1, "never reached"], jobs=3)
    assert list(islice(results, len(items))) == list(map(factorial, items))
    with pytest.raises(ValueError, match="negative"):
        next(results)
    assert multiprocessing.active_children() == []


def test_items_are_taken_only_a_little_ahead_and_closing_ends_the_workers():
    items = count()
    results = map_in_order(abs, items, jobs=2)
    assert list(islice(results, 200)) == list(range(200))
    results.close()
    assert next(items) < 250
    assert multiprocessing.active_children() == []


def test_a_worker_that_dies_is_an_error_and_not_a_wait_without_end():
    with pytest.raises(WorkerLostError):
        list(map_in_order(os._exit, [1, 1], jobs=2))
