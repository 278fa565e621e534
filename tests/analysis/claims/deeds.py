"""What any speaker says that a play did: in full, and in the short forms."""

from tests.analysis.claims.play import claim, moves_called

_RULES = {
    "a bump": "bump",
    "the catch": "call-uno",
    "the challenge": "challenge",
    "the consolation": "consolation",
}


def _is_by(event, cause):
    if isinstance(cause, list):
        return list(event.by.cards) == cause
    return event.by.rule == _RULES[cause.lower()] and not event.by.cards


def _counts(play, seat, cause=None, **fields):
    found = play.of("token_moved", seat=play.seat if seat is None else seat, **fields)
    return [count for count in found if cause is None or _is_by(count, cause)]


@claim("<CAUSE> (?:moves|sends) <WHO> (forward|back) <N> to <N>")
def _(play, cause, seat, way, steps, end):
    return _counts(play, seat, cause, end=end, start=end + (steps if way == "back" else -steps))


@claim("<CAUSE> (sends|leaves) <WHO> (?:back to|at) the start")
def _(play, cause, verb, seat):
    return any((one.start > 0) == (verb == "sends") for one in _counts(play, seat, cause, end=0))


@claim("<CAUSE> leaves <WHO> on <N>")
def _(play, cause, seat, end):
    return _counts(play, seat, cause, start=end, end=end)


@claim("<CAUSE> would pass <N>, so <WHO> stays? on <N>")
def _(play, cause, goal, seat, end):
    return _counts(play, seat, cause, end=end, goal=goal, limit="overshoot")


@claim("<CAUSE> bounces <WHO> off <N>, back to <N>")
def _(play, cause, seat, goal, end):
    return _counts(play, seat, cause, end=end, goal=goal, limit="bounce")


@claim("(?:To|Back to|Still on|Too far: still on) <N>")
def _(play, end):
    return _counts(play, None, end=end)


@claim("<WHO> (?:(?:go )?(?:back )?to|stays? on) <N>")
def _(play, seat, end):
    return _counts(play, seat, end=end)


def _rode(play, seat, rises, end, **more):
    rides = play.of("token_carried", seat=play.seat if seat is None else seat)
    return play.tick_off(
        [
            ride
            for ride in rides
            if ride.link == ride.link._replace(end=end, **more) and rises == (end > ride.link.start)
        ]
    )


@claim("A (ladder|snake) (lifts|drops) <WHO> from <N> to <N>")
def _(play, kind, verb, seat, start, end):
    return _rode(play, seat, verb == "lifts", end, kind=kind, start=start)


@claim("(?:<WHO> (?:go )?)?([Uu]p|[Dd]own) to <N>")
def _(play, seat, way, end):
    return _rode(play, seat, way.lower() == "up", end)


@claim("<CAUSE> flips the board(?:: (snakes|ladders) go up, .*)?|Flip")
def _(play, cause, rising):
    flips = [flip for flip in play.of("board_flipped") if cause is None or _is_by(flip, cause)]
    return play.tick_off(
        [flip for flip in flips if not rising or flip.flipped == (rising == "snakes")]
    )


def _drew(play, seat, what, cause=None):
    draws = play.of("cards_drawn", seat=play.seat if seat is None else seat)
    draws = [one for one in draws if cause is None or (one.by and _is_by(one, cause))]
    moved = [card for one in draws if one.cause == "move" for card in one.cards]
    return any(what in (len(cards), list(cards)) for cards in [moved, *(d.cards for d in draws)])


@claim("<CAUSE> gives <WHO> (?:<MANY>|<CARDS>)")
def _(play, cause, seat, count, cards):
    return _drew(play, seat, cards or count, cause)


@claim("(?:<WHO> draws?|Draws) (?:<N>(?: cards?)?|<CARDS>)")
def _(play, seat, count, cards):
    return _drew(play, seat, cards or count)


@claim("(?:<WHO> plays? )?<CARDS>(?: as <COLOUR>)?")
def _(play, seat, cards, colour):
    named = colour and colour[0]
    return seat in (None, play.seat) and (tuple(cards), named) == (
        play.move.cards,
        play.move.colour,
    )


@claim("(Call Uno, and p|P)lay (.*)")
def _(play, start, name):
    return play.move in moves_called(play.state, name, play.you) and play.move.call == (
        start != "P"
    )


@claim("(Pass|Keep it|Draw|Catch them|Challenge it)")
def _(play, order):
    return play.move.action == order.split()[0].lower().replace("keep", "pass")


@claim("<WHO> calls? Uno|Uno")
def _(play, seat):
    return play.move.call and seat in (None, play.seat)


@claim("<WHO> takes? (?:a card|<CARDS>) from <WHO>")
def _(play, seat, cards, victim):
    taken = play.of("card_taken", seat=seat, victim=victim, found=True)
    return any(cards in (None, [one.card]) for one in taken)


@claim("<WHO> ha(?:s|ve) no card left to take")
def _(play, victim):
    return play.of("card_taken", victim=victim, found=False)


@claim("<WHO> challenges? <WHO>: it was (a|no) bluff")
def _(play, seat, accused, verdict):
    return play.of("challenged", seat=seat, accused=accused, upheld=verdict == "a")


@claim("<WHO> held <CARDS>")
def _(play, accused, cards):
    return play.of("challenged", accused=accused, cards=tuple(cards))


@claim("<WHO> catch(?:es)? <WHO>(?:, who|: you) did not call Uno")
def _(play, seat, culprit):
    return play.of("caught", seat=seat, culprit=culprit)


@claim("<WHO> swaps? hands with <WHO>")
def _(play, seat, other):
    return play.of("hands_swapped", seat=seat, other=other)


@claim("<WHO> must (answer)?(?:, )?(challenge)? or draw <N>")
def _(play, seat, answer, challenge, total):
    offers = (
        play.of(kind, seat=seat, total=total) for kind in ("penalty_stacked", "challenge_offered")
    )
    return [bool(answer), bool(challenge)] == list(map(bool, offers))


@claim("No more cards are left")
def _(play):
    return any(draw.count < draw.owed for draw in play.of("cards_drawn"))


for pattern, kind in {
    "<WHO> miss(?:es)? a go": "go_lost",
    "<WHO> wins?": "game_won",
    "<WHO> (?:has no match, and passes|have no match, and pass|keeps? the card)": "passed",
    "No match": "passed",
    "The order of play reverses": "order_reversed",
    "Every hand passes to the next player": "hands_passed",
    "The discards are shuffled into a new pile": "pile_reshuffled",
}.items():
    claim(pattern)(
        lambda play, *seat, kind=kind: play.of(kind, **dict(zip(["seat"], seat, strict=False)))
    )
