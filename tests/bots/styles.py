"""Each opponent's style, told from what a move did and not from the habits that chose it."""

from snakes_uno_tui import Luck, apply, deal, legal_moves, view_for
from snakes_uno_tui.bots.roster import make_bot
from snakes_uno_tui.engine import events as ev


def _sent_back(state, events):
    moved = (event for event in events if isinstance(event, ev.TokenMoved))
    return {event.seat for event in moved} - {state.turn}


def _ranks(move):
    return [card.rank for card in move.cards]


def _reds_a_rival(state, move, after, events):
    return bool(_sent_back(state, events))


def _lays_a_wild(state, move, after, events):
    return not {"W", "W4"}.isdisjoint(_ranks(move))


def _flips(state, move, after, events):
    return after.flipped != state.flipped


def _attacks_a_long_hand(state, move, after, events):
    victim = (state.turn + state.direction) % state.setup.seats
    return state.count(victim) > 3 and not {"S", "D", "W4"}.isdisjoint(_ranks(move))


def _spends_two_for_little(state, move, after, events):
    return len(move.cards) == 2 and after.squares[state.turn] - state.squares[state.turn] <= 15


def _hits_the_leader(state, move, after, events):
    best = max(square for seat, square in enumerate(state.squares) if seat != state.turn)
    return {state.squares[seat] for seat in _sent_back(state, events)} == {best}


def _skips_or_swaps(state, move, after, events):
    return "S" in _ranks(move) or any(isinstance(event, ev.HandsSwapped) for event in events)


# What it does always (True) or never (False), when it has the choice.
STYLES = {
    "pip": (_reds_a_rival, False),
    "sparky": (_lays_a_wild, True),
    "topsy": (_flips, True),
    "fennec": (_attacks_a_long_hand, False),
    "acorn": (_spends_two_for_little, False),
    "grizzle": (_hits_the_leader, True),
    "magpie": (_skips_or_swaps, True),
}


def habit_rates(key, setup, choices):
    """How often the opponent and `medium` make that kind of move, in the same real choices.

    A position in which the game can be won is no such choice.
    """
    does, bots, done, seed = STYLES[key][0], (make_bot(key), make_bot("medium")), [], 0
    while len(done) < choices:
        state, seed = deal(setup, seed).state, seed + 1
        while state.winner is None and len(done) < choices:
            view, luck = view_for(state, state.turn), Luck(seed, state.turn_number)
            steps = {move: apply(state, move) for move in legal_moves(view)}
            kinds = {move: does(state, move, *step) for move, step in steps.items()}
            moves = [bot.choose(view, luck) for bot in bots]
            can_win = any(step.state.winner is not None for step in steps.values())
            real = {kinds[move] for move in steps if move.cards or state.penalty}
            if len(real) == 2 and not can_win:
                done.append([kinds[move] for move in moves])
            state = steps[moves[1]].state
    return tuple(sum(column) / choices for column in zip(*done, strict=True))
