"""Under every mix of rules, all that tell of a play have its squares, cards and names right."""

import re
from itertools import cycle

import pytest

from snakes_uno_tui import Luck, Setup, apply, event_for, legal_moves, view_for
from snakes_uno_tui.analysis.coach.advice import advised
from snakes_uno_tui.engine.account import Account, in_order
from snakes_uno_tui.engine.board import Board
from snakes_uno_tui.engine.game import deal
from snakes_uno_tui.engine.setup import Game
from snakes_uno_tui.text.language import listed
from snakes_uno_tui.text.narration import log_of, news_of
from snakes_uno_tui.text.recap import Weight, recap
from snakes_uno_tui.text.story import story_of
from tests.analysis.claims import check_whole
from tests.analysis.claims.play import CARDS, NAMES, Play, english
from tests.engine.playing import random_game
from tests.mixes import allowed_mixes
from tests.presenting.test_turn import eventful

# Short, so that tokens meet.
BOARD = Board(name="small", size=24, ladders={3: 11, 6: 17}, snakes={14: 4, 21: 9})


def check_speakers(state, move, reader):
    seen = () if reader is None else reader
    events = [event_for(event, seen) for event in apply(state, move).events]
    account = Account(state.turn, state.turn_number, events)
    told = [
        listed(log_of(account, reminder=True)),
        news_of(account),
        *(recap(account, reader, lightest) for lightest in Weight),
    ]
    met = []
    for words in told:
        text = english(words, reader).removeprefix(f"{NAMES[state.turn]}: ")
        met += check_whole(Play(state, move, reader), text)
    for in_short in (False, True):
        advice = english(advised(view_for(state, state.turn), move, in_short), state.turn)
        met += check_whole(Play(state, move, state.turn), advice)
    return met


@pytest.mark.parametrize("mix", allowed_mixes(Game.SNAKES), ids="+".join)
def test_whole_races_and_their_stories(mix):
    setup, readers = Setup(seats=4, board=BOARD, rules=mix), cycle([0, 1, None])
    causes = set()
    for seed in range(3 if len(mix) < 2 else 1):
        history, plays = list(deal(setup, seed).events), []
        for state, move, step in random_game(setup, seed):
            check_speakers(state, move, next(readers))
            history += step.events
            plays.append(Play(state, move))
        causes |= {event.by.rule for event in history if getattr(event, "by", None)}
        for _, words in story_of(view_for(step.state, ()), history):
            line = english(words)
            if turning := re.fullmatch(
                r"Turn (\d+): (.*)\. \w+ had trailed by (\d+) squares?\.", line
            ):
                # The news of each turn has been checked above.
                assert f"{turning[2]}." == english(news_of(in_order(history)[int(turning[1])]))
                winner = step.state.winner
                gaps = (max(play.after.squares) - play.after.squares[winner] for play in plays)
                assert int(turning[3]) == max(gaps)
            else:
                assert is_true_of_some(plays, line)
    assert causes - {None} <= set(mix)
    assert len(mix) > 1 or causes >= set(mix) & {"bump", "consolation"}


def is_true_of_some(plays, line):
    seats = [NAMES.index(name) for name in re.findall("|".join(NAMES), line)]
    numbers = [int(n) for n in re.findall(r"(?:from|to|on|as|reached) (\d+)", line)]
    if " went up the " in line:
        rides = (ride for play in plays for ride in play.of("token_carried", seat=seats[0]))
        return any([ride.link.start, ride.link.end] == numbers for ride in rides)
    if " sent " not in line:
        return numbers[-1] == plays[-1].after.squares[seats[0]]
    named = {CARDS.get(name, name) for name in line[:-1].partition(" with ")[2].split(" + ")}
    for play in plays:
        moves = play.of("token_moved", seat=seats[1]) + play.of("token_carried", seat=seats[1])
        causes = {cause for one in moves for cause in one.by.cards or [f"a {one.by.rule}"]}
        squares = [play.state.squares[seats[1]], play.after.squares[seats[1]]]
        if (play.seat, squares, causes) == (seats[0], numbers, named):
            return True
    return False


def test_uno_under_every_mix_of_rules():
    luck, met = Luck("speakers"), set()
    for mix, seats in zip(allowed_mixes(Game.UNO), cycle((2, 3, 3))):
        state = eventful(Setup(game="uno", seats=seats, rules=mix), luck)
        for _ in range(2):
            move = luck.choice(legal_moves(state))
            met.update(check_speakers(state, move, luck.choice([0, 1, None])))
            if (state := apply(state, move).state).winner is not None:
                break
    for deed in ("challenges", "catch", "swaps", "must", "passes to", "held", "calls"):
        assert any(deed in pattern for pattern in met)
