"""Games and record files for the storage tests."""

import os
from pathlib import Path

import pytest

from snakes_uno_tui import Luck, Setup, legal_moves
from snakes_uno_tui.match.plan import Plan, Player
from snakes_uno_tui.match.playthrough import Playthrough
from snakes_uno_tui.match.score import Goal, Score
from snakes_uno_tui.storage.recorder import Recorder

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs what only POSIX allows")
FIXTURES = Path(__file__).parents[1] / "fixtures"
ANN_AND_ROBO = (Player(name="Ann"), Player(name="Robo", bot="easy", token=1))


def new_game(moves=0, *, seed=1, players=ANN_AND_ROBO, practice=False, **setup):
    plan = Plan(
        setup=Setup(seats=len(players), **setup), players=players, seed=seed, practice=practice
    )
    return play(Playthrough(plan), moves)


def play(playthrough, moves=1):
    """Make random moves, fewer if the game ends. They depend only on the seed."""
    for _ in range(moves):
        if not playthrough.over:
            luck = Luck(playthrough.plan.seed, "test", len(playthrough.moves))
            playthrough.play(luck.choice(legal_moves(playthrough.state)))
    return playthrough


def finished_game(**keys):
    playthrough = new_game(1000, **keys)
    assert playthrough.over
    return playthrough


def games_of_match(kind="wins", target=2, **keys):
    """Every game of one match, played to its end."""
    score = Score.towards(Goal(kind=kind, target=target))
    games = [play(Playthrough(new_game(**keys).plan.changed(score=score)), 1000)]
    while games[-1].score.undecided:
        games.append(play(next_game(games[-1]), 1000))
        assert games[-1].over
    return games


def next_game(game):
    return Playthrough(game.plan.changed(seed=game.plan.seed + 1, score=game.score.for_next_game()))


def saved(playthrough, minute=None):
    """The path of a closed record. A higher `minute` makes it a later one."""
    recorder = Recorder(playthrough)
    recorder.save()
    recorder.close()
    assert recorder.fault is None
    if minute is not None:
        os.utime(recorder.path, (1_700_000_000 + 60 * minute,) * 2)
    return recorder.path


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), encoding="utf-8")


def cut(path, count=5):
    path.write_bytes(path.read_bytes()[:-count])
