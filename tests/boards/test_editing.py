import random
from contextlib import suppress

import pytest

from snakes_uno_tui.boards.editing import Editor
from snakes_uno_tui.boards.sketch import MOST_LINKS, Sketch
from snakes_uno_tui.engine.board import CLASSIC, Board


def editor_after(*lines):
    editor = Editor(Sketch.of(Board(name="Ours")))
    for line in lines:
        editor.enter(line)
    return editor


def pairs(editor):
    return [link[1:] for link in editor.sketch.links]


def test_two_squares_make_a_link_whose_direction_gives_its_kind():
    editor = editor_after(*(str(square) for link in CLASSIC.links for square in link[1:]))
    assert editor.board.links == CLASSIC.links
    assert editor.news == "Added snake 98 to 78."


@pytest.mark.parametrize(
    ("lines", "links"),
    [
        (["4 14", "14", "20"], [(4, 20)]),
        (["4 14", "4", "20"], [(20, 14)]),
        (["4 140", "140", "40"], [(4, 40)]),
        (["4 14", "9 14", "14", "14", "20"], [(4, 14), (9, 20)]),
        (["4 14", "9", "14"], [(4, 14), (9, 14)]),
        (["4 14", "14", "14", "9", "9"], [(4, 14)]),
        (["4 14", "4 to 14"], [(4, 14)]),
    ],
)
def test_a_first_square_on_a_link_moves_that_end_and_the_same_again_lets_go(lines, links):
    editor = editor_after(*lines)
    assert (pairs(editor), editor.held, editor.faults) == (links, None, {})


def test_a_link_is_picked_in_turn_then_moved_or_removed():
    editor = editor_after("4 14, 9 31, 16 6")
    editor.step(-1)
    editor.remove()
    editor.step(1)
    editor.enter("")
    editor.enter("15")
    editor.remove_at(31)
    editor.remove_at(50)
    assert pairs(editor) == [(4, 15)]


def test_each_fault_is_on_its_square_and_goes_when_its_cause_does():
    editor = editor_after("4 14", "14 30", "4 9", "50 140", "100 3", "20 4")
    assert [fault.square for fault in editor.faults.values()] == [14, 4, 50, 100, 4]
    assert editor.board.links == (("ladder", 4, 14),)
    editor.reshape(Board(name="Ours", size=144))
    editor.remove_at(4)
    assert [fault.square for fault in editor.faults.values()] == [4]


def test_a_pasted_file_brings_its_name_and_size_and_is_one_step_to_undo():
    editor = editor_after("4 14", "Gran's\r30 squares\rLadders\r3-22\rSnakes\r27-1")
    assert editor.board == Board(name="Gran's", size=30, ladders={3: 22, 4: 14}, snakes={27: 1})
    editor.undo()
    assert editor.board == Board(name="Ours", ladders={4: 14})


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        (["100"], "starts on 1 to 99"),
        (["7 7"], "must be different"),
        (["4 14 20"], "^4 14 20 is no link; type a start and an end"),
        (["4 14, 9 31, 20"], "20 is left over"),
        (["4 14\n9"], "^line 2, 9: 9 is left over"),
        (["\n".join(f"1 to {n}" for n in range(2, MOST_LINKS + 3))], "cannot hold more"),
    ],
)
def test_what_is_refused_changes_nothing(lines, message):
    editor = editor_after()
    with pytest.raises(ValueError, match=message):
        editor.enter(*lines)
    assert not editor.changed


def test_any_run_of_changes_can_be_undone_and_redone():
    luck, editor = random.Random(1), editor_after()
    changes = [
        *[lambda: editor.point(luck.randint(1, 30))] * 8,
        lambda: editor.step(luck.choice([-1, 1])),
        lambda: editor.reshape(Board(name="Ours", size=luck.randint(20, 40))),
        editor.remove,
        editor.undo,
        editor.redo,
    ]
    editor.scatter(1)
    for _ in range(200):
        with suppress(ValueError):
            luck.choice(changes)()
    editor.enter("1 19")
    last = editor.sketch
    while editor.can_undo:
        editor.undo()
    assert not editor.changed
    while editor.can_redo:
        editor.redo()
    assert editor.sketch == last
