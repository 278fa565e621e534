import pytest

from snakes_uno_tui import IllegalMoveError, Move, Setup, deal
from snakes_uno_tui.match.bot_seats import BotSeats
from snakes_uno_tui.match.plan import Plan, Player
from snakes_uno_tui.match.playthrough import Playthrough


def plan_for(game="snakes", bots=("easy", "random")):
    players = [Player(name=name, bot=bot) for name, bot in zip("AB", bots, strict=True)]
    return Plan(setup=Setup(game=game), players=players, seed=4)


def played_out(playthrough):
    while not playthrough.over:
        playthrough.play(BotSeats(playthrough).thinking()())
    return playthrough


def test_a_match_begins_with_its_plans_deal():
    playthrough = Playthrough(plan_for())
    assert (playthrough.state, tuple(playthrough.events[0])) == deal(Setup(), 4)
    assert not playthrough.over


@pytest.mark.parametrize("game", ["snakes", "uno"])
def test_a_match_resumed_halfway_ends_as_it_would_have(game):
    whole = played_out(Playthrough(plan_for(game)))
    resumed = played_out(Playthrough(whole.plan, whole.moves[: len(whole.moves) // 2]))
    assert (resumed.moves, resumed.states) == (whole.moves, whole.states)
    assert whole.events[-1][-1].kind == "game_won"


def test_the_way_to_any_state_can_be_shown_again():
    playthrough = played_out(Playthrough(plan_for()))
    for index, state in enumerate(playthrough.states):
        frames = playthrough.frames(index)
        assert frames[-1].state == state
        assert [frame.event for frame in frames] == list(playthrough.events[index])


def test_an_illegal_move_leaves_no_trace():
    playthrough = Playthrough(plan_for())
    with pytest.raises(IllegalMoveError):
        playthrough.play(Move.parse("draw"))
    assert (len(playthrough.moves), len(playthrough.states), len(playthrough.events)) == (0, 1, 1)


def test_a_bots_thinking_holds_on_to_its_own_turn():
    playthrough = Playthrough(plan_for())
    think = BotSeats(playthrough).thinking()
    move = BotSeats(playthrough).thinking()()
    playthrough.play(move)
    assert think() == move


def test_no_bot_thinks_for_a_person():
    with pytest.raises(ValueError, match="is a person's"):
        BotSeats(Playthrough(plan_for(bots=(None, None)))).thinking()
