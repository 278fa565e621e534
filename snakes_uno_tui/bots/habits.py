"""Kinds of move that give an opponent its style. Each is told from public facts, in either game."""

from snakes_uno_tui.engine.cards import DRAWS, REVERSE, SKIP, Card
from snakes_uno_tui.engine.moves import Move
from snakes_uno_tui.engine.race import RED_NUMBERS, foresee
from snakes_uno_tui.engine.views import View

# As shares of the board.
_LEAP, _NEARLY_HOME = 0.15, 0.7
_NEARLY_OUT = 3


def never(view: View, move: Move) -> bool:
    return False


def wins_the_race(view: View, move: Move) -> bool:
    return foresee(view, move).winner == view.turn


def attacks(view: View, move: Move) -> bool:
    return bool(_victims(view, move))


def is_pushy(view: View, move: Move) -> bool:
    """An attack, any card aimed at a rival, or two cards from one who is not a leap behind."""
    if attacks(view, move) or not {None, view.turn}.issuperset(move.targets):
        return True
    behind = max(view.squares) - view.squares[view.turn] if view.squares else 0
    return len(move.cards) > 1 and behind <= _LEAP * view.setup.board.size


def takes_a_red_itself(view: View, move: Move) -> bool:
    return view.turn in _sent_back(view, move)


def lays_a_wild(view: View, move: Move) -> bool:
    return any(card.colour is None for card in move.cards)


def reverses(view: View, move: Move) -> bool:
    return [card.rank for card in move.cards].count(REVERSE) == 1


def leaps(view: View, move: Move) -> bool:
    """A long way up the board or to its end; in Uno, a wild on the way out."""
    if not view.squares:
        return lays_a_wild(view, move) and _nearly_won(view, view.turn)
    size, end = view.setup.board.size, foresee(view, move).squares[view.turn]
    return end == size or end - view.squares[view.turn] > _LEAP * size


def spends_the_hoard(view: View, move: Move) -> bool:
    spends = len(move.cards) > 1 if view.squares else lays_a_wild(view, move)
    return spends and not leaps(view, move)


def ambushes(view: View, move: Move) -> bool:
    return any(_nearly_won(view, seat) for seat in _victims(view, move))


def attacks_early(view: View, move: Move) -> bool:
    return attacks(view, move) and not ambushes(view, move)


def attacks_late(view: View, move: Move) -> bool:
    """With cards that were kept until its own game was nearly won."""
    return attacks(view, move) and _nearly_won(view, view.turn)


def hits_the_leader(view: View, move: Move) -> bool:
    """The leader is the best placed of its rivals."""
    if not (victims := _victims(view, move)):
        return False
    places = {seat: place for seat, place in view.places().items() if seat != view.turn}
    return all(places[seat] == min(places.values()) for seat in victims)


def steals(view: View, move: Move) -> bool:
    """A go with a Skip, or cards: by a Wild on the board, or by a 7 that swaps hands."""
    aimed = zip(move.cards, move.targets, strict=True)
    return any(
        card.rank == SKIP or (target is not None and not _sends_back(view, card))
        for card, target in aimed
    )


def hurt_by(view: View, move: Move) -> set[int]:
    """The rivals whom a move sends back, skips, robs, or makes draw."""
    hurt = {target for target in move.targets if target is not None}
    if view.squares:
        ends = foresee(view, move).squares
        hurt |= {seat for seat, end in enumerate(ends) if end < view.squares[seat]}
        if any(card.rank == SKIP for card in move.cards):
            hurt.add((view.turn + 1) % view.setup.seats)
    return (hurt | _victims(view, move)) - {view.turn}


def _victims(view: View, move: Move) -> set[int]:
    """The rivals whom a move sends back; in Uno, the one whom it skips or makes draw."""
    if view.squares:
        return _sent_back(view, move) - {view.turn}
    if any(card.rank in (SKIP, *DRAWS) for card in move.cards):
        return {(view.turn + view.direction) % view.setup.seats}
    return set()


def _sent_back(view: View, move: Move) -> set[int]:
    aimed = zip(move.cards, move.targets, strict=True)
    return {target for card, target in aimed if target is not None and _sends_back(view, card)}


def _sends_back(view: View, card: Card) -> bool:
    return bool(view.squares) and card in RED_NUMBERS


def _nearly_won(view: View, seat: int) -> bool:
    if view.squares:
        return view.squares[seat] >= _NEARLY_HOME * view.setup.board.size
    return view.count(seat) <= _NEARLY_OUT
