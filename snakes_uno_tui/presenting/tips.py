"""A few tips for a first game, each for the moment at which it applies."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from snakes_uno_tui.engine.cards import REVERSE, Colour
from snakes_uno_tui.engine.race import landing
from snakes_uno_tui.engine.setup import Game
from snakes_uno_tui.presenting.picker import Picker

# How near the last square the tip about an exact count comes.
_HOME_STRETCH = 15


class Tip(NamedTuple):
    """Shown once, the first time that it applies. `{goal}` in its text is the last square."""

    name: str
    game: Game
    applies: Callable[[Picker], bool]
    text: str
    # For a screen with no keys, if the text names any.
    by_touch: str = ""


def _picked_red(picker: Picker) -> bool:
    return any(card.colour is Colour.RED and card.points for card in picker.cards)


def _needs_exact_count(picker: Picker) -> bool:
    view, goal = picker.view, picker.view.setup.board.size
    stays_put = landing(view.setup, goal - 1, 2)[1] == "overshoot"
    return goal - view.squares[view.turn] <= _HOME_STRETCH and stays_put and not picker.picked


TIPS = (
    Tip(
        "race",
        Game.SNAKES,
        lambda picker: not picker.picked,
        "Race to {goal}: numbers move you on. A filled card matches the pile.",
    ),
    Tip(
        "second-card",
        Game.SNAKES,
        lambda picker: len(picker.picked) == 1 < len(picker.view.hand),
        "Space adds any second card. Two numbers are one move: aim for a ladder.",
        "Tap any second card to add it. Two numbers are one move.",
    ),
    Tip("red", Game.SNAKES, _picked_red, "Red numbers go backward. You choose who goes back."),
    Tip(
        "flip",
        Game.SNAKES,
        lambda picker: any(card.rank == REVERSE for card in (picker.view.top, *picker.cards)),
        "A Reverse flips the board: snakes go up, and ladders go down.",
    ),
    Tip(
        "exact",
        Game.SNAKES,
        _needs_exact_count,
        "You must land on {goal} exactly. Too many, and you stay put.",
    ),
    Tip(
        "help",
        Game.SNAKES,
        lambda picker: not picker.picked and picker.view.squares[picker.view.turn] > 0,
        "Unsure? h picks a good play. p switches a preview of where you land.",
        "Unsure? Hint picks a good play. Preview shows where you land.",
    ),
    Tip(
        "shed",
        Game.UNO,
        lambda picker: True,
        "Be first to run out of cards. Play a filled one: it matches the pile.",
    ),
    Tip(
        "last-card",
        Game.UNO,
        lambda picker: len(picker.view.hand) == 2 and not picker.offers_call,
        "There is no need to call Uno: the table marks a last card for you.",
    ),
    Tip(
        "call",
        Game.UNO,
        lambda picker: len(picker.view.hand) > 2 and picker.offers_call,
        "Press u or Uno! before you play down to one card, or you may be caught.",
        "Tap Uno! before you play down to one card, or you may be caught.",
    ),
)


def tips_for(picker: Picker, touch: bool = False) -> list[Tip]:
    """All that apply now, the most useful first."""
    setup = picker.view.setup
    return [
        tip._replace(text=((touch and tip.by_touch) or tip.text).format(goal=setup.board.size))
        for tip in TIPS
        if tip.game is setup.game and picker.openers and tip.applies(picker)
    ]


def tip_for(picker: Picker, seen: Collection[str]) -> Tip | None:
    return next((tip for tip in tips_for(picker) if tip.name not in seen), None)
