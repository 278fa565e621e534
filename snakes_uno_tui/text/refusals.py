"""Why a move is refused, in a player's words."""

from collections.abc import Callable
from functools import wraps
from typing import ParamSpec, TypeVar, cast

from snakes_uno_tui.engine.moves import IllegalMoveError
from snakes_uno_tui.engine.refusals import Reason, Refusal
from snakes_uno_tui.text.cards import to_match
from snakes_uno_tui.text.language import Reader, Words, card_name, colour_name, rank_name, say

P = ParamSpec("P")
T = TypeVar("T")


def why_not(error: IllegalMoveError) -> Words:
    reason = error.args[0]
    return refusal_words(reason) if isinstance(reason, Refusal) else cast(Words, reason)


def with_worded_refusals(call: Callable[P, T]) -> Callable[P, T]:
    """One of the engine's functions, whose `IllegalMoveError` reads as a sentence."""

    @wraps(call)
    def worded(*args: P.args, **kwargs: P.kwargs) -> T:
        try:
            return call(*args, **kwargs)
        except IllegalMoveError as error:
            raise IllegalMoveError(Reader().text(why_not(error))) from None

    return worded


def refusal_words(refusal: Refusal) -> Words:
    reason, top, colour, at_fault, n = refusal
    card, rank = card_name(at_fault) if at_fault else "", rank_name(top)
    return {
        Reason.GAME_OVER: say("The game is over."),
        Reason.NO_SEAT: say("There is no seat {n}.", n=n),
        Reason.NOT_HELD: say("You hold no {card}.", card=card),
        Reason.HELD_ONCE: say("You hold only one {card}.", card=card),
        Reason.NO_MATCH: say(
            "{card} does not match {wanted}.", card=card, wanted=to_match(top, colour)
        ),
        Reason.MUST_PLAY: say("You have a card that matches, so you must play."),
        Reason.ONLY_PASS: say("You cannot draw now, only pass."),
        Reason.ONLY_DRAW: say("You cannot pass now, only draw."),
        Reason.NOT_AIMED: say("{card} is not aimed at anyone.", card=card),
        Reason.NEEDS_COLOUR: say("A wild laid last must name a colour."),
        Reason.TWO_A_TURN: say("You may lay only two cards a turn."),
        Reason.RED_NEEDS_TARGET: say("Say who goes back for the {card}.", card=card),
        Reason.NOTHING_TO_TAKE: say("A Wild takes only from another player who holds a card."),
        Reason.ONE_A_TURN: say("You may lay only one card a turn."),
        Reason.GOES_ALONE: say("That {card} must be laid alone.", card=card),
        Reason.NOT_A_PAIR: say("Only two numbers that are exactly alike may be laid together."),
        Reason.ONLY_THE_DRAWN: say("Only the {card} that you drew may be played now.", card=card),
        Reason.CHALLENGE_OR_DRAW: say("Challenge the Wild Draw 4, or draw {n}.", n=n),
        Reason.ANSWER_OR_DRAW: say("Answer with a {rank}, or draw {n}.", rank=rank, n=n),
        Reason.ANSWER_CHALLENGE_OR_DRAW: say(
            "Answer with a {rank}, challenge, or draw {n}.", rank=rank, n=n
        ),
        Reason.HOLDS_COLOUR: say(
            "No Wild Draw 4 while you hold a {colour} card.", colour=colour_name(colour)
        ),
        Reason.SWAP_NEEDS_TARGET: say(
            "Name another player to swap hands with for the {card}.", card=card
        ),
        Reason.NOBODY_TO_CATCH: say(
            "There is no one to catch: no rival has just failed to call Uno."
        ),
        Reason.NO_CATCHING: say("There is no catching without the house rule call-uno."),
        Reason.NOTHING_TO_CHALLENGE: say(
            "Only a Wild Draw 4 that has just been laid on you can be challenged."
        ),
        Reason.NO_CHALLENGING: say("There is no challenging without the house rule challenge."),
        Reason.NO_CALLING: say("Nobody calls Uno without the house rule call-uno."),
        Reason.CALL_TOO_SOON: say("Call Uno only with a play that leaves you one card."),
        Reason.CALL_WITHOUT_HAND: say("A 7 or a 0 moves your hand away, so it carries no call."),
    }[reason]
