"""Cards, sentences, players and boards, in the forms that the page draws."""

from collections.abc import Sequence
from functools import cache
from typing import Literal

from snakes_uno_tui.engine.board import Board
from snakes_uno_tui.engine.cards import DRAWS, REVERSE, SKIP, WILD, WILD_FOUR, Card, Colour
from snakes_uno_tui.engine.model import shared
from snakes_uno_tui.match.plan import TOKENS, Player
from snakes_uno_tui.net.phone.messages import (
    Avatar,
    BoardShape,
    Face,
    Facing,
    Link,
    Note,
    Span,
    Tone,
    Words,
)
from snakes_uno_tui.text.narration import Name, Sentence
from snakes_uno_tui.text.token_labels import token_labels

_SYMBOLS: dict[str, Literal["", "skip", "reverse", "wild"]] = {
    SKIP: "skip",
    REVERSE: "reverse",
    WILD: "wild",
    WILD_FOUR: "wild",
}
_MARK_LETTERS = 2
_span = shared(Span)


def tint_of(colour: Colour | None) -> str:
    return colour.name.lower() if colour else "wild"


@cache
def face_of(card: Card) -> Face:
    number = card.rank if card.points else ""
    return Face(
        label=card.full_name,
        tint=tint_of(card.colour),
        letter=card.colour or WILD,
        text=f"+{DRAWS[card.rank]}" if card.rank in DRAWS else number,
        symbol=_SYMBOLS.get(card.rank, ""),
    )


def avatars_of(players: Sequence[Player]) -> tuple[Avatar, ...]:
    marks = token_labels([player.name for player in players], _MARK_LETTERS)
    return tuple(
        Avatar(name=player.name, mark=mark, tint=TOKENS[player.token])
        for player, mark in zip(players, marks, strict=True)
    )


def words_of(sentence: Sentence, players: Sequence[Avatar]) -> Words:
    def span(part: str | Name) -> Span:
        if isinstance(part, Name):
            return _span(text=players[part.seat].name, tint=players[part.seat].tint)
        if isinstance(part, Card):
            return _span(text=part.full_name, tint=tint_of(part.colour), chip=True)
        if isinstance(part, Colour):
            return _span(text=part.title_case, tint=tint_of(part))
        return _span(text=part)

    return tuple(map(span, sentence))


def note_of(text: str, tone: Tone) -> Note | None:
    return Note(words=[Span(text=text)], tone=tone) if text else None


def shape_of(board: Board, reminder: bool) -> BoardShape:
    places = map(board.place_of, range(1, board.size + 1))
    links = "; ".join(f"{link.kind} between {link.start} and {link.end}" for link in board.links)
    return BoardShape(
        label=f"A board of {board.size} squares. {links.capitalize()}",
        start="Start",
        columns=board.columns,
        rows=board.rows,
        places=[(column, board.rows - 1 - row) for column, row in places],
        upright=_facing_of(board, flipped=False, reminder=reminder),
        flipped=_facing_of(board, flipped=True, reminder=reminder),
    )


def _facing_of(board: Board, *, flipped: bool, reminder: bool) -> Facing:
    live = board.live(flipped)
    links = []
    for upright in board.links:
        link = upright.turned() if flipped else upright
        runs = live.get(link.start) == link
        links.append(Link(**link._asdict(), signed=runs and reminder, faded=not runs))
    caption = "Flipped: snakes go up" if flipped else "Ladders go up"
    return Facing(caption=caption if reminder else "", links=links)
