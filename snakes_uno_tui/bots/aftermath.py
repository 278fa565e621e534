"""The table as one seat expects it after a move, before it learns which cards were drawn.

This is a light copy of what the cards do, quick enough to weigh thousands of moves. A
differential test holds it to the engine.
"""

from collections.abc import Sequence
from typing import NamedTuple

from snakes_uno_tui.bots.route import AMOUNT, SQUARES, Route, route_for, spot_of
from snakes_uno_tui.engine.board import GOAL
from snakes_uno_tui.engine.cards import DRAW_TWO, REVERSE, SKIP, WILD_FOUR, Card, Colour
from snakes_uno_tui.engine.moves import Move
from snakes_uno_tui.engine.setup import Game, Rule
from snakes_uno_tui.engine.state import BaseState, Cards

DRAWS = {DRAW_TWO: 2, WILD_FOUR: 4}


class Aftermath(NamedTuple):
    seat: int
    # The seat's cards that are known. Its count may be higher.
    known: Cards
    counts: Sequence[int]
    top: Card
    colour: Colour
    # Whose go is next. In snakes, those before it have not yet spent their `skips`.
    turn: int
    winner: int | None
    spots: Sequence[int] = ()
    skips: Sequence[int] = ()
    direction: int = 1
    penalty: int = 0

    def waits(self) -> list[int]:
        """For each seat in snakes, a number that is lower the sooner its next go comes."""
        seats = len(self.counts)
        return [(seat - self.turn) % seats + seats * owed for seat, owed in enumerate(self.skips)]


def outlook_now(table: BaseState, seat: int, known: Cards) -> Aftermath:
    return Aftermath(
        seat,
        known,
        [table.count(other) for other in range(table.setup.seats)],
        table.top,
        table.colour,
        table.turn,
        table.winner,
        [spot_of(square, table.flipped) for square in table.squares],
        table.skips,
        table.direction,
        table.penalty,
    )


def aftermaths(table: BaseState, moves: Sequence[Move], hand: Cards) -> list[Aftermath]:
    """The mover's outlook after each move, given those of its cards that are known."""
    now = outlook_now(table, table.turn, hand)
    if table.setup.game is Game.UNO:
        return [after_uno(now, move, table.setup.rules) for move in moves]
    route = route_for(table.setup)
    return [_after_snakes(now, move, route) for move in moves]


def after_uno(now: Aftermath, move: Move, rules: frozenset[Rule]) -> Aftermath:
    """A draw is taken as one card that ends the turn, though house rules may add to it."""
    seat, counts, direction, penalty = now.seat, list(now.counts), now.direction, now.penalty
    seats = len(counts)
    if not move.cards:
        counts[seat] += (penalty or 1) if move.action == "draw" else 0
        return now._replace(counts=counts, turn=(seat + direction) % seats, penalty=0)
    card = move.cards[0]
    counts[seat] -= 1
    loses_go = card.rank == SKIP
    if card.rank == REVERSE:
        direction = -direction
        loses_go = seats == 2 and Rule.PLAIN_REVERSE not in rules
    elif card.rank in DRAWS:
        penalty += DRAWS[card.rank]
        if Rule.STACKING not in rules:
            counts[(seat + direction) % seats] += penalty
            loses_go, penalty = True, 0
    known, colour = _without(now.known, move.cards), move.colour or card.colour or now.colour
    turn, winner = (seat + direction * (1 + loses_go)) % seats, None if counts[seat] else seat
    return Aftermath(seat, known, counts, card, colour, turn, winner, (), (), direction, penalty)


def _after_snakes(now: Aftermath, move: Move, route: Route) -> Aftermath:
    seat, counts, skips, cards = now.seat, list(now.counts), list(now.skips), move.cards
    seats, skipped = len(counts), 0
    counts[seat] -= len(cards)
    for card, target in zip(cards, move.targets, strict=True):
        if card.points:
            continue
        if card.rank == SKIP:
            skips[(seat + 1 + skipped % (seats - 1)) % seats] += 1
            skipped += 1
        elif card.rank in DRAWS:
            counts[seat] += DRAWS[card.rank]
        elif target is not None and counts[target]:
            counts[target] -= 1
            counts[seat] += 1
    spots, winner = _raced(now, move, route)
    top = cards[-1] if cards else now.top
    known, colour = _without(now.known, cards), move.colour or top.colour or now.colour
    return Aftermath(seat, known, counts, top, colour, (seat + 1) % seats, winner, spots, skips)


def _raced(now: Aftermath, move: Move, route: Route) -> tuple[list[int], int | None]:
    """Each token's spot after a move, and the winner if there is one."""
    seat, spots = now.seat, list(now.spots)
    last_token = start = total = -1
    for card, target in zip(move.cards, move.targets, strict=True):
        token = seat if target is None else target
        if card.points and token == last_token:
            spots[token] = route.counted[start][total + AMOUNT[card]]
        elif _first_home(spots, seat) is not None:
            break
        elif card.points:
            last_token, start, total = token, spots[token], AMOUNT[card]
            spots[token] = route.counted[start][total]
        elif card.rank == REVERSE:
            spots = [route.flipped[spot] for spot in spots]
    return spots, _first_home(spots, seat)


def _first_home(spots: list[int], mover: int) -> int | None:
    if GOAL not in spots and GOAL + SQUARES not in spots:
        return None
    home = [seat for seat, spot in enumerate(spots) if spot % SQUARES == GOAL]
    return min(home, key=lambda seat: (seat - mover) % len(spots))


def _without(hand: Cards, cards: Cards) -> Cards:
    for card in cards:
        if card in hand:
            place = hand.index(card)
            hand = hand[:place] + hand[place + 1 :]
    return hand
