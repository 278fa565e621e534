"""Cards, sentences, players and boards, in the forms that the page draws."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from gettext import NullTranslations
from itertools import repeat
from typing import Literal, get_args
from urllib.parse import quote

from snakes_uno_tui.engine.board import Board
from snakes_uno_tui.engine.cards import DRAWS, REVERSE, SKIP, WILD, WILD_FOUR, Card, Colour
from snakes_uno_tui.engine.model import shared
from snakes_uno_tui.match.plan import TOKENS, Player
from snakes_uno_tui.net.phone import messages
from snakes_uno_tui.presenting.portraits import Mood, Portrait
from snakes_uno_tui.text.cards import LETTERS
from snakes_uno_tui.text.landmarks import link_words
from snakes_uno_tui.text.language import ENGLISH, Name, Part, Reader, Words, listed, say, sentences
from snakes_uno_tui.text.token_labels import token_labels

_SYMBOLS: dict[str, Literal["", "skip", "reverse", "wild"]] = {
    SKIP: "skip",
    REVERSE: "reverse",
    WILD: "wild",
    WILD_FOUR: "wild",
}
_MARK_LETTERS = 2
_SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 -1 12 12" shape-rendering="crispEdges">'
_span = shared(messages.Span)


def tint_of(colour: Colour | None) -> str:
    return colour.name.lower() if colour else "wild"


@lru_cache(maxsize=512)
def face_of(card: Card, language: NullTranslations) -> messages.Face:
    number = card.rank if card.points else ""
    text = Reader(language=language).text
    return messages.Face(
        card=card,
        label=text(card),
        tint=tint_of(card.colour),
        letter=text(LETTERS[card.colour]),
        text=f"+{DRAWS[card.rank]}" if card.rank in DRAWS else number,
        symbol=_SYMBOLS.get(card.rank, ""),
    )


@shared
def _portraits(opponent: str) -> dict[str, str]:
    def picture(face: Portrait) -> str:
        paths: dict[str, str] = defaultdict(str)
        for y, row in enumerate(face.pixels):
            for x, colour in enumerate(row):
                paths[colour] += f"M{x} {y}h1v1h-1z"
        shapes = "".join(f'<path fill="{fill}" d="{way}"/>' for fill, way in paths.items() if fill)
        return f"data:image/svg+xml,{quote(f'{_SVG}{shapes}</svg>')}"

    moods = get_args(Mood) if opponent else ()
    return {mood: picture(Portrait(opponent, mood)) for mood in moods}


def avatars_of(players: Sequence[Player], opponents: Sequence[str]) -> tuple[messages.Avatar, ...]:
    marks = token_labels([player.name for player in players], _MARK_LETTERS)
    return tuple(
        messages.Avatar(
            name=player.name, mark=mark, tint=TOKENS[player.token], portraits=_portraits(key)
        )
        for player, mark, key in zip(players, marks, opponents or repeat(""), strict=False)
    )


class PageWriter:
    """Puts words and cards in the form that one browser draws, for whoever reads there."""

    def __init__(
        self,
        players: Sequence[Player] = (),
        seat: int | None = None,
        language: NullTranslations = ENGLISH,
        opponents: Sequence[str] = (),
    ) -> None:
        self.avatars = avatars_of(players, opponents)
        self.reader = Reader(tuple(player.name for player in players), seat, language)
        self.text = self.reader.text

    def face(self, card: Card) -> messages.Face:
        return face_of(card, self.reader.language)

    def spans(self, words: Words) -> tuple[messages.Span, ...]:
        return tuple(map(self._span, self.reader.parts(words)))

    def note(self, words: Words, tone: messages.Tone) -> messages.Note | None:
        return messages.Note(words=self.spans(words), tone=tone) if words else None

    def _span(self, part: Part) -> messages.Span:
        text = self.reader.word(part)
        if isinstance(part, Name):
            return _span(text=text, tint=self.avatars[part.seat].tint)
        if isinstance(part, Card):
            return _span(text=text, tint=tint_of(part.colour), chip=True)
        return _span(text=text, tint=tint_of(part) if isinstance(part, Colour) else "")


def shape_of(board: Board, reminder: bool, writer: PageWriter) -> messages.BoardShape:
    places = map(board.place_of, range(1, board.size + 1))
    links = listed(link_words(link, directed=False) for link in board.links)
    return messages.BoardShape(
        label=writer.text(sentences(say("A board of {n} squares.", n=board.size), links)),
        start=writer.text(say("start")).capitalize(),
        columns=board.columns,
        rows=board.rows,
        places=[(column, board.rows - 1 - row) for column, row in places],
        upright=_facing_of(board, writer, flipped=False, reminder=reminder),
        flipped=_facing_of(board, writer, flipped=True, reminder=reminder),
    )


def _facing_of(
    board: Board, writer: PageWriter, *, flipped: bool, reminder: bool
) -> messages.Facing:
    live = board.live(flipped)
    links = []
    for upright in board.links:
        link = upright.turned() if flipped else upright
        runs = live.get(link.start) == link
        links.append(messages.Link(**link._asdict(), signed=runs and reminder, faded=not runs))
    caption = writer.text(say("Flipped: snakes go up") if flipped else say("Ladders go up"))
    return messages.Facing(caption=caption if reminder else "", links=links)
