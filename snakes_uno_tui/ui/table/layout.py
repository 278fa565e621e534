"""How the window is shared out among the table's widgets."""

from typing import NamedTuple

from snakes_uno_tui.engine.board import USUAL_SIZE
from snakes_uno_tui.engine.setup import Setup
from snakes_uno_tui.ui.art.cards import CardSize
from snakes_uno_tui.ui.art.grid import Grid
from snakes_uno_tui.ui.art.ring import has_room_for_cards

# The message line and the key bar.
_FIXED_ROWS = 2
_NARROWEST_SIDE, _WIDEST_SIDE = 28, 60
_SHORTEST_HAND, _TALLEST_HAND = 2, 10
_ROOMY_ROWS = 27
# What one seat needs for its cards to be seen beside everyone else's.
_LEAST_PLATE = (20, 6)
_ONLOOKERS_UNO_HAND = 4

SMALL_DISCARD = CardSize(7, 3)
_LARGER_DISCARDS = (CardSize(15, 10), CardSize(13, 8), CardSize(9, 6))
_SCORE_ROWS, _LEAST_CHART_ROWS, _MOST_CHART_ROWS = 7, 6, 14


def least_window(setup: Setup) -> tuple[int, int]:
    """The columns and rows that a game needs. Up to 100 squares, a long board scrolls."""
    large = setup.game.facts.has_board and setup.board.size > USUAL_SIZE
    width, height = Grid.least(setup.board) if large else (0, 0)
    return max(80, width + _NARROWEST_SIDE), max(24, height + _FIXED_ROWS + _SHORTEST_HAND)


class Layout(NamedTuple):
    """The sizes of the table's parts in one window."""

    banner: bool
    hand_height: int
    side_width: int
    controls_width: int
    side_height: int
    # The seats that are played at this screen.
    own_seats: tuple[int, ...]
    # Whether the hand's place holds every player's cards, side by side.
    all_hands: bool
    # Whether Uno's felt has the room for them.
    hands_on_felt: bool

    @property
    def onlooker(self) -> bool:
        """Whether the game is only watched here: that of bots, a past one, or a hosted one."""
        return not self.own_seats

    @property
    def roomy(self) -> bool:
        """Whether the side panels have the height for frames and large art."""
        return self.side_height >= _ROOMY_ROWS

    @staticmethod
    def fit(width: int, height: int, setup: Setup, own_seats: tuple[int, ...] = (0,)) -> "Layout":
        side = min(_WIDEST_SIDE, max(_NARROWEST_SIDE, round(width * 0.28)))
        onlooker, has_board = not own_seats, setup.game.facts.has_board
        if has_board:
            grid = Grid.fit(setup.board, width - side, height - _FIXED_ROWS - 4)
            # A small board grows only as far as leaves room for cards of a good size.
            if grid.square_height > 3:
                grid = Grid.fit(setup.board, width - side, height - _FIXED_ROWS - height // 5 - 1)
            side = min(_WIDEST_SIDE, max(_NARROWEST_SIDE, width - grid.width))
            spare = height - _FIXED_ROWS - grid.height
        else:
            # An onlooker finds the hands on the table itself.
            spare = _ONLOOKERS_UNO_HAND + 1 if onlooker else max(6, height // 5 + 1)
        banner = spare > 2
        hand = max(_SHORTEST_HAND, min(_TALLEST_HAND, spare - banner))
        controls = max(24 if hand < 4 else 20, min(44, width // 4))
        plate = (width - controls) // setup.seats, hand
        all_hands = onlooker and all(a >= b for a, b in zip(plate, _LEAST_PLATE, strict=True))
        side_height = height - _FIXED_ROWS - banner - hand
        on_felt = not has_board and has_room_for_cards(width - side, side_height)
        return Layout(banner, hand, side, controls, side_height, own_seats, all_hands, on_felt)


class SideShares(NamedTuple):
    """What the side has room for, once the log has its rows."""

    lists_hands: bool = False
    shows_score: bool = False
    chart_rows: int = 0
    discard: CardSize = SMALL_DISCARD

    @staticmethod
    def of(layout: Layout, setup: Setup, hands_open: bool, scored: bool) -> "SideShares":
        if not layout.roomy:
            return SideShares()
        seats, has_board = setup.seats, setup.game.facts.has_board
        # The log needs a line a seat; at a player's table a hint or a question may join it.
        spare = layout.side_height - (seats + 3 if layout.onlooker else 2 * seats + 4)
        lists_hands = has_board and hands_open and not layout.all_hands
        if has_board:
            spare -= seats * (1 + lists_hands) + 2 + SMALL_DISCARD.height + 1

        def take(*choices: int) -> int:
            nonlocal spare
            rows = next((rows for rows in choices if rows <= spare), 0)
            spare -= rows
            return rows

        chart = take(_LEAST_CHART_ROWS) if layout.onlooker else 0
        discards = {size.height - SMALL_DISCARD.height + 1: size for size in _LARGER_DISCARDS}
        if not has_board or layout.side_width < 32:
            discards = {}
        elif layout.side_width < 40:
            del discards[max(discards)]
        # A player looks at the discard most, and a room at the score.
        if layout.onlooker:
            score = take(_SCORE_ROWS)
            discard = take(*discards)
        else:
            discard = take(*discards)
            score = take(_SCORE_ROWS) if scored else 0
        if chart:
            chart = min(_MOST_CHART_ROWS, chart + spare // 2)
        return SideShares(lists_hands, score > 0, chart, discards.get(discard, SMALL_DISCARD))
