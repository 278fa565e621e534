"""The draw for who starts, and the deal."""

from collections.abc import Iterator
from itertools import chain, repeat

from snakes_uno_tui.engine.board import START
from snakes_uno_tui.engine.cards import Card
from snakes_uno_tui.engine.events import StarterChosen, TurnUp
from snakes_uno_tui.engine.luck import Luck
from snakes_uno_tui.engine.setup import Rule, Setup
from snakes_uno_tui.engine.state import MADE_BY_ENGINE, State


def choose_starter(setup: Setup, luck: Luck) -> StarterChosen:
    cards = chain.from_iterable(map(luck.shuffled, repeat(setup.pack)))
    contenders = list(range(setup.seats))
    rounds = []
    while len(contenders) > 1:
        turned = [TurnUp(seat=seat, cards=_until_number(cards)) for seat in contenders]
        best = max(up.cards[-1].points for up in turned)
        contenders = [up.seat for up in turned if up.cards[-1].points == best]
        rounds.append(turned)
    return StarterChosen(seat=contenders[0], rounds=rounds)


def _until_number(cards: Iterator[Card]) -> list[Card]:
    turned = [next(cards)]
    while not turned[-1].points:
        turned.append(next(cards))
    return turned


def deal_hands(setup: Setup, seed: int, starter: int, luck: Luck) -> State:
    """The state just before the first turn begins."""
    size = setup.game.facts.hand_size
    cards = luck.shuffled(setup.pack)
    pile = cards[setup.seats * size :]
    while not pile[0].points:
        pile = luck.shuffled(pile)
    tokens = setup.seats if setup.game.facts.has_board else 0
    fields = {
        "setup": setup,
        "seed": seed,
        "turn": starter,
        "turn_number": 0,
        "hands": [cards[seat * size : (seat + 1) * size] for seat in range(setup.seats)],
        "colour": pile[0].colour,
        "discard": pile[:1],
        "draw": pile[1:],
        "squares": (START,) * tokens,
        "skips": (0,) * tokens,
        "flipped": Rule.UPSIDE_DOWN in setup.rules,
    }
    return State.model_validate(fields, context=MADE_BY_ENGINE)
