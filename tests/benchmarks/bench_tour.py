"""The order of the tour's stages, its opponents' styles, and the levels of Quick game."""

from functools import partial

from snakes_uno_tui.engine.setup import Game
from snakes_uno_tui.match.plan import Player
from snakes_uno_tui.people.quick_game import TOP_LEVEL, quick_plan
from snakes_uno_tui.people.tour import STAGES, stage_plan
from tests.benchmarks.report import LONG, finish, report
from tests.benchmarks.sampling import FRESH_SEED, sample
from tests.bots.styles import STYLES, habit_rates

ANA = Player(name="Ana")


def share(rate, count):
    return f"{rate:.1%} ± {196 * (rate * (1 - rate) / count) ** 0.5:.1f} of {count}"


def ladder():
    # The quick counts only just tell each stage from the next. The last is a long match.
    counts, last = (120, 250, 150, 150, 120, 100, 200, 3), None
    for key, quick in zip(STAGES, counts, strict=True):
        count = quick * 10 if LONG else quick
        rate, _ = sample(partial(stage_plan, key, ANA), count)
        target, met = (f"under {last:.1%}", rate < last) if last else ("75%", rate >= 0.75)
        report(f"easy beats {key}'s stage", share(rate, count), target, met)
        last = rate


def styles():
    choices = 200 if LONG else 8
    for key, (does, always) in STYLES.items():
        own, plain = habit_rates(key, stage_plan(key, ANA, FRESH_SEED).setup, choices)
        name = f"{key}{does.__name__.replace('_', ' ')}"
        measured = f"{own:.0%} of {choices}; medium {plain:.0%}"
        report(name, measured, f"{always:.0%}, unlike medium", own == always != plain)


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
    styles()
    quick()
    finish()
