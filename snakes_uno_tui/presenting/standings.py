"""Who stands where: each seat during a game, and all of them at its end."""

from collections.abc import Sequence
from typing import NamedTuple

from snakes_uno_tui.engine import events as ev
from snakes_uno_tui.engine.cards import Card, score_of
from snakes_uno_tui.engine.refusals import to_match
from snakes_uno_tui.engine.setup import Rule
from snakes_uno_tui.engine.views import View
from snakes_uno_tui.match.messages import GameInfo, GameOver, Status
from snakes_uno_tui.text.narration import Name, Named, Sentence, does, whose_turn

# For a person whose seat a bot is playing.
BOT_PLAYS, TAKE_BACK = "A bot is playing for you.", "Play for myself"
BOT_MOVED = "A bot played your last turn."


class Standing(NamedTuple):
    """How one seat ended a game."""

    seat: int
    place: int
    # Such as "on 42" or "3 cards".
    ending: str
    # In a match to points, the cards left in the hand and what they count.
    cards: tuple[Card, ...]
    worth: int
    # What this game added to the seat's wins or points, and their total.
    gain: int
    total: int


class Result(NamedTuple):
    """The end of a game."""

    headline: Sentence
    # In a match: which game this was, and who leads or has won.
    stage: str
    verdict: Sentence
    # Best first: in the match once that is won, and until then in the game.
    standings: tuple[Standing, ...]


def result_of(over: GameOver, info: GameInfo) -> Result:
    view, score = over.view, over.score
    places = view.places()
    if score.winner is not None:
        places = {
            seat: 1 + sum(total > score.total(seat) for total in score.totals)
            for seat in sorted(places, key=score.total, reverse=True)
        }
    standings = []
    for seat, place in places.items():
        left, total = (view.hands[seat] or ()) if score.in_points else (), score.total(seat)
        gain = total - info.score.total(seat)
        standings.append(
            Standing(seat, place, view.standing(seat), left, score_of(left), gain, total)
        )
    headline: Sentence = ("Unfinished",)
    if view.winner is not None:
        prize = "" if score.winner is None else " the match"
        headline = (*does(info.players, view.winner, "win"), f"{prize}!")
    if score.goal is None:
        return Result(headline, "", (), tuple(standings))
    stage = f"After game {score.game_number} · {score.goal}"
    return Result(headline, stage, score.verdict(info.players), tuple(standings))


def pile_label(view: View) -> str:
    """What the next card must match, or how many cards are owed."""
    return f"{view.penalty} to draw" if view.penalty else to_match(view)


def active_seat(view: View) -> int | None:
    """The seat to point at: whose turn it is, or the winner. None before the first turn."""
    if view.winner is not None:
        return view.winner
    return view.turn if view.turn_number else None


def flag(view: View, status: Status, seat: int, room: int) -> str:
    """What is unusual about a seat, in words that fit `room` columns if any do."""
    ways = [""]
    if reaction := dict(status.reactions).get(seat):
        ways = [reaction]
    elif seat in status.stand_ins:
        ways = ["bot stands in", "bot plays", "bot"]
    elif seat in status.away:
        ways = ["away"]
    elif view.skips and view.skips[seat]:
        ways = ["misses a go", "skip"]
    return next((way for way in ways if len(way) <= room), ways[-1])


def is_on_last_card(view: View, seat: int) -> bool:
    """Whether a seat is one card from winning."""
    return view.counts[seat] == 1 and not view.setup.game.facts.has_board


def has_called(view: View, history: Sequence[ev.Event], seat: int) -> bool:
    """Whether a seat on its last card has called Uno. Without that rule, the game does so."""
    if Rule.CALL_UNO not in view.setup.rules:
        return True
    for event in reversed(history):
        match event:
            case ev.CardsLaid() if event.seat == seat:
                return event.move.call
            case ev.HandsSwapped() if seat in (event.seat, event.other):
                return False
            case ev.HandsPassed():
                return False
    return False


def waiting_for(players: Sequence[Named], status: Status, seat: int) -> Sentence:
    """What everyone else is told while a seat decides."""
    if seat in status.stand_ins:
        return ("A bot plays for ", Name(seat), ".")
    if seat in status.away:
        return ("Waiting for ", Name(seat), ", who is away.")
    return (*whose_turn(players, seat), ".")
