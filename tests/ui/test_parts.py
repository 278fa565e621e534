"""The parts of the table that need no screen."""

import ast
from pathlib import Path

import pytest
from rich.cells import cell_len

import snakes_uno_tui
from snakes_uno_tui import Card
from snakes_uno_tui.ui.art.canvas import Canvas
from snakes_uno_tui.ui.art.cards import CardSize, card_face
from snakes_uno_tui.ui.art.glyphs import TO_ASCII
from snakes_uno_tui.ui.art.palette import BLACK, WHITE, Look
from snakes_uno_tui.ui.art.text import Span, wrap
from snakes_uno_tui.ui.widgets.painted import changed_regions


def text_of(canvas):
    return ["".join(cell[0] for cell in row) for row in canvas.rows]


def test_every_drawing_character_in_the_source_has_a_plain_stand_in():
    package = Path(snakes_uno_tui.__file__).parent
    trees = [
        ast.parse(file.read_text(encoding="utf-8"))
        for folder in ("ui", "match", "analysis")
        for file in (package / folder).rglob("*.py")
        if file.name not in ("theme.py", "keyboards.py")  # They name characters, but draw none.
    ]
    texts = [n.value for tree in trees for n in ast.walk(tree) if isinstance(n, ast.Constant)]
    drawn = "".join(text for text in texts if isinstance(text, str))
    assert {sign for sign in drawn.translate(TO_ASCII) if not sign.isascii()} == set()


@pytest.mark.parametrize("size", [(4, 1), (3, 2), (5, 2), (7, 4), (9, 6), (13, 8), (25, 15)])
@pytest.mark.parametrize("plain", [False, True])
def test_every_card_can_be_told_from_every_other_without_colour(size, plain):
    faces = {tuple(text_of(card_face(card, CardSize(*size), Look(ascii=plain)))) for card in Card}
    assert len(faces) == len(Card)


def test_covering_half_of_a_wide_character_keeps_the_row_its_width():
    canvas = Canvas(6, 1, BLACK)
    canvas.write(0, 0, "李雷李雷", WHITE)
    canvas.write(1, 0, "xy", WHITE)
    assert text_of(canvas) == [" xy 李"]


def test_only_changed_cells_are_sent_and_never_half_a_wide_character():
    before, after = Canvas(9, 3, BLACK), Canvas(9, 3, BLACK)
    before.write(0, 0, "ab李cd", WHITE)
    after.write(0, 0, "ab雷cd", WHITE)
    after.write(5, 2, "x y", WHITE)
    assert list(changed_regions(before, after)) == [(2, 0, 2, 1), (5, 2, 3, 1)]
    assert "".join(cell[0] for cell in after.cut(0, 3, 6)) == " cd"
    assert "".join(cell[0] for cell in after.cut(0, 0, 3)) == "ab "


def test_a_title_too_long_for_its_line_breaks_between_words():
    lines = wrap([Span("Cards are worth squares", WHITE, WHITE)], 20)
    assert ["".join(s.text for s in line) for line in lines] == ["Cards are worth ", "squares"]


def test_no_line_ends_in_an_opening_bracket():
    lines = wrap([Span("from 7 to 23 (", WHITE), Span("by 13)", WHITE)], 15)
    assert ["".join(s.text for s in line) for line in lines] == ["from 7 to 23", "(by 13)"]


def test_wrapped_lines_fit_and_lose_nothing():
    words = "Forward 3 to 19, rides the snake up to 李雷李雷李雷李雷李雷"
    for width in range(6, 30):
        lines = ["".join(s.text for s in line) for line in wrap([Span(words, WHITE)], width)]
        assert max(map(cell_len, lines)) <= width
        assert "".join(lines).replace(" ", "") == words.replace(" ", "")
