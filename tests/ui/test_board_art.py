"""The board's picture, which needs no screen."""

from itertools import product

import pytest

from snakes_uno_tui import Board, Setup
from snakes_uno_tui.engine.board import CLASSIC, SIZES
from snakes_uno_tui.match.seating import parse_players
from snakes_uno_tui.ui.art.board import Facing, draw_board
from snakes_uno_tui.ui.art.grid import Grid
from snakes_uno_tui.ui.art.palette import DARK, Look, ink_on
from snakes_uno_tui.ui.art.player_styles import PlayerStyles
from snakes_uno_tui.ui.art.sprites import ladder, snake
from snakes_uno_tui.ui.art.tokens import draw_tokens
from snakes_uno_tui.ui.game.layout import Layout, least_window

ROOMS = [(50, 20), (86, 30), (144, 40)]
BOARDS = [
    CLASSIC,
    Board(name="small", size=27, ladders={3: 16, 8: 27}, snakes={25: 12, 18: 17}),
    Board(name="narrow", size=50, columns=4, ladders={2: 41}, snakes={49: 1}),
    Board(name="large", size=144, ladders={100: 140, 5: 8}, snakes={143: 101}),
]


def text_in(canvas, box):
    rows = canvas.rows[box.y : box.y + box.height]
    return " ".join("".join(cell[0] for cell in row[box.x : box.x + box.width]) for row in rows)


@pytest.mark.parametrize("board", BOARDS, ids=lambda board: board.name)
@pytest.mark.parametrize("room", ROOMS)
def test_any_board_shows_its_numbers_and_where_each_start_leads(board, room):
    grid = Grid.fit(board, *room)
    for flipped in (False, True):
        picture = draw_board(board, grid, Look(), Facing(flipped))
        for square in grid.squares:
            box = grid.box(square)
            text = text_in(picture, box)
            assert text.startswith(str(square))
            digits = picture.rows[box.y][box.x : box.x + len(str(square))]
            assert all(ink_on(ink) != ink_on(ground) for _, ink, ground, _ in digits)
            assert grid.square_at(box.x + box.width - 1, box.y) == square
            link = board.live(flipped).get(square)
            assert (f"{link.end}" in text[2:]) if link else not {"▲", "▼"} & set(text)


@pytest.mark.parametrize("room", ROOMS)
@pytest.mark.parametrize("plain", [False, True])
def test_a_ladder_is_one_piece_from_its_foot_to_its_top(room, plain):
    for foot, top in (*CLASSIC.ladders, (1, 11), (2, 9)):
        board = Board(name="one", ladders={foot: top})
        grid = Grid.fit(board, *room)
        picture = draw_board(board, grid, Look(ascii=plain), Facing())
        bare = draw_board(grid.board, grid, Look(ascii=plain), Facing())
        wood = {
            (x, y)
            for x, y in product(range(grid.width), range(grid.height))
            # It passes behind the numbers.
            if picture.rows[y][x] != bare.rows[y][x] or bare.glyph_at(x, y).isdigit()
        }
        reached = {cell for cell in wood if grid.box(foot).holds(*cell)}
        while more := wood - reached & {
            (x + across, y + down)
            for x, y in reached
            for across, down in ((1, 0), (-1, 0), (0, 1), (0, -1))
        }:
            reached |= more
        assert any(grid.box(top).holds(*cell) for cell in reached), (foot, top)


@pytest.mark.parametrize(
    ("facing", "head"), [(Facing(), 87), (Facing(True), 24), (Facing(True, shown=False), 87)]
)
def test_a_snake_turns_round_on_a_flipped_board_but_only_with_the_reminder(facing, head):
    board = Board(name="one", snakes={87: 24})
    grid = Grid.fit(board, 52, 20)
    picture = draw_board(board, grid, Look(), facing)
    assert [n for n in grid.squares if "••" in text_in(picture, grid.box(n))] == [head]


@pytest.mark.parametrize("room", ROOMS)
@pytest.mark.parametrize("crowd", range(1, 7))
def test_everyone_on_a_square_shows_and_stands_out_from_the_board(room, crowd):
    styles = PlayerStyles(parse_players(["Mum", "Mia", "Max", "You", "Al", "李雷"]), Look())
    grid = Grid.fit(CLASSIC, *room)
    picture = draw_board(CLASSIC, grid, Look(), Facing()).copy()
    draw_tokens(picture, grid, Look(), styles, dict.fromkeys(range(crowd), 33), own_seat=0)
    x, y, width, height = grid.box(33)
    grounds = {cell[2] for row in picture.rows[y : y + height] for cell in row[x : x + width]}
    assert grounds >= set(styles.colours[:crowd])
    assert DARK.paper not in grounds
    assert text_in(picture, grid.box(33)).startswith("33")


def test_a_board_fits_its_least_window_which_up_to_100_squares_is_80_by_24():
    for size, columns in [(size, None) for size in SIZES] + [(144, 4), (144, 12)]:
        setup = Setup(board=Board(name="any", size=size, columns=columns))
        width, height = least_window(setup)
        assert (width, height) == (80, 24) or size > 100
        layout = Layout.fit(width, height, setup)
        grid = Grid.fit(setup.board, layout.centre.width, layout.centre.height)
        assert grid.width <= layout.centre.width
        assert grid.height <= layout.centre.height


@pytest.mark.parametrize("room", ROOMS)
def test_a_steep_ladder_is_straight_and_a_snake_stays_whole_behind_a_number(room):
    board = Board(name="two", ladders={9: 31}, snakes={64: 60})
    grid = Grid.fit(board, *room)
    rails = sorted(
        cell for cell, glyph in ladder(board.links[0], grid, False).items() if glyph == "─"
    )
    assert len({x + y for x, y in rails}) == 1
    picture = draw_board(board, grid, Look(), Facing(shown=False))
    body = [
        cell
        for cell, block in snake(board.links[1], grid, False).outline.items()
        if block.share > 0.5
    ]
    numbered = [cell for cell in body if picture.glyph_at(*cell).isdigit()]
    assert numbered
    assert not {picture.ground_at(*cell) for cell in numbered} & set(DARK.board.squares)
