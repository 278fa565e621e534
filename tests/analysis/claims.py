"""Reads the coach's sentences back, and holds each claim to what the engine really does.

It shares no code with the coach. It sees the real state, where the coach saw only a view, and a
clause that it cannot read counts as false.
"""

import re
from collections import Counter
from itertools import permutations

from snakes_uno_tui import Card, Move, apply, foresee, legal_moves, view_for
from snakes_uno_tui.engine.cards import matching

NAMES = ["Ana", "Ben", "Cleo", "Dev", "Eve", "Finn", "Gus", "Hal", "Ivy", "Jo"]
_PARTS = {
    "N": r"(\d+)",
    "WHO": f"({'|'.join(NAMES)})",
    "COLOUR": "(red|yellow|green|blue)",
    "CARDS": r"(a|no|\d+) cards?",
    "WAY": r"((?:an? (?:red \d+|\d+|Reverse)(?: and )?)+)",
    "CARD": r"((?:Red |Yellow |Green |Blue )?(?:Wild Draw 4|Wild|Draw 2|Skip|Reverse|\d))",
}
_CLAIMS = []


class FalseClaimError(AssertionError):
    pass


def claim(pattern):
    """Register a check. It gets the play, then the pattern's groups as numbers, seats or text."""
    regex = re.compile(re.sub(r"<([A-Z]+)>", lambda part: _PARTS[part[1]], pattern))

    def register(check):
        _CLAIMS.append((regex, check))
        return check

    return register


def _value(text):
    if text in NAMES:
        return NAMES.index(text)
    return int(text) if text and text.isdigit() else {"a": 1, "no": 0}.get(text, text)


class Play:
    """A real move, and for a comparison the move that was preferred to it."""

    def __init__(self, state, move, preferred=None):
        self.state, self.move, self.preferred = state, move, preferred
        self.after, self.events = apply(state, move)
        self.seat = state.turn
        self.kept = list((Counter(state.hand) - Counter(move.cards)).elements())
        self.unseen = view_for(state, self.seat).unseen()
        # The cards that no clause has accounted for yet.
        self.untold = list(move.cards)

    def of(self, kind, **fields):
        found = [event for event in self.events if event.kind == kind]
        return [e for e in found if all(getattr(e, key) == fields[key] for key in fields)]

    def tell(self, test, most=1):
        """Tick off the cards that a clause is about; false if there is none."""
        told = [card for card in self.untold if test(card)][:most]
        for card in told:
            self.untold.remove(card)
        return bool(told)

    def rode(self, seat, start, end):
        links = [ride.link for ride in self.of("token_carried", seat=seat)]
        return any((link.start, link.end) == (start, end) for link in links)

    def ends(self, seat, cards):
        """Where these cards would take a seat's token on its next turn, and whether it wins."""
        aims = tuple(seat if card.points and card[0] == "R" else None for card in cards)
        turn = self.after.model_copy(update={"turn": seat})
        outcome = foresee(turn, Move(cards=tuple(cards), targets=aims))
        return outcome.squares[seat], outcome.winner == seat

    def every_end(self, seat, cards):
        kinds = list({_kind(card): card for card in cards}.values())
        counts = Counter(map(_kind, cards))
        doubles = [(card, card) for card in kinds if counts[_kind(card)] > 1]
        plays = [*permutations(kinds, 1), *permutations(kinds, 2), *doubles]
        most = self.after.count(seat) + (self.after.turn != seat)
        return {play: self.ends(seat, play) for play in plays if len(play) <= most}

    def can_win(self, seat):
        return [play for play, (_, wins) in self.every_end(seat, self.unseen).items() if wins]

    def cards_left(self):
        early = self.of("cards_drawn", seat=self.seat, cause="turn")
        return self.after.count(self.seat) - sum(draw.count for draw in early)

    def goes_lost(self):
        owed = enumerate(zip(self.after.skips, self.state.skips, strict=True))
        return [now - was + len(self.of("go_lost", seat=seat)) for seat, (now, was) in owed]

    def matches(self, cards):
        return sum(card in matching(self.after.top, self.after.colour) for card in cards)

    @property
    def following(self):
        return (self.seat + self.state.direction) % self.state.setup.seats


def _kind(card):
    if not card.points:
        return "Reverse" if card.rank == "R" else "other"
    return f"red {card.points}" if card[0] == "R" else str(card.points)


def _spelled(way, among):
    """The cards meant by "a 9 and a Reverse", if they are all among these."""
    left, cards = list(among), []
    for words in way.split(" and "):
        card = next((card for card in left if _kind(card) == words.split(" ", 1)[1]), None)
        if card is None:
            return None
        left.remove(card)
        cards.append(card)
    return cards


def _signed(card):
    return -card.points if card[0] == "R" else card.points


def _is_named(card, words):
    return str(words) in (card.full_name, card.rank_name)


def _counted(play, seat, amounts):
    told = all(play.tell(lambda card, a=amount: _signed(card) == a) for amount in amounts)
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


# Snakes Uno Ladders: what a play does.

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
    told = all(play.tell(lambda c, w=w: _is_named(c, w)) for w in (first, second) if w)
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
    return _is_named(play.move.cards[0], words) and play.tell(lambda c: c is play.move.cards[0])


@claim("<CARD> is not needed")
def _(play, words):
    first, spare = play.move.cards
    alone = foresee(play.state, Move(cards=(first,), targets=play.move.targets[:1]))
    return play.tell(lambda c: c is spare and _is_named(c, words)) and alone.winner is not None


@claim("keeps <WAY> to (?:win with|reach <N>)")
def _(play, way, square):
    cards = _spelled(way, play.kept)
    end, wins = play.ends(play.seat, cards) if cards else (None, False)
    return wins if square is None else end == square


@claim("from there <WAY> reaches <N>")
def _(play, way, square):
    cards = _spelled(way, [*play.unseen, *play.state.hand])
    return cards and play.ends(play.seat, cards)[0] == square


@claim("<WHO> can win from <N> (?:with <WAY>|by moving (back )?<N>)")
def _(play, seat, square, way, back, total):
    plays = play.can_win(seat) if play.after.squares[seat] == square else []
    if way:
        return [w.split(" ", 1)[1] for w in way.split(" and ")] in [
            list(map(_kind, p)) for p in plays
        ]
    counts = [sum(map(_signed, p)) for p in plays if all(card.points for card in p)]
    return (-total if back else total) in counts


# Classic Uno: what a move does.


@claim("No card matches(?:, so draws)?")
def _(play):
    return not any(move.cards for move in legal_moves(play.state))


@claim("Draws a card|The card just drawn is kept for later")
def _(play):
    return play.move.action == ("pass" if play.state.drawn else "draw") and not play.state.penalty


@claim("Takes the <N> cards that are owed")
def _(play, count):
    return play.of("cards_drawn", seat=play.seat, owed=count)


@claim("Catches <WHO> with no call, for <CARDS>")
def _(play, seat, count):
    return play.of("caught", culprit=seat) and play.of("cards_drawn", seat=seat, owed=count)


@claim("Challenges: a bluff costs <WHO> <N> cards, a wrong guess <N>")
def _(play, seat, if_bluff, if_honest):
    def draws(bluff, **fields):
        return Play(play.state.model_copy(update={"bluff": bluff}), play.move).of(
            "cards_drawn", **fields
        )

    return draws(True, seat=seat, owed=if_bluff) and draws(False, seat=play.seat, owed=if_honest)


def _uno_card(play, words, colour=None):
    named = colour is None or play.after.colour.name.lower() == colour
    return named and play.tell(lambda card: _is_named(card, words))


@claim("<CARD> is the last card, and wins")
def _(play, words):
    return _uno_card(play, words) and play.after.winner == play.seat


@claim("<CARD> (stays in|switches to) <COLOUR>")
def _(play, words, verb, colour):
    same = play.after.colour is play.state.colour
    return _uno_card(play, words, colour) and same == (verb == "stays in")


@claim("<CARD> makes <WHO> draw <N>(?:, on <COLOUR>)?")
def _(play, words, seat, count, colour):
    return _uno_card(play, words, colour) and play.of("cards_drawn", seat=seat, count=count)


@claim("<CARD> leaves <WHO> facing <N> cards(?:, on <COLOUR>)?")
def _(play, words, seat, count, colour):
    return _uno_card(play, words, colour) and (play.after.turn, play.after.penalty) == (seat, count)


@claim("Reverse costs <WHO> a go")
def _(play, seat):
    return _uno_card(play, "Reverse") and play.of("go_lost", seat=seat)


@claim("Reverse turns play from <WHO> to <WHO>")
def _(play, was, now):
    return _uno_card(play, "Reverse") and (play.following, play.after.turn) == (was, now)


@claim("<CARD> (?:swaps hands with <WHO>|passes every hand on): <CARDS> for <N>")
def _(play, words, other, given, got):
    moved = play.of("hands_passed") if other is None else play.of("hands_swapped", other=other)
    counts = len(play.kept), play.after.count(play.seat)
    return _uno_card(play, words) and moved and counts == (given, got)


@claim("(calls Uno|makes no call)")
def _(play, words):
    return play.move.call if words == "calls Uno" else play.after.exposed == play.seat


@claim("(it is a bluff|a challenge would fail)")
def _(play, words):
    return play.after.bluff is (words == "it is a bluff")


@claim("rivals are likelier to hold <COLOUR> than <COLOUR>")
def _(play, likelier, named):
    unseen = Counter(card.colour.name.lower() for card in play.unseen if card.colour)
    return play.after.colour.name.lower() == named and unseen[likelier] > unseen[named]


@claim("the wild kept can follow any colour|saves the wilds?")
def _(play):
    return any(card.colour is None for card in play.kept)


@claim("<CARD> (then wins|follows, on to a sure win)")
def _(play, words, rest):
    then = play.after
    if then.turn != play.seat:
        then = apply(then, "draw").state
    moves = [m for m in legal_moves(then) if m.cards and m.cards[0].full_name == words]
    afters = [apply(then, move).state for move in moves if then.turn == play.seat]
    if rest == "then wins":
        return any(after.winner == play.seat for after in afters)
    return any(_goes_out(after, play.seat) for after in afters)


def _goes_out(state, seat, moves_left=12):
    """Whether a seat can win before a rival has a card to lay."""
    if state.winner is not None or not moves_left:
        return state.winner == seat
    moves = legal_moves(state)
    results = (_goes_out(apply(state, move).state, seat, moves_left - 1) for move in moves)
    if state.turn == seat:
        return any(results)
    return state.penalty > 0 and not any(move.cards for move in moves) and all(results)


@claim("that holds up <WHO>, down to <N>")
def _(play, seat, count):
    held_up = play.after.turn != seat or play.after.penalty
    return seat == play.following and held_up and play.state.count(seat) == count


@claim(r"(a|\d+) <COLOUR> cards? left in hand")
def _(play, count, colour):
    held = [card for card in play.after.hands[play.seat] if card.colour is play.after.colour]
    return play.after.colour.name.lower() == colour and len(held) == count


@claim("<WHO> can win with one more card")
def _(play, seat):
    return seat != play.seat and play.after.count(seat) == 1


# Why another move is worse than `play.preferred`.


@claim("would hand <WHO> the win")
def _(play, seat):
    return play.after.winner == seat != play.seat


@claim("would miss a sure win")
def _(play):
    return _goes_out(play.preferred.after, play.seat, 3 if play.state.squares else 12) and (
        play.after.winner != play.seat
    )


@claim(r"is nearly as good|would cost \d+% in win chance|is as good as any")
def _(play):
    """An opinion, which can be false only of a move that passes up a win."""
    return play.preferred.after.winner != play.seat or play.after.winner == play.seat


@claim("would (?:end on|leave <WHO> on) <N>, not <N>")
def _(play, seat, worse, better):
    seat = play.seat if seat is None else seat
    squares = play.after.squares[seat], play.preferred.after.squares[seat]
    return squares == (worse, better) and (worse < better) == (seat == play.seat)


@claim("would leave <CARDS> in hand, not <N>")
def _(play, worse, better):
    return (play.cards_left(), play.preferred.cards_left()) == (worse, better)


@claim("would cost nobody a go")
def _(play):
    return not any(play.goes_lost()) and any(play.preferred.goes_lost())


@claim("would leave <WHO> within reach of a win")
def _(play, seat):
    return play.can_win(seat) and not play.preferred.can_win(seat)


@claim("would keep nothing that (?:wins|reaches <N>) next turn")
def _(play, square):
    def gets_there(each):
        ends = each.every_end(each.seat, each.kept).values()
        return any(wins if square is None else end == square for end, wins in ends)

    return gets_there(play.preferred) and not gets_there(play)


@claim("would get to <N>, but from <N> <WAY> reaches <N>")
def _(play, further, nearer, way, end):
    best, seat, cards = play.preferred, play.seat, _spelled(way, play.unseen)
    squares = play.after.squares[seat], best.after.squares[seat]
    return squares == (further, nearer) and cards and best.ends(seat, cards)[0] == end


@claim("would let <WHO> off")
def _(play, seat):
    return play.preferred.of("caught", culprit=seat) and not play.of("caught")


@claim("would let any bluff go unpunished")
def _(play):
    return play.state.challengeable and not play.of("challenged")


@claim("would cost <N> cards if the play was honest")
def _(play, count):
    honest = Play(play.state.model_copy(update={"bluff": False}), play.move)
    return honest.of("cards_drawn", seat=play.seat, owed=count)


@claim("would get rid of no card")
def _(play):
    return not play.move.cards


@claim("would make no call, and could be caught")
def _(play):
    return play.after.exposed == play.seat


@claim("would let <WHO> play next, holding <CARDS>")
def _(play, seat, count):
    return (play.after.turn, play.after.count(seat), play.after.penalty) == (seat, count, 0)


@claim("would spend a (wild|Skip|Reverse|Draw 2) that may be needed later")
def _(play, words):
    (card,) = play.move.cards
    is_that = card.colour is None if words == "wild" else card.rank_name == words
    return is_that and card in play.preferred.kept


@claim("would leave <CARDS> to follow it with, not <N>")
def _(play, worse, better):
    best = play.preferred
    return (play.matches(play.kept), best.matches(best.kept)) == (worse, better)


@claim("would be easier to follow: <N> unseen cards match it, not <N>")
def _(play, worse, better):
    return (play.matches(play.unseen), play.preferred.matches(play.unseen)) == (worse, better)


def check_clause(play, clause):
    for regex, holds in _CLAIMS:
        if found := regex.fullmatch(clause):
            if holds(play, *map(_value, found.groups())):
                return regex.pattern
            break
    raise FalseClaimError(f"{clause!r} of {play.move} in {play.state.position()}")


def check_reason(state, move, sentence):
    """Raise unless every clause is true and every card is told of. Returns the patterns met."""
    play, met, winner = Play(state, move), [], None
    for clause in sentence.split("; "):
        if ending := re.fullmatch(r"(.*\d)(?: to win|: a win for (\w+))", clause):
            clause, winner = ending[1], _value(ending[2]) if ending[2] else play.seat
        met.append(check_clause(play, clause))
    if play.untold or (state.squares and winner != play.after.winner):
        raise FalseClaimError(f"{sentence!r} leaves out part of {move} in {state.position()}")
    return met


def check_hint(state, hint, idea=None):
    """`idea` must be a whole move."""
    first, *rest = hint.reason.removesuffix(".").split(". ")
    met, best = check_reason(state, hint.move, first), Play(state, hint.move)
    for sentence in rest:
        if sentence.startswith("Careful: "):
            met.append(check_clause(best, sentence.removeprefix("Careful: ")))
            continue
        subject, verdict = re.fullmatch(r"(.*?) ((?:would|is) .*)", sentence).groups()
        other = idea if subject == "Your play" else _move_called(state, subject)
        met.append(check_clause(Play(state, other, preferred=best), verdict))
    warned = "Careful: " in hint.reason or _goes_out(best.after, best.seat, 0)
    if state.squares and not warned and not _wins_next(best):
        rivals = set(range(state.setup.seats)) - {best.seat}
        if best.after.winner is None and any(map(best.can_win, rivals)):
            raise FalseClaimError(f"{hint.reason!r} gives no warning in {state.position()}")
    return met


def _wins_next(play):
    return play.after.turn == play.seat and _goes_out(play.after, play.seat, 2)


def _move_called(state, subject):
    doing = {"Passing": "pass", "Drawing": "draw", "Catching": "catch", "Challenging": "challenge"}
    if subject in doing:
        return Move.parse(doing[subject])
    spelling = re.sub(r" (?:on|from) (\w+)", lambda aim: f"@{NAMES.index(aim[1])}", subject)
    spelling = re.sub(r" as (\w)\w+", lambda colour: f"={colour[1].upper()}", spelling)
    for card in sorted(Card, key=lambda card: -len(card.full_name)):
        spelling = spelling.replace(card.full_name, card)
    spelling = spelling.replace(" + ", " ")
    return max((m for m in legal_moves(state) if str(m).rstrip("!") == spelling), key=str)
