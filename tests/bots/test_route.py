"""The tables by which the bots judge later turns, held to the engine under every set-up."""

from snakes_uno_tui import Board, Card, Luck, Setup, deal, foresee
from snakes_uno_tui.bots.counting import LONGEST
from snakes_uno_tui.bots.route import TURN, is_flipped, route_for, spot_of, square_of
from snakes_uno_tui.engine.cards import REVERSE
from snakes_uno_tui.engine.game import rulebook
from snakes_uno_tui.engine.moves import lay
from snakes_uno_tui.engine.setup import Game
from tests.bots.games import every_setup

CLASSIC = route_for(Setup())
CARDS = list(Card)


def by_the_tables(route, spot, cards):
    amounts = [route.counting.amount[card] for card in cards]
    assert 2 * max(map(abs, amounts)) <= LONGEST, "raise LONGEST in bots/counting.py"
    if all(amounts):
        return route.counted[spot][sum(amounts)]
    for card, amount in zip(cards, amounts, strict=True):
        if square_of(spot) < route.goal:
            spot = route.flipped[spot] if card.rank == REVERSE else route.counted[spot][amount]
    return spot


def by_the_engine(start, spot, cards):
    seat, squares = start.turn, list(start.squares)
    squares[seat] = square_of(spot)
    state = start.model_copy(update={"squares": tuple(squares), "flipped": is_flipped(spot)})
    targets = [seat if seat in rulebook(state).targets(state, card) else None for card in cards]
    outcome = foresee(state, lay(cards, tuple(targets), None))
    return spot_of(outcome.squares[seat], outcome.flipped)


def test_a_token_goes_where_the_engine_takes_it_under_every_setup():
    luck = Luck("route")
    for setup in every_setup(Game.SNAKES):
        route, start, board = route_for(setup), deal(setup, 1).state, setup.board
        at_rest = [s for s in route.spots[:-2] if square_of(s) not in board.live(is_flipped(s))]
        for first in CARDS:
            # As often near the goal as anywhere else.
            spot = luck.choice(luck.choice([at_rest, at_rest[-24:]]))
            cards = (first, luck.choice(CARDS))[: luck.choice([1, 2, 2])]
            assert by_the_tables(route, spot, cards) == by_the_engine(start, spot, cards), (
                f"teach Route in bots/route.py what {' '.join(cards)} does from square "
                f"{square_of(spot)} of {board.size} with the rules [{', '.join(setup.rules)}]"
            )


def test_a_square_before_a_great_ladder_beats_one_further_on():
    to_go = CLASSIC.to_go
    assert to_go[spot_of(100, False)] == to_go[spot_of(100, True)] == 0
    assert to_go[spot_of(24, False)] < to_go[spot_of(31, False)]
    assert to_go[spot_of(25, False)] < to_go[spot_of(25, True)]


def test_the_tables_follow_the_house_rules():
    near = spot_of(97, False)
    assert route_for(Setup(rules={"any-finish"})).to_go[near] < 2 * TURN < CLASSIC.to_go[near]


def test_the_tables_follow_the_size():
    short, long = (route_for(Setup(board=Board(name="bare", size=size))) for size in (30, 144))
    assert short.to_go[spot_of(30, False)] == 0 < long.to_go[spot_of(100, False)]
    assert 2 * short.to_go[0] < long.to_go[0]


def test_a_wall_of_snakes_is_passed_by_flipping():
    wall = Board(name="wall", snakes={square: square - 40 for square in range(60, 85)})
    to_go = route_for(Setup(board=wall)).to_go
    assert to_go[spot_of(10, True)] < to_go[spot_of(10, False)] < 60 * TURN
