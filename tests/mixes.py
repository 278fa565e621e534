"""Every mix of house rules."""

from itertools import combinations

from snakes_uno_tui.engine.setup import CLASHES, rules_of


def allowed_mixes(game):
    """Every set of house rules that a game accepts, from none to the largest."""
    rules = rules_of(game)
    for count in range(len(rules) + 1):
        for mix in combinations(rules, count):
            if not any(clash.issubset(mix) for clash in CLASHES):
                yield mix
