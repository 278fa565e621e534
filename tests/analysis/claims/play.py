"""A real move to hold claims to, and the register of the sentences that can be read."""

import re
from collections import Counter
from itertools import permutations

from snakes_uno_tui import Card, Move, apply, foresee, legal_moves, view_for
from snakes_uno_tui.engine.cards import matching
from snakes_uno_tui.text.language import Reader

NAMES = ("Ana", "Ben", "Cleo", "Dev", "Eve", "Finn", "Gus", "Hal", "Ivy", "Jo")
_COLOURS = {"R": "Red", "Y": "Yellow", "G": "Green", "B": "Blue"}
_RANKS = {"S": "Skip", "R": "Reverse", "D": "Draw 2", "W": "Wild", "W4": "Wild Draw 4"}
CARDS = {
    f"{_COLOURS.get(card.colour, '')} {_RANKS.get(card.rank, card.rank)}".strip(): card
    for card in Card
}
_CARD = "|".join(sorted(CARDS, key=len, reverse=True))
_LIST = rf"(?:{_CARD})(?:(?: \+ |, )(?:{_CARD}))*"
_PARTS = {
    "N": r"(\d+)",
    "WHO": f"([Yy]ou|{'|'.join(NAMES)})",
    "COLOUR": "(Red|Yellow|Green|Blue)",
    "MANY": r"(\d+) cards?",
    "CARDS": f"({_LIST})",
    "CAUSE": f"({_LIST}|[Aa] bump|[Tt]he catch|[Tt]he challenge|[Tt]he consolation)",
    "PILE": f"({_CARD}|Red|Yellow|Green|Blue)",
    # A square, and perhaps every stop on the way to it.
    "WAY": r"(\d+)(?: \((.*)\))?",
}
CLAIMS = []


class FalseClaimError(AssertionError):
    pass


def english(words, you=None):
    return Reader(NAMES, you).text(words)


def claim(pattern):
    """Register a check. It gets the play, then the pattern's groups, each as what it stands for."""
    regex = re.compile(re.sub(r"<([A-Z]+)>", lambda part: _PARTS[part[1]], pattern))

    def add(check):
        CLAIMS.append((regex, check))
        return check

    return add


def check(play, text):
    """Raise unless each sentence can be read and is true. Returns the patterns that were met."""
    met = []
    for sentence in filter(None, re.split(r"[.!](?: |$)", text)):
        readings = ((regex.fullmatch(sentence), holds) for regex, holds in CLAIMS)
        true = (f for f, holds in readings if f and holds(play, *map(play.value_of, f.groups())))
        if not (found := next(true, None)):
            raise FalseClaimError(f"{sentence!r} in {text!r}: {play.move}, {play.state.position()}")
        met.append(found.re.pattern)
    return met


class Play:
    """A real move, told to the seat `you`. `other` is a move that it may be compared with."""

    def __init__(self, state, move, you=None, open_hands=False, other=None):
        self.state, self.move, self.you, self.open_hands = state, move, you, open_hands
        self.after, self.events = apply(state, move)
        self.seat, self.other = state.turn, other
        self.kept = list((Counter(state.hand) - Counter(move.cards)).elements())
        self.unseen = view_for(state, self.seat).unseen()
        # The flips and rides that no sentence has told of yet.
        self.untold = [e for e in self.events if e.kind in ("board_flipped", "token_carried")]

    def value_of(self, text):
        if not text or text in ("you", "You"):
            return text and self.you
        if text in NAMES:
            assert NAMES.index(text) != self.you, "the reader is called by name"
            return NAMES.index(text)
        if set(names := re.split(r" \+ |, ", text)) <= set(CARDS):
            return [CARDS[name] for name in names]
        return int(text) if text.isdigit() else text

    def of(self, kind, **fields):
        found = [event for event in self.events if event.kind == kind]
        return [e for e in found if all(getattr(e, key) == fields[key] for key in fields)]

    def tick_off(self, events):
        """Flips and rides must be told in their order, and once each."""
        return bool(self.untold) and self.untold[0] in events and self.untold.pop(0)

    def leaves(self, pile):
        return pile == ([self.after.top] if self.after.top.colour else _COLOURS[self.after.colour])

    def outcome(self, seat, cards):
        """What these cards would do for a seat's token on its next turn."""
        aims = tuple(seat if card.points and card[0] == "R" else None for card in cards)
        turn = self.after.model_copy(update={"turn": seat})
        return foresee(turn, Move(cards=tuple(cards), targets=aims))

    def brings(self, seat, cards, end, stops):
        outcome = self.outcome(seat, cards)
        true = stops_of(outcome.events, seat)
        return outcome.squares[seat] == end and (stops == true if stops else "," not in true)

    def plays(self, seat, cards):
        """One play of each kind that a seat could make of these cards on its next turn."""
        kinds = {
            (card.rank, card[0] == "R"): card for card in cards if card.points or card[1:] == "R"
        }
        counts = Counter((card.rank, card[0] == "R") for card in cards)
        doubles = [(card, card) for kind, card in kinds.items() if counts[kind] > 1]
        plays = [*permutations(kinds.values(), 1), *permutations(kinds.values(), 2), *doubles]
        most = self.after.count(seat) + (self.after.turn != seat)
        return [play for play in plays if len(play) <= most]

    def cards_left(self, seat):
        early = self.of("cards_drawn", seat=seat, cause="turn")
        return self.after.count(seat) - sum(draw.count for draw in early)

    def matches(self, cards):
        return sum(card in matching(self.after.top, self.after.colour) for card in cards)


def stops_of(events, seat):
    said = []
    for event in events:
        if event.kind == "board_flipped":
            said.append("flip")
        elif event.kind == "token_moved" and event.seat == seat:
            said.append(f"{'back ' * (event.end < event.start)}to {event.end}")
        elif event.kind == "token_carried" and event.seat == seat:
            said.append(
                f"{'up' if event.link.end > event.link.start else 'down'} to {event.link.end}"
            )
    return ", ".join(said)


def holds(hand, cards):
    return not Counter(cards) - Counter(hand)


def goes_out(state, seat, moves_left=None):
    """Whether a seat can win before a rival has a card to lay."""
    if moves_left is None:
        moves_left = 3 if state.squares else 12
    if state.winner is not None or not moves_left:
        return state.winner == seat
    moves = legal_moves(state)
    results = (goes_out(apply(state, move).state, seat, moves_left - 1) for move in moves)
    if state.turn == seat:
        return any(results)
    return state.penalty > 0 and not any(move.cards for move in moves) and all(results)


def moves_called(state, name, you):
    """The legal moves that a name such as "Red 8 on Ben + Wild as Green" stands for."""
    if isinstance(name, list):
        name = " ".join(name)
    doing = {"passing": "pass", "drawing": "draw", "catching": "catch", "challenging": "challenge"}
    spelling = doing.get(name.lower(), name).replace(" from nobody", "")
    seats = {who: seat for seat, who in enumerate(NAMES)} | {"yourself": you, "you": you}
    aim = rf" (?:on|from|to swap with) ({'|'.join(seats)})"
    spelling = re.sub(aim, lambda to: f"@{seats[to[1]]}", spelling)
    spelling = re.sub(r" as (\w)\w+", r"=\1", spelling)
    spelling = re.sub(_CARD, lambda card: CARDS[card[0]], spelling).replace(" + ", " ")
    return [move for move in legal_moves(state) if str(move).rstrip("!") == spelling]


def wins_by(state, seat, route, you):
    """Whether a seat has a winning run such as "Red 6 (to 28, up to 84), then …"."""
    while state.turn != seat and state.penalty:
        state = apply(state, "draw").state
    first, _, rest = (" ".join(route) if isinstance(route, list) else route).partition(", then ")
    if state.turn != seat or first == "the rest":
        return state.turn == seat and goes_out(state, seat)
    name, _, stops = first.removesuffix(")").partition(" (")
    for move in moves_called(state, name, you):
        after, events = apply(state, move)
        goes_on = wins_by(after, seat, rest, you) if rest else after.winner == seat
        if goes_on and stops == stops_of(events, seat):
            return True
    return False
