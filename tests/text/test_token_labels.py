import pytest
from rich.cells import cell_len

from snakes_uno_tui import Card
from snakes_uno_tui.text.token_labels import token_labels


@pytest.mark.parametrize(
    ("names", "labels"),
    [
        ("You,Mum,Mia,Max", "You Mum Mia Max"),
        ("Anna,Anne,Ann", "Ana Ane Ann"),
        ("Player 1,Player 2", "Pl1 Pl2"),
        ("Ben,Ben 2", "Ben Be2"),
        ("李雷,李明", "雷 明"),
        ("Y,G7,42", "y g7 #42"),
    ],
)
def test_a_label_suggests_its_name(names, labels):
    assert token_labels(names.split(",")) == labels.split()


@pytest.mark.parametrize("width", [2, 3])
def test_awkward_names_get_labels_that_fit_differ_and_are_no_card_or_square(width):
    names = ["R2D2", "R2", "W4", "W", "7", "007", "👍", "!!", "A.B", "AB"]
    labels = token_labels(names, width)
    assert len(set(labels)) == len(names)
    for label in labels:
        assert 0 < cell_len(label) <= width
        assert label not in {*Card, *"RYGB"}
        assert not label.isdigit()
