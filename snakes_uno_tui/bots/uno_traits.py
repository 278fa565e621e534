"""The rules of thumb by which `medium` judges an Uno move, and how much each one counts."""

import json
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from snakes_uno_tui.bots.aftermath import Aftermath
from snakes_uno_tui.engine.cards import DRAW_TWO, REVERSE, SKIP, Card, matching
from snakes_uno_tui.engine.setup import MIN_SEATS, Rule, Setup
from snakes_uno_tui.engine.state import BaseState
from snakes_uno_tui.engine.uno_play import PASS_ON, SWAP

_SHORT_HAND = 2


class Traits(NamedTuple):
    """What a move leaves behind, or, as weights, what each of these is worth."""

    wilds_kept: int
    fours_kept: int
    skips_and_reverses_kept: int
    draw_twos_kept: int
    colours_kept: int
    # Cards that share a number or symbol across colours, and so can change the colour.
    pairs_kept: int
    different_cards_kept: int
    held_in_colour: int
    can_follow_colour: int
    # Of the colour in play, so that the rivals cannot have them.
    gone_in_colour: int
    colour_unchanged: int
    extra_go_with_a_card_to_play: int
    extra_go_with_none: int
    extra_go_that_wins: int
    cards_dealt_to_short_hand: int
    short_hand_passed_over: int
    # These count only under seven-zero.
    sevens_kept: int
    zeros_kept: int
    hand_exchanged: int
    cards_lost_by_exchange: int
    short_hand_given_away: int


def traits_of(before: BaseState, after: Aftermath) -> Traits:
    hand, seat = after.known, after.seat
    ranks, coloured = [card.rank for card in hand], {card for card in hand if card.colour}
    held = [card.colour for card in hand].count(after.colour)
    # A penalty that waits is taken to cost its victim the go, as it mostly does.
    turn = (after.turn + after.direction) % len(after.counts) if after.penalty else after.turn
    again = turn == seat
    follow_ups = matching(after.top, after.colour).intersection(hand) if again else frozenset()
    following = (seat + before.direction) % len(after.counts)
    short = before.count(following) <= _SHORT_HAND
    left, seven_zero = before.count(seat) - 1, Rule.SEVEN_ZERO in before.setup.rules
    exchanged = len(hand) < left
    dealt = sum(after.counts) + 1 + after.penalty - sum(map(before.count, range(len(after.counts))))
    return Traits(
        wilds_kept=hand.count(Card.W),
        fours_kept=hand.count(Card.W4),
        skips_and_reverses_kept=ranks.count(SKIP) + ranks.count(REVERSE),
        draw_twos_kept=ranks.count(DRAW_TWO),
        colours_kept=len({card.colour for card in coloured}),
        pairs_kept=len(coloured) - len({card.rank for card in coloured}),
        different_cards_kept=len(coloured),
        held_in_colour=min(held, 3),
        can_follow_colour=held > 0,
        gone_in_colour=[card.colour for card in before.discard].count(after.colour),
        colour_unchanged=after.colour is before.colour,
        extra_go_with_a_card_to_play=bool(follow_ups & coloured),
        extra_go_with_none=again and not follow_ups,
        extra_go_that_wins=bool(follow_ups) and len(hand) == 1,
        cards_dealt_to_short_hand=dealt if short else 0,
        short_hand_passed_over=short and turn != following,
        sevens_kept=ranks.count(SWAP) if seven_zero else 0,
        zeros_kept=ranks.count(PASS_ON) if seven_zero else 0,
        hand_exchanged=exchanged,
        cards_lost_by_exchange=max(min(left - after.counts[seat], 5), -5) if exchanged else 0,
        short_hand_given_away=exchanged and left <= _SHORT_HAND,
    )


def kind_of(setup: Setup) -> str:
    """Which weights serve. With two players a Skip is an extra go, and that changes every card."""
    players = "two players" if setup.seats == MIN_SEATS else "more players"
    return f"{players}, seven-zero" if Rule.SEVEN_ZERO in setup.rules else players


@cache
def shipped_weights(kind: str) -> Traits:
    text = (files(__package__) / "weights" / "uno_medium.json").read_text(encoding="utf-8")
    return Traits(**json.loads(text)[kind])
