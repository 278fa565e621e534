"""What a person is asked and offered at each point of their turn."""

from collections.abc import Sequence
from typing import Literal

from snakes_uno_tui.engine import events as ev
from snakes_uno_tui.engine.account import Account, Deed
from snakes_uno_tui.engine.cards import Card
from snakes_uno_tui.engine.game import rulebook
from snakes_uno_tui.engine.moves import CATCH, CHALLENGE, PASS, Move
from snakes_uno_tui.engine.race import CONSOLATION_CARDS, RED_NUMBERS, Outcome, consoled
from snakes_uno_tui.engine.views import View
from snakes_uno_tui.text.cards import effect, meaning, to_match
from snakes_uno_tui.text.language import Name, Words, card_name, listed, rank_name, say, sentences
from snakes_uno_tui.text.narration import sentence
from snakes_uno_tui.text.recap import in_short

QuestionKind = Literal["push", "take", "swap", "colour"]

HINT, PREVIEW, BACK = say("Hint"), say("Preview"), say("Back")
PLAY, NEXT, CONFIRM = say("Play"), say("Next"), say("Confirm")
CALL, CALLED = say("Uno!"), say("Called!")
ORDINALS = (say("1st"), say("2nd"))
NOBODY, ME = say("Nobody"), say("Me")

TOO_LATE = say('Too late to call "Uno": the card was already down.')
TOO_SOON = say('Call "Uno" just before a play that leaves you one card.')
CHOOSE_FIRST = say("Choose a player first.")
ENTER_CONFIRMS = say("Enter confirms your answer.")

# For a person whose seat a bot is playing.
BOT_PLAYS, TAKE_BACK = say("A bot is playing for you."), say("Play for myself")
BOT_MOVED = say("A bot played your last turn.")
_MOST_LISTED = 4


def not_held(digit: str) -> Words:
    return say("You hold no {card}.", card=digit)


def in_hand(count: int) -> Words:
    return say("{n} held", n=count)


def question(kind: QuestionKind, card: Card) -> Words:
    return {
        "colour": say("Which colour?"),
        "push": say("{card}: who goes back?", card=card_name(card)),
        "take": say("Wild: take from whom?"),
        "swap": say("Swap hands with whom?"),
    }[kind]


def move_label(view: View, move: Move) -> Words:
    """A button's label for a move with no cards."""
    if move.action == "pass":
        return say("Keep it") if view.drawn else say("Pass")
    if move.action == "draw":
        return say("Draw {n}", n=view.penalty) if view.penalty else say("Draw")
    return say("Catch") if move.action == "catch" else say("Challenge")


def whose_turn(seat: int) -> Words:
    return say("{who}'s turn.", you="Your turn.", who=Name(seat))


def waiting_for(seat: int, *, away: bool, stood_in: bool) -> Words:
    """What everyone else is told while a seat decides."""
    if stood_in:
        return sentence(ev.BotStoodIn(seat=seat))
    return say("Waiting for {name}, who is away.", name=Name(seat)) if away else whose_turn(seat)


def prompt(view: View, picked: Sequence[Card], pointed: Card | None, called: bool) -> Words:
    """The line that says what to do now. `pointed` is an unpicked card under a cursor."""
    opening, rules = whose_turn(view.turn), rulebook(view)
    if situation := _situation(view, called):
        return sentences(opening, situation)
    if not picked:
        match = say("Match {wanted}.", wanted=to_match(view.top, view.colour))
        return sentences(opening, (pointed and meaning(view, pointed)) or match)
    chosen = say("{cards} picked.", cards=listed(picked))
    # Each card by itself. Adding them up is left to the player, or to the preview.
    each = listed(effect(view, card, card) for card in picked) or chosen
    if not rules.followers(view, picked):
        return each
    if pointed:
        return sentences(chosen, meaning(view, pointed))
    return sentences(each, say("Play it, or add a card."))


def _situation(view: View, called: bool) -> Words:
    """Anything that makes this more, or less, than a choice of cards."""
    rules, n = rulebook(view), view.penalty
    others, can_lay = rules.moves_without_cards(view), rules.openers(view)
    if called:
        return say('"Uno!" is called. Now lay your card.')
    if CATCH in others and view.exposed is not None:
        return say('{name} did not call "Uno". Catch them, or go on.', name=Name(view.exposed))
    if CHALLENGE in others and can_lay:
        return say("Answer it, draw {n}, or challenge it as a bluff.", n=n)
    if CHALLENGE in others:
        return say("Draw {n}, or challenge it as a bluff.", n=n)
    if view.drawn:
        return say("You drew {card}. Play it, or keep it?", card=view.drawn)
    if n and can_lay:
        return say("Answer with a {rank}, or draw {n}.", rank=rank_name(view.top), n=n)
    if n:
        return say("You have no answer, so draw {n}.", n=n)
    if can_lay:
        return ()
    wanted = to_match(view.top, view.colour)
    if PASS in others:
        return say("No card matches {wanted}, so pass.", wanted=wanted)
    return say("No card matches {wanted}, so draw.", wanted=wanted)


def preview(view: View, move: Move, outcome: Outcome) -> Words:
    """What a move would do on the board."""
    account = Account(view.turn, view.turn_number, outcome.events)
    # One token's way is told in full; for more there is room only for where each ends.
    if len(account.ways) < 2:
        told = [in_short(account.deeds, view.turn)]
    else:
        others: list[Deed] = [*account.all(ev.GameWon), *account.all(ev.BoardFlipped)]
        ends = [(Name(n), f" {view.squares[n]}→{outcome.squares[n]}") for n in sorted(account.ways)]
        told = [in_short(others, view.turn), (listed(ends, ", "), ".")]
    for seat in consoled(view.setup, view.turn, outcome.events) if outcome.winner is None else ():
        who, cards = Name(seat), CONSOLATION_CARDS
        told.append(say("{who} draws {cards}.", you="You draw {cards}.", who=who, cards=cards))
    for card, target in zip(move.cards, move.targets, strict=True):
        if card in RED_NUMBERS and target is None:
            told.append(say("{card} has no target yet.", card=card))
    return say("Preview: {outcome}", outcome=listed(told)) if any(told) else ()


def hand_news(cards: Sequence[Card] | None) -> Words:
    """Before the curtain falls on a hand that has gained `cards`, or with None is another."""
    if cards is None:
        return say("These are your cards now.")
    if len(cards) > _MOST_LISTED:
        return say(("You gained {n} new card.", "You gained {n} new cards."), n=len(cards))
    return say("You gained {cards}.", cards=listed(cards)) if cards else ()


def as_hint(advice: Words) -> Words:
    return say("Hint: {advice}", advice=advice)
