"""The positions that make good puzzles, by grade. Finding them is slow, so they are listed.

`make puzzles` runs this module to list them again. A puzzle is proved afresh each time it is set.
"""

import json
from collections import defaultdict
from datetime import date
from pathlib import Path

from snakes_uno_tui.analysis.puzzles.solving import Puzzle, Task, posed, position
from snakes_uno_tui.engine.luck import Luck

_FILE = Path(__file__).with_name("book.json")
# From Monday to Sunday.
_WEEK = (1, 2, 3, 3, 4, 4, 5)
# A win in one turn is seen too soon for the higher grades, and a win in two never at sight.
_GRADES = {Task.WIN: (1, 2), Task.STOP: (2, 3, 4, 5), Task.WIN_IN_TWO: (3, 4, 5)}
_POSITIONS_TRIED, _MOST_OF_A_KIND = 80_000, 150


def numbers_of(grade: int) -> list[int]:
    numbers: list[int] = json.loads(_FILE.read_bytes())[str(grade)]
    return numbers


def graded_puzzle(grade: int, place: int) -> Puzzle:
    """Past the grade's last puzzle, its first comes again."""
    numbers = numbers_of(grade)
    puzzle = posed(position(numbers[place % len(numbers)]))
    assert puzzle, "the book is out of date: run `make puzzles`"
    return puzzle


def daily_puzzle(day: date) -> Puzzle:
    week, weekday = divmod(day.toordinal() - 1, len(_WEEK))
    grade = _WEEK[weekday]
    return graded_puzzle(grade, week * _WEEK.count(grade) + _WEEK[:weekday].count(grade))


def write_book() -> None:
    found: dict[int, list[tuple[Task, int]]] = defaultdict(list)
    for number in range(_POSITIONS_TRIED):
        if (puzzle := posed(position(number))) and puzzle.grade in _GRADES[puzzle.task]:
            alike = sum(task is puzzle.task for task, _ in found[puzzle.grade])
            if alike < _MOST_OF_A_KIND:
                found[puzzle.grade].append((puzzle.task, number))
    # Shuffled, since a common task fills its share long before a rare one.
    book = {grade: [n for _, n in Luck("book").shuffled(found[grade])] for grade in sorted(found)}
    _FILE.write_text(json.dumps(book).replace("], ", "],\n ") + "\n")


if __name__ == "__main__":
    write_book()
