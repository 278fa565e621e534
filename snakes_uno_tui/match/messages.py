"""What a client receives. Each message holds only what its viewer may see."""

from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import Field, NonNegativeInt

from snakes_uno_tui.bots.opponents import OPPONENTS
from snakes_uno_tui.engine.events import Event
from snakes_uno_tui.engine.model import Frozen
from snakes_uno_tui.engine.moves import Move
from snakes_uno_tui.engine.setup import SHORTHANDS, Setup
from snakes_uno_tui.engine.views import View
from snakes_uno_tui.match.choosing import Choosing
from snakes_uno_tui.match.plan import Plan, Player
from snakes_uno_tui.match.score import Score
from snakes_uno_tui.text.language import Earlier, Names, Words, tr


class GameInfo(Frozen):
    """The public part of a plan: the seed, which would give away every card, is left out."""

    setup: Setup
    players: tuple[Player, ...]
    reminder: bool
    practice: bool
    open_hands: bool
    # As it stood before this game.
    score: Score
    # By seat, the key of each named opponent.
    opponents: tuple[str, ...] = ()
    # For each change of hands: its turn, the seat, and the name that the seat had until then.
    handovers: tuple[tuple[int, int, str], ...] = ()

    @classmethod
    def of(cls, plan: Plan, handovers: Sequence[tuple[int, int, str]] = ()) -> "GameInfo":
        # A user's own bot goes by its class's name, without the path of its file.
        players = [player.changed(bot=player.level or None, person="") for player in plan.players]
        return cls(
            setup=plan.setup,
            players=players,
            reminder=plan.reminder,
            practice=plan.practice,
            open_hands=plan.open_hands,
            score=plan.score,
            opponents=[one.bot if one.bot in OPPONENTS else "" for one in plan.players],
            handovers=handovers,
        )

    def names_at(self, number: int) -> Names:
        """Who had the seats at that turn, of those that have changed hands since."""
        return tuple({s: name for turn, s, name in self.handovers[::-1] if turn > number}.items())

    def at_turn(self, number: int, words: Words) -> Words:
        return Earlier(names, words) if (names := self.names_at(number)) else words

    @property
    def conditions(self) -> list[str]:
        """What sets this game apart, in a word each."""
        words: list[str] = list(self.setup.rules_in_force)
        for shorthand, rules in SHORTHANDS.items():
            if rules <= self.setup.rules:
                words = [shorthand, *(word for word in words if word not in rules)]
        return [tr("practice"), *words] if self.practice else words


class Snapshot(Frozen):
    """A game so far, to be drawn afresh: on joining, on a new deal, or for another viewer."""

    kind: Literal["snapshot"] = "snapshot"
    info: GameInfo
    view: View
    history: tuple[Event, ...]


class MoveMade(Frozen):
    """A move was made. Its events follow."""

    kind: Literal["move_made"] = "move_made"
    move_number: NonNegativeInt
    move: Move
    # The game before the move, with no hand open but the mover's, if the viewer may see that.
    view: View


class Update(Frozen):
    """One event, and the game as it stands after it."""

    kind: Literal["update"] = "update"
    event: Event
    view: View


class DecisionDue(Frozen):
    """The game waits for a seat. Its move must quote this number."""

    kind: Literal["decision_due"] = "decision_due"
    seat: NonNegativeInt
    move_number: NonNegativeInt


class GameOver(Frozen):
    """A game was won, or stopped at the cap on turns."""

    kind: Literal["game_over"] = "game_over"
    # With this game counted.
    score: Score
    # In a match to points the hands that are left are shown to all, because they are counted.
    view: View
    # The people for whom it does not count, because others made most of their moves.
    uncounted: tuple[NonNegativeInt, ...] = ()


class Status(Frozen):
    """What players should know that is no part of the game."""

    kind: Literal["status"] = "status"
    # Why the game is not on disk.
    unsaved: str | None = None
    # The seat of a bot that is taking very long.
    slow_bot: NonNegativeInt | None = None
    # The people whose devices are not connected, and those for whom a bot is playing.
    away: tuple[NonNegativeInt, ...] = ()
    stand_ins: tuple[NonNegativeInt, ...] = ()
    # With a turn timer, how long the person whose turn it is has left.
    seconds_left: NonNegativeInt | None = None
    # The seats that have just called something out, and what.
    reactions: tuple[tuple[NonNegativeInt, str], ...] = ()
    # For each of those, how many the table has had by then, so that a repeat is news.
    reaction_numbers: tuple[int, ...] = ()
    # Between two races of a cup.
    choosing: Choosing | None = None
    # At a guest's table, why the host is out of reach. Empty while it is connected.
    connection_lost: str = ""
    # Something to tell everyone once, such as that a bot has failed.
    notice: str = ""

    @property
    def without_reactions(self) -> "Status":
        return self.changed(reactions=(), reaction_numbers=()) if self.reactions else self


Message = Annotated[
    Snapshot | MoveMade | Update | DecisionDue | GameOver | Status, Field(discriminator="kind")
]
