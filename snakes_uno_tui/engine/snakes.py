"""The rules of Snakes Uno Ladders. What happens on the board is in `race`."""

from collections.abc import Sequence

from snakes_uno_tui.engine import race
from snakes_uno_tui.engine.cards import DRAWS, SKIP, WILD, Card, matching
from snakes_uno_tui.engine.draft import Draft
from snakes_uno_tui.engine.events import CardTaken, Cause, Event, GoLost, Passed
from snakes_uno_tui.engine.moves import PASS, Move, Targets, ways_to_lay
from snakes_uno_tui.engine.refusals import Reason, Refusal, refused
from snakes_uno_tui.engine.setup import Rule
from snakes_uno_tui.engine.state import BaseState

_EVERY_CARD = frozenset(Card)


def openers(state: BaseState) -> frozenset[Card]:
    return matching(state.top, state.colour).intersection(state.hand)


def opener_refusal(state: BaseState, card: Card) -> Refusal:
    return refused(Reason.NO_MATCH, state, card)


def followers(state: BaseState, cards: Sequence[Card]) -> frozenset[Card]:
    return _EVERY_CARD if len(cards) == 1 else frozenset()


def follower_refusal(state: BaseState, cards: Sequence[Card]) -> Refusal:
    return refused(Reason.TWO_A_TURN, state)


def idle_move(state: BaseState) -> Move | None:
    return None if openers(state) else PASS


def moves_without_cards(state: BaseState) -> list[Move]:
    return [] if openers(state) else [PASS]


def may_call(state: BaseState, cards: Sequence[Card]) -> bool:
    return False


def targets(state: BaseState, card: Card) -> Targets:
    if card in race.RED_NUMBERS:
        return tuple(range(state.setup.seats))
    if card.rank == WILD:
        seats = range(state.setup.seats)
        return (*(seat for seat in seats if seat != state.turn and state.count(seat)), None)
    return (None,)


def target_refusal(state: BaseState, card: Card, target: int | None) -> Refusal:
    if target is None:
        return refused(Reason.RED_NEEDS_TARGET, state, card)
    if card.rank == WILD:
        return refused(Reason.NOTHING_TO_TAKE, state)
    return refused(Reason.NOT_AIMED, state, card)


def legal_moves(state: BaseState) -> list[Move]:
    hand, firsts = state.hand, openers(state)
    if not firsts:
        return [PASS]
    aims = {card: targets(state, card) for card in sorted(set(hand))}
    moves: list[Move] = []
    for first in sorted(firsts):
        moves += ways_to_lay((first,), aims[first])
        for second in aims:
            if second is not first or hand.count(first) > 1:
                moves += ways_to_lay((first, second), aims[first], aims[second])
    return moves


def begin_turn(draft: Draft, seat: int) -> None:
    draft.begin_turn(seat)
    draft.give(seat, 1, "turn")


def play(draft: Draft, move: Move) -> None:
    if move.cards:
        draft.lay(move)
        (_act_and_console if Rule.CONSOLATION in draft.setup.rules else _act)(draft, move)
    else:
        draft.emit(Passed(seat=draft.turn))
    if draft.winner is None:
        begin_turn(draft, _next_to_play(draft))


def _act(draft: Draft, move: Move) -> None:
    skipped = 0
    for card, target in race.run(draft, move):
        if card.rank == SKIP:
            opponents = draft.setup.seats - 1
            _owe_goes(draft, (draft.turn + 1 + skipped % opponents) % draft.setup.seats, 1)
            skipped += 1
        elif card.rank in DRAWS:
            draft.give(draft.turn, DRAWS[card.rank], "card", Cause(draft.turn, (card,)))
        elif target is not None:
            _take_card(draft, target)


def _act_and_console(draft: Draft, move: Move) -> None:
    def note(event: Event) -> None:
        events.append(event)
        emit(event)

    events: list[Event] = []
    emit, draft.emit = draft.emit, note
    _act(draft, move)
    draft.emit, by = emit, Cause(draft.turn, rule=Rule.CONSOLATION)
    for seat in race.consoled(draft.setup, draft.turn, events) if draft.winner is None else ():
        draft.give(seat, race.CONSOLATION_CARDS, "card", by)


def _take_card(draft: Draft, victim: int) -> None:
    card = None
    if draft.hands[victim]:
        # Sorted, because the order within a hand must mean nothing.
        card = draft.fresh_luck().choice(sorted(draft.hands[victim]))
        draft.remove(victim, card)
        draft.hands[draft.turn] += (card,)
    by = Cause(draft.turn, (Card.W,))
    draft.emit(CardTaken(seat=draft.turn, victim=victim, found=card is not None, card=card, by=by))


def _next_to_play(draft: Draft) -> int:
    seat = (draft.turn + 1) % draft.setup.seats
    while draft.skips[seat]:
        _owe_goes(draft, seat, -1)
        draft.emit(GoLost(seat=seat))
        seat = (seat + 1) % draft.setup.seats
    return seat


def _owe_goes(draft: Draft, seat: int, goes: int) -> None:
    draft.skips = (*draft.skips[:seat], draft.skips[seat] + goes, *draft.skips[seat + 1 :])
