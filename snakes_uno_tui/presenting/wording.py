"""What a person is told and offered at each point of their turn, in the terminal or on a phone."""

from collections.abc import Sequence
from functools import partial

from snakes_uno_tui.engine.cards import Colour
from snakes_uno_tui.engine.events import TokenCarried, TokenMoved
from snakes_uno_tui.engine.game import rulebook
from snakes_uno_tui.engine.moves import CATCH, CHALLENGE, Move
from snakes_uno_tui.engine.race import RED_NUMBERS, foresee
from snakes_uno_tui.engine.refusals import to_match
from snakes_uno_tui.engine.views import View
from snakes_uno_tui.presenting.picker import Answer, Picker, Question
from snakes_uno_tui.text.landmarks import meaning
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


def question_title(question: Question) -> str:
    return _TITLES[question.kind].format(card=question.card.full_name)


def option(picker: Picker, answer: Answer, previews: bool) -> tuple[Sentence, str]:
    """The label of an answer to the open question, and a fact that helps to choose it."""
    view = picker.view
    if answer is None:
        return ("Nobody",), ""
    if isinstance(answer, Colour):
        return (answer,), f"{sum(card.colour is answer for card in picker.kept)} in hand"
    name = "Me" if answer == view.turn else Name(answer)
    if picker.question and picker.question.kind == "push":
        move = picker.choose(picker.question.options.index(answer)).move_so_far
        if previews and move:
            return (name,), f"{view.squares[answer]}→{foresee(view, move).squares[answer]}"
        return (name,), view.standing(answer)
    return (name,), counted(view.counts[answer], "card")


def move_label(picker: Picker, move: Move) -> str:
    """A button's label for a move with no cards."""
    if move == picker.idle_move and picker.view.drawn:
        return "Keep it"
    if move == picker.idle_move and picker.view.penalty:
        return f"Draw {picker.view.penalty}"
    return str(move).title()


def prompt(picker: Picker, players: Sequence[Named], cursor: bool) -> Sentence:
    """The line that says what to do now. A phone has no `cursor` whose card could be explained."""
    view = picker.view
    if question := picker.question:
        return (question_title(question),)
    opening = (*whose_turn(players, view.turn), ". ")
    if situation := _situation(picker):
        return (*opening, *situation)
    if picker.picked and not picker.takes_more:
        return _effects(picker)
    if picker.picked and (not cursor or picker.cursor in picker.picked):
        return (*_effects(picker), " Play it, or add a card.")
    if not cursor:
        return (*opening, f"Match {to_match(view)}.")
    card = view.hand[picker.cursor]
    before = (*listed(picker.cards), " picked. ") if picker.picked else opening
    return (*before, meaning(view, card))


def _effects(picker: Picker) -> Sentence:
    """Each picked card by itself. Adding them up is left to the player, or to the preview."""
    view, cards = picker.view, picker.cards
    effect = partial(rulebook(view).effect, view)
    # Where a token moves, each card adds to the last. Elsewhere twins do the same as one.
    if len(set(cards)) == 1 and not view.setup.game.facts.has_board:
        return (*listed(cards), f": {effect(cards[0])}.")
    return _joined([(card, f": {effect(card)}.") for card in cards], " Then ")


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


def preview(
    view: View, move: Move | None, players: Sequence[Named]
) -> tuple[Sentence, dict[int, int]]:
    """What a move would do on the board, and the square on which each token that it moves ends."""
    if move is None:
        return (), {}
    outcome = foresee(view, move)
    moved = [event.seat for event in outcome.events if isinstance(event, TokenMoved | TokenCarried)]
    ends = {seat: end for seat in moved if (end := outcome.squares[seat]) != view.squares[seat]}
    entries = Narrator(players, turn=view.turn, events=outcome.events).entries
    aims = zip(move.cards, move.targets, strict=True)
    reds = [card for card, target in aims if card in RED_NUMBERS and target is None]
    unaimed: list[Sentence] = []
    if reds:
        unaimed = [(*listed(reds), f" {'has' if len(reds) == 1 else 'have'} no target yet")]
    # One token's way is told in full; for more there is room only for where each ends.
    if len(entries) < 2 and outcome.flipped == view.flipped:
        told = [entry.sentence for entry in entries] + unaimed
        return (("Preview: ", *_joined(told, ". "), ".") if told else ()), ends
    told = []
    if outcome.winner is not None:
        told.append(does(players, outcome.winner, "win"))
    if outcome.flipped != view.flipped:
        told.append(("a flip",))
    told += [
        (Name(seat), f" {view.squares[seat]}→{ends[seat]}")
        for seat in sorted(ends.keys() - {outcome.winner})
    ]
    return ("Preview: ", *_joined((told or [("nobody moves",)]) + unaimed, ", "), "."), ends


def _joined(clauses: Sequence[Sentence], between: str) -> Sentence:
    return tuple(part for clause in clauses for part in (between, *clause))[1:]
