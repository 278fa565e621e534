"""How the window is shared out among a game screen's widgets."""

from typing import NamedTuple

from snakes_uno_tui.engine.board import USUAL_SIZE
from snakes_uno_tui.engine.setup import Setup
from snakes_uno_tui.ui.art.canvas import Box
from snakes_uno_tui.ui.art.cards import CardSize
from snakes_uno_tui.ui.art.grid import Grid
from snakes_uno_tui.ui.art.ring import has_room_for_cards

# The message line and the key bar.
_FIXED_ROWS = 2
_NARROWEST_SIDE, _WIDEST_SIDE = 30, 60
_SHORTEST_HAND, _TALLEST_HAND = 5, 10
# Under a board with the hand at its side: the last turns, and the key bar.
_LEAST_ROWS_UNDER = 4
# Twelve of the cards that are five cells wide.
_WIDTH_OF_A_FULL_HAND = 73
_ROOMY_ROWS = 27
# What one seat needs for its cards to be seen beside everyone else's.
_LEAST_PLATE = (20, 6)

SMALL_DISCARD = CardSize(7, 3)
_LARGER_DISCARDS = (CardSize(15, 10), CardSize(13, 8), CardSize(9, 6))
_QUOTE_ROWS = 4
_SCORE_ROWS, _LEAST_CHART_ROWS, _MOST_CHART_ROWS = 7, 6, 14


def least_window(setup: Setup) -> tuple[int, int]:
    """The columns and rows that a game needs. Up to 100 squares, a long board scrolls."""
    large = setup.game.facts.has_board and setup.board.size > USUAL_SIZE
    width, height = Grid.least(setup.board) if large else (0, 0)
    return max(80, width + _NARROWEST_SIDE), max(24, height + _LEAST_ROWS_UNDER)


class Layout(NamedTuple):
    """The places of a game screen's parts in one window."""

    # The board or the felt. Any row above it is the banner's.
    centre: Box
    side: Box
    # The message and the hand; or where the hand is at the side, the turn log.
    under: Box
    hand_at_side: bool
    # The seats that are played at this screen.
    own_seats: tuple[int, ...]
    # Whether the hand's place holds every player's cards, side by side.
    all_hands: bool
    # Whether Uno's felt has the room for them.
    hands_on_felt: bool

    @property
    def banner(self) -> bool:
        return self.centre.y > 0

    @property
    def onlooker(self) -> bool:
        """Whether the game is only watched here: that of bots, a past one, or a hosted one."""
        return not self.own_seats

    @property
    def roomy(self) -> bool:
        """Whether the side panels have the height for frames and large art."""
        return self.centre.height >= _ROOMY_ROWS

    @staticmethod
    def fit(width: int, height: int, setup: Setup, own_seats: tuple[int, ...] = (0,)) -> "Layout":
        side = min(_WIDEST_SIDE, max(_NARROWEST_SIDE, round(width * 0.28)))
        onlooker, has_board = not own_seats, setup.game.facts.has_board
        if has_board:
            grid = Grid.fit(setup.board, width - side, height - _LEAST_ROWS_UNDER)
            # A small board grows only as far as leaves room for cards of a good size.
            if grid.square_height > 3:
                grid = Grid.fit(setup.board, width - side, height - _FIXED_ROWS - height // 5 - 1)
            side = min(_WIDEST_SIDE, max(_NARROWEST_SIDE, width - grid.width))
            spare = height - _FIXED_ROWS - grid.height
        else:
            # An onlooker finds the hands on the felt itself.
            spare = _SHORTEST_HAND + 1 if onlooker else max(_SHORTEST_HAND, height // 5) + 1
        at_side, top = spare < _SHORTEST_HAND, int(spare > _SHORTEST_HAND)
        hand = max(_LEAST_ROWS_UNDER - _FIXED_ROWS, min(_TALLEST_HAND, spare - top))
        centre = Box(0, top, width - side, height - _FIXED_ROWS - top - hand)
        under = Box(0, top + centre.height, width, hand + 1)
        side_box = Box(centre.width, top, side, centre.height)
        if centre.width >= _WIDTH_OF_A_FULL_HAND and not at_side:
            under = under._replace(width=centre.width)
            side_box = side_box._replace(height=centre.height + under.height)
        plate = under.width // setup.seats, hand
        all_hands = onlooker and all(a >= b for a, b in zip(plate, _LEAST_PLATE, strict=True))
        on_felt = not has_board and has_room_for_cards(centre.width, centre.height)
        return Layout(centre, side_box, under, at_side, own_seats, all_hands, on_felt)


class SideShares(NamedTuple):
    """What the side has room for, once the buttons and the log or the hand have their rows."""

    lists_players: bool = True
    caption_rows: int = 0
    lists_hands: bool = False
    shows_score: bool = False
    chart_rows: int = 0
    discard: CardSize = SMALL_DISCARD

    @staticmethod
    def of(
        layout: Layout, setup: Setup, bots: int, hands_open: bool, scored: bool, faces: bool = False
    ) -> "SideShares":
        seats, has_board, onlooker = setup.seats, setup.game.facts.has_board, layout.onlooker
        spare = layout.side.height - (5 if layout.roomy else 2)
        if layout.hand_at_side:
            spare -= 4 if onlooker else 14
        else:
            # At a player's table a hint or a question may join the log.
            spare -= 6 if onlooker else 2 * seats + 5
        # Round a small felt, the plates have no room for what the bots say.
        lists_players, quotes = has_board, onlooker and bots > 0 and not layout.hands_on_felt
        if lists_players:
            spare -= seats + 2 if layout.roomy else seats
        if has_board:
            spare -= SMALL_DISCARD.height + layout.roomy

        def take(*choices: int) -> int:
            nonlocal spare
            rows = next((rows for rows in choices if rows <= spare), 0)
            spare -= rows
            return rows

        most = 2 * bots * onlooker if has_board else _QUOTE_ROWS * quotes
        captions = take(*range(most, 0, -1))
        if not layout.roomy:
            return SideShares(lists_players, captions)
        spare -= 6 * faces
        lists_hands = has_board and hands_open and not layout.all_hands and take(seats) > 0
        chart = take(_LEAST_CHART_ROWS) if onlooker else 0
        discards = {size.height - SMALL_DISCARD.height + 1: size for size in _LARGER_DISCARDS}
        if not has_board or layout.side.width < 32:
            discards = {}
        elif layout.side.width < 40:
            del discards[max(discards)]
        # A player looks at the discard most, and a room at the score.
        score = take(_SCORE_ROWS) if scored and onlooker else 0
        discard = discards.get(take(*discards), SMALL_DISCARD)
        if scored and not onlooker:
            score = take(_SCORE_ROWS)
        if chart:
            chart = min(_MOST_CHART_ROWS, chart + spare // 2)
        return SideShares(lists_players, captions, lists_hands, score > 0, chart, discard)
