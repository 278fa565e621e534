"""What is said of a play in Snakes Uno Ladders."""

import re

from snakes_uno_tui import Card, Move, foresee
from tests.analysis.claims.play import claim, holds, signed


def _counted(play, seat, cards):
    moves = play.of("token_moved", seat=seat, amounts=tuple(map(signed, cards)))
    return moves[0] if moves and play.tell(cards) else None


def _ride_is_told(play, seat, moved, rises, end):
    then = play.events[play.events.index(moved) + 1]
    if end is None:
        return then.kind != "token_carried"
    return play.rode(seat, moved.end, end) and rises == (end > moved.end)


@claim("<CARDS> (moves|sends|leaves|bounces) <WHO> (to|back to|on) <N>(?: and (up|down) to <N>)?")
def _(play, cards, verb, seat, way, square, ride, end):
    if not (moved := _counted(play, seat, cards)):
        return False
    true = {1: "to", 0: "on", -1: "back to"}[(moved.end > moved.start) - (moved.end < moved.start)]
    return (
        (way, square) == ("back to" if moved.limit == "bounce" else true, moved.end)
        and (verb == "bounces") == (moved.limit == "bounce")
        and _ride_is_told(play, seat, moved, ride == "up", end)
    )


@claim("<CARDS> would pass <N>, so leaves <WHO> on <N>")
def _(play, cards, goal, seat, square):
    moved, size = _counted(play, seat, cards), play.state.setup.board.size
    return moved and moved.end == square and square + sum(moved.amounts) > goal == size


@claim("that leaves <WHO> on <N>, as before")
def _(play, seat, square):
    return play.state.squares[seat] == play.after.squares[seat] == square


@claim("<CARDS> flips the board")
def _(play, cards):
    return cards[0].rank == "R" and play.of("board_flipped") and play.tell(cards)


@claim(r"<CARDS> ((?:lifts|drops) .*)")
def _(play, cards, rides):
    for ride in rides.split(", "):
        verb, *rest = re.fullmatch(r"(\w+) (\w+) from (\d+) to (\d+)", ride).groups()
        seat, start, end = map(play.value_of, rest)
        if not play.rode(seat, start, end) or (verb == "lifts") != (end > start):
            return False
    return cards[0].rank == "R" and play.tell(cards)


@claim("<CARDS> costs <WHO>(?: and <WHO>)? (a go|two goes)")
def _(play, cards, first, second, goes):
    if not play.state.squares:
        return play.tell(cards) and play.of("go_lost", seat=first)
    each, seats = 1 if goes == "a go" else 2, range(play.state.setup.seats)
    lost = [each if seat in (first, second) else 0 for seat in seats]
    return play.tell(cards) and play.goes_lost() == lost


@claim("<CARDS> brings in <MANY>")
def _(play, cards, count):
    drawn = sum(draw.count for draw in play.of("cards_drawn", cause="card"))
    return play.tell(cards) and drawn == count


@claim("<CARDS> takes <MANY> from <WHO>")
def _(play, cards, count, victim):
    return play.tell(cards) and len(play.of("card_taken", victim=victim, found=True)) == count


@claim("<CARDS> makes the match")
def _(play, cards):
    idle = cards[0] is Card.W or play.after.winner is not None
    return idle and len(play.untold) == 2 and play.tell(cards)


@claim("<CARDS> is not needed")
def _(play, cards):
    alone = Move(cards=play.move.cards[:1], targets=play.move.targets[:1])
    return play.tell(cards) and foresee(play.state, alone).winner is not None


@claim("from <N>, <WHOSE> <CARDS> can <RESULT>")
def can_leap(play, square, seat, cards, result):
    hand = play.kept if seat == play.seat and not play.open_hands else play.after.hands[seat]
    return (
        play.after.squares[seat] == square
        and holds(hand, cards)
        and play.brings(seat, cards, result)
    )


@claim("keeps <CARDS> to reach <N>")
def _(play, cards, square):
    return holds(play.kept, cards) and play.brings(
        play.seat,
        cards,
        f"reach {square}" + (" to win" if square == play.state.setup.board.size else ""),
    )


@claim("<WHO> could win from <N> by <STEPS>")
def could_win(play, seat, square, steps):
    return play.after.squares[seat] == square and steps in play.wins_of(seat)
