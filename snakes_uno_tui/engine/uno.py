"""The rules of classic Uno."""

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
from snakes_uno_tui.engine.events import GoLost, OrderReversed, Passed, PenaltyStacked
from snakes_uno_tui.engine.model import shared
from snakes_uno_tui.engine.moves import DRAW, PASS, Move, Targets, ways_to_lay
from snakes_uno_tui.engine.refusals import mismatch
from snakes_uno_tui.engine.setup import Rule, Setup
from snakes_uno_tui.engine.state import BaseState, Cards

MOST_CARDS = 1

_go_lost, _order_reversed = shared(GoLost), shared(OrderReversed)

_WAYS_TO_LAY = {card: ways_to_lay((card,), (None,)) for card in Card}
_EFFECTS = {
    SKIP: "the next player loses a go",
    REVERSE: "the order of play reverses",
    DRAW_TWO: "the next player draws two and loses a go",
    WILD: "you name the colour",
    WILD_FOUR: "name a colour; the next draws four",
}


def effect(state: BaseState, card: Card) -> str:
    if card.rank == REVERSE and _reverse_skips(state.setup):
        return "with two players, you go again"
    if card.rank in DRAWS and Rule.STACKING in state.setup.rules:
        return f"the next player answers, or draws {state.penalty + DRAWS[card.rank]}"
    return _EFFECTS.get(card.rank, "no special effect")


def openers(state: BaseState) -> frozenset[Card]:
    cards = matching(state.discard[-1], state.colour).intersection(state.hand)
    return cards - _barred(state, state.hand) if state.setup.rules else cards


def opener_refusal(state: BaseState, card: Card) -> str:
    if state.drawn:
        return f"Only the {state.drawn.full_name} that you drew may be played now."
    if state.penalty and card.rank != state.top.rank:
        return f"Answer with a {state.top.rank_name}, or draw {state.penalty}."
    if card.rank == WILD_FOUR:
        return f"No Wild Draw 4 while you hold a {state.colour.title_case} card."
    return mismatch(state, card)


def idle_move(state: BaseState) -> Move | None:
    return _idle_move(state, openers(state))


def targets(state: BaseState, card: Card) -> Targets:
    return (None,)


def legal_moves(state: BaseState) -> list[Move]:
    cards = openers(state)
    moves: list[Move] = []
    for card in sorted(cards):
        moves += _WAYS_TO_LAY[card]
    if idle := _idle_move(state, cards):
        moves.append(idle)
    return moves


def begin_turn(draft: Draft, seat: int) -> None:
    draft.begin_turn(seat)


def play(draft: Draft, move: Move) -> None:
    draft.drawn = None
    if move.cards:
        _lay(draft, move)
        return
    if move.action == "pass":
        draft.emit(Passed(seat=draft.turn))
    elif draft.penalty:
        _pay_penalty(draft, draft.turn)
    else:
        _draw(draft)
    if not draft.drawn:
        draft.begin_turn(_after(draft, draft.turn))


def _barred(state: BaseState | Draft, hand: Cards) -> set[Card]:
    """The cards in hand that a house rule forbids now, whether or not they match."""
    barred: set[Card] = set()
    if state.penalty:
        barred.update(card for card in hand if card.rank != state.discard[-1].rank)
    if state.drawn:
        barred.update(card for card in hand if card is not state.drawn)
    if Rule.STRICT_FOUR in state.setup.rules and any(card.colour is state.colour for card in hand):
        barred.add(Card.W4)
    return barred


def _idle_move(state: BaseState, playable: frozenset[Card]) -> Move | None:
    rules = state.setup.rules
    if rules and state.drawn:
        return PASS
    if rules and (state.penalty or Rule.FREE_DRAW in rules):
        return DRAW
    return None if playable else DRAW


def _draw(draft: Draft) -> None:
    seat, rules = draft.turn, draft.setup.rules
    # With no house rule, what was drawn makes no difference.
    while (cards := draft.give(seat, 1, "move")) and rules:
        matches = matching(draft.discard[-1], draft.colour)
        if cards[0] in matches and cards[0] not in _barred(draft, draft.hands[seat]):
            draft.drawn = cards[0] if Rule.PLAY_DRAWN in rules else None
            return
        if Rule.DRAW_TO_MATCH not in rules:
            return


def _lay(draft: Draft, move: Move) -> None:
    draft.lay(move)
    rank = move.cards[0].rank
    went_out = not draft.hands[draft.turn]
    if rank == REVERSE:
        draft.direction = -1 if draft.direction == 1 else 1
        draft.emit(_order_reversed(direction=draft.direction))
    following = _after(draft, draft.turn)
    loses_go = rank == SKIP or (rank == REVERSE and _reverse_skips(draft.setup))
    if rank in DRAWS:
        draft.penalty += DRAWS[rank]
        if Rule.STACKING in draft.setup.rules and not went_out:
            draft.emit(PenaltyStacked(seat=following, total=draft.penalty))
        else:
            _pay_penalty(draft, following)
            loses_go = True
    if went_out:
        draft.win(draft.turn)
    elif loses_go:
        draft.emit(_go_lost(seat=following))
        draft.begin_turn(_after(draft, following))
    else:
        draft.begin_turn(following)


def _pay_penalty(draft: Draft, seat: int) -> None:
    owed, draft.penalty = draft.penalty, 0
    draft.give(seat, owed, "penalty")


def _reverse_skips(setup: Setup) -> bool:
    return setup.seats == 2 and Rule.PLAIN_REVERSE not in setup.rules


def _after(draft: Draft, seat: int) -> int:
    return (seat + draft.direction) % draft.setup.seats
