"""A real move to hold claims to, and the register of the clauses that can be read."""

import re
from collections import Counter
from itertools import permutations

from snakes_uno_tui import Card, Move, apply, foresee, legal_moves, view_for
from snakes_uno_tui.engine.cards import matching

NAMES = ["Ana", "Ben", "Cleo", "Dev", "Eve", "Finn", "Gus", "Hal", "Ivy", "Jo"]
CARDS = {card.full_name: card for card in Card}
_CARD = "|".join(sorted(CARDS, key=len, reverse=True))
_STEP = r"(?:moving (?:back )?\d+|flipping the board)"
_PARTS = {
    "N": r"(\d+|none)",
    "WHO": f"(you|{'|'.join(NAMES)})",
    "WHOSE": f"(you|{'|'.join(NAMES)})(?:r|'s)",
    "COLOUR": "(red|yellow|green|blue)",
    "MANY": r"(a|no|\d+) cards?",
    # One name for each card: no other spelling can be read.
    "CARDS": rf"((?:{_CARD})(?: \+ (?:{_CARD}))?)",
    "PILE": f"({_CARD}|red|yellow|green|blue)",
    "STEPS": f"({_STEP}(?: and then {_STEP})?)",
    "RESULT": r"((?:reach|go back to|finish on|climb to) \d+(?: and[a-z, ]+ \d+)?(?: to win)?)",
}
CLAIMS = []


class FalseClaimError(AssertionError):
    pass


def claim(pattern, register=CLAIMS):
    """Register a check. It gets the play, then the pattern's groups, each as what it stands for."""
    regex = re.compile(re.sub(r"<([A-Z]+)>", lambda part: _PARTS[part[1]], pattern))

    def add(check):
        register.append((regex, check))
        return check

    return add


class Play:
    """A real move, told to the seat `you`."""

    def __init__(self, state, move, you=None, open_hands=False):
        self.state, self.move, self.you, self.open_hands = state, move, you, open_hands
        self.after, self.events = apply(state, move)
        self.seat = state.turn
        self.kept = list((Counter(state.hand) - Counter(move.cards)).elements())
        self.unseen = view_for(state, self.seat).unseen()
        # The cards that no clause has accounted for yet.
        self.untold = list(move.cards)

    def value_of(self, text):
        if not text or text == "you":
            return text and self.you
        if text in NAMES:
            assert NAMES.index(text) != self.you, "the player is called by name"
            return NAMES.index(text)
        if set(text.split(" + ")) <= set(CARDS):
            return [CARDS[name] for name in text.split(" + ")]
        return int(text) if text.isdigit() else {"a": 1, "no": 0, "none": 0}.get(text, text)

    def of(self, kind, **fields):
        found = [event for event in self.events if event.kind == kind]
        return [e for e in found if all(getattr(e, key) == fields[key] for key in fields)]

    def tell(self, cards):
        """Tick off the cards that a clause is about; false unless they are the next laid."""
        told, self.untold = self.untold[: len(cards)], self.untold[len(cards) :]
        return told == cards

    def rode(self, seat, start, end):
        links = [ride.link for ride in self.of("token_carried", seat=seat)]
        return any((link.start, link.end) == (start, end) for link in links)

    def leaves(self, pile):
        return pile in ([self.after.top], self.after.colour.name.lower())

    def outcome(self, seat, cards):
        """What these cards would do for a seat's token on its next turn."""
        aims = tuple(seat if card.points and card[0] == "R" else None for card in cards)
        turn = self.after.model_copy(update={"turn": seat})
        return foresee(turn, Move(cards=tuple(cards), targets=aims))

    def brings(self, seat, cards, result):
        """Whether the cards do what "reach 28 and climb to 84" says."""
        outcome, squares = self.outcome(seat, cards), list(map(int, re.findall(r"\d+", result)))
        rides = [e.link for e in outcome.events if e.kind == "token_carried" and e.seat == seat]
        if "go on" in result:
            way_is_told = any(link.start < link.end == squares[0] for link in rides)
        else:
            way_is_told = len(squares) < 2 or squares in [[link.start, link.end] for link in rides]
        return (
            way_is_told
            and ("win" in result or "finish" in result) == (outcome.winner == seat)
            and squares[-1] == outcome.squares[seat]
            and ("go back" not in result or sum(map(signed, cards)) < 0)
        )

    def could(self, seat, result):
        """Whether some cards that the mover has not seen would do that."""
        return any(self.brings(seat, cards, result) for cards in self.plays(seat, self.unseen))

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

    def wins_of(self, seat):
        """The steps by which a rival could win with cards that the mover has not seen."""
        plays = self.plays(seat, self.unseen)
        return {steps_of(play) for play in plays if self.outcome(seat, play).winner == seat}

    def cards_left(self, seat):
        early = self.of("cards_drawn", seat=seat, cause="turn")
        return self.after.count(seat) - sum(draw.count for draw in early)

    def goes_lost(self):
        owed = enumerate(zip(self.after.skips, self.state.skips, strict=True))
        return [now - was + len(self.of("go_lost", seat=seat)) for seat, (now, was) in owed]

    def matches(self, cards):
        return sum(card in matching(self.after.top, self.after.colour) for card in cards)

    @property
    def following(self):
        return (self.seat + self.state.direction) % self.state.setup.seats


def signed(card):
    return -card.points if card[0] == "R" else card.points


def steps_of(cards):
    def moving(total):
        return f"moving {total}" if total > 0 else f"moving back {-total}"

    if all(card.points for card in cards):
        return moving(sum(map(signed, cards)))
    return " and then ".join(moving(signed(c)) if c.points else "flipping the board" for c in cards)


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


def wins_by(state, route, you):
    """Whether the seat to play holds a winning run such as "Red 6 (to 28 and up to 84), then …"."""
    seat, (first, _, rest) = state.turn, route.partition(", then ")
    if first == "the rest":
        return goes_out(state, seat)
    names, _, where = first.partition(" (")
    for move in legal_moves(state):
        if _aimed(state, move, you) != names:
            continue
        play = Play(state, move)
        after, told = play.after, list(map(int, re.findall(r"\d+", where)))
        if state.squares and (told or [state.squares[seat]])[-1] != after.squares[seat]:
            continue
        if len(told) == 2 and not play.rode(seat, *told):
            continue
        if wins_next_by(after, seat, rest, you) if rest else after.winner == seat:
            return True
    return False


def _aimed(state, move, you):
    """A red number that is laid on another token must say whose."""
    told = []
    for card, aim in zip(move.cards, move.targets, strict=True):
        on_another = state.squares and card.points and aim not in (None, state.turn)
        victim = f" on {'you' if aim == you else NAMES[aim]}" if on_another else ""
        told.append(card.full_name + victim)
    return " + ".join(told)


def wins_next_by(state, seat, route, you):
    """As `wins_by`, once any rival in between has drawn what is owed."""
    while state.turn != seat and state.penalty:
        state = apply(state, Move.parse("draw")).state
    return state.turn == seat and state.winner is None and wins_by(state, route, you)


def check_clause(play, clause, *more, register=CLAIMS):
    """The pattern that a true clause fits, and what its check returned."""
    for regex, check in register:
        if found := regex.fullmatch(clause) or regex.fullmatch(clause[0].lower() + clause[1:]):
            if result := check(play, *more, *map(play.value_of, found.groups())):
                return regex.pattern, result
            break
    raise FalseClaimError(f"{clause!r} of {play.move} in {play.state.position()}")
