"""A cup in words: the choice between its races, what each player needs, and its story."""

from collections.abc import Iterable
from functools import partial

from snakes_uno_tui.text.language import Name, Words, listed, say
from snakes_uno_tui.text.story import StoryLine

STRIKE, PICK, STRUCK, PICKED = say("Strike out"), say("Pick"), say("Struck out"), say("Next race")
NO_TWIST = say("No twist")
WIN_IS_ENOUGH, OUT_OF_IT = say("a win is enough"), say("cannot catch up")


def after_race(number: int, races: int) -> Words:
    return say("After race {n} of {races}", n=number, races=races)


def before_race(number: int, races: int) -> Words:
    return say("Race {n} of {races}", n=number, races=races)


def leader(seat: int, lead: int) -> Words:
    if not lead:
        return say("Level at the top.")
    return say("{who} leads by {n}.", you="You lead by {n}.", who=Name(seat), n=lead)


def enough(points: int) -> Words:
    return say(("{n} point is enough", "{n} points are enough"), n=points)


def needs(points: int, rival: int) -> Words:
    return say("must gain {n} on {whom}", to_you="must gain {n} on you", n=points, whom=Name(rival))


def to_strike(seat: int) -> Words:
    return say("{who} won, and strikes one out.", you="You won: strike one out.", who=Name(seat))


def to_pick(seat: int) -> Words:
    told = partial(say, who=Name(seat))
    return told("{who} trails, and picks the next race.", you="You trail: pick the next race.")


def struck(seat: int, board: str) -> Words:
    return say(
        "{who} strikes out {board}.", you="You strike out {board}.", who=Name(seat), board=board
    )


def picked(seat: int, board: str) -> Words:
    return say("{who} picks {board}.", you="You pick {board}.", who=Name(seat), board=board)


def bots_reason(wants_calm: bool, has_picked: bool) -> Words:
    return {
        (True, True): say('"A quiet race keeps me in front."'),
        (False, True): say('"I need a race where anything can happen."'),
        (True, False): say('"Too wild. I have a lead to keep."'),
        (False, False): say('"Too tame. I have ground to make up."'),
    }[wants_calm, has_picked]


def story(seat: int, lead: int, went_ahead: int, board: str, trailed_by: int) -> list[StoryLine]:
    """`went_ahead` is the number of the race from which the winner led to the end."""
    told = partial(say, who=Name(seat), race=went_ahead, board=board, n=trailed_by)
    turn = told("{who} led from the first race.", you="You led from the first race.")
    if went_ahead > 1:
        turn = told(
            "{who} came from {n} behind, and went ahead in race {race}, on {board}.",
            you="You came from {n} behind, and went ahead in race {race}, on {board}.",
        )
    margin = say(("It was won by {n} point.", "It was won by {n} points."), n=lead)
    close = margin if lead else say("It was level on points, and the higher square decided.")
    return [StoryLine(say("Turning point"), turn), StoryLine(say("How close"), close)]


def races_won(races: Iterable[tuple[str, int]]) -> StoryLine:
    return StoryLine(
        say("The races"), listed(((board, ": ", Name(seat)) for board, seat in races), ", ")
    )
