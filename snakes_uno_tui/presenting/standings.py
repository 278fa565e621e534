"""Who stands where: each seat during a game, and all of them at its end."""

from collections.abc import Sequence
from typing import NamedTuple

from snakes_uno_tui.engine import events as ev
from snakes_uno_tui.engine.cards import Card, score_of
from snakes_uno_tui.engine.setup import Rule
from snakes_uno_tui.engine.views import View
from snakes_uno_tui.match.messages import GameInfo, GameOver, Status
from snakes_uno_tui.match.score import Score
from snakes_uno_tui.presenting.cup import cup_story, need_of
from snakes_uno_tui.text import cup, prompts, results
from snakes_uno_tui.text.language import Name, Words, sentences
from snakes_uno_tui.text.story import StoryLine, story_of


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
    # Before a cup's last race.
    need: Words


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
    kind = score.goal.kind if score.goal and score.winner is not None else None
    winner = score.winner if kind else view.winner
    headline = results.UNFINISHED if winner is None else results.wins(winner, kind)
    caveat: Words = ()
    if view.winner is not None and view.winner in over.uncounted:
        caveat = results.not_counted(Name(view.winner), score.goal is not None)
        if not kind:
            winner, headline = None, results.won_by_others(view.winner)
    standings = tuple(_standing(over, info, *pair) for pair in _places(over).items())
    stage, lead = _match_so_far(score)
    return Result(headline, stage, sentences(caveat, lead), standings, winner)


def story_lines(over: GameOver, info: GameInfo, history: Sequence[ev.Event]) -> list[StoryLine]:
    """That of the cup, once one is won, and otherwise that of the game."""
    if over.score.is_cup and over.score.winner is not None:
        return cup_story(over.score)
    return [] if over.view.winner is None else story_of(over.view, history, info.at_turn)


def _places(over: GameOver) -> dict[int, int]:
    score, places = over.score, over.view.places()
    if score.cup:
        return {seat: place for place, seat in enumerate(score.ranking, 1)}
    if score.winner is None:
        return places
    return {
        seat: 1 + sum(total > score.total(seat) for total in score.totals)
        for seat in sorted(places, key=score.total, reverse=True)
    }


def _standing(over: GameOver, info: GameInfo, seat: int, place: int) -> Standing:
    view, score, total = over.view, over.score, over.score.total(seat)
    left, ending = (view.hands[seat] or ()) if score.in_points else (), results.standing(view, seat)
    if seat in over.uncounted:
        ending = results.played_by_others(ending)
    is_last_to_come = score.cup and score.undecided and score.races_left == 1
    need = need_of(score, seat) if is_last_to_come else ()
    gain = total - info.score.total(seat)
    return Standing(seat, place, ending, left, score_of(left), gain, total, need)


def _match_so_far(score: Score) -> tuple[Words, Words]:
    if score.goal is None:
        return (), ()
    best = max(score.totals, default=0)
    if score.cup:
        first, second, *_ = score.ranking
        stage = cup.after_race(len(score.cup.races), score.goal.target)
        lead = cup.leader(first, best - score.total(second))
    else:
        leaders = [seat for seat in score.ranking if score.total(seat) == best] or [0, 1]
        stage = results.after_game(score.game_number, score.goal.words)
        lead = results.lead(leaders, score.goal.target - best, score.in_points)
    return stage, lead if score.undecided else ()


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
