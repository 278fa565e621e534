"""How cards move tokens in Snakes Uno Ladders. All of it is public, so a view can foresee it."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple, Protocol

from snakes_uno_tui.engine import events as ev
from snakes_uno_tui.engine.board import START
from snakes_uno_tui.engine.cards import REVERSE, Card, Colour
from snakes_uno_tui.engine.model import shared, wrong_type
from snakes_uno_tui.engine.moves import IllegalMoveError, Move
from snakes_uno_tui.engine.refusals import Reason, refused
from snakes_uno_tui.engine.setup import Rule, Setup
from snakes_uno_tui.engine.state import BaseState

RED_NUMBERS = frozenset(card for card in Card if card.points and card.colour is Colour.RED)
BUMP_SQUARES, CONSOLATION_CARDS = 5, 2

# How far each number moves a token, and which way.
_AMOUNTS = {card: -card.points if card in RED_NUMBERS else card.points for card in Card}
_token_moved, _token_carried = shared(ev.TokenMoved), shared(ev.TokenCarried)
_board_flipped, _cause = shared(ev.BoardFlipped), shared(ev.Cause)
_BOUNCE, _ANY_FINISH, _BUMP = Rule.BOUNCE, Rule.ANY_FINISH, Rule.BUMP


class Race(Protocol):
    """The tokens and the board, open to change: part of a real move, or an imagined one."""

    setup: Setup
    turn: int
    winner: int | None
    squares: tuple[int, ...]
    flipped: bool
    emit: Callable[[ev.Event], None]


class Outcome(NamedTuple):
    """Where a move leaves the tokens, and the events on the board that take them there."""

    squares: tuple[int, ...]
    flipped: bool
    winner: int | None
    events: tuple[ev.Event, ...]


class _Imagined:
    """A race that is only foreseen."""

    def __init__(
        self,
        setup: Setup,
        squares: tuple[int, ...],
        flipped: bool,
        emit: Callable[[ev.Event], None],
    ) -> None:
        self.setup, self.squares, self.flipped, self.emit = setup, squares, flipped, emit
        self.turn = 0
        self.winner: int | None = None


def foresee(table: BaseState, move: Move | str) -> Outcome:
    """What a snakes move does on the board. A red card with no target yet does nothing."""
    if not isinstance(table, BaseState):
        raise wrong_type(table, "a State or a View")
    if not isinstance(move, Move):
        move = Move.parse(move)
    for target in move.targets:
        if target is not None and target >= table.setup.seats:
            raise IllegalMoveError(refused(Reason.NO_SEAT, table, number=target))
    events: list[ev.Event] = []
    race = _Imagined(table.setup, table.squares, table.flipped, events.append)
    race.turn, race.winner = table.turn, table.winner
    if race.squares:
        for _ in run(race, move):
            pass
    return Outcome(race.squares, race.flipped, race.winner, tuple(events))


def squares_through(setup: Setup, moves: Iterable[tuple[int, Move]]) -> list[tuple[int, ...]]:
    """Where the tokens start, and stand after each seat's move. No card needs to be dealt."""
    race = _Imagined(setup, (START,) * setup.seats, Rule.UPSIDE_DOWN in setup.rules, lambda _: None)
    way = [race.squares]
    for race.turn, move in moves:
        for _ in run(race, move):
            pass
        way.append(race.squares)
    return way


def run(race: Race, move: Move) -> Iterator[tuple[Card, int | None]]:
    """Let the cards act in order until one wins, yielding those that do not touch the board."""
    cards, targets, start = move.cards, move.targets, race.squares[race.turn]
    token = _token_of(race, cards[0], targets[0]) if len(cards) == 2 else None
    if token is not None and token == _token_of(race, cards[1], targets[1]):
        _count_out(race, token, (_AMOUNTS[cards[0]], _AMOUNTS[cards[1]]), _cause(race.turn, cards))
    else:
        for place, card in enumerate(cards):
            token = _token_of(race, card, targets[place])
            if token is not None:
                _count_out(race, token, (_AMOUNTS[card],), _cause(race.turn, (card,)))
            elif card.rank == REVERSE:
                _flip(race, _cause(race.turn, (card,)))
            elif not card.points:
                yield card, targets[place]
            if race.winner is not None:
                return
    if _BUMP in race.setup.rules and race.squares[race.turn] not in (start, START):
        _bump(race)


def landing(setup: Setup, start: int, total: int) -> tuple[int, ev.Limit | None]:
    """The square on which a count ends, before any snake or ladder."""
    end, goal = start + total, setup.board.size
    if end < START:
        return START, "start"
    if end <= goal:
        return end, None
    if _BOUNCE in setup.rules:
        return 2 * goal - end, "bounce"
    if _ANY_FINISH in setup.rules:
        return goal, "finish"
    return start, "overshoot"


def _token_of(race: Race, card: Card, target: int | None) -> int | None:
    """The seat whose token a card moves, if any."""
    if card in RED_NUMBERS:
        return target
    return race.turn if _AMOUNTS[card] else None


def _count_out(race: Race, seat: int, amounts: tuple[int, ...], by: ev.Cause) -> None:
    start = race.squares[seat]
    end, limit = landing(race.setup, start, sum(amounts))
    _place(race, seat, end)
    goal = race.setup.board.size
    race.emit(
        _token_moved(
            seat=seat, amounts=amounts, start=start, end=end, goal=goal, limit=limit, by=by
        )
    )
    _settle(race, [seat], by)


def _flip(race: Race, by: ev.Cause) -> None:
    race.flipped = not race.flipped
    race.emit(_board_flipped(flipped=race.flipped, by=by))
    _settle(race, clockwise(race), by)


def _bump(race: Race) -> None:
    square, by = race.squares[race.turn], ev.Cause(race.turn, rule=_BUMP)
    for seat in clockwise(race)[1:]:
        if race.winner is None and race.squares[seat] == square:
            _count_out(race, seat, (-BUMP_SQUARES,), by)


def consoled(setup: Setup, mover: int, events: Iterable[ev.Event]) -> list[int]:
    """Those whom a play that nobody won has carried downward, in the order in which they draw."""
    if Rule.CONSOLATION not in setup.rules:
        return []
    rides = (event for event in events if type(event) is ev.TokenCarried)
    fallen = {ride.seat for ride in rides if ride.link.end < ride.link.start}
    return sorted(fallen, key=lambda seat: (seat - mover) % setup.seats)


def clockwise(race: Race) -> list[int]:
    """Every seat, from the mover on."""
    return [*range(race.turn, race.setup.seats), *range(race.turn)]


def _settle(race: Race, seats: list[int], by: ev.Cause) -> None:
    """Carry the tokens that stand on a live start. The first on the last square wins."""
    live = race.setup.board.live(race.flipped)
    for seat in seats:
        if link := live.get(race.squares[seat]):
            _place(race, seat, link.end)
            race.emit(_token_carried(seat=seat, link=link, by=by))
    for seat in seats:
        if race.squares[seat] == race.setup.board.size:
            race.winner = seat
            race.emit(ev.GameWon(seat=seat))
            return


def _place(race: Race, seat: int, square: int) -> None:
    squares = list(race.squares)
    squares[seat] = square
    race.squares = tuple(squares)
