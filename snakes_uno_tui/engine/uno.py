"""The rules of classic Uno: what is allowed. What a move then does is in `uno_play`."""

from collections.abc import Sequence

from snakes_uno_tui.engine.cards import WILD_FOUR, Card, matching
from snakes_uno_tui.engine.draft import Draft
from snakes_uno_tui.engine.moves import (
    CATCH,
    CHALLENGE,
    DRAW,
    PASS,
    Move,
    Targets,
    ways_to_lay,
    with_call,
)
from snakes_uno_tui.engine.refusals import Reason, Refusal, refused
from snakes_uno_tui.engine.setup import Rule
from snakes_uno_tui.engine.state import BaseState
from snakes_uno_tui.engine.uno_play import SWAP, barred, moves_hands
from snakes_uno_tui.engine.uno_play import play as play

_PLAIN_WAYS_TO_LAY = {card: ways_to_lay((card,), (None,)) for card in Card}


def openers(state: BaseState) -> frozenset[Card]:
    hand = state.hand
    cards = matching(state.discard[-1], state.colour).intersection(hand)
    return cards - barred(state, hand) if state.setup.rules else cards


def opener_refusal(state: BaseState, card: Card) -> Refusal:
    if state.drawn:
        return refused(Reason.ONLY_THE_DRAWN, state, state.drawn)
    if state.penalty and Rule.STACKING not in state.setup.rules:
        return refused(Reason.CHALLENGE_OR_DRAW, state)
    if state.penalty and card.rank != state.top.rank:
        if state.challengeable:
            return refused(Reason.ANSWER_CHALLENGE_OR_DRAW, state)
        return refused(Reason.ANSWER_OR_DRAW, state)
    return refused(Reason.HOLDS_COLOUR if card.rank == WILD_FOUR else Reason.NO_MATCH, state, card)


def followers(state: BaseState, cards: Sequence[Card]) -> frozenset[Card]:
    card = cards[0]
    if len(cards) > 1 or Rule.PAIRS not in state.setup.rules or not card.points:
        return frozenset()
    goes_alone = state.drawn or moves_hands(state.setup, card) or state.hand.count(card) < 2
    return frozenset() if goes_alone else frozenset(cards)


def follower_refusal(state: BaseState, cards: Sequence[Card]) -> Refusal:
    if Rule.PAIRS not in state.setup.rules:
        return refused(Reason.ONE_A_TURN, state)
    if state.drawn or moves_hands(state.setup, cards[0]):
        return refused(Reason.GOES_ALONE, state, cards[0])
    return refused(Reason.NOT_A_PAIR, state)


def idle_move(state: BaseState) -> Move | None:
    if state.drawn:
        return PASS
    if state.penalty or Rule.FREE_DRAW in state.setup.rules:
        return DRAW
    return None if openers(state) else DRAW


def moves_without_cards(state: BaseState) -> list[Move]:
    idle = idle_move(state)
    moves = [idle] if idle else []
    if state.challengeable:
        moves.append(CHALLENGE)
    if state.exposed not in (None, state.turn):
        moves.append(CATCH)
    return moves


def may_call(state: BaseState, cards: Sequence[Card]) -> bool:
    return (
        Rule.CALL_UNO in state.setup.rules
        and state.count(state.turn) - len(cards) == 1
        and not any(moves_hands(state.setup, card) for card in cards)
    )


def targets(state: BaseState, card: Card) -> Targets:
    if card.rank == SWAP and moves_hands(state.setup, card) and state.count(state.turn) > 1:
        return tuple(seat for seat in range(state.setup.seats) if seat != state.turn)
    return (None,)


def target_refusal(state: BaseState, card: Card, target: int | None) -> Refusal:
    if targets(state, card) == (None,):
        return refused(Reason.NOT_AIMED, state, card)
    return refused(Reason.SWAP_NEEDS_TARGET, state, card)


def legal_moves(state: BaseState) -> list[Move]:
    moves: list[Move] = []
    if not state.setup.rules:
        # The same answer as below, in half the time. Most simulated games take this path.
        for card in sorted(openers(state)):
            moves += _PLAIN_WAYS_TO_LAY[card]
        return moves or [DRAW]
    for card in sorted(openers(state)):
        for cards in ((card,), *((card, second) for second in followers(state, (card,)))):
            ways = ways_to_lay(cards, *(targets(state, each) for each in cards))
            moves += ways
            if may_call(state, cards):
                moves += map(with_call, ways)
    return moves + moves_without_cards(state)


def begin_turn(draft: Draft, seat: int) -> None:
    draft.begin_turn(seat)
