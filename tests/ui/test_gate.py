import pytest

from snakes_uno_tui.ui.game.gate import Gate


@pytest.fixture(autouse=True)
def open_gate():
    """These tests keep the real timings, on a clock of their own."""


def acted(presses):
    """The times at which some (time, key) presses act, if each act is past taking back."""
    now, timers, acts = 0.0, [], []
    gate = Gate(lambda delay, job: timers.append((now + delay, job)), lambda: now)

    def act():
        acts.append(round(now, 2))
        gate.shut()

    for time, key in [*presses, (99, "end")]:
        while timers and timers[0][0] <= time:
            now, job = timers.pop(0)
            job()
        now = time
        gate.press(key, lambda: act())
    return acts[:-1]


@pytest.mark.parametrize("delay", [0.2, 0.3, 0.5, 0.66])
@pytest.mark.parametrize("period", [0.025, 0.04, 0.083])
def test_a_held_key_acts_once(delay, period):
    repeats = [(delay + count * period, "enter") for count in range(60)]
    assert acted([(0, "enter"), *repeats]) == [0]


@pytest.mark.parametrize("key", ["enter", None])
def test_a_double_press_or_click_acts_once(key):
    assert acted([(0, key), (0.15, key)]) == [0]


def test_a_prompt_second_press_acts_as_soon_as_it_proves_no_repeat():
    assert acted([(0, "enter"), (0.5, "enter")]) == [0, 0.59]


def test_another_key_or_a_later_press_acts_at_once():
    assert acted([(0, "enter"), (0.3, "space"), (1.2, "space")]) == [0, 0.3, 1.2]
