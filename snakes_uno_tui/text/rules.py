"""The rules in brief, worded for the board and the house rules of one set-up."""

from functools import partial

from snakes_uno_tui.engine.board import COLUMNS, SIZES
from snakes_uno_tui.engine.cards import Card, score_of
from snakes_uno_tui.engine.game import deal
from snakes_uno_tui.engine.setup import SHORTHANDS, Game, Rule, Setup, rules_of
from snakes_uno_tui.engine.uno_play import reverse_skips
from snakes_uno_tui.text.cards import meaning
from snakes_uno_tui.text.language import Words, say, sentences, tr

# A card on the pile, and then one that matches it in each way.
MATCHING = {
    Card.B8: say("On this"),
    Card.B3: say("its colour"),
    Card.Y8: say("its number"),
    Card.W: say("a wild"),
}
# For menus.
SUMMARIES = {
    Rule.BOUNCE: say("An overshoot bounces back"),
    Rule.ANY_FINISH: say("An overshoot wins; for small children"),
    Rule.BUMP: say("Land on a rival to send them back 5"),
    Rule.CONSOLATION: say("Whoever is carried down draws 2"),
    Rule.UPSIDE_DOWN: say("The board starts flipped"),
    Rule.STACKING: say("Answer a Draw 2 or 4 with the same"),
    Rule.PLAY_DRAWN: say("A drawn card may be played at once"),
    Rule.DRAW_TO_MATCH: say("Keep drawing until a card matches"),
    Rule.FREE_DRAW: say("You may draw though you could play"),
    Rule.STRICT_FOUR: say("Draw 4 only if you lack the colour"),
    Rule.PLAIN_REVERSE: say("With two players, Reverse is no Skip"),
    Rule.STANDARD_PACK: say("108 cards: four of each wild"),
    Rule.CALL_UNO: say("Call Uno at one card, or be caught"),
    Rule.CHALLENGE: say("A Draw 4 may be challenged as a bluff"),
    Rule.SEVEN_ZERO: say("A 7 swaps hands; a 0 passes them on"),
    Rule.PAIRS: say("Lay two identical numbers together"),
}
# A house rule that is not here is explained well enough by its summary.
_HOUSE_RULES = {
    Rule.STACKING: say(
        "Answer a Draw 2 with a Draw 2, or a Draw 4 with a Draw 4, and the next player "
        "faces the sum."
    ),
    Rule.CALL_UNO: say(
        "Call Uno before you lay your last card but one. If you forget, whoever decides "
        "next may catch you, and you draw two."
    ),
    Rule.CHALLENGE: say(
        "A Draw 4 is a bluff if its player holds the colour in play. The next player may "
        "challenge it, and sees the hand. A bluffer draws the four; a wrong challenger draws six."
    ),
    Rule.SEVEN_ZERO: say(
        "A 7 swaps your hand with a player of your choice. A 0 passes every hand to "
        "the next player. As a last card, either just wins."
    ),
    Rule.PAIRS: say("Two number cards of the same colour and number may be laid together."),
}
SCORING = say(
    "A game's winner scores the cards left in the other hands: a number as it reads, "
    "an action card {action}, a wild {wild}.",
    action=score_of([Card.BS]),
    wild=score_of([Card.W]),
)
BOARD_SIZES = say(
    "Your own board can have {least} to {most} squares, in {narrowest} to {widest} columns. "
    "The race is then to its last square.",
    least=SIZES[0],
    most=SIZES[-1],
    narrowest=COLUMNS[0],
    widest=COLUMNS[-1],
)


def game_title(game: Game) -> Words:
    return say("Snakes Uno Ladders") if game is Game.SNAKES else say("Classic Uno")


def short_title(game: Game | None) -> str:
    return tr("snakes") if game is Game.SNAKES else tr("uno")


def how_to_play(setup: Setup, badges: bool = True) -> list[Words]:
    """`badges` is whether the board says where each snake and ladder leads."""
    return _snakes(setup, badges) if setup.game.facts.has_board else _uno(setup)


def card_meanings(setup: Setup) -> dict[Card, Words]:
    """What each kind of card does, by an example of it."""
    return _SNAKES_CARDS if setup.game.facts.has_board else _uno_cards(setup)


def meanings(setup: Setup) -> dict[Card, Words]:
    """What each card does in an ordinary turn, such as the first of any game."""
    opening = deal(setup, seed=0).state
    return {card: words for card in setup.pack if (words := meaning(opening, card))}


def house_rule(rule: Rule) -> Words:
    return _HOUSE_RULES.get(rule) or (SUMMARIES[rule], ".")


def house_rules_on_offer(game: Game) -> dict[str, Words]:
    """Each name that a game accepts for its house rules, and what it means."""
    offer = {rule.value: house_rule(rule) for rule in rules_of(game)}
    for name, rules in SHORTHANDS.items():
        if members := [rule for rule in rules_of(game) if rule in rules]:
            offer[name] = say("All of {rules}.", rules=", ".join(members))
    return offer


CUP = say(
    "In a cup, a race's winner scores 15, and the others a point for each tenth of the board. "
    "Then the winner strikes out one of three boards, and whoever is last picks the next."
)


def matches(game: Game) -> Words:
    if not game.facts.has_points:
        return sentences(say("A match goes to the first who wins an agreed number of games."), CUP)
    return sentences(say("A match goes to a number of wins or of points."), SCORING)


def choices(
    setup: Setup, goal: Words, scoring: Words, turn_seconds: int | None, hints: bool
) -> list[Words]:
    """What the host has chosen, in a sentence each."""
    told = partial(say, game=game_title(setup.game), board=setup.board.name, n=setup.board.size)
    lines: list[Words] = [
        told("The game is {game}, on {n} squares: {board}.")
        if setup.game.facts.has_board
        else told("The game is {game}."),
        say("It is a match: {goal}.", goal=goal) if goal else say("It is a single game."),
        scoring,
        say("You have {n} seconds for a turn, and then a bot plays it.", n=turn_seconds)
        if turn_seconds
        else say("There is no turn timer."),
        () if hints else say("Hints are off."),
    ]
    return list(filter(None, lines))


def _snakes(setup: Setup, badges: bool) -> list[Words]:
    told = partial(say, goal=setup.board.size)
    aim = told("Be first to land exactly on {goal}. Too many, and you stay put.")
    if Rule.BOUNCE in setup.rules:
        aim = told("Be first to land exactly on {goal}. Too many, and you bounce back.")
    elif Rule.ANY_FINISH in setup.rules:
        aim = told("Be first to reach {goal}, or to pass it.")
    return [
        aim,
        say(
            "Each turn you draw a card, then lay one or two. The first must match the pile's "
            "colour, number or symbol, or be a wild. The second can be anything. If you hold a "
            "match you must play, and with none you pass."
        ),
        say("Two numbers that move one token are a single move of their total."),
        say("End on a ▲ or ▼ and you are carried to the square that it names.")
        if badges
        else say("End where a snake or a ladder starts, and you are carried to its other end."),
    ]


def _uno(setup: Setup) -> list[Words]:
    rules = setup.rules
    lines = [
        say("Be first to have no cards."),
        sentences(
            say(
                "Each turn lay one card that matches the pile's colour, number or symbol, "
                "or a wild."
            ),
            say("You may draw instead.")
            if Rule.FREE_DRAW in rules
            else say("If you can play, you must."),
        ),
        sentences(
            say("With no match, draw until a card matches.")
            if Rule.DRAW_TO_MATCH in rules
            else say("With no match, draw one card."),
            say("You may lay it at once if it matches.")
            if Rule.PLAY_DRAWN in rules
            else say("Then your turn ends."),
        ),
    ]
    if Rule.CALL_UNO not in rules:
        lines.append(say("Nobody has to call Uno."))
    if rules.isdisjoint({Rule.STACKING, Rule.CHALLENGE}):
        lines.append(say("A Draw 2 or Draw 4 is taken at once, with no reply."))
    return lines


_SNAKES_CARDS: dict[Card, Words] = {
    Card.G7: say("Yellow, green or blue: you go forward. 0 counts as 10."),
    Card.R3: say("Red: a player of your choice goes back, even you."),
    Card.BS: say("The next player loses a go."),
    Card.YR: say(
        "The board flips: snakes carry up, ladders down. Anyone on the end "
        "of one is carried along it at once. The next Reverse flips it back."
    ),
    Card.GD: say("You draw two."),
    Card.W: say("Take a card, blind, from another player. Laid last, it names the colour."),
    Card.W4: say("You draw four. Laid last, it names the colour."),
}


def _uno_cards(setup: Setup) -> dict[Card, Words]:
    as_skip = say("With two players it is a Skip.") if reverse_skips(setup) else ()
    return {
        Card.BS: say("The next player loses a go."),
        Card.YR: sentences(say("The order of play reverses."), as_skip),
        Card.GD: say("The next player draws two and loses a go."),
        Card.W: say("You name the colour."),
        Card.W4: say("Name the colour; the next draws four and loses a go."),
    }
