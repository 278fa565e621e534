"""Events in plain sentences, for the turn log on screen and in print."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, Protocol

from snakes_uno_tui.engine import events as ev
from snakes_uno_tui.engine.cards import Card, Colour
from snakes_uno_tui.engine.moves import Move
from snakes_uno_tui.engine.setup import Rule, Setup


class Name(NamedTuple):
    """Where a player's name goes in a sentence."""

    seat: int


Sentence = tuple[str | Card | Colour | Name, ...]


class Named(Protocol):
    """All that a sentence needs to know of a player."""

    @property
    def name(self) -> str: ...


class LogEntry(NamedTuple):
    """One line of the log."""

    sentence: Sentence
    # Set on the rule that opens a turn, or to 0 on the line that opens the game.
    turn: int | None = None


def is_you(name: str) -> bool:
    return name.casefold() == "you"


def as_object(name: str) -> str:
    return "you" if is_you(name) else name


def object_name(players: Sequence[Named], seat: int) -> str | Name:
    return "you" if is_you(players[seat].name) else Name(seat)


def does(players: Sequence[Named], seat: int, verb: str) -> Sentence:
    """A name and a verb that agree: "Ana wins", but "You win"."""
    if not is_you(players[seat].name):
        verb = {"do": "does", "go": "goes", "have": "has", "catch": "catches"}.get(verb, verb + "s")
    return (Name(seat), f" {verb}")


def whose(players: Sequence[Named], seat: int) -> Sentence:
    return ("Your ",) if is_you(players[seat].name) else (Name(seat), "'s ")


def whose_turn(players: Sequence[Named], seat: int) -> Sentence:
    return (*whose(players, seat), "turn")


def counted(count: int, thing: str) -> str:
    return f"{count} {thing}{'' if count == 1 else 's'}"


def listed(cards: Iterable[Card], between: str = " ") -> Sentence:
    return tuple(part for card in cards for part in (between, card))[1:]


def before_target(card: Card, setup: Setup) -> str:
    """The words between a card and the name of the player whom it is aimed at."""
    if Rule.SEVEN_ZERO in setup.rules:
        return " to swap with "
    return " on " if card.colour else " from "


def without_target(card: Card, setup: Setup) -> str:
    """The words after a card that is aimed at nobody. A Wild would be read as taking a card."""
    return " from nobody" if card is Card.W and setup.game.facts.has_board else ""


def told_move(move: Move, setup: Setup, players: Sequence[Named], seat: int) -> Sentence:
    """A seat's move in full, with its targets and colour."""
    parts: list[str | Card | Colour | Name] = []
    for card, target in zip(move.cards, move.targets, strict=True):
        parts += [" + ", card] if parts else [card]
        if target is None:
            parts += [without_target(card, setup)]
        else:
            on_yourself = target == seat and is_you(players[seat].name)
            name = "yourself" if on_yourself else object_name(players, target)
            parts += [before_target(card, setup), name]
    if move.colour:
        parts += [" as ", move.colour]
    if move.call:
        parts += [", calling Uno"]
    return tuple(parts) or (str(move),)


def as_text(players: Sequence[Named], sentence: Sentence) -> str:
    def word(part: str | Name) -> str:
        if isinstance(part, Name):
            return players[part.seat].name
        if isinstance(part, Card):
            return part.full_name
        return part.title_case if isinstance(part, Colour) else part

    return "".join(map(word, sentence))


class Narrator:
    """Turns events, already filtered for their reader, into a growing list of entries."""

    def __init__(
        self,
        players: Sequence[Named],
        events: Iterable[ev.Event] = (),
        reminder: bool = True,
        turn: int = -1,
    ) -> None:
        self.players, self._reminder = players, reminder
        self.entries: list[LogEntry] = []
        self._turn = turn
        self._last: ev.Event | None = None
        self._drawn: list[Card | None] = []
        for event in events:
            self.tell(event)

    def tell(self, event: ev.Event) -> None:
        if isinstance(event, ev.BotStoodIn) and self._just_drew():
            return  # What is done with a drawn card is told with the draw.
        match event:
            case ev.StarterChosen(seat=seat):
                self.entries.append(LogEntry(("Who starts? ", *does(self.players, seat, "do")), 0))
            case ev.TurnBegan(seat=seat, number=number):
                self._turn = seat
                self.entries.append(LogEntry((Name(seat),), number))
            case ev.BotStoodIn(seat=seat):
                self._say("A bot plays for ", self._object(seat))
            case ev.CardsDrawn():
                self._draw(event)
            case ev.TokenCarried():
                self._carry(event)
            case ev.ChallengeOffered():
                self._offer_challenge(event)
            case ev.Challenged():
                self._challenge(event)
            case _:
                self._say(*self._sentence(event))
        self._last = event

    def _say(self, *sentence: str | Name) -> None:
        self.entries.append(LogEntry(sentence))

    def _does(self, seat: int, verb: str) -> Sentence:
        """As `does`, but the rule above has already named the player whose turn it is."""
        name, action = does(self.players, seat, verb)
        if seat != self._turn or is_you(self.players[seat].name):
            return name, action
        return (str(action).strip().capitalize(),)

    def _object(self, seat: int) -> str | Name:
        return object_name(self.players, seat)

    def _sentence(self, event: ev.Event) -> Sentence:
        match event:
            case ev.HandsDealt(top=top):
                return ("The pile opens with ", top)
            case ev.PileReshuffled():
                return ("The discards are shuffled into a new pile",)
            case ev.CardsLaid(seat=seat, move=move):
                named: Sentence = (" as ", move.colour) if move.colour else ()
                call = (": Uno!",) if move.call else ()
                return (*self._does(seat, "play"), " ", *listed(move.cards), *named, *call)
            case ev.Passed(seat=seat) if self._just_drew():
                return (*self._does(seat, "keep"), " it")
            case ev.Passed():
                return ("No card matches: a pass",)
            case ev.TokenMoved():
                return self._count(event)
            case ev.CardTaken():
                return self._taking(event)
            case _:
                return self._announcement(event)

    def _announcement(self, event: ev.Event) -> Sentence:
        players = self.players
        match event:
            case ev.BoardFlipped(flipped=flipped) if self._reminder:
                way = "snakes go up, ladders down" if flipped else "ladders go up, snakes down"
                return (f"The board flips: {way}",)
            case ev.BoardFlipped():
                return ("The board flips",)
            case ev.GoLost(seat=seat):
                return (*does(players, seat, "lose"), " a go")
            case ev.OrderReversed():
                return ("The order of play reverses",)
            case ev.PenaltyStacked(seat=seat, total=total):
                return (Name(seat), f" must answer or draw {total}")
            case ev.Caught(seat=seat, culprit=culprit):
                return (*self._does(seat, "catch"), " ", self._object(culprit), ": no call of Uno")
            case ev.HandsSwapped(seat=seat, other=other):
                return (*self._does(seat, "swap"), " hands with ", self._object(other))
            case ev.HandsPassed():
                return ("Every hand passes to the next player",)
            case ev.GameWon(seat=seat):
                return (*does(players, seat, "win"), "!")
        raise ValueError(f"no sentence for {event.kind}")

    def _just_drew(self) -> bool:
        return isinstance(self._last, ev.CardsDrawn) and self._last.cause == "move"

    def _draw(self, event: ev.CardsDrawn) -> None:
        if self._just_drew():
            self.entries.pop()
        else:
            self._drawn = []
        self._drawn += event.cards or [None] * event.count
        seen = [card for card in self._drawn if card]
        if event.cause == "turn" and event.count and not seen:
            return
        what = listed(seen) or (counted(len(self._drawn), "card") if self._drawn else "nothing",)
        short = (": no more cards are left",) if event.count < event.owed else ()
        self._say(*self._does(event.seat, "draw"), " ", *what, *short)

    def _count(self, event: ev.TokenMoved) -> Sentence:
        total = sum(event.amounts)
        way = f"{'forward' if total > 0 else 'back'} {abs(total)}"
        if event.limit == "overshoot":
            result = f"{way} would pass {event.goal}, so no move from {event.start}"
        elif event.limit == "bounce":
            result = f"{way}, bouncing off {event.goal} to {event.end}"
        elif event.start == event.end:
            result = f"no move from {event.start}" if event.start else "no move from the start"
        else:
            result = f"{way} to {event.end or 'the start'}"
        if len(event.amounts) > 1:
            result = f"{_arithmetic(event.amounts)}: {result}"
        if event.seat != self._turn:
            return (Name(event.seat), ", " if len(event.amounts) > 1 else ": ", result)
        return (result[0].upper() + result[1:],)

    def _carry(self, event: ev.TokenCarried) -> None:
        link, last = event.link, self._last
        verb, rest = {
            ("ladder", True): ("climb", ""),
            ("ladder", False): ("slip", " down the ladder"),
            ("snake", True): ("ride", " the snake up"),
            ("snake", False): ("slide", " down"),
        }[link.kind, link.end > link.start]
        name, action = does(self.players, event.seat, verb)
        if isinstance(last, ev.TokenMoved):
            self._say(*self.entries.pop().sentence, f",{action}{rest} to {link.end}")
        else:
            self._say(name, f"{action}{rest} from {link.start} to {link.end}")

    def _offer_challenge(self, event: ev.ChallengeOffered) -> None:
        choices = "challenge"
        if isinstance(self._last, ev.PenaltyStacked):
            self.entries.pop()
            choices = "answer, challenge"
        self._say(Name(event.seat), f" must {choices} or draw {event.total}")

    def _challenge(self, event: ev.Challenged) -> None:
        verdict = ": it was a bluff" if event.upheld else ": it was no bluff"
        self._say(*self._does(event.seat, "challenge"), " ", self._object(event.accused), verdict)
        if event.cards:
            self._say(*does(self.players, event.accused, "show"), " ", *listed(event.cards))

    def _taking(self, event: ev.CardTaken) -> Sentence:
        if not event.found:
            return (*does(self.players, event.victim, "have"), " no card left to take")
        what = event.card or "a card"
        return (*self._does(event.seat, "take"), " ", what, " from ", self._object(event.victim))


def _arithmetic(amounts: Sequence[int]) -> str:
    first, second = amounts
    if first < 0 and second < 0:
        return f"{-first} + {-second}"
    return f"{first} {'+' if second > 0 else '-'} {abs(second)}".replace("-", "−")
