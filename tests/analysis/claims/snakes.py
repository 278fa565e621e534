"""What is said of a play in Snakes Uno Ladders."""

from snakes_uno_tui import Card, Move, foresee
from tests.analysis.claims.play import claim, is_named, kind_of, signed, spelled


def _counted(play, seat, amounts):
    told = all(play.tell(lambda card, a=amount: signed(card) == a) for amount in amounts)
    moves = play.of("token_moved", seat=seat)
    return next((m for m in moves if told and sorted(m.amounts) == sorted(amounts)), None)


def _own_amounts(back, first, sign, second):
    rest = [-second if back or sign == "-" else second] if second else []
    return [-first if back else first, *rest]


def _ride_is_told(play, seat, square, rises, end):
    if end is None:
        live = [play.state.setup.board.live(way) for way in (False, True)]
        flips_first = play.move.cards[0].rank == "R"
        return square not in live[play.state.flipped != flips_first]
    return play.rode(seat, square, end) and rises == (end > square)


_COUNT = r"(Back )?<N>(?: ([-+]) <N>)?"


@claim(_COUNT + " (lands on|stays on|bounces back to) <N>(?: and (climbs|slides) to <N>)?")
def _(play, back, first, sign, second, verb, square, ride, end):
    moved = _counted(play, play.seat, _own_amounts(back, first, sign, second))
    return (
        moved
        and moved.end == square
        and (verb != "stays on" or moved.start == square)
        and (verb == "bounces back to") == (moved.limit == "bounce")
        and _ride_is_told(play, play.seat, square, ride == "climbs", end)
    )


@claim(_COUNT + " would pass <N>, so stays on <N>")
def _(play, back, first, sign, second, goal, square):
    moved = _counted(play, play.seat, _own_amounts(back, first, sign, second))
    size = play.state.setup.board.size
    return (
        moved and moved.start == moved.end == square and square + sum(moved.amounts) > goal == size
    )


@claim(
    r"Red <N>(?: \+ <N>)? (?:sends|leaves) <WHO> (?:back to|to|on) <N>(?: and (up|down) to <N>)?"
)
def _(play, first, second, seat, square, way, end):
    moved = _counted(play, seat, [-amount for amount in (first, second) if amount])
    return moved and moved.end == square and _ride_is_told(play, seat, square, way == "up", end)


@claim("Reverse flips the board")
def _(play):
    return play.of("board_flipped") and play.tell(lambda card: card.rank == "R")


@claim("(Reverse|Reverse also) (climbs|slides|lifts|drops)(?: <WHO>)? from <N> to <N>")
def _(play, subject, verb, seat, start, end):
    told = subject != "Reverse" or play.tell(lambda card: card.rank == "R")
    rider, rises = play.seat if seat is None else seat, verb in ("climbs", "lifts")
    return told and play.rode(rider, start, end) and rises == (end > start)


@claim("Skip costs <WHO>(?: and <WHO>)? (a go|two goes)")
def _(play, first, second, goes):
    play.tell(lambda card: card.rank == "S", most=2)
    if not play.state.squares:
        return play.of("go_lost", seat=first)
    each = 1 if goes == "a go" else 2
    return play.goes_lost() == [each * (s in (first, second)) for s in range(len(play.state.hands))]


@claim(r"<CARD>(?: \+ <CARD>)? brings in <CARDS>")
def _(play, first, second, count):
    told = all(play.tell(lambda c, w=w: is_named(c, w)) for w in (first, second) if w)
    return told and sum(draw.count for draw in play.of("cards_drawn", cause="card")) == count


@claim("Wild takes <CARDS> from <WHO>")
def _(play, count, victim):
    play.tell(lambda card: card is Card.W, most=len(play.of("card_taken", victim=victim)))
    return len(play.of("card_taken", victim=victim, found=True)) == count


@claim("(Wild )?makes the colour <COLOUR>")
def _(play, wild, colour):
    told = not wild or play.tell(lambda card: card is Card.W)
    return told and play.after.colour.name.lower() == colour


@claim("<CARD> makes the match")
def _(play, words):
    return is_named(play.move.cards[0], words) and play.tell(lambda c: c is play.move.cards[0])


@claim("<CARD> is not needed")
def _(play, words):
    first, spare = play.move.cards
    alone = foresee(play.state, Move(cards=(first,), targets=play.move.targets[:1]))
    return play.tell(lambda c: c is spare and is_named(c, words)) and alone.winner is not None


@claim("keeps <WAY> to (?:win with|reach <N>)")
def _(play, way, square):
    cards = spelled(way, play.kept)
    end, wins = play.ends(play.seat, cards) if cards else (None, False)
    return wins if square is None else end == square


@claim("from there <WAY> reaches <N>")
def _(play, way, square):
    cards = spelled(way, [*play.unseen, *play.state.hand])
    return cards and play.ends(play.seat, cards)[0] == square


@claim("<WHO> can win from <N> (?:with <WAY>|by moving (back )?<N>)")
def _(play, seat, square, way, back, total):
    plays = play.can_win(seat) if play.after.squares[seat] == square else []
    if way:
        return [w.split(" ", 1)[1] for w in way.split(" and ")] in [
            list(map(kind_of, p)) for p in plays
        ]
    counts = [sum(map(signed, p)) for p in plays if all(card.points for card in p)]
    return (-total if back else total) in counts
