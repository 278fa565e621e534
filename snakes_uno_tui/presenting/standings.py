"""Who stands where: each seat during a game, and all of them at its end."""

from collections.abc import Sequence
from typing import NamedTuple, cast

from snakes_uno_tui.engine import events as ev
from snakes_uno_tui.engine.cards import Card, score_of
from snakes_uno_tui.engine.setup import Rule
from snakes_uno_tui.engine.views import View
from snakes_uno_tui.match.messages import GameInfo, GameOver, Status
from snakes_uno_tui.text import prompts, results
from snakes_uno_tui.text.language import Name, Words, sentences


class Standing(NamedTuple):
    """How one seat ended a game."""

    seat: int
    place: int
    # Such as "on 42" or "3 cards".
    ending: Words
    # In a match to points, the cards left in the hand and what they count.
    cards: tuple[Card, ...]
    worth: int
    # What this game added to the seat's wins or points, and their total.
    gain: int
    total: int


class Result(NamedTuple):
    """The end of a game."""

    headline: Words
    # Which game of a match this was; and who leads it, or why the win does not count.
    stage: Words
    verdict: Words
    # Best first: in the match once that is won, and until then in the game.
    standings: tuple[Standing, ...]
    # The seat that is cheered, if the win is its holder's own.
    honoured: int | None


def result_of(over: GameOver, info: GameInfo) -> Result:
    view, score = over.view, over.score
    places, is_won = view.places(), score.winner is not None
    if is_won:
        places = {
            seat: 1 + sum(total > score.total(seat) for total in score.totals)
            for seat in sorted(places, key=score.total, reverse=True)
        }
    standings = []
    for seat, place in places.items():
        left, total = (view.hands[seat] or ()) if score.in_points else (), score.total(seat)
        gain = total - info.score.total(seat)
        ending = results.standing(view, seat)
        if seat in over.uncounted:
            ending = results.played_by_others(ending)
        standings.append(Standing(seat, place, ending, left, score_of(left), gain, total))
    headline = results.UNFINISHED if view.winner is None else results.wins(view.winner, is_won)
    honoured, caveat = view.winner, cast(Words, ())
    if view.winner is not None and view.winner in over.uncounted:
        caveat = results.not_counted(Name(view.winner), score.goal is not None)
        if not is_won:
            honoured, headline = None, results.won_by_others(view.winner)
    if score.goal is None:
        return Result(headline, (), caveat, tuple(standings), honoured)
    best = max(score.totals, default=0)
    leaders = [seat for seat in places if score.total(seat) == best]
    lead = () if is_won else results.lead(leaders, score.goal.target - best, score.in_points)
    stage = results.after_game(score.game_number, score.goal.words)
    return Result(headline, stage, sentences(caveat, lead), tuple(standings), honoured)


def active_seat(view: View) -> int | None:
    """The seat to point at: whose turn it is, or the winner. None before the first turn."""
    if view.winner is not None:
        return view.winner
    return view.turn if view.turn_number else None


def flags(view: View, status: Status, seat: int) -> Sequence[Words]:
    """What is unusual about a seat, if anything, in ever fewer words."""
    if reaction := dict(status.reactions).get(seat):
        return [results.reaction_words(reaction)]
    if seat in status.stand_ins:
        return results.STANDS_IN
    if seat in status.away:
        return results.AWAY
    return results.MISSES_A_GO if view.skips and view.skips[seat] else ()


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


def waiting_for(status: Status, seat: int) -> Words:
    return prompts.waiting_for(seat, away=seat in status.away, stood_in=seat in status.stand_ins)
