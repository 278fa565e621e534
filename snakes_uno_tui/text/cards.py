"""Cards and moves in words: what they are called, and what they do."""

from collections.abc import Iterable

from snakes_uno_tui.engine.cards import (
    COLOURS,
    DRAW_TWO,
    DRAWS,
    REVERSE,
    SKIP,
    WILD,
    WILD_FOUR,
    Card,
    Colour,
)
from snakes_uno_tui.engine.moves import Move
from snakes_uno_tui.engine.race import RED_NUMBERS
from snakes_uno_tui.engine.setup import Rule, Setup
from snakes_uno_tui.engine.state import BaseState
from snakes_uno_tui.engine.uno_play import SWAP, moves_hands, reverse_skips
from snakes_uno_tui.text.language import Name, Words, card_name, colour_name, listed, rank_name, say

# By which a card's colour is told without being seen. A wild has none.
LETTERS: dict[Colour | None, Words] = dict(
    zip((*COLOURS, None), (say("R"), say("Y"), say("G"), say("B"), say("W")), strict=True)
)


def card_count(count: int) -> Words:
    return say(("{n} card", "{n} cards"), n=count)


def together(cards: Iterable[Card]) -> Words:
    return listed(cards, " + ")


def pile(state: BaseState) -> Words:
    """What lies on the pile: the card, or after a wild the colour that it named."""
    return state.top if state.top.colour else state.colour


def to_match(top: Card, colour: Colour) -> Words:
    """What a first card must have: "Blue or 8", or on a wild just "Blue"."""
    # "Blue or Draw 2" would read as a choice of what to do.
    name, rank = colour_name(colour), "+2" if top.rank == DRAW_TWO else rank_name(top)
    return say("{colour} or {rank}", colour=name, rank=rank) if top.colour else name


def pile_label(view: BaseState) -> Words:
    """What the next card must match, or how many cards are owed."""
    return say("{n} to draw", n=view.penalty) if view.penalty else to_match(view.top, view.colour)


def laid(move: Move) -> Words:
    """A move's cards, and the colour that it names."""
    return _with_colour(together(move.cards), move)


def move_name(move: Move, setup: Setup, seat: int) -> Words:
    """A seat's move inside a sentence, with its targets: "Red 8 on Ben + Wild as Green"."""
    if not move.cards:
        return {
            "pass": say("passing"),
            "draw": say("drawing"),
            "catch": say("catching"),
            "challenge": say("challenging"),
        }[move.action]
    aims = zip(move.cards, move.targets, strict=True)
    return _with_colour(listed((_aimed(*aim, setup, seat) for aim in aims), " + "), move)


def _with_colour(cards: Words, move: Move) -> Words:
    return say("{cards} as {colour}", cards=cards, colour=move.colour) if move.colour else cards


def _aimed(card: Card, target: int | None, setup: Setup, seat: int) -> Words:
    if target is None:
        takes = card is Card.W and setup.game.facts.has_board
        return say("{card} from nobody", card=card) if takes else card
    who = Name(target)
    if not setup.game.facts.has_board:
        return say("{card} to swap with {who}", you="{card} to swap with you", card=card, who=who)
    if not card.colour:
        return say("{card} from {who}", you="{card} from you", card=card, who=who)
    if target == seat:
        return say("{card} on {who}", you="{card} on yourself", card=card, who=who)
    return say("{card} on {who}", you="{card} on you", card=card, who=who)


def meaning(view: BaseState, card: Card) -> Words:
    """What a card would do now, after its name. Nothing for a plain number in Uno."""
    return effect(view, card, card_name(card))


def effect(view: BaseState, card: Card, name: Words) -> Words:
    if card.rank == SKIP:
        return say("{card}: the next player loses a go.", card=name)
    if not view.setup.game.facts.has_board:
        return _effect_in_uno(view, card, name)
    if card in RED_NUMBERS:
        return say("{card}: send someone back {n}.", card=name, n=card.points)
    return {
        REVERSE: say("{card}: the board flips.", card=name),
        DRAW_TWO: say("{card}: you draw two.", card=name),
        WILD: say("{card}: take a card from someone.", card=name),
        WILD_FOUR: say("{card}: you draw four.", card=name),
    }.get(card.rank, say("{card}: forward {n}.", card=name, n=card.points))


def _effect_in_uno(view: BaseState, card: Card, name: Words) -> Words:
    rules, more_to_lay = view.setup.rules, view.count(view.turn) > 1
    if card.rank == REVERSE and reverse_skips(view.setup):
        return say("{card}: with two players, you go again.", card=name)
    if card.rank in DRAWS and Rule.STACKING in rules and more_to_lay:
        owed = view.penalty + DRAWS[card.rank]
        return say("{card}: the next player answers, or draws {n}.", card=name, n=owed)
    if card.rank == WILD_FOUR and Rule.CHALLENGE in rules and more_to_lay:
        return say("{card}: the next draws four, or challenges you.", card=name)
    if moves_hands(view.setup, card) and more_to_lay:
        if card.rank == SWAP:
            return say("{card}: swap hands with someone.", card=name)
        return say("{card}: every hand moves on one seat.", card=name)
    return {
        REVERSE: say("{card}: the order of play reverses.", card=name),
        DRAW_TWO: say("{card}: the next player draws two and loses a go.", card=name),
        WILD: say("{card}: you name the colour.", card=name),
        WILD_FOUR: say("{card}: name a colour; the next draws four.", card=name),
    }.get(card.rank, ())
