"""What a network is told of an Uno aftermath. A change here needs `make train`.

No colour is better than another, so they are told by role: the one in play, then the rest from
the longest to the shortest.
"""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from snakes_uno_tui.bots.aftermath import Aftermath
from snakes_uno_tui.bots.network import Inputs
from snakes_uno_tui.engine.cards import COLOURS, DRAW_TWO, REVERSE, SKIP, Card, Colour, matching
from snakes_uno_tui.engine.setup import Rule
from snakes_uno_tui.engine.state import BaseState, Cards
from snakes_uno_tui.engine.uno_play import CATCH_PENALTY, PASS_ON, SWAP

INPUTS = Inputs()
_scale, _choice = INPUTS.scale, INPUTS.choice

_COLOURED = {colour: [card for card in Card if card.colour is colour] for colour in COLOURS}
_SAME_RANK = {
    top: [card for card in Card if card.rank == top.rank and card.colour not in (None, top.colour)]
    for top in Card
}
_ACTIONS = (SKIP, REVERSE, DRAW_TWO)
_SHORT = 6


class _ColourInputs:
    def __init__(self) -> None:
        self.cards = _scale(7)
        self.numbers = _scale(6)
        self.actions = [_scale(3) for _ in _ACTIONS]
        # Cards whose number or symbol is held in another colour too.
        self.bridges = _scale(4)
        self.action_bridges = _scale(3)
        self.share_of_unseen = _scale(12)
        self.recent_history = _choice(8)


_ROLES = [_ColourInputs() for _ in COLOURS]
# Named one by one, so that adding a house rule to the engine moves no input.
KNOWN_RULES = (
    Rule.STACKING,
    Rule.PLAY_DRAWN,
    Rule.DRAW_TO_MATCH,
    Rule.FREE_DRAW,
    Rule.STRICT_FOUR,
    Rule.PLAIN_REVERSE,
    Rule.CHALLENGE,
    Rule.SEVEN_ZERO,
)
_RULES = dict(zip(KNOWN_RULES, _choice(len(KNOWN_RULES)), strict=True))
_SEATS, _GOES_BEFORE_OWN, _PENALTY = _scale(9), _scale(5), _scale(5)
_COUNT, _UNKNOWN, _NUMBERS, _RANKS = _scale(18), _scale(10), _scale(12), _scale(10)
_WILDS, _FOURS, _COLOURS_HELD = _scale(4), _scale(4), _scale(5)
_NEXT_COUNT, _LAST_COUNT, _LEAST_COUNT, _MEAN_COUNT = (_scale(16) for _ in range(4))
_SHORT_HANDS = [_scale(_SHORT + 1) for _ in range(_SHORT + 1)]
_TOP_KIND, _HOLDS_TOP_RANK = _choice(3), _scale(3)
_NEXT_STUCK, _SWITCH_TO_HELD, _SWITCH_TO_VOID = _scale(16), _scale(8), _scale(8)
_UNSEEN_WILDS, _UNSEEN_FOURS, _UNSEEN_WAYS_IN = _scale(10), _scale(10), _scale(12)
_BLUFF = _choice(2)
# Under seven-zero only, where a short hand is also a prize for a rival.
_SWAPS, _PASSES_ON, _SWAP_GAIN, _OWN_AT_STAKE = _scale(4), _scale(3), _scale(15), _scale(10)
_WILDS_GIVEN, _MATCHES_GIVEN, _SWAPS_GIVEN = _scale(3), _scale(3), _scale(3)


class _Hand(NamedTuple):
    inputs: list[int]
    # For each colour: its size and its action cards, then its inputs in each role.
    suits: dict[Colour, tuple[tuple[int, ...], list[list[int]]]]
    ranks: list[str]


class Encoder:
    """Turns the aftermaths of one position into inputs. They share much of the work."""

    def __init__(self, state: BaseState, known: Cards) -> None:
        self._unseen = unseen = dict(_copies(state.setup.pack))
        for card in state.discard + known:
            unseen[card] -= 1
        self._total = total = max(sum(unseen.values()), 1)
        self._wilds = unseen[Card.W] + unseen[Card.W4]
        self._by_colour = {
            colour: sum(map(unseen.__getitem__, cards)) for colour, cards in _COLOURED.items()
        }
        self._held = known
        self._seven_zero = Rule.SEVEN_ZERO in state.setup.rules
        self._history = _recent_history(state)
        self._fixed = [
            _SEATS[state.setup.seats],
            _UNSEEN_WILDS[60 * unseen[Card.W] // total],
            _UNSEEN_FOURS[60 * unseen[Card.W4] // total],
            *[number for rule, number in _RULES.items() if rule in state.setup.rules],
        ]

    def __call__(self, after: Aftermath) -> list[int]:
        seat, top, direction = after.seat, after.top, after.direction
        counts = list(after.counts)
        if after.exposed is not None and after.exposed != after.turn:
            # Whoever did not call is taken to be caught.
            counts[after.exposed] += CATCH_PENALTY
        hand, seats, count = _hand(after.known), len(counts), counts[seat]
        following = counts[(seat + direction) % seats]
        others = [*counts[:seat], *counts[seat + 1 :]]
        inputs = [
            *self._fixed,
            *hand.inputs,
            *self._colours(hand, after.colour),
            *self._replies(hand, after, following if after.turn == seat else counts[after.turn]),
            _GOES_BEFORE_OWN[(seat - after.turn) * direction % seats],
            _COUNT[count],
            _UNKNOWN[count - len(after.known)],
            _NEXT_COUNT[following],
            _SHORT_HANDS[min(count, _SHORT)][min(others)],
            _TOP_KIND[0 if top.points else 1 if top.colour else 2],
            _HOLDS_TOP_RANK[hand.ranks.count(top.rank)],
        ]
        if seats > 2:
            inputs += (
                _LAST_COUNT[counts[(seat - direction) % seats]],
                _LEAST_COUNT[min(others)],
                _MEAN_COUNT[sum(others) // len(others)],
            )
        if after.penalty:
            inputs.append(_PENALTY[after.penalty // 2 - 1])
        if after.bluff is not None:
            inputs.append(_BLUFF[after.bluff])
        if self._seven_zero:
            inputs += self._swapping(hand, after, count - min(others))
        return inputs

    def _swapping(self, hand: _Hand, after: Aftermath, gain: int) -> list[int]:
        inputs = [
            _SWAPS[hand.ranks.count(SWAP)],
            _PASSES_ON[hand.ranks.count(PASS_ON)],
            _SWAP_GAIN[max(gain + 7, 0)],
            _OWN_AT_STAKE[after.counts[after.seat]],
        ]
        if len(self._held) > 1 and not after.known:
            given, matches = list(self._held), matching(after.top, after.colour)
            given.remove(after.top)
            inputs += (
                _WILDS_GIVEN[sum(card.colour is None for card in given)],
                _MATCHES_GIVEN[sum(card in matches for card in given)],
                _SWAPS_GIVEN[sum(card.rank in (SWAP, PASS_ON) for card in given)],
            )
        return inputs

    def _colours(self, hand: _Hand, in_play: Colour) -> list[int]:
        suits, unseen, history = hand.suits, self._by_colour, self._history
        order = sorted(
            [
                (each is in_play, suits[each][0], unseen[each], history[each], each)
                for each in COLOURS
            ],
            reverse=True,
        )
        inputs: list[int] = []
        for place, (_, _, left, recent, colour) in enumerate(order):
            role = _ROLES[place]
            inputs += suits[colour][1][place]
            inputs += role.share_of_unseen[32 * left // self._total], role.recent_history[recent]
        return inputs

    def _replies(self, hand: _Hand, after: Aftermath, replier_count: int) -> list[int]:
        """How likely the next rival is to follow, or to change the colour for better or worse."""
        unseen, total = self._unseen, self._total
        to_held = to_void = 0
        for card in _SAME_RANK[after.top]:
            if card.colour and hand.suits[card.colour][0][0]:
                to_held += unseen[card]
            else:
                to_void += unseen[card]
        in_colour = self._by_colour[after.colour]
        misses = total - in_colour - to_held - to_void - self._wilds
        cards = min(replier_count, 8)
        # Cards of the colour in play that a card of another colour could follow.
        ways_in = sum([unseen[card] for card in _COLOURED[after.colour] if card.rank in hand.ranks])
        return [
            _NEXT_STUCK[20 * misses**cards // total**cards],
            _SWITCH_TO_HELD[min(80 * to_held // total, 8)],
            _SWITCH_TO_VOID[min(80 * to_void // total, 8)],
            _UNSEEN_WAYS_IN[16 * ways_in // max(in_colour, 1)],
        ]


_copies = lru_cache(maxsize=2)(Counter[Card])


@lru_cache(maxsize=512)
def _hand(cards: Cards) -> _Hand:
    by_colour: dict[Colour, list[str]] = {colour: [] for colour in COLOURS}
    for card in cards:
        if card.colour:
            by_colour[card.colour].append(card.rank)
    ranks = [rank for suit in by_colour.values() for rank in suit]
    suits = {}
    for colour, suit in by_colour.items():
        kinds = [
            (rank if rank in _ACTIONS else "", ranks.count(rank) > suit.count(rank))
            for rank in suit
        ]
        suits[colour] = _suit(tuple(sorted(kinds)))
    inputs = [
        _NUMBERS[len([card for card in cards if card.points])],
        _RANKS[len(set(ranks))],
        _WILDS[cards.count(Card.W)],
        _FOURS[cards.count(Card.W4)],
        _COLOURS_HELD[len([suit for suit in by_colour.values() if suit])],
    ]
    return _Hand(inputs, suits, ranks)


@lru_cache(maxsize=512)
def _suit(cards: tuple[tuple[str, bool], ...]) -> tuple[tuple[int, ...], list[list[int]]]:
    """`cards` has each one's symbol, or nothing for a number, and whether it is a bridge."""
    symbols = [symbol for symbol, _ in cards]
    actions = [symbols.count(action) for action in _ACTIONS]
    bridges = [symbol for symbol, bridge in cards if bridge]
    by_role = [
        [
            role.cards[len(cards)],
            role.numbers[symbols.count("")],
            *[block[held - 1] for block, held in zip(role.actions, actions, strict=True) if held],
            *([role.bridges[len(bridges) - 1]] if bridges else []),
            *([role.action_bridges[sum(map(bool, bridges)) - 1]] if any(bridges) else []),
        ]
        for role in _ROLES
    ]
    return (len(cards), *actions, len(bridges)), by_role


def _recent_history(state: BaseState) -> dict[Colour, int]:
    """A code for each colour. Whoever named one likely holds it, and whoever left one lacks it."""
    history = dict.fromkeys(COLOURS, 0)
    run, named = 0, False
    for card in state.discard[:-9:-1]:
        if card.colour is None:
            named = True
        elif card.colour is state.colour and not named:
            run += 1
        else:
            history[card.colour] = 1 if not named else 2 if run < 2 else 3
            break
    history[state.colour] = (4 if run == 0 else 5) if named else (6 if run < 3 else 7)
    return history
