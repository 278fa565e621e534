import pytest

from snakes_uno_tui import Luck, Setup, view_for
from snakes_uno_tui.analysis.arena import Arena
from snakes_uno_tui.bots.opponents import OPPONENTS
from snakes_uno_tui.bots.roster import make_bot
from snakes_uno_tui.match.plan import Player
from snakes_uno_tui.match.seating import parse_players
from snakes_uno_tui.people.tour import STAGES, stage_plan
from tests.bots.games import bot_game
from tests.bots.styles import STYLES, habit_rates


@pytest.mark.parametrize("key", STYLES)
def test_each_style_holds_at_every_real_choice(key):
    setup = stage_plan(key, Player(name="Ana"), 1).setup
    assert habit_rates(key, setup, choices=8)[0] == STYLES[key][1]


def test_the_last_opponent_is_hard():
    for state in list(bot_game(Setup(), 1, "easy"))[:6]:
        view = view_for(state, state.turn)
        assert make_bot("basilisk").choose(view, Luck(1)) == make_bot("hard").choose(view, Luck(1))


@pytest.mark.parametrize(
    "setup",
    [
        Setup(seats=4),
        Setup(game="uno", seats=4, rules=["official", "stacking", "seven-zero", "pairs"]),
    ],
)
def test_every_opponent_finishes_either_game(setup):
    for bots in (list(OPPONENTS)[:4], list(OPPONENTS)[4:]):
        assert Arena(setup=setup, bots=bots, seed=1).play(0).winner is not None


def test_an_opponent_is_seated_under_its_name_unless_that_is_taken():
    players = parse_players(["bot:PIP", "bot:pip", "bot:topsy", "Topsy"])
    assert [player.name for player in players] == ["Pip", "Cobra", "Mamba", "Topsy"]
    assert [player.level for player in players] == ["kind", "kind", "giddy", ""]


def test_each_opponent_has_a_stage_that_brings_something_new():
    assert list(STAGES) == list(OPPONENTS)
    assert len({(stage.game, stage.board, stage.rules) for stage in STAGES.values()}) == len(STAGES)
