"""The stages of the tour: where each opponent is met."""

import re
from typing import NamedTuple

from snakes_uno_tui.boards.catalogue import built_in_board, dealt_again
from snakes_uno_tui.engine.game import deal
from snakes_uno_tui.engine.setup import Game, Rule, Setup
from snakes_uno_tui.match.plan import Plan, Player
from snakes_uno_tui.match.score import Goal, Score
from snakes_uno_tui.match.seating import against
from snakes_uno_tui.text.language import Words, say


class Stage(NamedTuple):
    """What is played against one opponent, and what a player is told of it beforehand."""

    news: Words
    # How the opponent's style can be turned against it.
    advice: Words
    game: Game = Game.SNAKES
    board: str = "classic"
    rules: tuple[Rule, ...] = ()
    # Earlier opponents who sit in.
    company: tuple[str, ...] = ()
    goal: Goal | None = None
    # A pattern for a card in its first hand, without which its style might never show.
    needs: str = ""


# By opponent, in the order of `OPPONENTS`.
STAGES = {
    "pip": Stage(
        say("The gentle board: many ladders, and only short snakes."),
        say("Pip lays two cards only to catch up. Lay two, and count your way to the ladders."),
        board="gentle",
        needs=r"R\d",
    ),
    "sparky": Stage(
        say("Classic Uno, where a card that you draw may be played at once."),
        say("Keep a wild for your last card. Sparky will have none left."),
        game=Game.UNO,
        rules=(Rule.PLAY_DRAWN,),
        needs="W4?",
    ),
    "topsy": Stage(
        say("The classic board, with its long snakes and the ladder from 80 to 100."),
        say("Wait on a snake's tail, and a flip lifts you. Leave a ladder's top at once."),
        needs=".R",
    ),
    "fennec": Stage(
        say(
            "Uno to two wins, with stacking: answer a Draw 2 or 4 with the same, and send it back."
        ),
        say("The blow comes when you are down to three cards. Keep a Draw 2 or 4 for it."),
        game=Game.UNO,
        rules=(Rule.STACKING,),
        needs=".[DS]",
        goal=Goal(kind="wins", target=2),
    ),
    "acorn": Stage(
        say("Bounce: go past 100, and you count the rest backwards."),
        say("A big hand is about to leap. Spoil its count with a red, or rob it with a Wild."),
        rules=(Rule.BOUNCE,),
    ),
    "grizzle": Stage(
        say("Three players, on a new board every time."),
        say("Let Pip lead and take the blows, and pass them both at the end."),
        board="random",
        company=("pip",),
        needs=r"R\d",
    ),
    "magpie": Stage(
        say("Uno for five: a 7 swaps hands, and a 0 passes them all on."),
        say("A short hand will be taken. Keep a 7, and swap last."),
        game=Game.UNO,
        rules=(Rule.SEVEN_ZERO,),
        needs=".[7S]",
        company=("fennec", "acorn", "grizzle"),
    ),
    "basilisk": Stage(
        say("A cup of three races, each on a new board. Every square scores."),
        say("Keep cards in hand, and reds for when it is near home."),
        board="beanstalk",
        goal=Goal(kind="races", target=3),
    ),
}


def stage_plan(opponent: str, person: Player, seed: int) -> Plan:
    stage = STAGES[opponent]
    players = against(person, (opponent, *stage.company))
    board = built_in_board(stage.board, seed)
    plan = Plan(
        setup=Setup(game=stage.game, seats=len(players), board=board, rules=stage.rules),
        players=players,
        seed=seed,
        score=Score.towards(stage.goal),
        stage=opponent,
    )

    return with_style_in_hand(plan)


def with_style_in_hand(plan: Plan) -> Plan:
    """With the first seed from its own that deals the opponent the card that it needs."""
    needs = STAGES[plan.stage].needs if plan.stage in STAGES else ""
    while needs and not any(
        re.fullmatch(needs, card) for card in deal(plan.setup, plan.seed).state.hands[1]
    ):
        plan = dealt_again(plan, plan.seed + 1)
    return plan
