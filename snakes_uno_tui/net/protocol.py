"""What a host and a guest say to each other, besides the game's own messages."""

from gettext import NullTranslations
from typing import Annotated, Literal

from pydantic import Field, NonNegativeInt, StrictInt

from snakes_uno_tui.engine.model import Frozen
from snakes_uno_tui.engine.moves import Move
from snakes_uno_tui.match.plan import TOKENS
from snakes_uno_tui.text.language import ENGLISH, Reader, Words

VERSION = 1
# In the HTTP header by which a host gives the version of its app.
SERVER = "snakes-uno"
SECRET_PATTERN = r"^[0-9a-f]{32,64}$"

ClientKind = Literal["terminal", "browser"]
Reaction = Literal["Nice!", "Ouch!", "Ha ha!", "Sorry!", "Phew!", "Again!"]
Reason = Literal[
    "version", "code", "name", "rubbish", "removed", "replaced", "busy", "closed", "goodbye", "left"
]


class Hello(Frozen):
    """A guest's first message on every connection."""

    kind: Literal["hello"] = "hello"
    version: StrictInt = VERSION
    client: ClientKind = "terminal"
    # The device makes this up, so a hello that is repeated on a bad line takes no second seat.
    secret: str = Field(pattern=SECRET_PATTERN)
    # Not needed by a device that has a seat already.
    name: str | None = None
    # Whether that name is to replace the one that the table knows.
    rename: bool = False
    # Whether the device only watches, and is never to be dealt in.
    watch: bool = False
    # Whether it has come only to give up its place. The answer is a refusal.
    leave: bool = False
    # Such as "es". One that the host does not speak gets English.
    language: str = Field(default="en", max_length=35)


class Decision(Frozen):
    """Says which decision a message is about, so that a late copy of it does nothing.

    It names no seat: a connection can only speak for its own.
    """

    match_id: str
    game_number: StrictInt
    move_number: StrictInt


class Submit(Decision):
    """A guest's move."""

    kind: Literal["submit"] = "submit"
    move: Move
    # Whether the player was shown a hint, in which case the move counts for no accuracy.
    hinted: bool = False


class HintShown(Decision):
    """Sent at once, since the device may be closed before it makes the move."""

    kind: Literal["hint_shown"] = "hint_shown"


class Choose(Frozen):
    """Between two races of a cup, the guest strikes out or picks the offer in that place."""

    kind: Literal["choose"] = "choose"
    race: StrictInt
    place: StrictInt


class Leave(Frozen):
    """A guest hangs up. Outside the lobby their seat is kept, unless it is `for_good`."""

    kind: Literal["leave"] = "leave"
    for_good: bool = False


class TurnShown(Frozen):
    """The device has acted out every move, and asks for its own. The turn timer starts."""

    kind: Literal["turn_shown"] = "turn_shown"


class TakeBack(Frozen):
    """The guest will play again, in place of the bot that stands in for them."""

    kind: Literal["take_back"] = "take_back"


class React(Frozen):
    """A player calls out to the table. Everyone hears of it through the game's status."""

    kind: Literal["react"] = "react"
    text: Reaction


class Pong(Frozen):
    """The answer to `{"kind": "ping"}`, which a browser needs to notice a dead connection."""

    kind: Literal["pong"] = "pong"


class LobbySeat(Frozen):
    """One seat as the lobby lists it. An empty seat has no name."""

    name: str | None = None
    bot: str | None = None
    token: Annotated[int, Field(ge=0, lt=len(TOKENS))] = 0
    away: bool = False
    # In words: which bot it is, or that the guest is away and whether a bot plays for them.
    detail: str = ""


class Lobby(Frozen):
    """The table between games, sent again whenever it changes."""

    kind: Literal["lobby"] = "lobby"
    title: str
    # The choices for the next game, in a line.
    summary: str = ""
    note: str
    # Who has won how many games here.
    tally: str = ""
    seats: tuple[LobbySeat, ...] = Field(max_length=len(TOKENS))
    # The guest's own name, which may have gained a number, and seat: None for an onlooker.
    name: str
    seat: NonNegativeInt | None


class Welcome(Frozen):
    """The guest's place in the game. The game so far follows."""

    kind: Literal["welcome"] = "welcome"
    name: str
    seat: NonNegativeInt | None
    hints: bool
    # Such as when an onlooker will play.
    note: str = ""


class Answer(Frozen):
    """What became of a `Submit`. With no refusal, the move was made and saved."""

    kind: Literal["answer"] = "answer"
    move_number: int
    refusal: str | None = None


class Refusal(Frozen):
    """The last message before the host hangs up. Its shape is the same in every version."""

    kind: Literal["refusal"] = "refusal"
    reason: str
    text: str
    # Whether it is worth connecting again unchanged.
    retry: bool


class RefusedError(Exception):
    """Ends a connection with a `Refusal`."""

    def __init__(self, reason: Reason, words: Words) -> None:
        super().__init__(reason)
        self._reason, self._words = reason, words

    def refusal(self, language: NullTranslations = ENGLISH) -> Refusal:
        text = Reader(language=language).text(self._words)
        return Refusal(reason=self._reason, text=text, retry=self._reason in ("busy", "closed"))
