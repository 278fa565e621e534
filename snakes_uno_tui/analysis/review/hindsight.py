"""What only the open hands show: the moment that decided a game, and a loser's last chance."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from snakes_uno_tui.analysis.certainty import winning_run, wins
from snakes_uno_tui.analysis.chances import Chances
from snakes_uno_tui.analysis.coach.reach import leaps, plan, route
from snakes_uno_tui.analysis.review.decisions import Decision
from snakes_uno_tui.analysis.review.moments import YOU_PLAYED, Moment, Play, outcome
from snakes_uno_tui.engine.cards import matching
from snakes_uno_tui.engine.events import CardsDrawn
from snakes_uno_tui.engine.game import apply, refusal
from snakes_uno_tui.engine.moves import Move
from snakes_uno_tui.engine.secrecy import view_for
from snakes_uno_tui.engine.state import Cards, State
from snakes_uno_tui.match.playthrough import Playthrough
from snakes_uno_tui.match.reader import game_info
from snakes_uno_tui.text.cards import card_count, move_name, pile, together
from snakes_uno_tui.text.language import Addressed, Name, Words, listed, say, sentences

DECIDING, LAST_CHANCE = say("What decided it"), say("Last chance")
_MOST_TRIED = 20
# A longer hand than this is not spelled out.
_MOST_NAMED = 4


def deciding_moment(game: Playthrough, rows: Sequence[Chances]) -> Moment | None:
    """The winner's greatest gain, from the move on that put their chance above a half for good."""
    winner, people = game.state.winner, game.plan.people
    if winner is None:
        return None
    own = [row[winner] for row in rows]

    def gain(number: int) -> float:
        """One that another's move brings about, with nothing new to show for it, counts half."""
        state, then = game.states[number : number + 2]
        promises = (), _promise(state, winner)[0]
        shows = state.turn == winner or _promise(then, winner)[0] not in promises
        return (own[number + 1] - own[number]) / (1 if shows else 2)

    last_behind = max((number for number, chance in enumerate(own) if chance < 0.5), default=0)
    number = max(range(last_behind, len(game.moves)), key=gain)
    view, move = view_for(game.states[number], game.states[number].turn), game.moves[number]
    then, who = game.states[number + 1], Name(winner)
    promise, named = _promise(then, winner)
    draws = (each for each in game.events[number + 1] if isinstance(each, CardsDrawn))
    drawn = [card for each in draws if each.seat == winner for card in each.cards or ()]
    lucky = together(card for card in dict.fromkeys(drawn) if card in named)
    forced = own[number + 1] == 1 and then.winner is None and then.turn != winner
    before, after = (round(100 * chance) for chance in own[number : number + 2])
    told = partial(say, who=who, cards=lucky, before=before, after=after)
    words = sentences(
        outcome(view, move),
        lucky
        and told("The draw pile gives {who} {cards}.", you="The draw pile gives you {cards}."),
        promise,
        told("No play can now stop {who}.", you="No play can now stop you.") if forced else (),
        told(
            "{who}'s chance goes from {before}% to {after}%.",
            you="Your chance goes from {before}% to {after}%.",
        ),
    )
    you = people[0] if len(people) == 1 else None
    label: Words = say("{who} played", you="You played", who=Name(view.turn))
    if game.aids.get(number) == "stand-in":
        label = say("A stand-in played")
    label, words = (
        game_info(game).at_turn(view.turn_number, Addressed(you, one)) for one in (label, words)
    )
    return Moment(DECIDING, number, view, Play(label, move), None, words)


def last_chance(game: Playthrough, last: Decision) -> Moment | None:
    """A play that looked no worse than a loser's last move, and would have stopped the win."""
    options, view, winner = last.options, last.options.view, game.state.winner
    movers = [state.turn for state in game.states[last.number + 1 : -1]]
    if winner not in movers or view.turn in movers:
        return None
    decisive = last.number + 1 + movers.index(winner)
    real, win = game.states[decisive], game.moves[decisive]
    if not (run := winning_run(view_for(real, winner), first=win)):
        return None
    loss = say(
        "Your play let {rival} win with {plays}.", rival=Name(winner), plays=route(real, run)
    )
    for move in options.ranked[:_MOST_TRIED]:
        now = _replayed(game, last.number, move, decisive)
        if not now or options.score(move) < options.score(last.played) or _run(now):
            continue
        if how := _how_stopped(real, now, win, move_name(move, view.setup, view.turn)):
            plays = Play(say("To stop it"), move), Play(YOU_PLAYED, last.played)
            words = Addressed(view.turn, sentences(loss, how))
            return Moment(LAST_CHANCE, last.number, view, *plays, words)
    return None


def _how_stopped(real: State, now: State, win: Move, name: Words) -> Words:
    """What foils `now` the move that wins in `real`. Nothing if it is only luck."""
    seat = real.turn
    told = partial(say, move=name, rival=Name(seat))
    if not win.cards or Counter(win.cards) - Counter(now.hand):
        return ()
    moved = real.squares and (now.squares[seat], now.flipped) != (real.squares[seat], real.flipped)
    if moved and not wins(now, win):
        if now.flipped != real.flipped:
            return told(
                "{move} would have left {rival} on {n} with the board the other way up, "
                "where that fails.",
                n=now.squares[seat],
            )
        return told("{move} would have left {rival} on {n}, where that fails.", n=now.squares[seat])
    if not real.squares and now.count(seat) > real.count(seat):
        told = partial(told, cards=card_count(now.count(seat)), n=real.count(seat))
        return told("{move} would have left {rival} {cards} to get rid of, not {n}.")
    if win.cards[0] in matching(now.top, now.colour):
        return ()
    return told(
        "{card} matched {pile}. {move} "
        "would have left {other} on the pile, which {card} does not match.",
        card=win.cards[0],
        pile=pile(real),
        other=pile(now),
    )


def _promise(state: State, seat: int) -> tuple[Words, Cards]:
    """What the real hands promise a seat, and the cards of its own that this names."""
    if state.winner is not None:
        return (), ()
    hand, told = state.hands[seat], partial(say, who=Name(seat), pile=pile(state))
    if state.turn == seat and (run := _run(state)):
        words = told(
            "On {pile}, {who} can win with {plays}.",
            you="On {pile}, you can win with {plays}.",
            plays=route(state, run),
        )
        return words, tuple(card for move in run for card in move.cards)
    if state.squares:
        found = leaps(state, seat, hand)
        return (plan(state, found[0]), found[0].cards) if found else ((), ())
    matches = matching(state.top, state.colour)
    if state.turn != seat and not state.penalty and matches.isdisjoint(state.hand):
        stuck = partial(told, who=Name(state.turn))
        return stuck("{who} has no match for {pile}.", you="You have no match for {pile}."), ()
    if len(hand) > _MOST_NAMED:
        return (), ()
    cards = listed(sorted(hand), ", ")
    return told("{who} holds only {cards}.", you="You hold only {cards}.", cards=cards), hand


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
