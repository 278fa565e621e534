"""The named opponents, from the gentlest to the strongest. `styled.py` plays them."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from snakes_uno_tui.bots import habits
from snakes_uno_tui.engine.moves import Move
from snakes_uno_tui.engine.views import View

Habit = Callable[[View, Move], bool]


class Opponent(NamedTuple):
    """A built-in bot with a face, a voice and a habit."""

    name: str
    # One word, shown where another bot's level is.
    nature: str
    face: tuple[str, ...]
    style: str
    greeting: str
    # Said in turn, after a move that shows its style.
    remarks: tuple[str, ...]
    on_winning: str
    on_losing: str
    # The bot that chooses among the moves which its habits leave.
    base: Literal["easy", "medium", "hard"]
    # The share of its moves that it picks at random from those instead.
    slips: float = 0
    # It makes such a move only if it has no other.
    avoids: Habit = habits.never
    # It makes such a move whenever it can, unless another wins the race.
    loves: Habit = habits.never
    # What it remarks on, besides a move that it loves.
    notes: Habit = habits.never

    def shows_style(self, view: View, move: Move) -> bool:
        return self.loves(view, move) or self.notes(view, move)


_ALL = (
    Opponent(
        "Pip",
        "kind",
        ("( )_____( )", " (  ^ ^  )", " =\\  o  /=", "   '-v-'"),
        "Never plays a red on you.",
        greeting="Hello! I don't push. It seems rude.",
        remarks=("I'll take that red myself.", "After you!", "Oh, I'm in no hurry."),
        on_winning="Oh! Sorry. Shall we go again?",
        on_losing="You won! I knew you would.",
        base="easy",
        avoids=habits.is_pushy,
        notes=habits.takes_a_red_itself,
    ),
    Opponent(
        "Sparky",
        "hasty",
        ("  __\\|/__", "/(  O O  )\\", "\\|  (_)  |/", "  '--U--'"),
        "Plays every wild at once.",
        greeting="Save a wild? For what? Deal, deal!",
        remarks=("Wheee!", "It was burning my paw.", "New colour! Any colour!"),
        on_winning="Is it over? Did I win? Again!",
        on_losing="Where did all my wilds go?",
        base="easy",
        slips=0.35,
        loves=habits.lays_a_wild,
    ),
    Opponent(
        "Topsy",
        "giddy",
        ("   _| |_", "/\\(  ^  )/\\", "  ( o o )", "   \\/'\\/"),
        "Flips the board whenever it can.",
        greeting="You're all upside down, you know.",
        remarks=("Over we go!", "That's better. Or is it?", "Up is the new down."),
        on_winning="Last is first! Or first is. Anyway.",
        on_losing="From where I hang, you came last.",
        base="easy",
        slips=0.18,
        loves=habits.reverses,
    ),
    Opponent(
        "Fennec",
        "sly",
        ("|\\       /|", "| \\_____/ |", " \\ -   - /", "  '-.v.-'"),
        "Waits until you have nearly won.",
        greeting="Me? I have nothing. Do go ahead.",
        remarks=("Going somewhere?", "Oh, look what I found.", "So close, too."),
        on_winning="You did look pleased, for a moment.",
        on_losing="I waited one turn too long.",
        base="medium",
        avoids=habits.attacks_early,
        loves=habits.ambushes,
    ),
    Opponent(
        "Acorn",
        "thrifty",
        ("  /\\___/\\", " /  o o  \\", "(___ v ___)", "    |_|"),
        "Hoards cards for a single leap.",
        greeting="One for now, and one for winter.",
        remarks=("Been saving that.", "Hup!", "Worth the wait."),
        on_winning="A full larder wins in the end.",
        on_losing="But I had so many cards left!",
        base="medium",
        slips=0.25,
        avoids=habits.spends_the_hoard,
        loves=habits.leaps,
    ),
    Opponent(
        "Grizzle",
        "fierce",
        (" ()_____()", " / \\o o/ \\", "|   (_)   |", " \\_ === _/"),
        "Always hits the leader.",
        greeting="Who's in front? I only ask.",
        remarks=("Down you come.", "Too far ahead.", "Nothing personal."),
        on_winning="Nobody in front. That's how I like it.",
        on_losing="Where did YOU come from?",
        base="medium",
        loves=habits.hits_the_leader,
    ),
    Opponent(
        "Magpie",
        "greedy",
        ("   .\\\\\\.", "  /   o \\__", " (   .___.>", "  \\__/  $"),
        "Steals your cards and your goes.",
        greeting="What a lovely hand. Is it heavy?",
        remarks=("Mine now.", "You weren't using that.", "Ooh, shiny."),
        on_winning="I'll have the prize as well, thanks.",
        on_losing="Robbed! I've been robbed!",
        base="hard",
        loves=habits.steals,
    ),
    Opponent(
        "Basilisk",
        "hard",
        ("  \\^\\^/^/", " /(|) (|)\\", " \\  . .  /", "  'V-Y-V'"),
        "Has no habit to exploit.",
        greeting="Every snake here answers to me.",
        remarks=("As foreseen.", "I know each square by heart.", "Do keep up."),
        on_winning="Come back when you have shed a skin.",
        on_losing="The board is yours. Wear it well.",
        base="hard",
        notes=habits.leaps,
    ),
)
# By the name that seats one, as in `bot:pip`.
OPPONENTS = {opponent.name.lower(): opponent for opponent in _ALL}
