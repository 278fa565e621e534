"""The named opponents, from the gentlest to the strongest. `styled.py` plays them."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from snakes_uno_tui.bots import habits
from snakes_uno_tui.engine.moves import Move
from snakes_uno_tui.engine.views import View
from snakes_uno_tui.text.language import Words, say

Habit = Callable[[View, Move], bool]


class Opponent(NamedTuple):
    """A built-in bot with a voice and a habit."""

    name: str
    # One word, shown where another bot's level is.
    nature: str
    style: Words
    greeting: Words
    # After a move that shows its style, and after one that a person makes against it.
    remarks: tuple[Words, ...]
    complaints: tuple[Words, ...]
    on_winning: Words
    on_losing: Words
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
        say("Never plays a red on you."),
        greeting=say("Hello! I don't push. It seems rude."),
        remarks=(
            say("I'll take that red myself."),
            say("After you!"),
            say("Oh, I'm in no hurry."),
            say("Back I go. No harm done."),
            say("Better me than you."),
        ),
        complaints=(
            say("Ooh. I expect you had to."),
            say("That's all right. Really."),
            say("Was it something I said?"),
            say("I liked it there."),
        ),
        on_winning=say("Oh! Sorry. Shall we go again?"),
        on_losing=say("You won! I knew you would."),
        base="easy",
        avoids=habits.is_pushy,
        notes=habits.takes_a_red_itself,
    ),
    Opponent(
        "Sparky",
        "hasty",
        say("Plays every wild at once."),
        greeting=say("Save a wild? For what? Deal, deal!"),
        remarks=(
            say("Wheee!"),
            say("It was burning my paw."),
            say("New colour! Any colour!"),
            say("Gone! What's next?"),
            say("I never liked that card."),
        ),
        complaints=(
            say("Hey! Hey! Hey!"),
            say("I was going so fast!"),
            say("No fair! Do it again!"),
            say("Did I miss something?"),
        ),
        on_winning=say("Is it over? Did I win? Again!"),
        on_losing=say("Where did all my wilds go?"),
        base="easy",
        slips=0.35,
        loves=habits.lays_a_wild,
    ),
    Opponent(
        "Topsy",
        "giddy",
        say("Flips the board whenever it can."),
        greeting=say("You're all upside down, you know."),
        remarks=(
            say("Over we go!"),
            say("That's better. Or is it?"),
            say("Up is the new down."),
            say("Hold on to your hats!"),
            say("Round and round!"),
        ),
        complaints=(
            say("Backwards? How lovely."),
            say("That's my favourite way."),
            say("Now I'm quite dizzy."),
            say("Which way was I going?"),
        ),
        on_winning=say("Last is first! Or first is. Anyway."),
        on_losing=say("From where I hang, you came last."),
        base="easy",
        slips=0.18,
        loves=habits.reverses,
    ),
    Opponent(
        "Fennec",
        "sly",
        say("Waits until you have nearly won."),
        greeting=say("Me? I have nothing. Do go ahead."),
        remarks=(
            say("Going somewhere?"),
            say("Oh, look what I found."),
            say("So close, too."),
            say("I've been waiting for this."),
            say("Surprise."),
        ),
        complaints=(
            say("I shall remember that."),
            say("Enjoy it while it lasts."),
            say("All part of my plan."),
            say("How very bold."),
        ),
        on_winning=say("You did look pleased, for a moment."),
        on_losing=say("I waited one turn too long."),
        base="medium",
        avoids=habits.attacks_early,
        loves=habits.ambushes,
        notes=habits.attacks_late,
    ),
    Opponent(
        "Acorn",
        "thrifty",
        say("Hoards cards for a single leap."),
        greeting=say("One for now, and one for winter."),
        remarks=(
            say("Been saving that."),
            say("Hup!"),
            say("Worth the wait."),
            say("Out of the larder it comes."),
            say("Patience pays."),
        ),
        complaints=(
            say("My savings!"),
            say("I had plans for that."),
            say("A hard winter, this."),
            say("Now I must count again."),
        ),
        on_winning=say("A full larder wins in the end."),
        on_losing=say("But I had so many cards left!"),
        base="medium",
        slips=0.25,
        avoids=habits.spends_the_hoard,
        loves=habits.leaps,
    ),
    Opponent(
        "Grizzle",
        "fierce",
        say("Always hits the leader."),
        greeting=say("Who's in front? I only ask."),
        remarks=(
            say("Down you come."),
            say("Too far ahead."),
            say("Nothing personal."),
            say("Back in line."),
            say("The tall tree gets the wind."),
        ),
        complaints=(
            say("Grrr."),
            say("You've woken me now."),
            say("That tickled."),
            say("Try that once more."),
        ),
        on_winning=say("Nobody in front. That's how I like it."),
        on_losing=say("Where did YOU come from?"),
        base="medium",
        loves=habits.hits_the_leader,
    ),
    Opponent(
        "Magpie",
        "greedy",
        say("Steals your cards and your goes."),
        greeting=say("What a lovely hand. Is it heavy?"),
        remarks=(
            say("Mine now."),
            say("You weren't using that."),
            say("Ooh, shiny."),
            say("Finders keepers."),
            say("Into the nest it goes."),
        ),
        complaints=(
            say("Thief! Thief!"),
            say("That's my trick!"),
            say("My feathers!"),
            say("I'll have that back."),
        ),
        on_winning=say("I'll have the prize as well, thanks."),
        on_losing=say("Robbed! I've been robbed!"),
        base="hard",
        loves=habits.steals,
    ),
    Opponent(
        "Basilisk",
        "hard",
        say("Has no habit to exploit."),
        greeting=say("Every snake here answers to me."),
        remarks=(
            say("As foreseen."),
            say("I know each square by heart."),
            say("Do keep up."),
            say("The board obeys."),
            say("Another coil tightens."),
        ),
        complaints=(
            say("You dare?"),
            say("A scratch on one scale."),
            say("Interesting."),
            say("I have outlived worse."),
        ),
        on_winning=say("Come back when you have shed a skin."),
        on_losing=say("The board is yours. Wear it well."),
        base="hard",
        notes=habits.leaps,
    ),
)
# By the name that seats one, as in `bot:pip`.
OPPONENTS = {opponent.name.lower(): opponent for opponent in _ALL}
