"""What a person is told and offered at each point of their turn, in the terminal or on a phone."""

from collections.abc import Sequence
from typing import NamedTuple

from snakes_uno_tui.engine.cards import Colour
from snakes_uno_tui.engine.game import rulebook
from snakes_uno_tui.engine.moves import CATCH, CHALLENGE, Move
from snakes_uno_tui.engine.race import foresee
from snakes_uno_tui.engine.refusals import to_match
from snakes_uno_tui.picking.picker import Answer, Picker, Question
from snakes_uno_tui.text.narration import (
    Name,
    Named,
    Narrator,
    Sentence,
    counted,
    does,
    listed,
    whose_turn,
)

_TITLES = {
    "colour": "Which colour?",
    "push": "{card}: who goes back?",
    "take": "Wild: take from whom?",
    "swap": "Swap hands with whom?",
}


class Option(NamedTuple):
    """One answer to a question, and a fact that helps to choose it."""

    label: Sentence
    fact: str = ""


def question_title(question: Question) -> str:
    return _TITLES[question.kind].format(card=question.card.full_name)


def option(picker: Picker, question: Question, answer: Answer) -> Option:
    view = picker.view
    if answer is None:
        return Option(("Take nothing",))
    if isinstance(answer, Colour):
        return Option((answer,), f"you hold {sum(card.colour is answer for card in picker.kept)}")
    name = "Me" if answer == view.turn else Name(answer)
    if question.kind == "push":
        return Option((name,), view.standing(answer))
    return Option((name,), counted(view.counts[answer], "card"))


def move_label(picker: Picker, move: Move) -> str:
    """A button's label for a move with no cards."""
    if move == picker.idle_move and picker.view.drawn:
        return "Keep it"
    if move == picker.idle_move and picker.view.penalty:
        return f"Draw {picker.view.penalty}"
    return str(move).title()


def call_label(picker: Picker) -> str:
    return "Called!" if picker.called else "Uno!"


def prompt(
    picker: Picker, players: Sequence[Named], preview: bool, cursor: bool = True
) -> Sentence:
    """The line that says what to do now. A phone has no `cursor` whose card could be explained."""
    view = picker.view
    if preview and (landing := _landing(picker, players)):
        return landing
    if question := picker.question:
        return (question_title(question),)
    opening = (*whose_turn(players, view.turn), ". ")
    if situation := _situation(picker):
        return (*opening, *situation)
    if len(picker.picked) == picker.most_cards > 1:
        return _effects(picker)
    if picker.picked and (not cursor or picker.cursor in picker.picked):
        return (*_effects(picker), " Play it, or add a card." * (picker.most_cards > 1))
    if not cursor:
        return (*opening, f"Match {to_match(view)}.")
    card = view.hand[picker.cursor]
    meaning = f"{card.full_name}: {rulebook(view).effect(view, card)}."
    return (*listed(picker.cards), " picked. ", meaning) if picker.picked else (*opening, meaning)


def _effects(picker: Picker) -> Sentence:
    """Each picked card by itself. Adding them up is left to the player, or to the preview."""
    view = picker.view
    gap = " " if picker.most_cards > 1 else ": "
    told = [(card, gap + rulebook(view).effect(view, card)) for card in picker.cards]
    return (*[part for clause in told for part in (", then ", *clause)][1:], ".")


def _situation(picker: Picker) -> Sentence:
    """Anything that makes this more, or less, than a choice of cards."""
    view = picker.view
    if picker.called:
        return ('"Uno!" is called. Now lay your card.',)
    if CATCH in picker.moves_without_cards and view.exposed is not None:
        return (Name(view.exposed), ' did not call "Uno". Catch them, or go on.')
    if CHALLENGE in picker.moves_without_cards:
        answer = "Answer it, draw" if picker.openers else "Draw"
        return (f"{answer} {view.penalty}, or challenge it as a bluff.",)
    if view.drawn:
        return ("You drew ", view.drawn, ". Play it, or keep it?")
    if view.penalty and picker.openers:
        return (f"Answer with a {to_match(view)}, or draw {view.penalty}.",)
    if view.penalty:
        return (f"You have no answer, so draw {view.penalty}.",)
    if not picker.openers:
        return (f"No card matches {to_match(view)}, so {picker.idle_move}.",)
    return ()


def _landing(picker: Picker, players: Sequence[Named]) -> Sentence:
    """One token's way is told in full; for more there is room only for where each ends."""
    move, view = picker.move_so_far, picker.view
    if move is None or not view.setup.game.facts.has_board:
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
