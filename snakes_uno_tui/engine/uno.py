"""The rules of classic Uno: what is allowed. What a move then does is in `uno_play`."""

from collections.abc import Sequence

from snakes_uno_tui.engine.cards import (
    DRAW_TWO,
    DRAWS,
    REVERSE,
    SKIP,
    WILD,
    WILD_FOUR,
    Card,
    matching,
)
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
from snakes_uno_tui.engine.refusals import mismatch, not_aimed
from snakes_uno_tui.engine.setup import Rule
from snakes_uno_tui.engine.state import BaseState
from snakes_uno_tui.engine.uno_play import SWAP, barred, moves_hands, reverse_skips
from snakes_uno_tui.engine.uno_play import play as play

_PLAIN_WAYS_TO_LAY = {card: ways_to_lay((card,), (None,)) for card in Card}
_EFFECTS = {
    SKIP: "the next player loses a go",
    REVERSE: "the order of play reverses",
    DRAW_TWO: "the next player draws two and loses a go",
    WILD: "you name the colour",
    WILD_FOUR: "name a colour; the next draws four",
}


def effect(state: BaseState, card: Card) -> str:
    rules, last_card = state.setup.rules, state.count(state.turn) == 1
    if card.rank == REVERSE and reverse_skips(state.setup):
        return "with two players, you go again"
    if card.rank in DRAWS and Rule.STACKING in rules and not last_card:
        return f"the next player answers, or draws {state.penalty + DRAWS[card.rank]}"
    if card.rank == WILD_FOUR and Rule.CHALLENGE in rules and not last_card:
        return "the next draws four, or challenges you"
    if moves_hands(state.setup, card) and not last_card:
        return "swap hands with someone" if card.rank == SWAP else "every hand moves on one seat"
    return _EFFECTS.get(card.rank, "no special effect")


def openers(state: BaseState) -> frozenset[Card]:
    hand = state.hand
    cards = matching(state.discard[-1], state.colour).intersection(hand)
    return cards - barred(state, hand) if state.setup.rules else cards


def opener_refusal(state: BaseState, card: Card) -> str:
    if state.drawn:
        return f"Only the {state.drawn.full_name} that you drew may be played now."
    if state.penalty and Rule.STACKING not in state.setup.rules:
        return f"Challenge the Wild Draw 4, or draw {state.penalty}."
    if state.penalty and card.rank != state.top.rank:
        challenge = ", challenge" if state.challengeable else ""
        return f"Answer with a {state.top.rank_name}{challenge}, or draw {state.penalty}."
    if card.rank == WILD_FOUR:
        return f"No Wild Draw 4 while you hold a {state.colour.title_case} card."
    return mismatch(state, card)


def followers(state: BaseState, cards: Sequence[Card]) -> frozenset[Card]:
    card = cards[0]
    if len(cards) > 1 or Rule.PAIRS not in state.setup.rules or not card.points:
        return frozenset()
    goes_alone = state.drawn or moves_hands(state.setup, card) or state.hand.count(card) < 2
    return frozenset() if goes_alone else frozenset(cards)


def follower_refusal(state: BaseState, cards: Sequence[Card]) -> str:
    if Rule.PAIRS not in state.setup.rules:
        return "You may lay only one card a turn."
    if state.drawn or moves_hands(state.setup, cards[0]):
        return f"That {cards[0].full_name} must be laid alone."
    return "Only two numbers that are exactly alike may be laid together."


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


def target_refusal(state: BaseState, card: Card, target: int | None) -> str:
    if targets(state, card) == (None,):
        return not_aimed(card)
    return f"Name another player to swap hands with for the {card.full_name}."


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
