"""What the message line, the buttons and the key bar say at each point of a person's turn."""

from collections.abc import Sequence

from snakes_uno_tui.engine.game import rulebook
from snakes_uno_tui.engine.race import foresee
from snakes_uno_tui.engine.refusals import to_match
from snakes_uno_tui.match.score import Score
from snakes_uno_tui.picking.picker import Picker, Question
from snakes_uno_tui.text.narration import Name, Named, Narrator, Sentence, does, listed, whose_turn
from snakes_uno_tui.ui.control import Control
from snakes_uno_tui.ui.navigation import Extras
from snakes_uno_tui.ui.table.news import ControlsShown, MessageShown

HELP_AND_MENU = (Control("Help", "help", "?"), Control("Menu", "menu", "m"))
LIFT = Control("Show hand", "lift", "space", primary=True)
HURRY = Control("Skip ahead", "hurry", "f")
AT_CURTAIN = ControlsShown(keys=HELP_AND_MENU, aside=LIFT)
WAITING = ControlsShown(keys=HELP_AND_MENU, aside=HURRY)
_BACK = Control("Back", "back", "esc")


def question_title(question: Question) -> str:
    if question.place is None:
        return "Which colour?"
    if question.card.points:
        return f"{question.card.full_name}: who goes back?"
    return "Wild: take from whom?"


def message(picker: Picker, players: Sequence[Named], preview: bool) -> MessageShown:
    view = picker.view
    if preview and (landing := _landing(picker, players)):
        return MessageShown(landing, "call")
    if question := picker.question:
        return MessageShown((question_title(question),), "call")
    opening = (*whose_turn(players, view.turn), ". ")
    if not picker.openers:
        return MessageShown((*opening, _stuck(picker)), "call")
    card = view.hand[picker.cursor]
    meaning = f"{card.full_name}: {rulebook(view).effect(view, card)}."
    if view.drawn:
        return MessageShown(("You drew ", view.drawn, ". Play it, or keep it?"), "call")
    if view.penalty:
        return MessageShown(
            (*opening, f"Answer with a {to_match(view)}, or draw {view.penalty}."), "call"
        )
    if picker.picked:
        return MessageShown((*listed(picker.cards), " picked. ", meaning), "call")
    return MessageShown((*opening, meaning), "call")


def offer(picker: Picker, preview: bool, hints: bool) -> ControlsShown:
    if picker.question:
        buttons = [Control("Confirm", "enter", "enter", primary=True), _BACK]
        keys = [Control("Choose", "step(1)", "↑↓"), *buttons]
        return ControlsShown(tuple(buttons), (*keys, *HELP_AND_MENU))
    if not picker.openers:
        return only(_idle_label(picker))
    two_cards = picker.most_cards > 1
    ready = bool(picker.picked) or not two_cards
    buttons = [Control("Play", "enter" if ready else "", primary=ready)]
    keys = [Control("Card", "step(1)", "←→")]
    if two_cards:
        buttons.append(_BACK if picker.picked else Control("Back", ""))
        keys.append(Control("Pick", "space", "space"))
    if ready:
        keys.append(Control("Play", "enter", "enter"))
    if picker.idle_move:
        buttons.append(Control(_idle_label(picker), "idle", "d"))
        keys.append(buttons[-1])
    if hints:
        keys.append(Control("Hint", "hint", "h"))
    if hints and two_cards:
        keys.append(Control("Preview on" if preview else "Preview", "preview", "p"))
    if two_cards:
        keys.append(_BACK if picker.picked else Control("Look", "look(1)", "l"))
    keys.append(Control("Log", "scroll_log(-5)", "pgup"))
    return ControlsShown(tuple(buttons), (*keys, *HELP_AND_MENU))


def only(label: str) -> ControlsShown:
    control = Control(label, "enter", "enter", primary=True)
    return ControlsShown((control,), (control, *HELP_AND_MENU))


def afterwards(score: Score, extras: Extras) -> ControlsShown:
    """What can be done when a game is over."""
    again = "Next game" if score.undecided else "Rematch"
    offered = (
        (extras.next_game, Control(again, "next_game", "n", primary=True)),
        (extras.review, Control("Review", "review", "v")),
        (extras.replay, Control("Replay", "replay", "r")),
    )
    buttons = (*(control for deed, control in offered if deed), Control("Title", "leave", "t"))
    caption = "" if extras.next_game else "The host deals again"
    return ControlsShown(buttons, (*buttons, *HELP_AND_MENU), caption)


def _idle_label(picker: Picker) -> str:
    if picker.view.drawn:
        return "Keep it"
    if picker.view.penalty:
        return f"Draw {picker.view.penalty}"
    return str(picker.idle_move).title()


def _stuck(picker: Picker) -> str:
    if penalty := picker.view.penalty:
        return f"You have no answer: Enter draws {penalty}."
    return f"No card matches {to_match(picker.view)}: Enter to {picker.idle_move}."


def _landing(picker: Picker, players: Sequence[Named]) -> Sentence:
    """One token's way is told in full; for more there is room only for where each ends."""
    move, view = picker.move_so_far, picker.view
    if move is None:
        return ()
    outcome = foresee(view, move)
    entries = Narrator(players, turn=view.turn, events=outcome.events).entries
    if len(entries) < 2 and outcome.flipped == view.flipped:
        return ("Preview: ", *entries[0].sentence, ".") if entries else ()
    told: list[Sentence] = [("a flip",)] * (outcome.flipped != view.flipped)
    for seat, (start, end) in enumerate(zip(view.squares, outcome.squares, strict=True)):
        told += [(Name(seat), f" {start}→{end}")] * (start != end)
    if outcome.winner is not None:
        told.insert(0, does(players, outcome.winner, "win"))
    parts = [part for clause in told or [("nobody moves",)] for part in (", ", *clause)]
    return ("Preview: ", *parts[1:], ".")
