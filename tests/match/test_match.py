import pytest

from snakes_uno_tui import IllegalMoveError, Move, Setup, deal
from snakes_uno_tui.match.match import Match
from snakes_uno_tui.match.plan import Plan, Player


def plan_for(game="snakes", bots=("easy", "random")):
    players = [Player(name=name, bot=bot) for name, bot in zip("AB", bots, strict=True)]
    return Plan(setup=Setup(game=game), players=players, seed=4)


def played_out(match):
    while not match.over:
        match.play(match.bot_thinking()())
    return match


def test_a_match_begins_with_its_plans_deal():
    match = Match(plan_for())
    assert (match.state, tuple(match.events[0])) == deal(Setup(), 4)
    assert not match.over


@pytest.mark.parametrize("game", ["snakes", "uno"])
def test_a_match_resumed_halfway_ends_as_it_would_have(game):
    whole = played_out(Match(plan_for(game)))
    resumed = played_out(Match(whole.plan, whole.moves[: len(whole.moves) // 2]))
    assert (resumed.moves, resumed.states) == (whole.moves, whole.states)
    assert whole.events[-1][-1].kind == "game_won"


def test_the_way_to_any_state_can_be_shown_again():
    match = played_out(Match(plan_for()))
    for index, state in enumerate(match.states):
        frames = match.frames(index)
        assert frames[-1].state == state
        assert [frame.event for frame in frames] == list(match.events[index])


def test_an_illegal_move_leaves_no_trace():
    match = Match(plan_for())
    with pytest.raises(IllegalMoveError):
        match.play(Move.parse("draw"))
    assert (len(match.moves), len(match.states), len(match.events)) == (0, 1, 1)


def test_a_bots_thinking_holds_on_to_its_own_turn():
    match = Match(plan_for())
    think = match.bot_thinking()
    move = match.bot_thinking()()
    match.play(move)
    assert think() == move


def test_no_bot_thinks_for_a_person():
    with pytest.raises(ValueError, match="is a person's"):
        Match(plan_for(bots=(None, None))).bot_thinking()
