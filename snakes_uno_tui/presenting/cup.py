"""What a cup shows between its races, and at its end."""

from collections.abc import Collection
from typing import NamedTuple

from snakes_uno_tui.engine.board import Board
from snakes_uno_tui.engine.setup import Rule
from snakes_uno_tui.match.choosing import Choosing
from snakes_uno_tui.match.messages import Status
from snakes_uno_tui.match.score import RACE_WIN, Score
from snakes_uno_tui.text import cup
from snakes_uno_tui.text.board_names import CUP_BOARDS
from snakes_uno_tui.text.language import Words, sentences
from snakes_uno_tui.text.rules import SUMMARIES
from snakes_uno_tui.text.story import StoryLine

# What a loser can score, short of reaching the goal in the same flip as the winner.
_MOST_WITHOUT_WINNING = 10


class ShownOffer(NamedTuple):
    """One of the three offers. Its `label` says what a press does, or else what became of it."""

    board: Board
    flipped: bool
    line: Words
    twist: Words
    label: Words
    is_open: bool
    is_struck: bool


class ShownChoice(NamedTuple):
    """The choice of the next race, for one device."""

    title: Words
    # The latest choice with any reason for it, and whose is next.
    news: Words
    prompt: Words
    offers: list[ShownOffer]
    # The seat at this device that is to choose.
    own_seat: int | None


def shown_choice(
    choosing: Choosing, status: Status, races: int, seats: Collection[int]
) -> ShownChoice:
    seat, struck, picked = choosing.seat, choosing.struck, choosing.picked
    own = seat if seat in seats and seat not in status.stand_ins else None
    labels = {struck: cup.STRUCK, picked: cup.PICKED}
    act = () if own is None else cup.STRIKE if struck is None else cup.PICK
    offers = [
        ShownOffer(
            board,
            twist is Rule.UPSIDE_DOWN,
            CUP_BOARDS.get(board.name, ()),
            SUMMARIES[twist] if twist else cup.NO_TWIST,
            labels.get(place, act),
            is_open=own is not None and place != struck,
            is_struck=place == struck,
        )
        for place, (board, twist) in enumerate((one.board, one.twist) for one in choosing.offers)
    ]
    news: Words = ()
    prompt = cup.to_strike(choosing.striker)
    if picked is not None:
        news, prompt = cup.picked(choosing.picker, offers[picked].board.name), ()
    elif struck is not None:
        news = cup.struck(choosing.striker, offers[struck].board.name)
        prompt = cup.to_pick(choosing.picker)
    if choosing.bot_wants:
        news = sentences(news, cup.bots_reason(choosing.bot_wants == "calm", picked is not None))
    return ShownChoice(cup.before_race(choosing.race, races), news, prompt, offers, own)


def need_of(score: Score, seat: int) -> Words:
    """Before the last race. Whoever scores more in it also wins a tie."""
    rival = next(other for other in score.ranking if other != seat)
    behind = score.total(rival) - score.total(seat)
    if behind > RACE_WIN:
        return cup.OUT_OF_IT
    if (safe := behind + RACE_WIN + 1) < _MOST_WITHOUT_WINNING:
        return cup.enough(safe)
    if behind + _MOST_WITHOUT_WINNING < RACE_WIN:
        return cup.WIN_IS_ENOUGH
    return cup.needs(behind, rival)


def cup_story(score: Score) -> list[StoryLine]:
    assert score.cup
    (winner, second, *_), races = score.ranking, score.cup.races
    leads = []
    for count in range(1, len(races) + 1):
        totals = list(map(sum, zip(*(race.points for race in races[:count]), strict=True)))
        leads.append(totals.pop(winner) - max(totals))
    ahead = 1 + max((number for number, lead in enumerate(leads[:-1], 1) if lead < 0), default=0)
    margin = score.total(winner) - score.total(second)
    return [
        cup.races_won((race.board, race.winner) for race in races),
        *cup.story(winner, margin, ahead, races[ahead - 1].board, -min(leads)),
    ]
