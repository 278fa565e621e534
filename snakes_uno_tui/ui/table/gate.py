"""Keeps a double or held press from acting twice."""

from collections.abc import Callable
from time import monotonic

# A second press this soon is a slip of the finger; presses this close together are a held key.
DOUBLE_PRESS_SECONDS = 0.25
KEY_REPEAT_SECONDS = 0.09
# After this long without a press, the next is not part of a run of them.
FRESH_START_SECONDS = 1.0


class Gate:
    def __init__(self, clock: Callable[[], float] = monotonic) -> None:
        self._clock = clock
        self._shut_until = self._last_press = float("-inf")
        # Whether the latest press came out of the quiet, and so was surely meant.
        self.deliberate = True

    def shut(self) -> None:
        """Call after a press that cannot be taken back."""
        self._shut_until = self._clock() + DOUBLE_PRESS_SECONDS

    def admits(self) -> bool:
        now = self._clock()
        self.deliberate, self._last_press = now - self._last_press >= FRESH_START_SECONDS, now
        if now >= self._shut_until:
            return True
        self._shut_until = max(self._shut_until, now + KEY_REPEAT_SECONDS)
        return False
