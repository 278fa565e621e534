"""Positions for tests, written as only the part that matters."""

from collections import Counter

from snakes_uno_tui import Card, Setup, State
from snakes_uno_tui.engine.board import CLASSIC


def cards(text):
    return [Card(word) for word in text.split()]


def table(*hands, game="snakes", top="B8", draw="", rest="draw", board=CLASSIC, rules=(), **keys):
    """A checked state. Cards not named go under `draw`, or to `rest`: "discard" or a seat."""
    hands, discard, pile = [cards(hand) for hand in hands], cards(top), cards(draw)
    named = Counter(card for group in (*hands, discard, pile) for card in group)
    spare = list((Counter(Setup(game=game, rules=rules).pack) - named).elements())
    if rest == "draw":
        pile += spare
    elif rest == "discard":
        discard = spare + discard
    else:
        hands[rest] += spare
    position = {
        "game": game,
        "turn": 0,
        "colour": discard[-1].colour,
        "hands": hands,
        "draw": pile,
        "discard": discard,
        "squares": [0] * len(hands),
        "skips": [0] * len(hands),
    }
    return State.from_position(position | keys, board=board, rules=rules)
