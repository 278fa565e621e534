"""Reading what a host sends, which a guest trusts no more than the host trusts a guest."""

from collections.abc import Collection, Iterable
from functools import cache
from typing import Annotated, Any

from pydantic import Field, TypeAdapter

from snakes_uno_tui.analysis.imagined import imagine
from snakes_uno_tui.engine import events as ev
from snakes_uno_tui.engine.game import apply
from snakes_uno_tui.engine.setup import Setup
from snakes_uno_tui.engine.views import View
from snakes_uno_tui.match import messages as msg
from snakes_uno_tui.match.score import Score
from snakes_uno_tui.net.protocol import Answer, Lobby, Refusal, Welcome
from snakes_uno_tui.storage.json_files import parse_object
from snakes_uno_tui.text.printable import printable, shorten

FromHost = msg.Message | Lobby | Welcome | Answer | Refusal

_LONGEST_TEXT, _LARGEST_NUMBER, _DEEPEST = 240, 10**7, 16


def read(text: str | bytes) -> FromHost:
    """A message whose every text is safe to show, less unknown fields; or `ValueError`."""
    _require(isinstance(text, str))
    return _adapter().validate_python(_tamed(parse_object(str(text))), extra="ignore")


def check_fits(message: msg.Message, before: View, own_seats: Collection[int]) -> None:
    """Raise `ValueError` if a message makes no sense in the game as it stands."""
    setup = before.setup
    match message:
        case msg.Snapshot():
            # A rematch may bring another board, but never another game or number of seats.
            new = message.info.setup
            _require((new.game, new.seats) == (setup.game, len(message.info.players)))
            _require(new.seats == setup.seats)
            _check_seats(own_seats, new)
            _require(len(message.info.opponents) in (0, new.seats))
            _check_score(message.info.score, new)
            _check_view(message.view, new, own_seats)
            for event in message.history:
                _check_event(event, new)
        case msg.Update():
            _check_view(message.view, setup, own_seats)
            _check_event(message.event, setup)
        case msg.MoveMade():
            _check_view(message.view, setup, ())
            _require(message.view.winner is None)
            if message.move.cards:  # Screens try such a move out, to say what it was for.
                apply(imagine(message.view, message.move.cards), message.move)
        case msg.GameOver():
            _check_view(message.view, setup, ())
            _check_score(message.score, setup)
            _check_seats(message.uncounted, setup)
        case msg.DecisionDue():
            _require(message.seat == before.turn and before.winner is None)
        case msg.Status():
            if choosing := message.choosing:
                _check_seats([choosing.striker, choosing.picker], setup)
            _check_seats([*message.away, *message.stand_ins, message.slow_bot], setup)


@cache
def _adapter() -> TypeAdapter[FromHost]:
    return TypeAdapter(Annotated[FromHost, Field(discriminator="kind")])


def _tamed(value: Any, depth: int = 0) -> Any:
    _require(depth < _DEEPEST)
    if isinstance(value, str):
        text = shorten(value, _LONGEST_TEXT)
        return text if text.isprintable() else printable(text)
    if isinstance(value, list):
        return [_tamed(item, depth + 1) for item in value]
    if isinstance(value, dict):
        return {key: _tamed(item, depth + 1) for key, item in value.items()}
    _require(value is None or abs(value) < _LARGEST_NUMBER)
    return value


def _check_view(view: View, setup: Setup, own_seats: Collection[int]) -> None:
    """A view has checked that it fits its own set-up."""
    _require(view.setup == setup and all(view.hands[seat] is not None for seat in own_seats))


def _check_event(event: ev.Event, setup: Setup) -> None:
    _check_seats([getattr(event, field, None) for field in ev.SEAT_FIELDS], setup)
    if by := getattr(event, "by", None):
        _check_seats([by.seat], setup)
    match event:
        case ev.StarterChosen():
            turn_ups = [turn_up for round_ in event.rounds for turn_up in round_]
            _require(bool(event.rounds) and all(event.rounds))
            _require(all(turn_up.cards for turn_up in turn_ups))
            _check_seats([turn_up.seat for turn_up in turn_ups], setup)
        case ev.CardsDrawn():
            _require(0 <= event.count <= len(setup.pack))
        case ev.CardsLaid():
            _require(bool(event.move.cards))
            _check_seats(event.move.targets, setup)
        case ev.TokenMoved():
            _require(setup.game.facts.has_board and len(event.amounts) in (1, 2))
            _check_squares([event.start, event.end, *map(abs, event.amounts)], setup)
        case ev.TokenCarried():
            board = setup.board
            live = (*board.live(False).values(), *board.live(True).values())
            _require(setup.game.facts.has_board and event.link in live)


def _check_score(score: Score, setup: Setup) -> None:
    _require(len(score.totals) in (0, setup.seats))


def _check_seats(seats: Iterable[int | None], setup: Setup) -> None:
    _require(all(seat is None or 0 <= seat < setup.seats for seat in seats))


def _check_squares(squares: Iterable[int], setup: Setup) -> None:
    _require(all(0 <= square <= setup.board.size for square in squares))


def _require(holds: bool) -> None:
    if not holds:
        raise ValueError("the message does not fit the game")
