"""Deal what a seat cannot see in another way, and nothing that it is shown may change."""

import gc
from typing import Literal

import pytest

from snakes_uno_tui import Card, Luck, apply, event_for, legal_moves, view_for
from snakes_uno_tui.engine.events import EVENT_TYPES, CardsLaid, HandsDealt, StarterChosen
from snakes_uno_tui.engine.game import apply_in_steps
from snakes_uno_tui.engine.model import Frozen
from snakes_uno_tui.engine.secrecy import PUBLIC, PUBLIC_EVENTS, SECRET_EVENTS
from tests.states import table


def shown(viewer, hands, rules, *moves):
    """All that reaches a viewer during some moves of Uno: each event, and the view after it."""
    state, seen = table(*hands, game="uno", draw="Y1 Y1 Y2 Y2 Y3 Y3 Y4 Y4", rules=rules), []
    for move in moves:
        frames = apply_in_steps(state, move)
        seen += [(event_for(event, viewer), view_for(then, viewer)) for event, then in frames]
        state = frames[-1].state
    return seen


def card_fields(kind):
    """The fields of an event that hold cards, however deep inside."""
    schema = kind.model_json_schema()

    def holds_cards(part):
        named = (name for name in schema.get("$defs", {}) if f"/{name}'" in str(part))
        return any(name == "Card" or holds_cards(schema["$defs"][name]) for name in named)

    return {name for name, part in schema["properties"].items() if holds_cards(part)}


def test_every_event_is_declared_secret_or_public():
    assert set(EVENT_TYPES) == PUBLIC_EVENTS ^ SECRET_EVENTS.keys()


def test_every_card_in_an_event_is_filtered_or_lies_face_up():
    face_up = {StarterChosen: {"rounds"}, HandsDealt: {"top"}, CardsLaid: {"move"}}
    filtered = {kind: {secret.field} for kind, secret in SECRET_EVENTS.items()}
    # A cause is made of cards that were laid.
    found = {kind: card_fields(kind) - {"by"} for kind in EVENT_TYPES}
    assert {kind: fields for kind, fields in found.items() if fields} == face_up | filtered


def test_an_event_that_nobody_declared_is_not_shown():
    class CardPeeked(Frozen):
        kind: Literal["card_peeked"] = "card_peeked"
        card: Card

    with pytest.raises(TypeError, match="declared secret or public"):
        event_for(CardPeeked(card="G7"), PUBLIC)


def test_a_bots_luck_does_not_hold_the_seed_that_dealt_the_hands():
    assert "987654321" not in repr(gc.get_referents(Luck(987654321, "bot", 0)))


BLUFF, HONEST = ("W4 B1", "W4 R2 R3", "G5"), ("W4 G1", "W4 R2 R3", "G5")


@pytest.mark.parametrize("viewer", [1, 2, PUBLIC, {1, 2}])
@pytest.mark.parametrize("replies", [[], ["draw"], ["catch", "draw"], ["W4=G", "challenge"]])
def test_a_bluff_that_is_not_challenged_looks_like_an_honest_play(viewer, replies):
    game = (["official", "stacking"], "W4=R", *replies)
    assert shown(viewer, BLUFF, *game) == shown(viewer, HONEST, *game)


def test_a_view_shows_only_that_a_challenge_is_possible():
    state = apply(table(*BLUFF, game="uno", rules=["challenge"]), "W4=R").state
    view = view_for(state, 1)
    assert (view.challengeable, hasattr(view, "bluff")) == (True, False)
    assert "bluff" not in view.model_dump_json()
    assert legal_moves(view) == legal_moves(state)


@pytest.mark.parametrize(("viewer", "sees"), [(1, True), (2, False), (PUBLIC, False)])
def test_the_challenger_alone_sees_the_hand(viewer, sees):
    game = (["challenge"], "W4=R", "challenge")
    other_bluff = ("W4 B9", *BLUFF[1:])
    assert (shown(viewer, BLUFF, *game) != shown(viewer, other_bluff, *game)) is sees


def test_a_hand_that_is_shown_does_not_tell_the_order_in_which_it_was_drawn():
    game = (["challenge"], "W4=R", "challenge")
    assert shown(1, ("W4 B1 R1", "G5"), *game) == shown(1, ("W4 R1 B1", "G5"), *game)


@pytest.mark.parametrize(
    ("move", "knows"),
    [("B7@2", [{0, 2}, {1}, {0, 2}, {3}]), ("B0", [{0, 3}, {0, 1}, {1, 2}, {2, 3}])],
)
def test_after_hands_move_you_know_only_what_you_held_and_hold(move, knows):
    hands = ["B7 B0 R1", "R2", "R3", "R4"]
    for changed in range(4):
        others = [hand.replace("R", "G") if n == changed else hand for n, hand in enumerate(hands)]
        for viewer, known in [*enumerate(knows), (PUBLIC, ())]:
            one, other = (shown(viewer, deal, ["seven-zero"], move) for deal in (hands, others))
            assert (one != other) is (changed in known)
