"""What only the open hands show: the moment that decided a game, and a loser's last chance."""

from collections import Counter
from collections.abc import Sequence

from snakes_uno_tui.analysis.certainty import winning_run, wins
from snakes_uno_tui.analysis.chances import Chances
from snakes_uno_tui.analysis.coach.advice import WORDINGS, beside, deeds
from snakes_uno_tui.analysis.coach.reach import route
from snakes_uno_tui.analysis.coach.trial import Names, pile, sentences, spelled, whose
from snakes_uno_tui.analysis.review.decisions import Decision
from snakes_uno_tui.analysis.review.moments import Moment, Play, names_for
from snakes_uno_tui.engine.events import CardsDrawn
from snakes_uno_tui.engine.game import apply, refusal
from snakes_uno_tui.engine.moves import Move
from snakes_uno_tui.engine.secrecy import view_for
from snakes_uno_tui.engine.state import State
from snakes_uno_tui.match.playthrough import Playthrough

_MOST_TRIED = 20


def deciding_moment(game: Playthrough, rows: Sequence[Chances]) -> Moment | None:
    """The winner's greatest gain, from the move on that put their chance above a half for good."""
    winner, people = game.state.winner, game.plan.people
    if winner is None:
        return None
    names = names_for(game, people[0] if len(people) == 1 else None)
    own = [row[winner] for row in rows]

    def gain(number: int) -> float:
        """One that another's move brings about, with nothing new to show for it, counts half."""
        state, then = game.states[number : number + 2]
        promises = None, _promise(state, winner, names)
        shows = state.turn == winner or _promise(then, winner, names) not in promises
        return (own[number + 1] - own[number]) / (1 if shows else 2)

    last_behind = max((number for number, chance in enumerate(own) if chance < 0.5), default=0)
    number = max(range(last_behind, len(game.moves)), key=gain)
    view, move = view_for(game.states[number], game.states[number].turn), game.moves[number]
    promise = _promise(game.states[number + 1], winner, names)
    draws = (each for each in game.events[number + 1] if isinstance(each, CardsDrawn))
    drawn = [card for each in draws if each.seat == winner for card in each.cards or ()]
    lucky = spelled(card for card in dict.fromkeys(drawn) if card.full_name in (promise or ""))
    then = game.states[number + 1]
    forced = own[number + 1] == 1 and then.winner is None and then.turn != winner
    words = sentences(
        deeds(view, move, names),
        lucky and f"the draw pile gives {names[winner]} {lucky}",
        promise,
        f"with the cards that are held, no play can now stop {names[winner]}" if forced else None,
        f"{whose(names[winner])} chance goes from {own[number]:.0%} to {own[number + 1]:.0%}",
    )
    mover = "A stand-in" if game.aids.get(number) == "stand-in" else names[view.turn]
    play = Play(f"{'You' if mover == 'you' else mover} played", move)
    return Moment("What decided it", number, view, play, None, words)


def last_chance(game: Playthrough, last: Decision) -> Moment | None:
    """A play that looked no worse than a loser's last move, and would have stopped the win."""
    options, view, winner = last.options, last.options.view, game.state.winner
    movers = [state.turn for state in game.states[last.number + 1 : -1]]
    if winner not in movers or view.turn in movers:
        return None
    names, decisive = names_for(game, view.turn), last.number + 1 + movers.index(winner)
    real, win = game.states[decisive], game.moves[decisive]
    if not (run := winning_run(view_for(real, winner), first=win)):
        return None
    place = f" from {real.squares[winner]}" if real.squares else ""
    loss = f"let {names[winner]} win{place} with {route(real, run, names)}"
    for move in options.ranked[:_MOST_TRIED]:
        now = _replayed(game, last.number, move, decisive)
        if not now or options.score(move) < options.score(last.played) or _run(now):
            continue
        if how := _how_stopped(real, now, win, names):
            plays = Play("To stop it", move), Play("You played", last.played)
            words = sentences(
                f"{beside(last.played, move, view.setup, names)} {loss}",
                f"{beside(move, last.played, view.setup, names)} would have left {how}",
            )
            return Moment("Last chance", last.number, view, *plays, words)
    return None


def _how_stopped(real: State, now: State, win: Move, names: Names) -> str | None:
    """What foils `now` the move that wins in `real`. None if it is only the luck of the cards."""
    seat, name = real.turn, names[real.turn]
    if not win.cards or Counter(win.cards) - Counter(now.hand):
        return None
    moved = real.squares and (now.squares[seat], now.flipped) != (real.squares[seat], real.flipped)
    if moved and not wins(now, win):
        turned = " with the board flipped" if now.flipped != real.flipped else ""
        return f"{name} on {now.squares[seat]}{turned}, where that fails"
    if not real.squares and now.count(seat) > real.count(seat):
        return f"{name} {now.count(seat)} cards to get rid of, not {real.count(seat)}"
    barred = f"{pile(now)} on the pile, where {name} could not lay {spelled(win.cards)}"
    return barred if refusal(now, win) else None


def _promise(state: State, seat: int, names: Names) -> str | None:
    if state.winner is not None:
        return None
    if state.turn == seat and (run := _run(state)):
        return f"on {pile(state)}, {names[seat]} can win with {route(state, run, names)}"
    return WORDINGS[state.setup.game].prospects(state, seat, names)


def _run(state: State) -> tuple[Move, ...]:
    return winning_run(view_for(state, state.turn))


def _replayed(game: Playthrough, number: int, move: Move, until: int) -> State | None:
    """The winner's turn after another move, if those between can play as they really did."""
    state, winner = apply(game.states[number], move).state, game.states[until].turn
    if not state.squares and state.count(winner) > game.states[until].count(winner):
        # In Uno the cards that the winner must draw will still be there when the turn comes.
        return state.model_copy(update={"turn": winner})
    for between in range(number + 1, until):
        if state.turn == game.states[between].turn and not refusal(state, game.moves[between]):
            state = apply(state, game.moves[between]).state
    return state if state.winner is None and state.turn == winner else None
