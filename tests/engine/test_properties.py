"""One contract, kept at every decision of random games of every kind."""

from itertools import chain, combinations, islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import TypeAdapter

from snakes_uno_tui import (
    Card,
    Colour,
    IllegalMoveError,
    Luck,
    Move,
    Setup,
    State,
    apply,
    event_for,
    foresee,
    legal_moves,
    view_for,
)
from snakes_uno_tui.engine.board import CLASSIC, Board
from snakes_uno_tui.engine.events import Event
from snakes_uno_tui.engine.game import apply_in_steps, refusal
from snakes_uno_tui.engine.moves import DRAW, PASS
from snakes_uno_tui.engine.setup import CLASHES, Game, rules_of
from tests.engine.playing import random_game

EVENTS = TypeAdapter(tuple[Event, ...])
# Ends that are shared, and several ways to 100.
TANGLE = Board(
    name="tangle",
    ladders={2: 20, 7: 20, 11: 45, 30: 45, 55: 100, 88: 100},
    snakes={33: 20, 60: 45, 97: 3, 99: 3},
)
SMALLEST = Board(name="smallest", size=20, ladders={3: 11, 14: 20}, snakes={17: 2})
LARGEST = Board(name="largest", size=144, ladders={5: 100, 101: 144}, snakes={143: 99})
MOST_DECISIONS = 150
# Every decision is checked, and one in so many gets the checks that try all its moves.
THOROUGH_EVERY = 12


def setups():
    """Every count of players; then each house rule, each pair and all, for two and for more."""
    for game in Game:
        rules, most = rules_of(game), game.facts.max_seats
        yield from (Setup(game=game, seats=seats) for seats in range(2, most + 1))
        mixes = dict.fromkeys([*combinations(rules, 1), *combinations(rules, 2), rules])
        for place, mix in enumerate(mixes):
            if not any(clash.issubset(mix) for clash in CLASHES):
                for seats in (2, 3 + place % (most - 2)):
                    yield Setup(game=game, seats=seats, rules=mix)
    yield Setup(seats=3, board=TANGLE)
    yield Setup(seats=4, board=TANGLE, rules=["bounce"])
    for board in (SMALLEST, LARGEST):
        yield from (Setup(board=board, rules=mix) for mix in ([], ["bounce"], ["any-finish"]))


def name_of(setup):
    board = [] if setup.board == CLASSIC else [setup.board.name]
    return "+".join([f"{setup.game}{setup.seats}", *board, *setup.rules_in_force])


@pytest.mark.parametrize("setup", setups(), ids=name_of)
@settings(max_examples=3)
@given(seed=st.integers())
def test_the_contract(setup, seed):
    # Hypothesis tries 0 first, which without the name would be the same deal for every set-up.
    luck = Luck(seed, name_of(setup))
    seed = luck.below(10**9)
    game = list(random_game(setup, seed, MOST_DECISIONS))
    for number, (state, move, step) in enumerate(game):
        check_whole(step.state)
        check_foreseen(state, move, step)
        if number % THOROUGH_EVERY == 0 or number == len(game) - 1:
            check_only_listed_moves_apply(state, luck)
            check_secrecy(state, step.events, luck)
            check_filmed(state, move, step)
    assert list(random_game(setup, seed, MOST_DECISIONS)) == game, "one seed gives one game"


def check_whole(state):
    """The engine skips this for its own states: all cards once, no token on a live start, ..."""
    assert State(**dict(state)) == state


def check_foreseen(state, move, step):
    outcome = foresee(view_for(state, state.turn), move)
    if state.setup.game is Game.SNAKES:
        assert outcome[:3] == (step.state.squares, step.state.flipped, step.state.winner)
    remaining = iter(step.events)
    assert all(event in remaining for event in outcome.events)


def check_only_listed_moves_apply(state, luck):
    before, view = state.model_dump_json(), view_for(state, state.turn)
    legal = legal_moves(state)
    listed = set(legal)
    assert len(listed) == len(legal) > 0
    assert legal_moves(view) == legal
    assert all(refusal(view, move) is None for move in legal)
    for move in luck.shuffled(legal)[:12]:
        assert Move.parse(str(move)) == move
        apply(state, move)
    for move in {PASS, DRAW, *(near_miss(state, luck) for _ in range(20))} - listed:
        with pytest.raises(IllegalMoveError):
            apply(state, move)
    assert state.model_dump_json() == before, "the old state is unchanged"


def near_miss(state, luck):
    """A move made mostly from the hand, which is often wrong in just one part."""
    pool = (*state.hand, luck.choice(tuple(Card)))
    cards = [luck.choice(pool) for _ in range(luck.choice((1, 1, 1, 2, 2, 3)))]
    targets = [None if luck.below(3) else luck.below(state.setup.seats + 1) for _ in cards]
    colour = None if cards[-1].colour else luck.choice((*Colour, None))
    return Move(cards=cards, targets=targets, colour=colour)


def check_secrecy(state, events, luck):
    viewer = luck.below(state.setup.seats)
    assert view_for(redealt(state, viewer, luck), viewer) == view_for(state, viewer)
    for event in events:
        seen = event_for(event, viewer)
        if viewer in (getattr(event, "seat", None), getattr(event, "victim", None)):
            assert seen == event
        else:
            assert getattr(seen, "cards", None) is getattr(seen, "card", None) is None


def redealt(state, viewer, luck):
    """The state with all that the viewer cannot see changed."""
    others = [hand for seat, hand in enumerate(state.hands) if seat != viewer]
    hidden = iter(luck.shuffled(chain(state.draw, *others)))
    hands = tuple(
        luck.shuffled(hand) if seat == viewer else tuple(islice(hidden, len(hand)))
        for seat, hand in enumerate(state.hands)
    )
    changes = {"hands": hands, "draw": tuple(hidden), "seed": state.seed + 1, "luck_used": 99}
    if state.bluff is not None:
        changes["bluff"] = not state.bluff
    if state.drawn and state.turn != viewer:
        changes["drawn"] = hands[state.turn][-1]
    return state.model_copy(update=changes)


def check_filmed(state, move, step):
    frames = apply_in_steps(state, move)
    assert (frames[-1].state, tuple(frame.event for frame in frames)) == step
    assert EVENTS.validate_json(EVENTS.dump_json(step.events)) == step.events
