"""What opponents say, and the moments that an onlooker is shown."""

from typing import get_args

import pytest

from snakes_uno_tui import Move, view_for
from snakes_uno_tui.bots.opponents import OPPONENTS
from snakes_uno_tui.match.messages import GameInfo, MoveMade
from snakes_uno_tui.match.plan import Player
from snakes_uno_tui.match.playthrough import Playthrough
from snakes_uno_tui.people.tour import stage_plan
from snakes_uno_tui.presenting.moments import Moments
from snakes_uno_tui.presenting.portraits import SIZE, Mood, Portrait
from snakes_uno_tui.presenting.talk import Talk
from snakes_uno_tui.text.language import Reader
from tests.states import table
from tests.ui.driver import plan_of


def test_an_opponent_complains_of_what_is_done_to_it_and_never_repeats_itself():
    talk, said = Talk(GameInfo.of(plan_of("Ana,bot:grizzle"))), []
    view = view_for(table("R3", "B1", squares=[5, 30], top="R1"), 0)
    for _ in range(6):
        talk.follow(MoveMade(move_number=0, move=Move.parse("R3@1"), view=view))
        said.append(talk.latest.words)
    assert said == [*OPPONENTS["grizzle"].complaints, (), ()]
    assert talk.face(1).mood == "sour"


@pytest.mark.parametrize("key", OPPONENTS)
def test_each_mood_is_a_picture_of_its_own(key):
    pictures = [Portrait(key, mood).pixels for mood in get_args(Mood)]
    assert len({str(picture) for picture in pictures}) == 3
    assert {(len(row), len(picture)) for picture in pictures for row in picture} == {SIZE}


@pytest.mark.parametrize(
    ("squares", "chances", "said"),
    [
        ([45, 40], (0.5, 0.5), ""),
        ([45, 50], (0.45, 0.55), "Ben takes the lead!"),
        ([45, 10], (0.8, 0.2), "Ana's chance leaps from 50% to 80%!"),
        ([97, 40], (0.9, 0.1), "Ana is one move from winning!"),
    ],
)
def test_only_a_new_leader_a_swing_or_a_near_win_is_a_moment(squares, chances, said):
    moments = Moments()
    moments.after_move(view_for(table("B1", "B2", squares=[44, 40]), ()), (0.5, 0.5))
    words = moments.after_move(view_for(table("B1", "B2", squares=squares), ()), chances)
    assert Reader(("Ana", "Ben")).text(words) == said


def test_topsy_is_always_dealt_a_reverse():
    for seed in range(20):
        plan = stage_plan("topsy", Player(name="Ana"), seed)
        assert any(card.rank == "R" for card in Playthrough(plan).state.hands[1])
