"""The lesson: set positions on the classic board, one for each kind of play."""

from collections import Counter
from typing import NamedTuple

from snakes_uno_tui.engine.cards import Card
from snakes_uno_tui.engine.moves import Move
from snakes_uno_tui.engine.setup import Setup
from snakes_uno_tui.engine.state import State
from snakes_uno_tui.match.plan import Plan, Player
from snakes_uno_tui.match.playthrough import Playthrough
from snakes_uno_tui.text.language import UNNAMED, Words, say

LEARNER = 0
# The rival is no bot, so the game waits after the learner's play.
_PLAYERS = (Player(name=UNNAMED, token=0), Player(name="Cobra", token=1))
_RIVALS_HAND = "G4 Y6 B2"


class Exercise(NamedTuple):
    """One position, what to do in it, and what to say once that is done."""

    title: Words
    squares: tuple[int, int]
    top: str
    hand: str
    task: Words
    # The plays that do it, without the colour that a wild names.
    solutions: tuple[str, ...]
    nudge: Words
    moral: Words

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
        say("A ladder"),
        (5, 12),
        "B7",
        "Y8 G2 B4",
        say(
            "Race to 100, with cards for dice. Blue 4 matches the pile's colour, and takes you to "
            "the ladder on 9. Pick it (Space or click), then Play (Enter)."
        ),
        ("B4",),
        say("Play the Blue 4 by itself."),
        say(
            "Up you go! Ladders carry you up, and snakes down. A card matches by colour or by "
            "number, and each turn begins with a new card."
        ),
    ),
    Exercise(
        say("Two cards"),
        (31, 12),
        "G5",
        "Y2 G3 B9",
        say(
            "Only your first card must match. You may add any second one. The ladder on 36 is five "
            "away: pick Green 3, move with ← →, and pick Yellow 2."
        ),
        ("G3 Y2",),
        say("Pick Green 3, then Yellow 2, and then play."),
        say(
            "Two numbers make one move, with no stop between. So you can step over a snake, or "
            "count your way to a ladder."
        ),
    ),
    Exercise(
        say("Red on a rival"),
        (44, 52),
        "R9",
        "R3 Y1 B8",
        say(
            "Red numbers go backward, and you choose who goes. Cobra is on 52, just past the snake "
            "on 49. Play Red 3 on Cobra."
        ),
        ("R3@1",),
        say("Play the Red 3 by itself, and choose Cobra."),
        say(
            "All the way down to 11. Rivals can do that to you too, so beware of stopping just "
            "past a snake."
        ),
    ),
    Exercise(
        say("Red on yourself"),
        (30, 40),
        "R6",
        "R2 Y4 G7",
        say(
            "Going back can pay. You are on 30, and have just missed the long ladder on 28. Play "
            "Red 2 on yourself."
        ),
        ("R2@0",),
        say("Play the Red 2 by itself, and choose Me."),
        say("Two back, and 56 up. A ladder works whichever way you reach it."),
    ),
    Exercise(
        say("A flip"),
        (24, 84),
        "Y3",
        "YR G1 B6",
        say(
            "A Reverse flips the board: snakes carry up, and ladders down. You are on a snake's "
            "tail, and Cobra on top of a ladder. Play the Reverse."
        ),
        ("YR",),
        say("Play the Reverse by itself."),
        say("You ride up, and Cobra slides down. The board stays flipped until the next Reverse."),
    ),
    Exercise(
        say("Cards are worth squares"),
        (40, 40),
        "B8",
        "G3 B9 BD",
        say(
            "No ladder is in reach, and Blue 9 would only gain 9. Here a Draw 2 gives the cards to "
            "you. Play it by itself, and keep the rest."
        ),
        ("BD",),
        say("Play the Draw 2 by itself."),
        say(
            "A card in hand is worth several squares, because more cards make more sums that land "
            "on a ladder. So spend two cards only when they earn it."
        ),
    ),
    Exercise(
        say("A Wild"),
        (88, 70),
        "G9",
        "R1 Y5 W",
        say(
            "A Wild matches anything, and lets you take a card from a rival. Play it, take from "
            "Cobra, and name the next colour."
        ),
        ("W@1",),
        say("Play the Wild by itself, and take from Cobra."),
        say("One more card for you, and one fewer for Cobra. A Skip would have cost Cobra a go."),
    ),
    Exercise(
        say("The finish"),
        (94, 90),
        "B1",
        "Y2 B4 B9",
        say(
            "You must land on 100 exactly: with too many, you stay put. You are on 94. Find the "
            "two cards that win."
        ),
        ("B4 Y2",),
        say("You need exactly 6, and the first card must be blue."),
        say(
            "That is the whole game. At the table, h gives a hint and ? shows the rules. Now try "
            "a real game."
        ),
    ),
)
