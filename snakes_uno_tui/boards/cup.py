"""The boards and twists that a cup offers for its next race."""

from snakes_uno_tui.boards.catalogue import built_in_board
from snakes_uno_tui.engine.luck import Luck
from snakes_uno_tui.engine.setup import CLASHES, Rule
from snakes_uno_tui.match.choosing import OFFERS, RaceOffer
from snakes_uno_tui.match.score import Score
from snakes_uno_tui.text.board_names import CUP_BOARDS

TWISTS = (Rule.BUMP, Rule.CONSOLATION, Rule.UPSIDE_DOWN, Rule.BOUNCE, Rule.ANY_FINISH)


def offers_after(score: Score) -> list[RaceOffer]:
    """Three different boards, first those not yet raced. They follow from the cup's seed."""
    assert score.cup
    seed, rules, races = score.cup.seed, score.cup.opening.rules, score.cup.races
    luck, raced = Luck(seed, "offers", len(races)), {race.board for race in races}
    names = sorted(luck.shuffled(list(CUP_BOARDS)), key=raced.__contains__)[:OFFERS]
    twists = [
        twist
        for twist in TWISTS
        if twist not in rules and not any(clash <= rules | {twist} for clash in CLASHES)
    ]
    return [
        RaceOffer(board=built_in_board(name, 0), twist=luck.choice([None, *twists]))
        for name in names
    ]
