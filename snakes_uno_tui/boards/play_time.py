"""About how many minutes a game or a match will take, and choices that fill a given time.

The figures are fitted to games among `easy` and `medium` bots, in which `easy` stands for a
person. tests/benchmarks/bench_minutes.py holds them to other games.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from math import log, prod, sqrt
from random import Random
from statistics import fmean

from snakes_uno_tui.boards.catalogue import built_in_board
from snakes_uno_tui.bots.opponents import OPPONENTS
from snakes_uno_tui.bots.route import TURN, route_for
from snakes_uno_tui.engine.board import START
from snakes_uno_tui.engine.setup import MIN_SEATS, Game, Rule, Setup
from snakes_uno_tui.match.plan import Player
from snakes_uno_tui.match.score import CUP_RACES, Goal
from snakes_uno_tui.text.board_names import CUP_BOARDS
from snakes_uno_tui.text.language import Words, say

# In minutes.
SPANS = {"Short": 5, "Medium": 15, "Full": 25}

# In seconds: a turn, with its motion at the usual speed; and the deal and the result of a game.
PERSON_TURN = {Game.SNAKES: 12, Game.UNO: 6}
BOT_TURN = {Game.SNAKES: 1.6, Game.UNO: 1.3}
BETWEEN_GAMES, CHOOSING = 15, 20

_UNO_TURN_FACTORS = {Rule.DRAW_TO_MATCH: 1.37, Rule.SEVEN_ZERO: 1.2, Rule.PLAY_DRAWN: 1.12}
_UNO_PRIZE_FACTORS = {Rule.DRAW_TO_MATCH: 1.3, Rule.STANDARD_PACK: 0.8}
# How many games a skilled player wins for each of a beginner's.
_SKILLED_ODDS = {Game.SNAKES: 3.7, Game.UNO: 1.4}
_IMAGINED_MATCHES, _MOST_IMAGINED_WINS = 300, 10

_BOARDS_TO_PICK = ("little", "classic", "gentle")
_WINS_TO_PICK, _POINTS_TO_PICK = range(2, 10), (50, 100, 150, 200, 250, 300, 400, 500)
# Of two choices that are about as near the time, the one with fewer and longer games is better.
_GAMES_PENALTY = 0.1


def minutes_for(setup: Setup, players: Sequence[Player], goal: Goal | None) -> float:
    """The players count, and not the set-up's seats, so that a lobby can ask as it fills."""
    skills = tuple(map(_skill, players))
    turns = _turns_in_a_game(setup, len(players), sqrt(fmean(skills)))
    turn = fmean((BOT_TURN if player.bot else PERSON_TURN)[setup.game] for player in players)
    minutes = (turns * turn + BETWEEN_GAMES) / 60
    if goal and goal.kind == "races":
        later = (setup.changed(board=built_in_board(name, 0)) for name in CUP_BOARDS)
        race = fmean(minutes_for(one, players, None) for one in later) + CHOOSING / 60
        return minutes + (goal.target - 1) * race
    return _games_in_a_match(setup, skills, goal) * minutes


def in_words(minutes: float) -> Words:
    """No more exactly than it is known."""
    if minutes >= 95:
        return say("about {hours} hours", hours=f"{round(minutes / 60):,}")
    step = 5 if minutes > 12 else 1
    return say(("about {n} minute", "about {n} minutes"), n=max(1, step * round(minutes / step)))


def span_words(name: str) -> Words:
    return dict(zip(SPANS, (say("Short"), say("Medium"), say("Full")), strict=True))[name]


def fill(minutes: int, setup: Setup, players: Sequence[Player]) -> tuple[Setup, Goal | None]:
    """The set-up on another board, and a length of match, that take nearest to so long."""
    goals = [None, *(Goal(kind="wins", target=wins) for wins in _WINS_TO_PICK)]
    if setup.game.facts.has_points:
        goals += [Goal(kind="points", target=points) for points in _POINTS_TO_PICK]
    choices = [(setup, goal) for goal in goals]
    if setup.game.facts.has_board:
        little, *others = (setup.changed(board=built_in_board(name, 0)) for name in _BOARDS_TO_PICK)
        # The children's board is for one game that must be over soon. It makes a poor match.
        choices = [(little, None), *product(others, goals)]
        if minutes > SPANS["Short"]:
            cups = [Goal(kind="races", target=races) for races in CUP_RACES]
            choices = [*product(others[:1], cups), (little, cups[0])]

    def miss(choice: tuple[Setup, Goal | None]) -> float:
        setup, goal = choice
        games = _games_in_a_match(setup, tuple(map(_skill, players)), goal)
        return abs(log(minutes_for(setup, players, goal) / minutes)) + _GAMES_PENALTY * log(games)

    return min(choices, key=miss)


def _skill(player: Player) -> float:
    """From 0 for a beginner to 1 for `medium` or better."""
    opponent = OPPONENTS.get(player.bot or "")
    level, slips = (opponent.base, opponent.slips) if opponent else (player.bot, 0)
    return 0 if level in (None, "random", "easy") else 1 - slips


def _turns_in_a_game(setup: Setup, seats: int, skill: float) -> float:
    crowd = seats / MIN_SEATS
    if not setup.game.facts.has_board:
        factors = (_UNO_TURN_FACTORS.get(rule, 1) for rule in setup.rules)
        return float(27.2 * crowd**0.61 * 1.22**skill * prod(factors))
    # The turns that a lone token needs, where 1 is ten of them.
    way, board = route_for(setup).to_go[START] / (10 * TURN), setup.board
    # With more rivals someone gets home sooner, though less so on a long way.
    each = 19.8 * way**1.27 * crowd ** (0.51 * log(way) - 0.3) * 0.64**skill
    # In a race it is the luckiest who counts, and long snakes and ladders make more luck.
    for links, power in ((board.snakes, -0.17), (board.ladders, -0.2)):
        each *= (1 + sum(abs(end - start) for start, end in links) / board.size) ** power
    # That rule shortens a lone token's way far more than it does a contested game.
    finish = 1.38 if Rule.ANY_FINISH in setup.rules else 1
    return float(seats * each * (board.size / 100) ** 0.2 * finish)


def _games_in_a_match(setup: Setup, skills: tuple[float, ...], goal: Goal | None) -> float:
    if goal is None or goal.kind == "races":  # A cup's races do not repeat each other.
        return 1
    odds = tuple(_SKILLED_ODDS[setup.game] ** skill for skill in skills)
    if goal.kind == "wins":
        return _games_to_reach(goal.target, odds, prizes_vary=False)
    factors = (_UNO_PRIZE_FACTORS.get(rule, 1) for rule in setup.rules)
    prize = (70 + 52 * (len(skills) - MIN_SEATS)) * prod(factors)
    return _games_to_reach(goal.target / prize, odds, prizes_vary=True)


@lru_cache(maxsize=64)
def _games_to_reach(prizes: float, odds: tuple[float, ...], prizes_vary: bool) -> float:
    """The mean length of matches to so many average prizes, with each winner drawn by lot."""
    target, luck = min(prizes, _MOST_IMAGINED_WINS), Random(0)
    # The more losers' hands are added up, the less a prize varies.
    shape, games = 2 * (len(odds) - 1), 0
    for _ in range(_IMAGINED_MATCHES):
        totals = [0.0] * len(odds)
        while max(totals) < target:
            (winner,) = luck.choices(range(len(odds)), odds)
            totals[winner] += luck.gammavariate(shape, 1 / shape) if prizes_vary else 1
            games += 1
    return games / _IMAGINED_MATCHES * prizes / target
