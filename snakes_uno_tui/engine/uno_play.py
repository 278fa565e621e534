"""What a legal move does in classic Uno, under any house rules."""

from snakes_uno_tui.engine import events as ev
from snakes_uno_tui.engine.cards import (
    DRAWS,
    REVERSE,
    SKIP,
    WILD_FOUR,
    Card,
    Colour,
    in_hand_order,
    matching,
)
from snakes_uno_tui.engine.draft import Draft
from snakes_uno_tui.engine.model import shared
from snakes_uno_tui.engine.moves import Move
from snakes_uno_tui.engine.setup import Rule, Setup
from snakes_uno_tui.engine.state import BaseState, Cards

# The ranks that move hands under seven-zero.
SWAP, PASS_ON = "7", "0"
# The cards drawn by one who is caught, and those added to the penalty by a challenge that fails.
CATCH_PENALTY = FAILED_CHALLENGE_PENALTY = 2

_go_lost, _order_reversed = shared(ev.GoLost), shared(ev.OrderReversed)


def play(draft: Draft, move: Move) -> None:
    # Both last for one decision, whatever it is.
    exposed, draft.exposed, draft.drawn = draft.exposed, None, None
    if move.cards:
        _lay(draft, move)
    elif move.action == "draw":
        _draw(draft)
    elif move.action == "pass":
        draft.emit(ev.Passed(seat=draft.turn))
        _end_turn(draft)
    elif move.action == "challenge":
        _challenge(draft)
    elif exposed is not None:
        draft.emit(ev.Caught(seat=draft.turn, culprit=exposed))
        if draft.bluff is not None:
            draft.judged = draft.hands[exposed]
        draft.give(exposed, CATCH_PENALTY, "penalty", ev.Cause(draft.turn, rule=Rule.CALL_UNO))


def barred(state: BaseState | Draft, hand: Cards) -> set[Card]:
    """The cards in hand that a house rule forbids now, whether or not they match."""
    rules, cards = state.setup.rules, set[Card]()
    if state.penalty:
        answer = state.discard[-1].rank if Rule.STACKING in rules else None
        cards.update(card for card in hand if card.rank != answer)
    if state.drawn:
        cards.update(card for card in hand if card is not state.drawn)
    if Rule.STRICT_FOUR in rules and holds_colour(hand, state.colour):
        cards.add(Card.W4)
    return cards


def holds_colour(hand: Cards, colour: Colour) -> bool:
    """With the colour in play, this is what makes a Wild Draw 4 a bluff."""
    return any(card.colour is colour for card in hand)


def moves_hands(setup: Setup, card: Card) -> bool:
    """Whether a card swaps or passes on hands, unless it is its player's last."""
    return card.rank in (SWAP, PASS_ON) and Rule.SEVEN_ZERO in setup.rules


def reverse_skips(setup: Setup) -> bool:
    return setup.seats == 2 and Rule.PLAIN_REVERSE not in setup.rules


def _draw(draft: Draft) -> None:
    if draft.penalty:
        _pay_penalty(draft, draft.turn, ev.Cause(_before(draft, draft.turn), draft.discard[-1:]))
    else:
        _draw_from_pile(draft)
    if not draft.drawn:
        _end_turn(draft)


def _draw_from_pile(draft: Draft) -> None:
    seat, rules = draft.turn, draft.setup.rules
    # With no house rule, what was drawn makes no difference.
    while (cards := draft.give(seat, 1, "move")) and rules:
        matches = matching(draft.discard[-1], draft.colour)
        if cards[0] in matches and cards[0] not in barred(draft, draft.hands[seat]):
            draft.drawn = cards[0] if Rule.PLAY_DRAWN in rules else None
            return
        if Rule.DRAW_TO_MATCH not in rules:
            return


def _lay(draft: Draft, move: Move) -> None:
    rank, colour_before = move.cards[0].rank, draft.colour
    draft.lay(move)
    went_out = not draft.hands[draft.turn]
    if draft.setup.rules and not went_out:
        _move_hands_or_expose(draft, move)
    if rank == REVERSE:
        draft.direction = -1 if draft.direction == 1 else 1
        draft.emit(_order_reversed(direction=draft.direction))
    following = _after(draft, draft.turn)
    loses_go = rank == SKIP or (rank == REVERSE and reverse_skips(draft.setup))
    if rank in DRAWS:
        draft.penalty += DRAWS[rank]
        if went_out or not _offer_reply(draft, following, colour_before):
            _pay_penalty(draft, following, ev.Cause(draft.turn, move.cards))
            loses_go = True
    if went_out:
        draft.win(draft.turn)
    elif loses_go:
        draft.emit(_go_lost(seat=following))
        draft.begin_turn(_after(draft, following))
    else:
        draft.begin_turn(following)


def _move_hands_or_expose(draft: Draft, move: Move) -> None:
    seat, hands, other = draft.turn, draft.hands, move.targets[0]
    if other is not None:
        hands[seat], hands[other] = hands[other], hands[seat]
        draft.emit(ev.HandsSwapped(seat=seat, other=other, by=ev.Cause(seat, move.cards)))
    elif moves_hands(draft.setup, move.cards[0]):
        draft.hands = [hands[_before(draft, taker)] for taker in range(len(hands))]
        draft.emit(ev.HandsPassed(direction=draft.direction, by=ev.Cause(seat, move.cards)))
    elif Rule.CALL_UNO in draft.setup.rules and len(hands[seat]) == 1 and not move.call:
        draft.exposed = seat


def _offer_reply(draft: Draft, victim: int, colour_before: Colour) -> bool:
    """Leave the penalty waiting if its victim may answer or challenge it, and say whether so."""
    stacking = Rule.STACKING in draft.setup.rules
    challenge = Rule.CHALLENGE in draft.setup.rules and draft.discard[-1].rank == WILD_FOUR
    if stacking:
        draft.emit(ev.PenaltyStacked(seat=victim, total=draft.penalty))
    if challenge:
        draft.bluff, draft.judged = holds_colour(draft.hands[draft.turn], colour_before), ()
        draft.emit(ev.ChallengeOffered(seat=victim, total=draft.penalty))
    return stacking or challenge


def _challenge(draft: Draft) -> None:
    seat, accused, upheld = draft.turn, _before(draft, draft.turn), bool(draft.bluff)
    shown = in_hand_order(draft.judged or draft.hands[accused])
    draft.emit(ev.Challenged(seat=seat, accused=accused, upheld=upheld, cards=shown))
    if upheld:
        _pay_penalty(draft, accused, ev.Cause(seat, rule=Rule.CHALLENGE))
    else:
        draft.penalty += FAILED_CHALLENGE_PENALTY
        _pay_penalty(draft, seat, ev.Cause(accused, draft.discard[-1:], Rule.CHALLENGE))
        _end_turn(draft)


def _pay_penalty(draft: Draft, seat: int, by: ev.Cause) -> None:
    owed, draft.penalty, draft.bluff, draft.judged = draft.penalty, 0, None, ()
    draft.give(seat, owed, "penalty", by)


def _end_turn(draft: Draft) -> None:
    draft.begin_turn(_after(draft, draft.turn))


def _after(draft: Draft, seat: int) -> int:
    return (seat + draft.direction) % draft.setup.seats


def _before(draft: Draft, seat: int) -> int:
    return (seat - draft.direction) % draft.setup.seats
