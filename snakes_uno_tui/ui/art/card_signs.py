"""The sign in the middle of a large card, in pixels."""

from snakes_uno_tui.engine.cards import DRAW_TWO, REVERSE, SKIP, WILD_FOUR, Card
from snakes_uno_tui.text.cards import LETTERS
from snakes_uno_tui.ui.art.lettering import Pixels, pixels

_SIGNS = {
    SKIP: """
        ##.........###
        ####.......###
        #######....###
        #########..###
        #########..###
        #######....###
        ####.......###
        ##.........###
    """,
    REVERSE: """
        ..##......##..
        .####.....##..
        ######....##..
        ..##......##..
        ..##......##..
        ..##....######
        ..##.....####.
        ..##......##..
    """,
    DRAW_TWO: """
        .......######.
        ......##...###
        ..##.......###
        ######...####.
        ..##....###...
        .......###....
        .......#######
    """,
    WILD_FOUR: """
        .......##..###
        .......##..###
        ..##...##..###
        ######.#######
        ..##.......###
        ...........###
        ...........###
    """,
}


def sign_of(card: Card, small: bool) -> Pixels:
    if card.rank in _SIGNS:
        return _SIGNS[card.rank].split()
    return pixels(card.rank if card.points else str(LETTERS[None]), small)
