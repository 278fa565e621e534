"""The rules in brief, worded for the board and the house rules of one set-up."""

from snakes_uno_tui.engine.board import COLUMNS, SIZES
from snakes_uno_tui.engine.cards import Card, score_of
from snakes_uno_tui.engine.setup import SHORTHANDS, Game, Rule, Setup, rules_of
from snakes_uno_tui.engine.uno_play import reverse_skips

_MATCHING = "the pile's colour, number or symbol"

# A house rule that is not here is explained well enough by its summary.
_HOUSE_RULES = {
    Rule.STACKING: "Answer a Draw 2 with a Draw 2, or a Draw 4 with a Draw 4, and the next player "
    "faces the sum.",
    Rule.CALL_UNO: "Call Uno before you lay your last card but one. If you forget, whoever decides "
    "next may catch you, and you draw two.",
    Rule.CHALLENGE: "A Draw 4 is a bluff if its player holds the colour in play. The next player "
    "may challenge it, and sees the hand. A bluffer draws the four; a wrong challenger draws six.",
    Rule.SEVEN_ZERO: "A 7 swaps your hand with a player of your choice. A 0 passes every hand to "
    "the next player. As a last card, either just wins.",
    Rule.PAIRS: "Two number cards of the same colour and number may be laid together.",
}


def how_to_play(setup: Setup) -> list[str]:
    return _HOW_TO_PLAY[setup.game](setup)


def card_meanings(setup: Setup) -> dict[Card, str]:
    """What each kind of card does, by an example of it."""
    return _CARD_MEANINGS[setup.game](setup)


def house_rule(rule: Rule) -> str:
    return _HOUSE_RULES.get(rule, f"{rule.summary}.")


def house_rules_on_offer(game: Game) -> dict[str, str]:
    """Each name that a game accepts for its house rules, and what it means."""
    offer = {rule.value: house_rule(rule) for rule in rules_of(game)}
    for name, rules in SHORTHANDS.items():
        if members := [rule for rule in rules_of(game) if rule in rules]:
            offer[name] = f"All of {', '.join(members)}."
    return offer


def board_sizes() -> str:
    return (
        f"Your own board can have {SIZES[0]} to {SIZES[-1]} squares, in {COLUMNS[0]} to "
        f"{COLUMNS[-1]} columns. The race is then to its last square."
    )


def matches(game: Game) -> str:
    if not game.facts.has_points:
        return "A match goes to the first who wins an agreed number of games."
    return f"A match goes to a number of wins or of points. {scoring()}"


def scoring() -> str:
    return (
        "A game's winner scores the cards left in the other hands: a number as it reads, "
        f"an action card {score_of([Card.BS])}, a wild {score_of([Card.W])}."
    )


def _snakes(setup: Setup) -> list[str]:
    goal = setup.board.size
    aim = f"Be first to land exactly on {goal}. Too many, and you stay put."
    if Rule.BOUNCE in setup.rules:
        aim = f"Be first to land exactly on {goal}. Too many, and you bounce back."
    elif Rule.ANY_FINISH in setup.rules:
        aim = f"Be first to reach {goal}, or to pass it."
    return [
        aim,
        f"Each turn you draw a card, then lay one or two. The first must match {_MATCHING}, "
        "or be a wild. The second can be anything. With no match, you pass.",
        "Two numbers that move one token are a single move of their total.",
        "End on a ▲ or ▼ and you are carried to the square that it names.",
    ]


def _uno(setup: Setup) -> list[str]:
    rules = setup.rules
    when = "You may draw instead." if Rule.FREE_DRAW in rules else "If you can play, you must."
    how_many = "until a card matches" if Rule.DRAW_TO_MATCH in rules else "one card"
    then = "lay it at once if you can and wish to" if Rule.PLAY_DRAWN in rules else "your turn ends"
    lines = [
        "Be first to have no cards.",
        f"Each turn lay one card that matches {_MATCHING}, or a wild. {when}",
        f"With no match, draw {how_many}, and {then}.",
    ]
    if Rule.CALL_UNO not in rules:
        lines.append("Nobody has to call Uno.")
    if rules.isdisjoint({Rule.STACKING, Rule.CHALLENGE}):
        lines.append("A Draw 2 or Draw 4 is taken at once, with no reply.")
    return lines


def _snakes_cards(setup: Setup) -> dict[Card, str]:
    return {
        Card.G7: "Yellow, green or blue: you go forward. 0 counts as 10.",
        Card.R3: "Red: a player of your choice goes back, even you.",
        Card.BS: "The next player loses a go.",
        Card.YR: "The board flips: snakes carry up, ladders down. Anyone on the end "
        "of one is carried along it at once. The next Reverse flips it back.",
        Card.GD: "You draw two.",
        Card.W: "Take a card, blind, from another player.",
        Card.W4: "You draw four. A wild laid last names the colour.",
    }


def _uno_cards(setup: Setup) -> dict[Card, str]:
    as_skip = " With two players it is a Skip." if reverse_skips(setup) else ""
    return {
        Card.BS: "The next player loses a go.",
        Card.YR: f"The order reverses.{as_skip}",
        Card.GD: "The next player draws two and loses a go.",
        Card.W: "You name the colour.",
        Card.W4: "Name the colour; the next draws four and loses a go.",
    }


_HOW_TO_PLAY = {Game.SNAKES: _snakes, Game.UNO: _uno}
_CARD_MEANINGS = {Game.SNAKES: _snakes_cards, Game.UNO: _uno_cards}
