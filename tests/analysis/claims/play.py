"""A real move to hold claims to, and the register of the clauses that can be read."""

import re
from collections import Counter
from itertools import permutations

from snakes_uno_tui import Move, apply, foresee, legal_moves, view_for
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


def value_of(text):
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
        kinds = list({kind_of(card): card for card in cards}.values())
        counts = Counter(map(kind_of, cards))
        doubles = [(card, card) for card in kinds if counts[kind_of(card)] > 1]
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


def kind_of(card):
    if not card.points:
        return "Reverse" if card.rank == "R" else "other"
    return f"red {card.points}" if card[0] == "R" else str(card.points)


def spelled(way, among):
    """The cards meant by "a 9 and a Reverse", if they are all among these."""
    left, cards = list(among), []
    for words in way.split(" and "):
        card = next((card for card in left if kind_of(card) == words.split(" ", 1)[1]), None)
        if card is None:
            return None
        left.remove(card)
        cards.append(card)
    return cards


def signed(card):
    return -card.points if card[0] == "R" else card.points


def is_named(card, words):
    return str(words) in (card.full_name, card.rank_name)


def goes_out(state, seat, moves_left=12):
    """Whether a seat can win before a rival has a card to lay."""
    if state.winner is not None or not moves_left:
        return state.winner == seat
    moves = legal_moves(state)
    results = (goes_out(apply(state, move).state, seat, moves_left - 1) for move in moves)
    if state.turn == seat:
        return any(results)
    return state.penalty > 0 and not any(move.cards for move in moves) and all(results)


def check_clause(play, clause):
    for regex, holds in _CLAIMS:
        if found := regex.fullmatch(clause):
            if holds(play, *map(value_of, found.groups())):
                return regex.pattern
            break
    raise FalseClaimError(f"{clause!r} of {play.move} in {play.state.position()}")
