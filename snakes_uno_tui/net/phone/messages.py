"""The messages between a presenter and the page in a browser.

A `tint` names a colour in the page's style sheet: a card's colour, `wild`, or a token.
"""

from typing import Annotated, Literal

from pydantic import Field, NonNegativeInt

from snakes_uno_tui.engine.board import LinkKind
from snakes_uno_tui.engine.model import Frozen
from snakes_uno_tui.presenting.happenings import Place


class Span(Frozen):
    """A piece of a sentence. A `chip` stands for a card, and is drawn as a small one."""

    text: str
    tint: str = ""
    chip: bool = False


Spans = tuple[Span, ...]


class Face(Frozen):
    """How a card looks. `letter` tells its colour to those who cannot see it."""

    # Its notation, by which the page knows it.
    card: str
    label: str
    tint: str
    letter: str
    text: str = ""
    symbol: Literal["", "skip", "reverse", "wild"] = ""


class HeldCard(Frozen):
    """A card in the viewer's hand. With no `action` it takes no tap."""

    face: Face
    action: str = ""
    dimmed: bool = False
    picked: bool = False
    badge: str = ""


class Button(Frozen):
    """A button, greyed out if it has no `action`. `pressed` is set only on a switch."""

    label: str
    action: str
    key: str = ""
    primary: bool = False
    pressed: bool | None = None


class Choice(Frozen):
    """One answer to the question being asked."""

    label: str
    detail: str
    tint: str
    mark: str
    action: str
    chosen: bool


class Avatar(Frozen):
    """What tells a player from the others."""

    name: str
    mark: str
    tint: str
    # A named opponent's portrait in each mood, as `data:` addresses.
    portraits: dict[str, str] = {}  # noqa: RUF012 (pydantic copies it)


class SeatPlate(Frozen):
    """How a player stands now."""

    # All of the rest in words, for a screen reader.
    label: str
    cards: int
    square: int | None
    score: str
    # A word on their state, such as "away".
    flag: str
    active: bool
    away: bool
    # Close to winning.
    urgent: bool
    mood: str
    # Whether the viewer's Skip or Draw 2 would hit them.
    is_next: bool


class Piles(Frozen):
    """The middle of the table. A tap on the deck sends its `deck_action`, if it has one."""

    top: Face | None
    # The colour in play, and what the next card must have.
    tint: str
    wanted: str
    deck: int
    deck_label: str
    deck_action: str
    # 1 clockwise, -1 the other way.
    direction: int


class Link(Frozen):
    """A snake or a ladder, with a snake's head at `start`. A `signed` one says where it leads."""

    kind: LinkKind
    start: int
    end: int
    signed: bool
    faded: bool


class Facing(Frozen):
    """How a board looks while it runs one way."""

    caption: str
    links: tuple[Link, ...]


class BoardShape(Frozen):
    """What never changes about a board."""

    label: str
    start: str
    columns: int
    rows: int
    # The column from the left and the row from the top of each square, from square 1.
    places: tuple[tuple[int, int], ...]
    upright: Facing
    flipped: Facing


class Landing(Frozen):
    """Where the play being built would leave a token."""

    seat: int
    square: int


class Reach(Frozen):
    """A square that some play reaches. A tap on it picks those cards."""

    square: int
    action: str
    label: str


class Standing(Frozen):
    """A player's row on the score sheet."""

    seat: int
    place: int
    detail: str
    cards: tuple[Face, ...]
    total: str
    # In a cup, the shares of the longest bar before this race and after it.
    bar: tuple[float, float] | None


class StoryLine(Frozen):
    """One thing to remember a game by."""

    label: str
    words: Spans


class Reacted(Frozen):
    """A player has called something out. It is shown at once, ahead of any waiting screens."""

    kind: Literal["reacted"] = "reacted"
    seat: int
    text: str


class Result(Frozen):
    """The end of a game."""

    headline: str
    detail: str
    winner: int | None
    standings: tuple[Standing, ...]
    story: tuple[StoryLine, ...]
    what_next: str
    podium: bool
    # An opponent's last word.
    parting: Reacted | None


class RaceCard(Frozen):
    """One offer for a cup's next race. With `is_open`, a tap on it sends `choose`."""

    name: str
    board: BoardShape
    flipped: bool
    line: str
    twist: str
    label: str
    is_open: bool
    is_struck: bool


class RaceChoice(Frozen):
    """The choice between two races of a cup."""

    race: int
    title: str
    words: Spans
    offers: tuple[RaceCard, ...]


class LogLine(Frozen):
    """A line of the log. One with a `turn` is the heading of that turn."""

    words: Spans
    turn: int | None = None


class NewsLine(Frozen):
    """A recent turn. One that is not `personal` may be left out for want of room."""

    turn: int
    words: Spans
    personal: bool


class Hop(Frozen):
    """A token hops along these squares."""

    kind: Literal["hop"] = "hop"
    seat: int
    squares: tuple[int, ...]


class Slide(Frozen):
    """A token is carried along a snake or a ladder."""

    kind: Literal["slide"] = "slide"
    seat: int
    start: int
    end: int


class Flourish(Frozen):
    """The board turns over, or confetti falls."""

    kind: Literal["flip", "cheer"]


class Fly(Frozen):
    """Cards travel between seats and piles. None is a card face down."""

    kind: Literal["fly"] = "fly"
    source: Place
    target: Place
    cards: tuple[Face | None, ...]


class Shout(Frozen):
    """A word or two pops up over a seat, or over the middle of the table."""

    kind: Literal["shout"] = "shout"
    seat: int | None
    text: str


Motion = Annotated[Hop | Slide | Fly | Shout | Flourish, Field(discriminator="kind")]


class Scene(Frozen):
    """What stays the same throughout a game. It comes before the game's first screen."""

    kind: Literal["game_info"] = "game_info"
    title: str
    caption: str
    players: tuple[Avatar, ...]
    # The viewer's seat; None for an onlooker.
    seat: int | None
    board: BoardShape | None
    # Whether the score counts points, and not games won.
    in_points: bool


# An `aside` or a `refusal` answers a tap, and may take the room of the news. A `notice` may not.
Tone = Literal["aside", "refusal", "notice"]


class Note(Frozen):
    """Something for the viewer alone, beside the prompt."""

    words: Spans
    tone: Tone


class Offer(Frozen):
    """What the viewer holds, is told and may do."""

    prompt: Spans
    note: Note | None
    hand: tuple[HeldCard, ...]
    choices: tuple[Choice, ...] = ()
    buttons: tuple[Button, ...] = ()
    landings: tuple[Landing, ...] = ()
    reach: tuple[Reach, ...] = ()
    # The tips that apply, by name. The page shows the first that its device has not seen.
    tips: tuple[tuple[str, str], ...] = ()
    # Set while the viewer is to move. A tap must quote it.
    move_number: int | None = None


class Screen(Frozen):
    """All that is on show, to be drawn once its `motions` have been acted out together."""

    kind: Literal["screen"] = "screen"
    motions: tuple[Motion, ...]
    # For the browser's tab.
    title: str
    seats: tuple[SeatPlate, ...]
    piles: Piles
    # Always false while the direction reminder is off.
    flipped: bool
    offer: Offer
    result: Result | None
    choice: RaceChoice | None
    # In the viewer's turn, the board in words, for a screen reader.
    surroundings: tuple[str, ...]
    # With a turn timer, how long the player whose turn it is has left.
    seconds_left: int | None
    # The news of turns before `news_from` is dropped. Each line of `news` is new, or rewritten.
    news_from: int
    news: tuple[NewsLine, ...]
    # Whether the host has failed to save the game.
    unsaved: bool
    # The log is cut to `log_kept` lines, and then `log` is added to it.
    log_kept: int
    log: tuple[LogLine, ...]


class Example(Frozen):
    """A card with some words about it."""

    face: Face
    text: str


class Guide(Frozen):
    """How the game is played at this table. It is sent on joining, and again if it changes."""

    kind: Literal["guide"] = "guide"
    steps: tuple[str, ...]
    board: BoardShape | None
    # A card on the pile, and then those that may be laid on it.
    matching: tuple[Example, ...]
    cards: tuple[Example, ...]
    choices: tuple[str, ...]
    house_rules: dict[str, str]
    # What each card does, by its notation.
    meanings: dict[str, str]
    # What to send for each, and its label.
    reactions: dict[str, str]
    tally: str


class Invitation(Frozen):
    """How others can join, for a page that asks. The QR code is a `data:` address."""

    kind: Literal["invitation"] = "invitation"
    address: str
    qr_code: str


class Tap(Frozen):
    """From the page: the `action` of something on the latest screen."""

    kind: Literal["tap"] = "tap"
    move_number: NonNegativeInt
    action: str = Field(max_length=40)
