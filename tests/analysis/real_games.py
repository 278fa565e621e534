"""Games in which the coach once said something wrong or useless."""

from snakes_uno_tui import Move, Setup
from snakes_uno_tui.match.plan import Plan, Player
from snakes_uno_tui.match.playthrough import Playthrough


def _game(game, seed, names, moves):
    """The first name is the person's."""
    players = [Player(name=name, bot="medium" if seat else None) for seat, name in enumerate(names)]
    plan = Plan(setup=Setup(game=game, seats=len(names)), players=players, seed=seed)
    return Playthrough(plan, [Move.parse(move.strip()) for move in moves.split(",")])


FOUR = ["you", "Cobra", "Mamba", "Viper"]
# Viper wins from 98 with R6 and B8, on a pile that Mamba's R7 has just left red.
VIPER_WINS = _game(
    "snakes",
    690840711,
    FOUR,
    "W@1 W@2=R, RR, W4 G6, Y6, Y4 B2, pass, B4 Y4, R4@3 G7, G5 G3, GS RD, R1@3 G9, G3 YR, "
    "W4 B8, R8@0 G4, pass, pass, GR B0, B1 R1@2, pass, Y1, Y1 Y5, YD, Y3, Y9 BS, pass, B5, "
    "pass, W4 R9@1, R7@2, R6@3 B8 ",
)
# Cobra wins from 84 with R5 and G1, after the person's flip has set up his Blue 9.
MISSED_REASONS = _game(
    "snakes",
    767410430,
    ["Ana", *FOUR[1:]],
    "RD B9, B6 W4=B, W4 Y7, Y8 BD, W@2 W4=G, GR Y3, W@1=Y, Y7 Y9, YS RR, "
    "R6@2 GD, G1 B3, B4 R8@3, W4 B9, B6 G2, G2, Y2 R1@0, R5@1 G1",
)
# The person holds on to R8 for four turns, while Cobra closes on the ladder from 80.
COBRA_WINS = _game(
    "snakes",
    11,
    ["Ana", "Cobra"],
    "R7@1, R5@1 G6, B6, pass, B7, B4 Y9, Y2, pass, Y4, pass, YS, W@1=R, RD Y0, W4=G, G1 G2 ",
)
