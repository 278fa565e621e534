"""A turn's deeds in full sentences, for the log, the phone's news and the coach."""

from functools import partial

from snakes_uno_tui.engine import events as ev
from snakes_uno_tui.engine.account import (
    Account,
    Deed,
    DrewAndPlayed,
    Kept,
    MustReply,
    is_done_to,
    is_routine,
)
from snakes_uno_tui.engine.board import START
from snakes_uno_tui.engine.setup import Rule
from snakes_uno_tui.text.cards import laid, together
from snakes_uno_tui.text.language import Name, Words, listed, say, sentences

# Of more cards than this, only the number is told.
_MOST_NAMED = 4
# What a house rule is called where it moves a token or a card.
_RULES = {
    Rule.BUMP: say("a bump"),
    Rule.CONSOLATION: say("the consolation"),
    Rule.CALL_UNO: say("the catch"),
    Rule.CHALLENGE: say("the challenge"),
}


def cause_name(by: ev.Cause) -> Words:
    return together(by.cards) or (_RULES.get(by.rule, by.rule.value) if by.rule else ())


def log_of(account: Account, reminder: bool) -> list[Words]:
    """A line for each deed. Without the `reminder`, a flip does not say which way up it is."""
    return list(filter(None, (sentence(deed, reminder) for deed in account.deeds)))


def news_of(account: Account) -> Words:
    """The whole turn, naming each card once if that can be done."""
    deeds = [deed for deed in account.deeds if not is_routine(deed)]
    match deeds:
        case [ev.CardsLaid(move=move), *rest] if account.is_shown_by_effects(move):
            told = listed(map(sentence, rest))
            names_mover = any(is_done_to(deed, account.seat) for deed in rest[:1])
            return told if names_mover else (Name(account.seat), ": ", told)
    return listed(map(sentence, deeds))


def sentence(deed: Deed, reminder: bool = False) -> Words:
    match deed:
        case ev.CardsLaid() | DrewAndPlayed():
            return _play(deed)
        case ev.CardsDrawn():
            short = say("No more cards are left.") if deed.count < deed.owed else ()
            return sentences(_draw(deed), short)
        case ev.TokenMoved():
            return _count(deed)
        case ev.TokenCarried():
            return _ride(deed)
        case ev.BoardFlipped():
            return _flip(deed, reminder)
        case ev.Challenged():
            return sentences(verdict(deed), shown_hand(deed))
    return _between_players(deed) or _announcement(deed)


def _play(play: ev.CardsLaid | DrewAndPlayed) -> Words:
    told = partial(say, who=Name(play.seat), cards=laid(play.move))
    played = told("{who} plays {cards}.", you="You play {cards}.")
    if isinstance(play, DrewAndPlayed):
        played = told(
            "{who} draws a card and plays it: {cards}.", you="You draw a card and play it: {cards}."
        )
    call = told("{who} calls Uno!", you="You call Uno!")
    return sentences(played, call if play.move.call else ())


def _draw(draw: ev.CardsDrawn) -> Words:
    cause = cause_name(draw.by) if draw.by else ()
    cards = listed(draw.cards or (), ", ") if draw.count <= _MOST_NAMED else ()
    told = partial(say, who=Name(draw.seat), cause=cause, cards=cards, n=draw.count)
    if cause and cards:
        return told("{cause} gives {who} {cards}.", you="{cause} gives you {cards}.")
    if cause:
        return told(
            ("{cause} gives {who} {n} card.", "{cause} gives {who} {n} cards."),
            you=("{cause} gives you {n} card.", "{cause} gives you {n} cards."),
        )
    if cards:
        return told("{who} draws {cards}.", you="You draw {cards}.")
    if draw.cause == "turn":
        return ()
    return told(
        ("{who} draws {n} card.", "{who} draws {n} cards."),
        you=("You draw {n} card.", "You draw {n} cards."),
    )


def _count(count: ev.TokenMoved) -> Words:
    total = sum(count.amounts)
    told = partial(
        say, cause=cause_name(count.by), who=Name(count.seat), n=abs(total), end=count.end
    )
    if count.limit == "overshoot":
        return told(
            "{cause} would pass {goal}, so {who} stays on {end}.",
            you="{cause} would pass {goal}, so you stay on {end}.",
            goal=count.goal,
        )
    if count.limit == "bounce":
        return told(
            "{cause} bounces {who} off {goal}, back to {end}.",
            you="{cause} bounces you off {goal}, back to {end}.",
            goal=count.goal,
        )
    if count.start == count.end == START:
        return told("{cause} leaves {who} at the start.", you="{cause} leaves you at the start.")
    if count.start == count.end:
        return told("{cause} leaves {who} on {end}.", you="{cause} leaves you on {end}.")
    if count.end == START:
        return told(
            "{cause} sends {who} back to the start.", you="{cause} sends you back to the start."
        )
    if total < 0:
        return told(
            "{cause} sends {who} back {n} to {end}.", you="{cause} sends you back {n} to {end}."
        )
    return told(
        "{cause} moves {who} forward {n} to {end}.",
        you="{cause} moves you forward {n} to {end}.",
        n=count.end - count.start,
    )


def _ride(ride: ev.TokenCarried) -> Words:
    kind, start, end = ride.link
    told = partial(say, who=Name(ride.seat), start=start, end=end)
    if kind == "ladder" and end > start:
        return told(
            "A ladder lifts {who} from {start} to {end}.",
            you="A ladder lifts you from {start} to {end}.",
        )
    if kind == "ladder":
        return told(
            "A ladder drops {who} from {start} to {end}.",
            you="A ladder drops you from {start} to {end}.",
        )
    if end > start:
        return told(
            "A snake lifts {who} from {start} to {end}.",
            you="A snake lifts you from {start} to {end}.",
        )
    return told(
        "A snake drops {who} from {start} to {end}.", you="A snake drops you from {start} to {end}."
    )


def _flip(flip: ev.BoardFlipped, reminder: bool) -> Words:
    cause = cause_name(flip.by)
    if not reminder:
        return say("{cause} flips the board.", cause=cause)
    if flip.flipped:
        return say("{cause} flips the board: snakes go up, ladders down.", cause=cause)
    return say("{cause} flips the board: ladders go up, snakes down.", cause=cause)


def verdict(challenge: ev.Challenged) -> Words:
    told = partial(say, who=Name(challenge.seat), whom=Name(challenge.accused))
    if challenge.upheld:
        return told(
            "{who} challenges {whom}: it was a bluff.",
            you="You challenge {whom}: it was a bluff.",
            to_you="{who} challenges you: it was a bluff.",
        )
    return told(
        "{who} challenges {whom}: it was no bluff.",
        you="You challenge {whom}: it was no bluff.",
        to_you="{who} challenges you: it was no bluff.",
    )


def shown_hand(challenge: ev.Challenged) -> Words:
    if not challenge.cards:
        return ()
    who, cards = Name(challenge.accused), listed(challenge.cards, ", ")
    return say("{who} held {cards}.", you="You held {cards}.", who=who, cards=cards)


def _between_players(deed: Deed) -> Words:
    told = partial(say, who=Name(getattr(deed, "seat", 0)))
    match deed:
        case ev.CardTaken(found=False):
            told = partial(say, who=Name(deed.victim))
            return told("{who} has no card left to take.", you="You have no card left to take.")
        case ev.CardTaken():
            return told(
                "{who} takes {card} from {whom}.",
                you="You take {card} from {whom}.",
                to_you="{who} takes {card} from you.",
                whom=Name(deed.victim),
                card=deed.card or say("a card"),
            )
        case ev.Caught():
            return told(
                "{who} catches {whom}, who did not call Uno.",
                you="You catch {whom}, who did not call Uno.",
                to_you="{who} catches you: you did not call Uno.",
                whom=Name(deed.culprit),
            )
        case ev.HandsSwapped():
            return told(
                "{who} swaps hands with {whom}.",
                you="You swap hands with {whom}.",
                to_you="{who} swaps hands with you.",
                whom=Name(deed.other),
            )
    return _must_reply(deed) if isinstance(deed, MustReply) else ()


def _must_reply(reply: MustReply) -> Words:
    told = partial(say, who=Name(reply.seat), n=reply.total)
    if not reply.may_challenge:
        return told("{who} must answer or draw {n}.", you="You must answer or draw {n}.")
    if not reply.may_answer:
        return told("{who} must challenge or draw {n}.", you="You must challenge or draw {n}.")
    return told(
        "{who} must answer, challenge or draw {n}.", you="You must answer, challenge or draw {n}."
    )


def _announcement(deed: Deed) -> Words:
    if isinstance(deed, ev.HandsDealt):
        return say("The pile opens with {card}.", card=deed.top)
    told = partial(say, who=Name(getattr(deed, "seat", 0)))
    return {
        ev.StarterChosen: told("{who} goes first.", you="You go first."),
        ev.Passed: told("{who} has no match, and passes.", you="You have no match, and pass."),
        Kept: told("{who} keeps the card.", you="You keep the card."),
        ev.GoLost: told("{who} misses a go.", you="You miss a go."),
        ev.BotStoodIn: told("A bot plays for {who}.", you="A bot plays for you."),
        ev.GameWon: told("{who} wins!", you="You win!"),
        ev.PileReshuffled: say("The discards are shuffled into a new pile."),
        ev.OrderReversed: say("The order of play reverses."),
        ev.HandsPassed: say("Every hand passes to the next player."),
    }[type(deed)]
