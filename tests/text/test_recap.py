import pytest

from snakes_uno_tui import Move
from snakes_uno_tui.engine.game import apply_in_steps
from snakes_uno_tui.engine.secrecy import event_for
from snakes_uno_tui.match.seating import parse_players
from snakes_uno_tui.text.narration import as_text
from snakes_uno_tui.text.recap import Weight, recap
from tests.tables import table

PLAYERS = parse_players(["Ana", "Ben", "Cy"])


def told(state, move, reader):
    """The clauses of Ana's turn as text, with the vital ones in capitals."""
    frames = apply_in_steps(state, Move.parse(move))
    clauses = recap([event_for(frame.event, [reader]) for frame in frames], 0, reader)
    texts = [(as_text(PLAYERS, sentence), weight) for sentence, weight in clauses]
    return ", ".join(text.upper() if weight is Weight.VITAL else text for text, weight in texts)


@pytest.mark.parametrize(
    ("move", "words"),
    [
        ("B3 G2", "Blue 3 Green 2, ▲84"),
        ("B3 R3@1", "Blue 3 Red 3, →26, BEN 52▼11"),
        ("BR", "Blue Reverse, FLIPPED!, Cy 38▼1"),
        ("BS BD", "Blue Skip Blue Draw 2, drew 2, SKIPPED BEN"),
        ("W@1=G", "Wild Green, ROBBED BEN OF YELLOW 1"),
        ("W@2=G", "Wild Green, robbed Cy"),
    ],
)
def test_a_flip_and_what_hit_the_reader_are_vital(move, words):
    state = table("B3 G2 R3 BR BS BD W", "Y1", "Y2", squares=[23, 52, 38])
    assert told(state, move, reader=1) == words


def test_only_the_challenger_is_told_the_hand():
    rules = ["challenge"]
    state = table(
        "Y1", "Y2", "B1 G2", game="uno", top="B8 W4", colour="R", rules=rules, bluff=True, penalty=4
    )
    assert told(state, "challenge", reader=0) == "CY BLUFFED: GREEN 2 BLUE 1, Cy drew 4"
    assert told(state, "challenge", reader=1) == "Cy bluffed, Cy drew 4"
