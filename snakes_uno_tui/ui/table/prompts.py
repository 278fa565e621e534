"""The buttons and the key bar at each point of a game with people in it."""

from snakes_uno_tui.engine.moves import CATCH, CHALLENGE
from snakes_uno_tui.match.score import Score
from snakes_uno_tui.picking.picker import Picker
from snakes_uno_tui.picking.wording import call_label, move_label
from snakes_uno_tui.ui.control import Control
from snakes_uno_tui.ui.navigation import Extras
from snakes_uno_tui.ui.table import keys
from snakes_uno_tui.ui.table.news import ControlsShown

HELP_AND_MENU = (Control(keys.HELP), Control(keys.MENU))
LIFT = Control(keys.SPACE, "Show hand", primary=True)
HURRY = Control(keys.HURRY)
AT_CURTAIN = ControlsShown(keys=HELP_AND_MENU, aside=LIFT)
WAITING = ControlsShown(keys=HELP_AND_MENU, aside=HURRY)
# A person at another device cannot be hurried.
WAITING_FOR_PERSON = ControlsShown(keys=HELP_AND_MENU)

_BACK = Control(keys.BACK)
_KEY_OF = {CATCH: keys.CATCH, CHALLENGE: keys.CHALLENGE}


def offer(picker: Picker, preview: bool, hints: bool) -> ControlsShown:
    call = [Control(keys.CALL, call_label(picker))] * picker.offers_call
    if picker.question:
        buttons = (Control(keys.ENTER, "Confirm", primary=True), _BACK, *call)
        return ControlsShown(buttons, (Control(keys.DOWN), *buttons, *HELP_AND_MENU))
    # With no card to lay, Enter draws or passes.
    idle_key = keys.DRAW if picker.openers else keys.ENTER
    others = [
        Control(_KEY_OF.get(move, idle_key), move_label(picker, move))
        for move in picker.moves_without_cards
    ]
    hint = [Control(keys.HINT)] * hints
    if not picker.openers:
        buttons = (others[0]._replace(primary=True), *others[1:])
        return ControlsShown(buttons, (*buttons, *hint * (len(others) > 1), *HELP_AND_MENU))
    if picker.most_cards == 1:
        buttons = (Control(keys.ENTER, primary=True), *others, *call)
        bar = (Control(keys.ALONG), *buttons, *hint, Control(keys.LOG_BACK))
        return ControlsShown(buttons, (*bar, *HELP_AND_MENU))
    ready = bool(picker.picked)
    play = Control(keys.ENTER, primary=ready, enabled=ready)
    bar = (
        *(Control(keys.ALONG), Control(keys.SPACE), *[play] * ready, *hint),
        *[Control(keys.PREVIEW, "Preview on" if preview else "")] * hints,
        *(_BACK if ready else Control(keys.LOOK), Control(keys.LOG_BACK)),
    )
    return ControlsShown((play, _BACK._replace(enabled=ready)), (*bar, *HELP_AND_MENU))


def only(label: str) -> ControlsShown:
    """One button, which Enter presses."""
    control = Control(keys.ENTER, label, primary=True)
    return ControlsShown((control,), (control, *HELP_AND_MENU))


def afterwards(score: Score, extras: Extras) -> ControlsShown:
    """What can be done when a game is over."""
    again = "Next game" if score.undecided else "Rematch"
    offered = (
        (extras.next_game, Control(keys.NEXT_GAME, again, primary=True)),
        (extras.review, Control(keys.REVIEW)),
        (extras.replay, Control(keys.REPLAY)),
    )
    buttons = (*(control for deed, control in offered if deed), Control(keys.TITLE))
    caption = "" if extras.next_game else "Host deals next"
    return ControlsShown(buttons, (*buttons, *HELP_AND_MENU), caption)
