"""The packs, the draw for who starts, and the deal."""

from collections import Counter

import pytest

from snakes_uno_tui import Setup, deal
from snakes_uno_tui.engine.game import deal_in_steps
from snakes_uno_tui.engine.opening import choose_starter
from snakes_uno_tui.engine.setup import Game
from tests.states import cards


class Stacked:
    """Luck whose every shuffle turns up the given cards."""

    def __init__(self, text):
        self.shuffled = lambda _: cards(text)


@pytest.mark.parametrize(("game", "wilds", "size"), [("snakes", 4, 108), ("uno", 6, 112)])
def test_the_pack(game, wilds, size):
    pack = Game(game).facts.pack
    coloured = {c + rank: 1 if rank == "0" else 2 for c in "RYGB" for rank in "0123456789SRD"}
    assert Counter(pack) == coloured | {"W": wilds, "W4": wilds}
    assert len(pack) == size


def test_the_highest_number_starts_and_0_is_10():
    assert choose_starter(Setup(seats=3), Stacked("R9 G0 B1")).seat == 1


def test_each_turns_up_until_a_number_and_only_the_tied_go_again():
    chosen = choose_starter(Setup(seats=3), Stacked("RS W R7 G2 B7 Y1 GD Y3"))
    assert [[(up.seat, " ".join(up.cards)) for up in ups] for ups in chosen.rounds] == [
        [(0, "RS W R7"), (1, "G2"), (2, "B7")],
        [(0, "Y1"), (2, "GD Y3")],
    ]
    assert chosen.seat == 2


def test_every_seat_starts_about_as_often():
    starts = Counter(deal(Setup(seats=4), seed).state.turn for seed in range(800))
    assert all(160 < starts[seat] < 240 for seat in range(4))


@pytest.mark.parametrize("seed", range(12))
def test_snakes_opens_on_a_number_with_four_cards_each_and_the_starters_draw(seed):
    state, events = deal(Setup(seats=3), seed)
    assert [len(hand) - (seat == state.turn) for seat, hand in enumerate(state.hands)] == [4] * 3
    assert (state.squares, state.skips, state.flipped) == ((0, 0, 0), (0, 0, 0), False)
    assert (len(state.discard), state.top.rank.isdigit()) == (1, True)
    assert (state.turn, state.turn_number) == (events[0].seat, 1)


@pytest.mark.parametrize("seed", range(12))
def test_uno_opens_clockwise_on_a_number_with_seven_cards_each(seed):
    state, events = deal(Setup(game="uno", seats=10), seed)
    assert [len(hand) for hand in state.hands] == [7] * 10
    assert (len(state.discard), state.top.rank.isdigit()) == (1, True)
    assert (state.turn, state.direction, state.colour) == (events[0].seat, 1, state.top.colour)


def test_the_film_of_a_deal_shows_the_first_draw_arrive():
    frames, (state, events) = deal_in_steps(Setup(), 3), deal(Setup(), 3)
    assert [(frame.event.kind, frame.state.count(state.turn)) for frame in frames] == [
        ("starter_chosen", 4),
        ("hands_dealt", 4),
        ("turn_began", 4),
        ("cards_drawn", 5),
    ]
    assert (frames[-1].state, tuple(frame.event for frame in frames)) == (state, events)
