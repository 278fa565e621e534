"""What each card counts for in snakes, found by asking the engine."""

from collections import Counter
from functools import cache
from itertools import product

from snakes_uno_tui.engine.cards import REVERSE, Card
from snakes_uno_tui.engine.events import TokenMoved
from snakes_uno_tui.engine.game import deal, rulebook
from snakes_uno_tui.engine.moves import lay
from snakes_uno_tui.engine.race import foresee
from snakes_uno_tui.engine.setup import Rule, Setup
from snakes_uno_tui.engine.state import BaseState, Cards

LONGEST = 2 * max(card.points for card in Card)
# Every total of one or two cards, ordered so that a list built on it can be indexed by a total,
# negative ones included.
TOTALS = (*range(LONGEST + 1), *range(-LONGEST, 0))

Amounts = tuple[int, ...]


class Counting:
    """How far each card moves a token under some house rules, and how common each amount is."""

    def __init__(self, rules: frozenset[Rule]) -> None:
        start = deal(Setup(rules=rules), seed=0).state
        pack, rival = start.setup.pack, 1 - start.turn
        # Negative for a card that goes back, and 0 for one that is no number.
        self.amount = {card: _amount(start, card) for card in Card}
        # The numbers that may move a rival's token instead of one's own.
        self.aimable = frozenset(
            card
            for card in Card
            if self.amount[card] and rival in rulebook(start).targets(start, card)
        )
        # What one of them can count, or just 0 if no card can be aimed.
        self.setbacks = sorted({self.amount[card] for card in self.aimable}) or [0]
        self.cards = Counter(pack)
        self.pack = len(pack)
        self.reverses = sum(card.rank == REVERSE for card in pack)
        self.copies = Counter(self.amount[card] for card in pack if self.amount[card])
        self.pair_totals: Counter[int] = Counter()
        for first, second in product(self.copies, repeat=2):
            self.pair_totals[first + second] += self.copies[first] * self.copies[second]

    def amounts_of(self, cards: Cards) -> Amounts:
        return tuple(sorted(filter(None, map(self.amount.__getitem__, cards))))


counting_for = cache(Counting)


def _amount(start: BaseState, card: Card) -> int:
    target = start.turn if start.turn in rulebook(start).targets(start, card) else None
    events = foresee(start, lay((card,), (target,), None)).events
    return sum(sum(event.amounts) for event in events if isinstance(event, TokenMoved))
