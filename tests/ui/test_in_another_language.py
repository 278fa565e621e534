"""Every screen in the language of `TEST_LANGUAGE`, which must be set before the app is imported."""

import os
import re

import pytest

from snakes_uno_tui.boards.catalogue import BUILT_IN
from snakes_uno_tui.bots.opponents import OPPONENTS
from snakes_uno_tui.engine.setup import RULE_NAMES
from tests.ui.test_every_click import STATES, reached

pytestmark = [
    pytest.mark.thorough,
    pytest.mark.skipif("TEST_LANGUAGE" not in os.environ, reason="`make test-languages` runs it"),
]

# What stays as it is: names of people, boards and rules, and parts of addresses.
_NAMES = "Robo Guest Cobra Mamba Viper Python Otter"
_OTHERS = "http home snakes root popen pytest boards"
UNTRANSLATED = {
    *f"{_NAMES} {_OTHERS} {' '.join(RULE_NAMES)}".replace("-", " ").split(),
    *(opponent.name for opponent in OPPONENTS.values()),
    *BUILT_IN,
}


@pytest.mark.parametrize("state", STATES)
async def test_nothing_is_left_in_english_or_cut_off(state, home):
    async with reached(state, home) as driver:
        boxes = driver.screen.query(".box") if driver.screen.is_modal else ()
        text = "\n".join(driver.text_in(box.region) for box in boxes) or driver.text
    print(text)
    if os.environ["TEST_LANGUAGE"] == "made-up":
        words = set(re.findall(r"\b[A-Za-z][a-z]{3,}\b", text))
        assert words - UNTRANSLATED == set()
        assert state == "rules" or text.count("‹") == text.count("›")  # They scroll.
