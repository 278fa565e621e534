"""The order of the tour's stages, its opponents' styles, and the levels of Quick game."""

from functools import partial
from statistics import fmean

from snakes_uno_tui.bots.opponents import OPPONENTS
from snakes_uno_tui.engine.secrecy import view_for
from snakes_uno_tui.engine.setup import Game
from snakes_uno_tui.match.bot_seats import BotSeats
from snakes_uno_tui.match.plan import Player
from snakes_uno_tui.match.playthrough import Playthrough
from snakes_uno_tui.people.quick_game import TOP_LEVEL, quick_plan
from snakes_uno_tui.people.tour import STAGES, stage_plan
from tests.benchmarks.report import LONG, finish, report
from tests.benchmarks.sampling import FRESH_SEED, play_out, sample
from tests.bots.styles import STYLES, habit_rates

ANA = Player(name="Ana")


def margin(rate, count):
    return 1.96 * (rate * (1 - rate) / count) ** 0.5


def share(rate, count):
    return f"{rate:.1%} ± {100 * margin(rate, count):.1f} of {count}"


def ladder():
    # The quick counts cannot tell every stage from the next, so they are given their margin.
    counts, last = (120, 250, 150, 150, 120, 100, 200, 20), None
    for key, quick in zip(STAGES, counts, strict=True):
        count = quick * 10 if LONG else quick
        rate, _ = sample(partial(stage_plan, key, ANA), count)
        least = rate if LONG else rate - margin(rate, count)
        target, met = (f"under {last:.1%}", least < last) if last else ("75%", rate >= 0.75)
        report(f"easy beats {key}'s stage", share(rate, count), target, met)
        last = rate


def styles():
    choices = 200 if LONG else 8
    for key, (does, always) in STYLES.items():
        own, plain = habit_rates(key, stage_plan(key, ANA, FRESH_SEED).setup, choices)
        name = f"{key}{does.__name__.replace('_', ' ')}"
        measured = f"{own:.0%} of {choices}; medium {plain:.0%}"
        report(name, measured, f"{always:.0%}, unlike medium", own == always != plain)


def last_stage():
    def for_a_good_player(seed):
        plan = stage_plan("basilisk", ANA, seed)
        return plan.changed(players=[ANA.changed(bot="medium"), plan.players[1]])

    count = 300 if LONG else 30
    rate = fmean(play_out(for_a_good_player, number)[0] for number in range(count))
    report("medium beats the last stage", share(rate, count), "a fifth", rate >= 0.2)


def shows_style(key, seed):
    plan = stage_plan(key, ANA, seed)
    game = Playthrough(plan.changed(players=[ANA.changed(bot="easy"), *plan.players[1:]]))
    seats = BotSeats(game)
    while not game.ended:
        view, move = view_for(game.state, 1), seats.thinking()()
        if view.turn == 1 and OPPONENTS[key].shows_style(view, move):
            return True
        game.play(move)
    return False


def style_shows():
    count = 200 if LONG else 40
    for key in OPPONENTS:
        shown = sum(shows_style(key, FRESH_SEED + 100 * number) for number in range(count))
        report(f"{key}'s style shows", f"{shown} of {count} games", "85%", shown >= 0.85 * count)


def quick():
    for game in Game:
        for level in (1, (1 + TOP_LEVEL) // 2, TOP_LEVEL) if LONG else (1,):
            count = 500 if LONG else 40
            rate, _ = sample(partial(quick_plan, game, ANA, level), count)
            target, met = ("a third", rate >= 1 / 3) if level == 1 else ("under 1/3", rate < 1 / 3)
            report(
                f"easy wins a Quick game of {game}, level {level}", share(rate, count), target, met
            )


if __name__ == "__main__":
    ladder()
    last_stage()
    styles()
    style_shows()
    quick()
    finish()
