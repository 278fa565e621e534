"""The stages of the tour: where each opponent is met."""

from typing import NamedTuple

from snakes_uno_tui.boards.catalogue import built_in_board
from snakes_uno_tui.engine.setup import Game, Rule, Setup
from snakes_uno_tui.match.plan import Plan, Player
from snakes_uno_tui.match.score import Goal, Score
from snakes_uno_tui.match.seating import against


class Stage(NamedTuple):
    """What is played against one opponent, and what a player is told of it beforehand."""

    news: str
    # How the opponent's style can be turned against it.
    advice: str
    game: Game = Game.SNAKES
    board: str = "classic"
    rules: tuple[Rule, ...] = ()
    # Earlier opponents who sit in.
    company: tuple[str, ...] = ()
    goal: Goal | None = None


# By opponent, in the order of `OPPONENTS`.
STAGES = {
    "pip": Stage(
        "The gentle board: many ladders, and only short snakes.",
        "Pip lays two cards only to catch up. Lay two, and count your way to the ladders.",
        board="gentle",
    ),
    "sparky": Stage(
        "Classic Uno, where a card that you draw may be played at once.",
        "Keep a wild for your last card. Sparky will have none left.",
        game=Game.UNO,
        rules=(Rule.PLAY_DRAWN,),
    ),
    "topsy": Stage(
        "The classic board, with its long snakes and the ladder from 80 to 100.",
        "Wait on a snake's tail, and a flip lifts you. Leave a ladder's top at once.",
    ),
    "fennec": Stage(
        "Uno to two wins, with stacking: answer a Draw 2 or 4 with the same, and send it back.",
        "The blow comes when you hold two cards. Make one of them a Draw 2 or 4.",
        game=Game.UNO,
        rules=(Rule.STACKING,),
        goal=Goal(kind="wins", target=2),
    ),
    "acorn": Stage(
        "Bounce: go past 100, and you count the rest backwards.",
        "A big hand is about to leap. Spoil its count with a red, or rob it with a Wild.",
        rules=(Rule.BOUNCE,),
    ),
    "grizzle": Stage(
        "Three players, on a new board every time.",
        "Let Pip lead and take the blows, and pass them both at the end.",
        board="random",
        company=("pip",),
    ),
    "magpie": Stage(
        "Uno for five: a 7 swaps hands, and a 0 passes them all on.",
        "A short hand will be taken. Keep a 7, and swap last.",
        game=Game.UNO,
        rules=(Rule.SEVEN_ZERO,),
        company=("fennec", "acorn", "grizzle"),
    ),
    "basilisk": Stage(
        "A full-length match on the long board: first to three wins.",
        "Keep cards in hand, and reds for when it is near home.",
        board="long",
        goal=Goal(kind="wins", target=3),
    ),
}


def stage_plan(opponent: str, person: Player, seed: int) -> Plan:
    stage = STAGES[opponent]
    players = against(person, (opponent, *stage.company))
    board = built_in_board(stage.board, seed)
    return Plan(
        setup=Setup(game=stage.game, seats=len(players), board=board, rules=stage.rules),
        players=players,
        seed=seed,
        score=Score.towards(stage.goal),
        stage=opponent,
    )
