"""One contract, kept at every decision of random games of every kind."""

from itertools import chain, cycle, islice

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
    View,
    apply,
    event_for,
    foresee,
    legal_moves,
    view_for,
)
from snakes_uno_tui.engine.board import CLASSIC, Board
from snakes_uno_tui.engine.events import (
    Caught,
    Challenged,
    Event,
    HandsPassed,
    HandsSwapped,
    PenaltyStacked,
)
from snakes_uno_tui.engine.game import apply_in_steps, refusal
from snakes_uno_tui.engine.moves import CATCH, CHALLENGE, DRAW, PASS
from snakes_uno_tui.engine.setup import Game, rules_of
from tests.engine.playing import random_game
from tests.mixes import allowed_mixes
from tests.states import table

EVENTS = TypeAdapter(tuple[Event, ...])
# Ends that are shared, and several ways to 100.
TANGLE = Board(
    name="tangle",
    ladders={2: 20, 7: 20, 11: 45, 30: 45, 55: 100, 88: 100},
    snakes={33: 20, 60: 45, 97: 3, 99: 3},
)
SMALLEST = Board(name="smallest", size=20, ladders={3: 11, 14: 20}, snakes={17: 2})
LARGEST = Board(name="largest", size=144, ladders={5: 100, 101: 144}, snakes={143: 99})
MOST_DECISIONS, MIXED_DECISIONS = 100, 10
# Every decision is checked, and one in so many gets the checks that try all its moves.
THOROUGH_EVERY = 12


def setups():
    """Every count of players; each house rule alone, for two and for more; and odd boards."""
    for game in Game:
        most = game.facts.max_seats
        yield from (Setup(game=game, seats=seats) for seats in range(2, most + 1))
        for place, rule in enumerate(rules_of(game)):
            for seats in (2, 3 + place % (most - 2)):
                yield Setup(game=game, seats=seats, rules=[rule])
    yield Setup(seats=3, board=TANGLE)
    yield Setup(seats=4, board=TANGLE, rules=["bounce"])
    for board in (SMALLEST, LARGEST):
        yield from (Setup(board=board, rules=mix) for mix in allowed_mixes(Game.SNAKES))


def name_of(setup):
    board = [] if setup.board == CLASSIC else [setup.board.name]
    return "+".join([f"{setup.game}{setup.seats}", *board, *setup.rules_in_force])


@pytest.mark.parametrize("setup", setups(), ids=name_of)
@settings(max_examples=2)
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
            check_thoroughly(state, move, step, luck)
    assert list(random_game(setup, seed, MOST_DECISIONS)) == game, "one seed gives one game"


@pytest.mark.parametrize("game", Game)
def test_the_contract_under_every_mix_of_house_rules(game):
    """Each starts from short hands of the cards that rules are about, to meet those rules soon."""
    luck, met = Luck(game), set()
    for mix, seats in zip(allowed_mixes(game), cycle((2, 3, 4))):
        state = short_handed(Setup(game=game, seats=seats, rules=mix), luck)
        thorough = luck.below(MIXED_DECISIONS)
        for number in range(MIXED_DECISIONS):
            move = luck.choice(legal_moves(state))
            step = apply(state, move)
            check_whole(step.state)
            if number == thorough:
                check_thoroughly(state, move, step, luck)
                met.update(type(event) for event in step.events)
            state = step.state
            if state.winner is not None:
                break
    if game is Game.UNO:
        assert met >= {Caught, Challenged, HandsPassed, HandsSwapped, PenaltyStacked}


def short_handed(setup, luck):
    eventful = [card for card in setup.pack if card.rank in ("0", "7", "D", "W4")]
    held = luck.shuffled(eventful)
    hands = [" ".join(held[seat * 3 :][: 2 + luck.below(2)]) for seat in range(setup.seats)]
    state = table(*hands, game=setup.game, rules=setup.rules)
    return state.changed(draw=luck.shuffled(state.draw))


def check_thoroughly(state, move, step, luck):
    check_only_listed_moves_apply(state, luck)
    check_secrecy(state, step.events, luck)
    check_step_by_step(state, move, step, luck)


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
    for move in {
        PASS,
        DRAW,
        CATCH,
        CHALLENGE,
        *(near_miss(state, luck) for _ in range(20)),
    } - listed:
        with pytest.raises(IllegalMoveError):
            apply(state, move)
    assert state.model_dump_json() == before, "the old state is unchanged"


def near_miss(state, luck):
    """A move made mostly from the hand, which is often wrong in just one part."""
    pool = (*state.hand, luck.choice(tuple(Card)))
    cards = [luck.choice(pool) for _ in range(luck.choice((1, 1, 1, 2, 2, 3)))]
    targets = [None if luck.below(3) else luck.below(state.setup.seats + 1) for _ in cards]
    colour = None if cards[-1].colour else luck.choice((*Colour, None))
    return Move(cards=cards, targets=targets, colour=colour, call=not luck.below(4))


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


def check_step_by_step(state, move, step, luck):
    frames = apply_in_steps(state, move)
    assert (frames[-1].state, tuple(frame.event for frame in frames)) == step
    assert EVENTS.validate_json(EVENTS.dump_json(step.events)) == step.events
    for frame in frames:
        view = view_for(frame.state, luck.below(state.setup.seats))
        assert View.model_validate_json(view.model_dump_json()) == view
