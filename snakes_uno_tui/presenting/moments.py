"""The moments of a game that an onlooker should be given time for."""

from collections.abc import Sequence

from snakes_uno_tui.engine.views import View
from snakes_uno_tui.presenting.reach import could_win
from snakes_uno_tui.text import results
from snakes_uno_tui.text.language import Words

_BIG_SWING = 0.2
# As a share of the board. Early on, and by less, a lead means little.
_CLEAR_LEAD = 0.3


class Moments:
    """Compares each position with the one before it."""

    def __init__(self) -> None:
        self._chances: Sequence[float] = ()
        self._leader: int | None = None
        self._near: set[int] = set()
        # It takes hundreds of tries to tell, and most tokens stand where they stood.
        self._wins_from: dict[tuple[int, bool, bool], bool] = {}

    def after_move(self, view: View, chances: Sequence[float]) -> Words:
        """Empty after a routine move."""
        before, near_before, leader_before = self._chances, self._near, self._leader
        self._chances, self._near = chances, self._near_winners(view)
        first, second = sorted(view.places().items(), key=lambda pair: pair[1])[:2]
        is_early = view.squares and max(view.squares) < _CLEAR_LEAD * view.setup.board.size
        if first[1] < second[1] and not is_early and (view.squares or min(view.counts) <= 3):
            self._leader = first[0]
        if not before:
            return ()
        if newly_near := self._near - near_before:
            return results.nearly_wins(min(newly_near))
        seat = max(range(len(chances)), key=lambda seat: abs(chances[seat] - before[seat]))
        if abs(chances[seat] - before[seat]) >= _BIG_SWING:
            return results.swing(seat, before[seat], chances[seat])
        return results.takes_the_lead(first[0]) if self._leader != leader_before else ()

    def _near_winners(self, view: View) -> set[int]:
        if not view.squares:
            return {seat for seat, count in enumerate(view.counts) if count == 1}
        spots = [
            (n, view.flipped, count > 0) for n, count in zip(view.squares, view.counts, strict=True)
        ]
        for seat, spot in enumerate(spots):
            if spot not in self._wins_from:
                self._wins_from[spot] = could_win(view, seat)
        return {seat for seat, spot in enumerate(spots) if self._wins_from[spot]}
