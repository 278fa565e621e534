"""The lesson: set positions on the classic board, one for each kind of play."""

from collections import Counter
from typing import NamedTuple

from snakes_uno_tui.engine.cards import Card
from snakes_uno_tui.engine.moves import Move
from snakes_uno_tui.engine.setup import Setup
from snakes_uno_tui.engine.state import State
from snakes_uno_tui.match.plan import Plan, Player
from snakes_uno_tui.match.playthrough import Playthrough
from snakes_uno_tui.match.seating import YOU

LEARNER = 0
# The rival is no bot, so the game waits after the learner's play.
_PLAYERS = (Player(name=YOU, token=0), Player(name="Cobra", token=1))
_RIVALS_HAND = "G4 Y6 B2"


class Exercise(NamedTuple):
    """One position, what to do in it, and what to say once that is done."""

    title: str
    squares: tuple[int, int]
    top: str
    hand: str
    task: str
    # The plays that do it, without the colour that a wild names.
    solutions: tuple[str, ...]
    nudge: str
    moral: str

    def is_solved_by(self, move: Move) -> bool:
        return str(move).partition("=")[0] in self.solutions

    def game(self) -> Playthrough:
        setup, top = Setup(), Card(self.top)
        hands = [list(map(Card, hand.split())) for hand in (self.hand, _RIVALS_HAND)]
        rest = Counter(setup.pack) - Counter([top, *hands[0], *hands[1]])
        start = State(
            setup=setup,
            turn=LEARNER,
            colour=top.colour,
            hands=hands,
            draw=sorted(rest.elements(), key=lambda card: card.rank),
            discard=[top],
            squares=self.squares,
            skips=(0, 0),
        )
        return Playthrough(Plan(setup=setup, players=_PLAYERS, seed=0, practice=True), start=start)


EXERCISES = (
    Exercise(
        "A ladder",
        (5, 12),
        "B7",
        "Y8 G2 B4",
        "Race to 100, with cards for dice. Blue 4 matches the pile's colour, and takes you to "
        "the ladder on 9. Pick it (Space or click), then Play (Enter).",
        ("B4",),
        "Play the Blue 4 by itself.",
        "Up you go! Ladders carry you up, and snakes down. A card matches by colour or by "
        "number, and each turn begins with a new card.",
    ),
    Exercise(
        "Two cards",
        (31, 12),
        "G5",
        "Y2 G3 B9",
        "Only your first card must match. You may add any second one. The ladder on 36 is five "
        "away: pick Green 3, move with ← →, and pick Yellow 2.",
        ("G3 Y2",),
        "Pick Green 3, then Yellow 2, and then play.",
        "Two numbers make one move, with no stop between. So you can step over a snake, or "
        "count your way to a ladder.",
    ),
    Exercise(
        "Red on a rival",
        (44, 52),
        "R9",
        "R3 Y1 B8",
        "Red numbers go backward, and you choose who goes. Cobra is on 52, just past the snake "
        "on 49. Play Red 3 on Cobra.",
        ("R3@1",),
        "Play the Red 3 by itself, and choose Cobra.",
        "All the way down to 11. Rivals can do that to you too, so beware of stopping just "
        "past a snake.",
    ),
    Exercise(
        "Red on yourself",
        (30, 40),
        "R6",
        "R2 Y4 G7",
        "Going back can pay. You are on 30, and have just missed the long ladder on 28. Play "
        "Red 2 on yourself.",
        ("R2@0",),
        "Play the Red 2 by itself, and choose Me.",
        "Two back, and 56 up. A ladder works whichever way you reach it.",
    ),
    Exercise(
        "A flip",
        (24, 84),
        "Y3",
        "YR G1 B6",
        "A Reverse flips the board: snakes carry up, and ladders down. You are on a snake's "
        "tail, and Cobra on top of a ladder. Play the Reverse.",
        ("YR",),
        "Play the Reverse by itself.",
        "You ride up, and Cobra slides down. The board stays flipped until the next Reverse.",
    ),
    Exercise(
        "A Wild",
        (88, 70),
        "G9",
        "R1 Y5 W",
        "A Wild matches anything, and lets you take a card from a rival. Play it, take from "
        "Cobra, and name the next colour.",
        ("W@1",),
        "Play the Wild by itself, and take from Cobra.",
        "More cards mean more sums. Here Draw 2 and Draw 4 give the cards to you, and a Skip "
        "costs the next player a go.",
    ),
    Exercise(
        "The finish",
        (94, 90),
        "B1",
        "Y2 B4 B9",
        "You must land on 100 exactly: with too many, you stay put. You are on 94. Find the two "
        "cards that win.",
        ("B4 Y2",),
        "You need exactly 6, and the first card must be blue.",
        "That is the whole game. At the table, h gives a hint and ? shows the rules. Now try "
        "it against three bots.",
    ),
)
