"""How a player stands, and how a game or a match ends, in words."""

from collections.abc import Sequence
from functools import partial

from snakes_uno_tui.engine.views import View
from snakes_uno_tui.text.cards import card_count
from snakes_uno_tui.text.language import Name, Words, say

UNFINISHED = say("Unfinished")
# From the longest to the shortest.
STANDS_IN = (say("bot stands in"), say("bot plays"), say("bot"))
MAY_WIN = (say("may win!"), say("win"))
AWAY = (say("away"),)
MISSES_A_GO = (say("misses a go"), say("skip"))


def standing(view: View, seat: int) -> Words:
    """How far a seat has got: "on 42", or in Uno "3 cards"."""
    if view.setup.game.facts.has_board:
        return say("on {square}", square=view.squares[seat])
    return card_count(view.counts[seat])


def wins(seat: int, kind_of_match: str | None) -> Words:
    if kind_of_match == "races":
        return say("{who} wins the cup!", you="You win the cup!", who=Name(seat))
    if kind_of_match:
        return say("{who} wins the match!", you="You win the match!", who=Name(seat))
    return say("{who} wins!", you="You win!", who=Name(seat))


def after_game(number: int, goal: Words) -> Words:
    return say("After game {n} · {goal}", n=number, goal=goal)


def lead(leaders: Sequence[int], short_by: int, in_points: bool) -> Words:
    """Who is ahead in a match that goes on."""
    rest = say(("{n} win", "{n} wins"), n=short_by)
    if in_points:
        rest = say(("{n} point", "{n} points"), n=short_by)
    told = partial(say, who=Name(leaders[0]), rest=rest)
    if len(leaders) > 1:
        return told("Level at the top, with {rest} to go.")
    return told("{who} leads, with {rest} to go.", you="You lead, with {rest} to go.")


def won_by_others(seat: int) -> Words:
    return say("Won for {who}", you="Won for you", who=Name(seat))


def not_counted(who: Words, in_match: bool) -> Words:
    if in_match:
        return say(
            "Others made most of {who}'s moves, so it counts only for the match.",
            you="Others made most of your moves, so it counts only for the match.",
            who=who,
        )
    return say(
        "Others made most of {who}'s moves, so the win does not count.",
        you="Others made most of your moves, so the win does not count.",
        who=who,
    )


def played_by_others(ending: Words) -> Words:
    return say("{place}, played by others", place=ending)


REACTIONS = {
    "Nice!": say("Nice!"),
    "Ouch!": say("Ouch!"),
    "Ha ha!": say("Ha ha!"),
    "Sorry!": say("Sorry!"),
    "Phew!": say("Phew!"),
    "Again!": say("Again!"),
}


def reaction_words(reaction: str) -> Words:
    return REACTIONS.get(reaction, reaction)


def nearly_wins(seat: int) -> Words:
    return say("{name} is one move from winning!", name=Name(seat))


def takes_the_lead(seat: int) -> Words:
    return say("{name} takes the lead!", name=Name(seat))


def swing(seat: int, before: float, after: float) -> Words:
    told = partial(say, name=Name(seat), before=round(100 * before), after=round(100 * after))
    if after > before:
        return told("{name}'s chance leaps from {before}% to {after}%!")
    return told("{name}'s chance falls from {before}% to {after}%!")


_LEVELS = {
    "random": say("random"),
    "easy": say("easy"),
    "medium": say("medium"),
    "hard": say("hard"),
    "rival": say("rival"),
    "kind": say("kind"),
    "hasty": say("hasty"),
    "giddy": say("giddy"),
    "sly": say("sly"),
    "thrifty": say("thrifty"),
    "fierce": say("fierce"),
    "greedy": say("greedy"),
}


def level_words(level: str) -> Words:
    """A bot's strength or nature. A user's own bot goes by its name."""
    return _LEVELS.get(level, level)


def bot_words(level: str) -> Words:
    return say("{level} bot", level=level_words(level))
