"""The buttons and the key bar at each point of a game with people in it."""

from textual.binding import Binding

from snakes_uno_tui.match.score import Score
from snakes_uno_tui.presenting.offer import Offer, Verb
from snakes_uno_tui.text.language import tr
from snakes_uno_tui.ui.control import Control
from snakes_uno_tui.ui.game import keys
from snakes_uno_tui.ui.game.news import ControlsShown
from snakes_uno_tui.ui.navigation import ScreenOptions

HELP_AND_MENU = (Control(keys.HELP), Control(keys.MENU))
LIFT = Control(keys.CURTAIN, primary=True)
HURRY = Control(keys.HURRY)
AT_CURTAIN = ControlsShown(keys=HELP_AND_MENU, aside=LIFT)
WAITING = ControlsShown(keys=HELP_AND_MENU, aside=HURRY)
# A person at another device cannot be hurried.
WAITING_FOR_PERSON = ControlsShown(keys=HELP_AND_MENU)

# In the order in which they are shown.
_BUTTON_KEYS: dict[Verb, Binding] = {
    "go": keys.ENTER,
    "back": keys.BACK,
    "idle": keys.DRAW,
    "challenge": keys.CHALLENGE,
    "catch": keys.CATCH,
    "call": keys.CALL,
}


def controls_of(offer: Offer) -> ControlsShown:
    """Each of the offer's buttons has a key. Enter presses the primary one."""
    buttons = tuple(
        Control(
            keys.ENTER if one.primary else key,
            str(one.label),
            one.primary and one.enabled,
            one.enabled,
        )
        for verb, key in _BUTTON_KEYS.items()
        if (one := offer.button(verb))
    )
    bar = [button for button in buttons if button.enabled]
    if offer.choices:
        bar = [Control(keys.ALONG, tr("Choose")), *bar, *HELP_AND_MENU]
        return ControlsShown(buttons, tuple(bar), str(offer.question), choices=offer.choices)
    if offer.button("hint"):
        bar.append(Control(keys.HINT))
    if preview := offer.button("preview"):
        bar += [
            Control(keys.PREVIEW, tr("Preview on") if preview.pressed else ""),
            Control(keys.LOOK),
        ]
    if offer.cursor is not None:
        # Space is worth naming where Enter does not play the card by itself.
        by_stages = offer.button("back") or not buttons[0].enabled
        picking = [Control(keys.SPACE)] if by_stages else []
        bar = [Control(keys.ALONG), *picking, *bar, Control(keys.LOG_BACK)]
    return ControlsShown(buttons, (*bar, *HELP_AND_MENU))


def only(label: str) -> ControlsShown:
    """One button, which Enter presses."""
    control = Control(keys.ENTER, label, primary=True)
    return ControlsShown((control,), (control, *HELP_AND_MENU))


def choosing(is_ours: bool) -> ControlsShown:
    ways = (
        (Control(keys.ALONG, tr("Choose")), Control(keys.ENTER, tr("Confirm"))) if is_ours else ()
    )
    return ControlsShown(keys=(*ways, *HELP_AND_MENU))


def afterwards(score: Score, options: ScreenOptions) -> ControlsShown:
    """What can be done when a game is over."""
    rematch = options.next_label() if options.next_label else tr("Rematch")
    again = (tr("Next race") if score.is_cup else tr("Next game")) if score.undecided else rematch
    offered = (
        (options.next_game, Control(keys.NEXT_GAME, again, primary=True)),
        (options.other_game, Control(keys.OTHER_GAME)),
        (options.review, Control(keys.REVIEW)),
        (options.replay, Control(keys.REPLAY)),
    )
    buttons = (*(control for deed, control in offered if deed), Control(keys.TITLE))
    caption = "" if options.next_game else tr("Host deals next")
    return ControlsShown(buttons, (*buttons, *HELP_AND_MENU), caption)
