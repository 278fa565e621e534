"""A few tips for a first game, each for the moment at which it applies."""

from collections.abc import Iterator, Sequence

from snakes_uno_tui.engine.cards import REVERSE, Card
from snakes_uno_tui.engine.game import rulebook
from snakes_uno_tui.engine.race import RED_NUMBERS, landing
from snakes_uno_tui.engine.setup import Rule
from snakes_uno_tui.engine.views import View
from snakes_uno_tui.text.language import Words, say

# How near the last square the tip about an exact count comes.
_HOME_STRETCH = 15


def tips_for(view: View, picked: Sequence[Card], touch: bool = False) -> dict[str, Words]:
    """By name, all that apply now, the most useful first. A screen for `touch` has no keys."""
    if not rulebook(view).openers(view):
        return {}
    on_board = view.setup.game.facts.has_board
    return dict(_on_board(view, picked, touch) if on_board else _in_uno(view, touch))


def _on_board(view: View, picked: Sequence[Card], touch: bool) -> Iterator[tuple[str, Words]]:
    goal, square = view.setup.board.size, view.squares[view.turn]
    if not picked:
        race = say(
            "Race to {goal}: numbers move you on. A filled card matches the pile.", goal=goal
        )
        yield "race", race
    if len(picked) == 1 < len(view.hand):
        by_key = say("Space adds any second card. Two numbers are one move: aim for a ladder.")
        by_tap = say("Tap any second card to add it. Two numbers are one move.")
        yield "second-card", by_tap if touch else by_key
    if not RED_NUMBERS.isdisjoint(picked):
        yield "red", say("Red numbers go backward. You choose who goes back.")
    if any(card.rank == REVERSE for card in (view.top, *picked)):
        yield "flip", say("A Reverse flips the board: snakes go up, and ladders go down.")
    stays_put = landing(view.setup, goal - 1, 2)[1] == "overshoot"
    if goal - square <= _HOME_STRETCH and stays_put and not picked:
        yield (
            "exact",
            say("You must land on {goal} exactly. Too many, and you stay put.", goal=goal),
        )
    if square and not picked:
        by_key = say("Unsure? h picks a good play. p switches a preview of where you land.")
        by_tap = say("Unsure? Hint picks a good play. Preview shows where you land.")
        yield "help", by_tap if touch else by_key


def _in_uno(view: View, touch: bool) -> Iterator[tuple[str, Words]]:
    calls = Rule.CALL_UNO in view.setup.rules
    yield "shed", say("Be first to run out of cards. Play a filled one: it matches the pile.")
    if len(view.hand) == 2 and not calls:
        yield "last-card", say("There is no need to call Uno: the table marks a last card for you.")
    if len(view.hand) > 2 and calls:
        by_key = say("Press u or Uno! before you play down to one card, or you may be caught.")
        by_tap = say("Tap Uno! before you play down to one card, or you may be caught.")
        yield "call", by_tap if touch else by_key
